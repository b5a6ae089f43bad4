"""Density: the area that vessels cover, over the visible area of a region."""

from dataclasses import dataclass

import numpy as np

from retina_core.measure.declarations import KINDS, RETINA_AND_ZONES, Feature, Measure, Null
from retina_core.measure.kernels import Bytes, Floats, Floats2D, Ints, Singles2D, kernel
from retina_core.measure.regions import Region
from retina_core.measure.scene import Scene

DENSITY = Measure(
    "{kind}_density{region}",
    "Area, over the visible area of the region, of {kinds} in {region}.",
    "share",
    kinds=tuple(KINDS),
    in_regions="density",
)
_STRIDE = 16
"""Pixels that are passed over at once in looking for the edge of a run."""


@dataclass(frozen=True)
class _Covered:
    flat: np.ndarray
    """The pixels that have vessel, ascending."""
    before: np.ndarray
    """(pixels + 1, KINDS): the area of all those before each."""


def _covered(scene: Scene) -> _Covered:
    grid = scene.grid
    flat = np.flatnonzero(grid.filled > 0)
    return _Covered(flat, _running_areas(grid.filled.take(flat), grid.classes_at(flat)))


@kernel
def _running_areas(filled: Bytes, classes: Singles2D) -> Floats2D:
    """A kind's area is the mask's, times its share of the vessel probability."""
    before = np.empty((len(filled) + 1, 3))
    before[0, 0] = before[0, 1] = before[0, 2] = vessel = artery = vein = 0.0
    for i in range(len(filled)):
        area = filled[i] / 255
        vessel, artery, vein = vessel + area, artery + area * classes[0, i], vein + area * classes[1, i]
        before[i + 1, 0], before[i + 1, 1], before[i + 1, 2] = vessel, artery, vein
    return before


def _density(scene: Scene, region: Region) -> dict[Measure, np.ndarray | Null]:
    if not (visible := scene.visible_area(region)):
        return {DENSITY: Null("none of the region is visible")}
    covered, runs = scene.shared(_covered), scene.sector(region).runs(scene.grid.filled.shape)
    return {DENSITY: _areas_within(runs, covered.flat, covered.before) / visible}


@kernel
def _areas_within(runs: Ints, flat: Ints, before: Floats2D) -> Floats:
    areas, passed = np.zeros(before.shape[1]), 0
    for edge in range(len(runs)):
        entered = passed
        for stride in (_STRIDE, 1):
            while passed + stride <= len(flat) and flat[passed + stride - 1] < runs[edge]:
                passed += stride
        if edge % 2:
            for kind in range(len(areas)):
                areas[kind] += before[passed, kind] - before[entered, kind]
    return areas


FEATURES = (Feature(_density, [DENSITY], regions=RETINA_AND_ZONES),)
