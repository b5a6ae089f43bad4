"""Sparsity: how far the retina lies from its nearest vessel, as VascX defines it."""

import math

import cv2
import numpy as np

from retina_core.measure.declarations import TOO_FEW, Feature, Measure, Null
from retina_core.measure.needs import Need
from retina_core.measure.regions import Region
from retina_core.measure.scene import Scene
from retina_core.measure.sectors import Sector

AVASCULAR_RADIUS = 1 / 6
"""Of the distance from the disc to the fovea. A healthy eye has no visible vessel this near its fovea."""

SPARSITY = Measure(
    "sparsity",
    "Mean distance from the visible retina to the nearest vessel, over the distance from disc to fovea.",
    "ratio",
)


def _sparsity(scene: Scene, _: Region) -> dict[Measure, float | Null]:
    grid, span = scene.grid, scene.landmarks.disc_to_fovea
    counted = Sector(scene.landmarks.fovea, AVASCULAR_RADIUS * span, math.inf).cut_from(grid.visible)
    counted, vessel = (
        _halved(grid.orientation.of_picture(one)) for one in (counted, grid.mask * np.uint8(255))
    )
    clear = (vessel < 127).view(np.uint8)
    if clear.all() or not cv2.hasNonZero(counted):
        return {SPARSITY: TOO_FEW}
    distance = cv2.distanceTransform(clear, cv2.DIST_L2, cv2.DIST_MASK_5)
    return {SPARSITY: 2 * cv2.mean(distance, counted)[0] / span}


def _halved(picture: np.ndarray) -> np.ndarray:
    """A quarter of the work. Half-covered pixels then count as vessel, which keeps the thinnest ones."""
    picture = cv2.copyMakeBorder(picture, 0, len(picture) % 2, 0, picture.shape[1] % 2, cv2.BORDER_REPLICATE)
    return cv2.resize(picture, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)


FEATURES = (Feature(_sparsity, [SPARSITY], needs=(Need.DISC, Need.FOVEA)),)
