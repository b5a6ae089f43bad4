"""Error bars of the fixed measures: the model's doubt carried through to each, and scaled to real errors.

sd = √((gain × carried)² + (floor × value)²) × coarseness^power. The floor stands for what the model cannot
know of, chiefly how wide a grader paints a vessel. `benchmarks/calibrate_error_bars.py` fits the three
constants of each measure and writes `error_bars.json`.
"""

import json
import math
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from retina_core.measure.canvas import Canvas
from retina_core.measure.curves import ratio
from retina_core.measure.equivalents import Equivalent
from retina_core.measure.strands import Slid
from retina_core.measure.vessels import Vessels

CALIBRATION_PATH = Path(__file__).with_name("error_bars.json")


@dataclass(frozen=True)
class Carried:
    errors: dict[str, float]
    """Each fixed measure's standard deviation before calibration, in its own unit. NaN where it is null."""
    coarseness: float
    """Nominal pixels to one of the photograph's, held to the range of the calibration: 1 to 2."""


def carried_errors(
    canvas: Canvas, vessels: Vessels, slid: Slid, zone_b: dict[str, Equivalent], numbers: dict[str, float]
) -> Carried:
    # A network errs on many pixels at once, so their variances are taken to add as one shift, not as noise.
    carried = {
        "vessel_density": canvas.doubtful_area / float(canvas.fov.sum()),
        "fractal_dimension": float(ratio((1 - vessels.confidence).sum(), np.array(len(vessels.confidence)))),
    }
    for kind in ("artery", "vein"):
        carried[f"{kind}_tortuosity"] = _tortuosity_error(vessels, slid, kind)
    if zone_b:
        artery, vein = zone_b["artery"], zone_b["vein"]
        for name, found in (("crae_px", artery), ("crve_px", vein)):
            carried[name] = numbers[name] * math.sqrt(found.class_variance + found.circle_variance)
        # A vessel that leaves the arteries joins the veins, so its two effects on the ratio add.
        classes = math.sqrt(artery.class_variance) + math.sqrt(vein.class_variance)
        carried["avr"] = numbers["avr"] * math.sqrt(
            classes**2 + artery.circle_variance + vein.circle_variance
        )
    return Carried(carried, min(max(canvas.frame.scale / canvas.unit, 1), 2))


def _tortuosity_error(vessels: Vessels, slid: Slid, kind: str) -> float:
    """From each segment's chance of being missed or of the other class, and its pull on the pooled value."""
    curves, share = vessels.curves, vessels.membership[kind]
    segment, trust = curves.owner[slid.source], vessels.trust[slid.source]
    total = (trust * share[segment]).sum()
    if total <= 0:
        return math.nan
    mean = (trust * share[segment] * slid.straightness).sum() / total
    pull = np.bincount(segment, trust * (slid.straightness - mean), len(share)) / total
    chance = share * curves.total(vessels.confidence) / curves.sizes
    return math.sqrt((np.maximum(chance * (1 - chance), 0) * pull**2).sum())


def error_bars(numbers: dict[str, float], carried: Carried) -> dict[str, float]:
    """The `_sd` columns."""
    bars = {}
    for name, error in carried.errors.items():
        fit = _calibration()[name]
        sd = math.hypot(fit["gain"] * error, fit["floor"] * numbers[name])
        bars[f"{name}_sd"] = sd * carried.coarseness ** fit["power"]
    return bars


@cache
def _calibration() -> dict[str, dict[str, float]]:
    return json.loads(CALIBRATION_PATH.read_bytes())["measures"]
