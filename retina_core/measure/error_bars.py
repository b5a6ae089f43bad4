"""Error bars of the fixed measures: the model's doubt carried through to each, and scaled to real errors.

sd = √((gain × carried)² + (floor × value)²). The floor stands for what the model cannot know of, chiefly
how wide a grader paints a vessel. `benchmarks/calibrate_error_bars.py` fits the two constants of each
measure and writes `error_bars.json`.
"""

import json
import math
from functools import cache
from pathlib import Path

import numpy as np

from retina_core.measure.canvas import Canvas, visible_area
from retina_core.measure.curves import ratio
from retina_core.measure.equivalents import Equivalent
from retina_core.measure.strands import Slid
from retina_core.measure.vessels import Vessels

CALIBRATION_PATH = Path(__file__).with_name("error_bars.json")


def carried_errors(
    canvas: Canvas, vessels: Vessels, slid: Slid, zone_b: dict[str, Equivalent], numbers: dict[str, float]
) -> dict[str, float]:
    """Each fixed measure's standard deviation before calibration, in its own unit. NaN where it is null."""
    # A network errs on many pixels at once, so their variances are taken to add as one shift, not as noise.
    carried = {
        "vessel_density": canvas.doubtful_area / visible_area(canvas.fov),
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
    return carried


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


def error_bars(numbers: dict[str, float], carried: dict[str, float]) -> dict[str, float]:
    """The `_sd` columns."""
    fits = _calibration()
    return {
        f"{name}_sd": math.hypot(fits[name]["gain"] * error, fits[name]["floor"] * numbers[name])
        for name, error in carried.items()
    }


@cache
def _calibration() -> dict[str, dict[str, float]]:
    return json.loads(CALIBRATION_PATH.read_bytes())["measures"]
