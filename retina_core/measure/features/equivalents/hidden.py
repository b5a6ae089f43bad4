"""What stands for the vessels that the rim, a lid or glare hides on a circle.

A vessel that runs into a hidden part counts with the width that it had where it was last seen, nearer the
disc. Only bearings that are hidden all the way from the disc's edge are estimated, from their usual share.
"""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from retina_core.measure.features.equivalents.circles import Cuts
from retina_core.measure.graph.profiles import sample_points
from retina_core.measure.regions import ZONES
from retina_core.measure.scene import Scene

RIM_MARGIN_DD = 0.04
"""Nearer than this to the rim, a wide vessel is partly beyond it."""
SHADE_MARGIN_DD = 0.15
"""A lid or glare is out of focus, and vessels flare or fade this far from its edge."""
FADE_DD = 0.1
"""Sight fades over this distance, so that a vessel's last width is the mean of a few circles."""
BEARINGS_DEG = (0, 30, 50, 70, 90, 110, 130, 150, 180)
USUAL_SQUARES = {
    "artery": (0.1, 0.8, 2.7, 5.8, 4.3, 2.9, 2.8, 1.4, 0.6),
    "vein": (0.1, 0.3, 2.1, 6.2, 5.6, 2.4, 2.4, 1.8, 0.7),
}
"""Squared width of the six widest vessels by bearing from the fovea's direction, in any unit: the mean of
above and below in zone B of 85 training photographs from eight cameras."""
RAYS = np.exp(2j * np.pi * (np.arange(180) + 0.5) / 180)

_CELLS_PER_DD = 40
_HALF = math.ceil(_CELLS_PER_DD * (max(zone.radii[1] for zone in ZONES) + SHADE_MARGIN_DD + FADE_DD))
_LEAST_COSINE = 0.4
"""A vessel that runs nearly along a circle is not followed further than this allows."""
_OFF_CENTRE_DD = 2.0
"""A disc this far from the field's centre is that of a photograph aimed at the macula."""


@dataclass(frozen=True)
class Sight:
    """How fully each place about the disc is seen, from 0 to 1. Places are x + iy, in DD from its centre."""

    picture: np.ndarray

    def at(self, places: np.ndarray) -> np.ndarray:
        return sample_points(self.picture, places * _CELLS_PER_DD + _HALF * (1 + 1j))

    def on_rays(self, radii_dd: np.ndarray) -> np.ndarray:
        """(circles, RAYS)."""
        return self.at(radii_dd[:, None] * RAYS)


def find_sight(scene: Scene) -> Sight:
    centre, cell = scene.landmarks.disc_centre, scene.landmarks.disc_diameter / _CELLS_PER_DD
    to_grid = np.array([[cell, 0, centre.real - _HALF * cell], [0, cell, centre.imag - _HALF * cell]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    fov, visible = (
        cv2.warpAffine(part, to_grid, (2 * _HALF + 1,) * 2, flags=flags) > 127
        for part in (scene.grid.fov, scene.grid.visible)
    )
    clear_dd = np.minimum(_depth_dd(fov) - RIM_MARGIN_DD, _depth_dd(visible | ~fov) - SHADE_MARGIN_DD)
    return Sight(np.clip(clear_dd / FADE_DD, 0, 1))


def _depth_dd(inside: np.ndarray) -> np.ndarray:
    if inside.all():
        return np.full(inside.shape, _HALF / _CELLS_PER_DD, np.float32)
    cells = cv2.distanceTransform(inside.view(np.uint8), cv2.DIST_L2, cv2.DIST_MASK_5)
    return (np.minimum(cells, _HALF) - 0.5) / _CELLS_PER_DD


def cut_weights(cuts: Cuts, radii_dd: np.ndarray, sight: Sight, on_rays: np.ndarray, last: int) -> np.ndarray:
    """(last, cuts): how far each cut counts for each of the last circles. The radii rise.

    A cut counts for its own circle as far as it is seen, and for those beyond by what its vessel loses of
    that on its way to the next circle. So a vessel's weights sum to 1 for every circle.
    """
    places = radii_dd[cuts.circle] * cuts.outward
    step = np.diff(radii_dd, append=radii_dd[-1])[cuts.circle]
    onward = step * cuts.course / np.maximum((cuts.course / cuts.outward).real, _LEAST_COSINE)
    seen, seen_next = sight.at(places), sight.at(places + onward)
    # Beyond a patch of glare the vessel is seen again, and what was lost to the patch no longer counts.
    lost = np.maximum(-np.diff(on_rays, axis=0, prepend=on_rays[:1]), 0).cumsum(0)
    still_lost = (np.maximum.accumulate(on_rays) - on_rays) / np.maximum(lost, 1e-3)
    ray = (np.angle(cuts.outward) / (2 * np.pi) % 1 * len(RAYS)).astype(np.intp) % len(RAYS)
    circle = np.arange(len(radii_dd))[-last:, None]
    weights = still_lost[-last:].take(ray, axis=1) * np.maximum(seen - seen_next, 0) * (circle > cuts.circle)
    return np.where(circle == cuts.circle, seen, weights).astype(float)


def usual_shares(scene: Scene, kind: str) -> np.ndarray:
    """The share of the squared equivalent that an eye usually has on each of RAYS."""
    temporal, certainty = _temporal(scene)
    bearings = np.abs(np.angle(RAYS / temporal, deg=True))
    usual = np.interp(bearings, BEARINGS_DEG, USUAL_SQUARES[kind])
    return certainty * usual / usual.sum() + (1 - certainty) / len(RAYS)


def _temporal(scene: Scene) -> tuple[complex, float]:
    """The fovea's direction, and how sure it is. Without a fovea, the field's centre stands for it."""
    at = scene.landmarks
    if at.disc_to_fovea > 0:
        return at.fovea - at.disc_centre, 1.0
    left, top, width, height = cv2.boundingRect(scene.grid.visible)
    inward = complex(left + (width - 1) / 2, top + (height - 1) / 2) - at.disc_centre
    return inward or 1, min(abs(inward) / at.disc_diameter / _OFF_CENTRE_DD, 1)
