"""The optic disc's size and shape, the cup-to-disc ratios, and the widths of the rim.

Vertical and horizontal are the photograph's, as in REFUGE: a height is the tallest column of an outline.
"""

import cmath
import math

import cv2
import numpy as np

from retina_core.measure.declarations import PX, UM, Feature, Measure, Null
from retina_core.measure.kernels import Floats, Points, kernel
from retina_core.measure.needs import Need
from retina_core.measure.regions import Region
from retina_core.measure.scene import Scene

COLUMNS = 41
"""Chords tried across an outline. The tallest of them is within 0.1% of an ellipse's own."""

HEIGHT = Measure("disc_height_{unit}", "The disc's longest vertical chord.", power=1, rulers=(PX, UM))
WIDTH = Measure("disc_width_{unit}", "The disc's longest horizontal chord.", power=1, rulers=(PX, UM))
AREA = Measure("disc_area_{unit}2", "Area within the disc's outline.", power=2, rulers=(PX, UM))
OVALITY = Measure("disc_ovality", "The disc's short axis over its long one: 1 is round.", "ratio")
TORSION = Measure(
    "disc_torsion_deg",
    "Angle of the disc's long axis to the vertical, positive when its top leans to the temporal side.",
    "degrees",
)
VERTICAL = Measure("vertical_cdr", "Cup-to-disc ratio of the longest vertical chords.", "ratio")
HORIZONTAL = Measure("horizontal_cdr", "Cup-to-disc ratio of the longest horizontal chords.", "ratio")
BY_AREA = Measure("area_cdr", "The cup's area over the disc's.", "ratio")
RIMS = {
    side: Measure(f"rim_{side}_{{unit}}", f"Width of the {side} rim, in line with the cup's centre.", power=1)
    for side in ("superior", "inferior", "nasal", "temporal")
}
_NO_SIDE = Null("neither the fovea nor the eye is known")


def _outline(scene: Scene, corners: np.ndarray | None) -> np.ndarray:
    """As x + iy, at the grid's scale."""
    return np.asarray(corners, float) @ (1, 1j) * scene.grid.frame.scale / scene.maps.frame.scale


def _moments(outline: np.ndarray) -> dict[str, float]:
    return cv2.moments(outline.astype(np.complex64).view(np.float32).reshape(-1, 2))


@kernel
def _chords(outline: Points, x: Floats) -> tuple[Floats, Floats]:
    """The top and bottom of an outline on upright lines; NaN for one that misses it."""
    tops, bottoms = np.empty(len(x)), np.empty(len(x))
    for line in range(len(x)):
        top, bottom = np.inf, -np.inf
        for corner in range(len(outline)):
            start, side = outline[corner - 1], outline[corner] - outline[corner - 1]
            along = (x[line] - start.real) / side.real
            if 0 <= along <= 1:
                y = start.imag + along * side.imag
                top, bottom = min(top, y), max(bottom, y)
        tops[line], bottoms[line] = (top, bottom) if top <= bottom else (np.nan, np.nan)
    return tops, bottoms


def _height(outline: np.ndarray) -> float:
    top, bottom = _chords(outline, np.linspace(outline.real.min(), outline.real.max(), COLUMNS))
    return float(np.fmax.reduce(bottom - top, initial=0))


def _rims(disc: np.ndarray, cup: np.ndarray, centre: complex) -> tuple[float, float]:
    """Above and below."""
    (disc_top, disc_bottom), (top, bottom) = (_chords(one, np.array([centre.real])) for one in (disc, cup))
    return np.maximum(top - disc_top, 0).item(), np.maximum(disc_bottom - bottom, 0).item()


def _temporal_side(scene: Scene) -> int | None:
    """1 if it is to the right, and -1 if to the left."""
    if not scene.lacks.keys() & {Need.DISC, Need.FOVEA}:
        return 1 if scene.landmarks.heading(0).real > 0 else -1
    return {"left": 1, "right": -1}.get(scene.maps.eye or "")


def _disc(scene: Scene, _: Region) -> dict[Measure, float | Null]:
    disc, side = _outline(scene, scene.maps.disc_outline), _temporal_side(scene)
    moments = _moments(disc)
    # Its size says how unequal the axes are; its angle is twice the long one's to the vertical.
    stretch = complex(moments["mu02"] - moments["mu20"], -2 * moments["mu11"])
    spread = moments["mu20"] + moments["mu02"]
    if spread <= abs(stretch):
        return dict.fromkeys((HEIGHT, WIDTH, AREA, OVALITY, TORSION), Null(Need.DISC_OUTLINE.value))
    return {
        HEIGHT: _height(disc),
        WIDTH: _height(disc * 1j),
        AREA: moments["m00"],
        OVALITY: math.sqrt((spread - abs(stretch)) / (spread + abs(stretch))),
        TORSION: side * math.degrees(cmath.phase(stretch)) / 2 if side else _NO_SIDE,
    }


def _cup(scene: Scene, _: Region) -> dict[Measure, float | Null]:
    disc, cup = (_outline(scene, one) for one in (scene.maps.disc_outline, scene.maps.cup_outline))
    moments, disc_area, side = _moments(cup), _moments(disc)["m00"], _temporal_side(scene)
    if not moments["m00"] or not disc_area:
        return dict.fromkeys((VERTICAL, HORIZONTAL, BY_AREA, *RIMS.values()), Null(Need.CUP.value))
    centre = complex(moments["m10"], moments["m01"]) / moments["m00"]
    # A quarter turn brings left to the top.
    left_and_right = _rims(disc * 1j, cup * 1j, centre * 1j)
    rims = (*_rims(disc, cup, centre), *(left_and_right[::side] if side else (_NO_SIDE, _NO_SIDE)))
    return {
        VERTICAL: _height(cup) / _height(disc),
        HORIZONTAL: _height(cup * 1j) / _height(disc * 1j),
        BY_AREA: moments["m00"] / disc_area,
        **dict(zip(RIMS.values(), rims, strict=True)),
    }


FEATURES = (
    Feature(_cup, [VERTICAL, HORIZONTAL, BY_AREA, *RIMS.values()], needs=(Need.DISC_OUTLINE, Need.CUP)),
    Feature(_disc, [HEIGHT, WIDTH, AREA, OVALITY, TORSION], needs=(Need.DISC_OUTLINE,)),
)
