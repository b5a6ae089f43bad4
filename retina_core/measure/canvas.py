"""The picture in which vessels are traced: the maps as covered area, at a bounded size."""

from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np

from retina_core.imaging.frame import Frame
from retina_core.imaging.maps import Disc, Maps

NOMINAL_FIELD_PX = 1024
"""Lengths that belong to the anatomy are stated for a field of view this wide, and scale with it."""
RAMP = (0.1, 0.9)
"""Probabilities between these count as partly covered pixels. The floor drops the background's haze."""


@dataclass(frozen=True)
class Canvas:
    """Arrays are (H, W). Fields of 2048 px and more are reduced by a whole factor, which keeps areas."""

    frame: Frame
    unit: float
    """Canvas pixels per pixel of the nominal field."""
    fov: np.ndarray
    """float32: the visible share of each pixel."""
    solid: np.ndarray
    """uint8: 1 where there is vessel. Gives the graph; no line is lost to the reduction."""
    cover: np.ndarray
    """float32: the share of each pixel that vessel covers. Gives widths, centres and areas."""
    vessel: np.ndarray
    artery: np.ndarray | None
    vein: np.ndarray | None
    """Probabilities, as in Maps."""
    disc: Disc | None
    doubtful_area: float
    """The sum of the vessel probabilities' variances, p(1 − p), in canvas pixels. 0 for a hard mask."""

    @cached_property
    def blurred(self) -> np.ndarray:
        """The cover without the steps of the pixel grid, for reading directions."""
        return cv2.GaussianBlur(self.cover, (11, 11), 2)

    def classes_at(self, flat: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """How likely these pixels are to be artery, and vein, given that they are vessel."""
        if self.artery is None or self.vein is None:
            return np.zeros(len(flat)), np.zeros(len(flat))
        vessel = np.maximum(self.vessel.ravel()[flat], 1e-6)
        artery, vein = (np.minimum(part.ravel()[flat] / vessel, 1) for part in (self.artery, self.vein))
        return artery, vein


def make_canvas(maps: Maps) -> Canvas:
    fov = np.ascontiguousarray(maps.fov, dtype=bool).view(np.uint8)
    field_px = max(*cv2.boundingRect(fov)[2:], 1)
    factor = max(1, field_px // NOMINAL_FIELD_PX)
    vessel = np.asarray(maps.vessel, dtype=np.float32)
    cover = (vessel - np.float32(RAMP[0])) * np.float32(1 / (RAMP[1] - RAMP[0]))
    np.clip(cover, 0, 1, out=cover)
    cover *= maps.fov
    solid = (cover >= 0.5).view(np.uint8)
    if factor > 1:
        solid = (_reduce(solid * np.uint8(255), factor) >= 127 / factor).view(np.uint8)
    doubtful = cv2.norm(vessel, cv2.NORM_L1) - cv2.norm(vessel, cv2.NORM_L2SQR)
    classed = maps.artery is not None and maps.vein is not None
    artery, vein = (
        _reduce(np.asarray(part, dtype=np.float32), factor) if classed else None
        for part in (maps.artery, maps.vein)
    )
    return Canvas(
        frame=replace(maps.frame, shape=solid.shape, scale=maps.frame.scale / factor),
        unit=field_px / factor / NOMINAL_FIELD_PX,
        fov=_reduce(fov * np.uint8(255), factor) * np.float32(1 / 255),
        solid=solid,
        cover=_reduce(cover, factor),
        vessel=_reduce(vessel, factor),
        artery=artery,
        vein=vein,
        disc=maps.disc and _reduce_disc(maps.disc, factor),
        doubtful_area=round(doubtful, 2) / factor**2,
    )


def _reduce(picture: np.ndarray, factor: int) -> np.ndarray:
    if factor == 1:
        return picture
    below, right = (-size % factor for size in picture.shape)
    if below or right:
        picture = cv2.copyMakeBorder(picture, 0, below, 0, right, cv2.BORDER_CONSTANT)
    height, width = picture.shape
    return cv2.resize(picture, (width // factor, height // factor), interpolation=cv2.INTER_AREA)


def _reduce_disc(disc: Disc, factor: int) -> Disc:
    x, y = ((value + 0.5) / factor - 0.5 for value in (disc.x, disc.y))
    return Disc(x, y, disc.width / factor, disc.height / factor, disc.angle_deg)
