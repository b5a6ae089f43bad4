"""Fractal dimension, as cohort studies give it: box counting on the filled mask.

It is the slope of log boxes on log side, with the mask scaled to a field of view 1024 px wide. Boxes that
vessel fills entirely are not counted, so that the trunks' width does not pass for branching.
"""

import math
from dataclasses import dataclass, replace

import cv2
import numpy as np

from retina_core.imaging.masks import CROSSING_PROBABILITY
from retina_core.measure.declarations import KINDS, RETINA_AND_ZONES, Feature, Measure
from retina_core.measure.kernels import Bytes, Singles, kernel
from retina_core.measure.regions import Region
from retina_core.measure.scene import Scene
from retina_core.measure.sectors import Sector

SIDES_NOMINAL_PX = (4, 8, 16, 32, 64, 128, 256)
DIMENSION = Measure(
    "{kind}_fractal_dimension{region}",
    "Box-counting dimension of the filled mask of {kinds} in {region}.",
    kinds=tuple(KINDS),
    all_vessels_name="fractal_dimension{region}",
)
FEWEST_BOXES = 32
"""Of the smallest side. Less is a stub of vessel, which has no dimension to speak of."""

_OFFSETS = 4
"""Along each axis, for all but the smallest boxes."""
_SAME_SCALE = 0.005
_GAP_SHIFT = 4
"""A box has a kind's bit if that kind touches it, and the bit shifted by this if it leaves a gap."""
_ALL_GAPS = 0b111 << _GAP_SHIFT
_LEVELS = np.log(SIDES_NOMINAL_PX) - np.log(SIDES_NOMINAL_PX).mean()


@dataclass(frozen=True)
class _Mask:
    kinds: np.ndarray
    """uint8, in nominal pixels: a bit for each of KINDS."""
    middle: complex
    """Where its middle lies in the grid."""
    scale: float
    """Its pixels per pixel of the grid."""

    def within(self, sector: Sector) -> np.ndarray:
        if math.isinf(sector.outer) and not sector.inner and not sector.sides:
            return self.kinds
        centre = (sector.centre - self.middle) * self.scale + _middle(*self.kinds.shape)
        scaled = replace(
            sector, centre=centre, inner=sector.inner * self.scale, outer=sector.outer * self.scale
        )
        return scaled.cut_from(self.kinds)


def count_boxes(kinds: np.ndarray) -> np.ndarray:
    """(KINDS, sides): the boxes that each kind touches but does not fill, as a mean over offsets."""
    counts, boxes, step = [], _smallest_boxes(kinds), 2
    for side in SIDES_NOMINAL_PX:
        # An entry stands for the box that starts there, and boxes start at every `step` pixels.
        half, thinning = side // 2 // step, 2 if side > _OFFSETS * step else 1
        boxes, step = np.ascontiguousarray(_doubled(boxes, half, thinning)), step * thinning
        counts.append([count * (step / side) ** 2 for count in _partly_filled(boxes.ravel())])
    return np.transpose(counts)


def _smallest_boxes(kinds: np.ndarray) -> np.ndarray:
    """Those of 2 px, side by side, from one pixel before the corner."""
    padded = cv2.copyMakeBorder(kinds, 1, 1 - len(kinds) % 2, 1, 1 - kinds.shape[1] % 2, cv2.BORDER_CONSTANT)
    # Two neighbours in a row are read as one number.
    upper, lower = padded.view(np.uint16)[::2], padded.view(np.uint16)[1::2]
    touched, gaps = upper | lower, ~(upper & lower)
    touched, gaps = ((pairs | pairs >> 8).astype(np.uint8) for pairs in (touched, gaps))
    return touched | gaps * np.uint8(1 << _GAP_SHIFT)


def _doubled(boxes: np.ndarray, half: int, thinning: int) -> np.ndarray:
    padded = cv2.copyMakeBorder(boxes, half, half, half, half, cv2.BORDER_CONSTANT, value=(_ALL_GAPS,))
    boxes = np.bitwise_or(padded[half::thinning], padded[:-half:thinning])
    return (boxes[:, half:] | boxes[:, :-half])[:, ::thinning]


@kernel
def _partly_filled(boxes: Bytes) -> tuple[int, int, int]:
    vessel = artery = vein = 0
    for i in range(len(boxes)):
        partly = boxes[i] & boxes[i] >> _GAP_SHIFT
        vessel, artery, vein = vessel + (partly & 1), artery + (partly >> 1 & 1), vein + (partly >> 2 & 1)
    return vessel, artery, vein


def dimension(counts: np.ndarray) -> float:
    """From one kind's counts; NaN if it is too small."""
    if counts[0] < FEWEST_BOXES or not counts.all():
        return math.nan
    return float(-_LEVELS @ np.log(counts) / (_LEVELS @ _LEVELS))


def _nominal_mask(scene: Scene) -> _Mask:
    grid = scene.grid
    layers = [layer for layer in (grid.coverage, grid.vessel, grid.artery, grid.vein) if layer is not None]
    if abs(grid.unit - 1) <= _SAME_SCALE:
        return _Mask(_kinds(*layers), _middle(*grid.coverage.shape), 1.0)
    left, top, width, height = cv2.boundingRect(grid.visible)
    size = max(round(width / grid.unit), 1), max(round(height / grid.unit), 1)
    layers = [cv2.resize(layer[top : top + height, left : left + width], size) for layer in layers]
    return _Mask(_kinds(*layers), complex(left, top) + _middle(height, width), 1 / grid.unit)


def _middle(height: int, width: int) -> complex:
    return complex(width - 1, height - 1) / 2


def _kinds(coverage: np.ndarray, *probabilities: np.ndarray) -> np.ndarray:
    """The classes of a written mask. `probabilities` are of vessel and, if told apart, both kinds."""
    covered = (coverage >= 0.5).view(np.uint8)
    if len(probabilities) < len(KINDS):
        return covered
    return _classed(covered.ravel(), *(layer.ravel() for layer in probabilities)).reshape(covered.shape)


@kernel
def _classed(covered: Bytes, vessel: Singles, artery: Singles, vein: Singles) -> Bytes:
    """With the bits of KINDS: 1, 2 and 4."""
    kinds = np.empty(len(covered), np.uint8)
    for i in range(len(covered)):
        crossing = min(artery[i], vein[i]) > np.float32(CROSSING_PROBABILITY) * vessel[i]
        is_artery, is_vein = (artery[i] > vein[i]) | crossing, (vein[i] > artery[i]) | crossing
        kinds[i] = covered[i] * (1 + 2 * is_artery + 4 * is_vein)
    return kinds


def _dimension(scene: Scene, region: Region) -> dict[Measure, list[float]]:
    kinds = scene.shared(_nominal_mask).within(scene.sector(region))
    if not cv2.hasNonZero(kinds):
        return {DIMENSION: [math.nan] * len(KINDS)}
    left, top, width, height = cv2.boundingRect(kinds)
    counts = count_boxes(scene.grid.orientation.of_picture(kinds[top : top + height, left : left + width]))
    return {DIMENSION: [dimension(of_kind) for of_kind in counts]}


FEATURES = (Feature(_dimension, [DIMENSION], regions=RETINA_AND_ZONES),)
