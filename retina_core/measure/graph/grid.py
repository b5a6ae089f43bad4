"""The picture in which vessels are traced: the maps as covered area, at a bounded size."""

from dataclasses import dataclass

import cv2
import numpy as np

from retina_core.imaging.frame import Frame
from retina_core.imaging.maps import Disc, Maps
from retina_core.measure.graph.orientation import Orientation, find_orientation
from retina_core.measure.kernels import Bytes, Ints, Singles, Singles2D, kernel

NOMINAL_FIELD_PX = 1024
"""Lengths that belong to the anatomy are stated for a field of view this wide, and scale with it."""
RAMP = (0.1, 0.9)
"""Probabilities between these count as partly covered pixels. The floor drops the background's haze."""


@dataclass(frozen=True)
class Grid:
    """Arrays are (H, W). Fields of 2048 px and more are reduced by a whole factor, which keeps areas."""

    frame: Frame
    unit: float
    """Grid pixels per pixel of the nominal field."""
    orientation: Orientation
    fov: np.ndarray
    visible: np.ndarray
    """uint8: the share of each pixel that is in the field of view, and that is visible retina, in 255ths."""
    mask: np.ndarray
    """uint8: 1 where there is vessel. Gives the graph; no line is lost to the reduction."""
    filled: np.ndarray
    """uint8: the share of each pixel that the written mask fills, in 255ths. Gives areas."""
    coverage: np.ndarray
    """float32: the share of each pixel that vessel covers, with soft edges. Gives widths and centres."""
    vessel: np.ndarray
    artery: np.ndarray | None
    vein: np.ndarray | None
    """Probabilities, as in Maps."""
    disc: Disc | None
    doubtful_area: float
    """The sum of the vessel probabilities' variances, p(1 − p), in grid pixels. 0 for a hard mask."""

    def classes_at(self, flat: np.ndarray) -> np.ndarray:
        """(2, N): how likely these pixels are to be artery, and vein, given that they are vessel."""
        if self.artery is None or self.vein is None:
            return np.zeros((2, len(flat)), np.float32)
        return given_vessel(self.vessel.ravel(), self.artery.ravel(), self.vein.ravel(), flat)


@kernel
def given_vessel(vessel: Singles, artery: Singles, vein: Singles, chosen: Ints) -> Singles2D:
    """(2, chosen): the probabilities of both kinds, over that of vessel."""
    classes = np.empty((2, len(chosen)), np.float32)
    for i in range(len(chosen)):
        whole = max(vessel[chosen[i]], np.float32(1e-6))
        classes[0, i] = min(artery[chosen[i]] / whole, np.float32(1))
        classes[1, i] = min(vein[chosen[i]] / whole, np.float32(1))
    return classes


@kernel
def _covered(vessel: Singles, visible: Bytes) -> Singles:
    coverage = np.empty(len(vessel), np.float32)
    for i in range(len(vessel)):
        ramp = (vessel[i] - np.float32(RAMP[0])) * np.float32(1 / (RAMP[1] - RAMP[0]))
        coverage[i] = min(max(ramp, np.float32(0)), np.float32(1)) if visible[i] else np.float32(0)
    return coverage


def make_grid(maps: Maps) -> Grid:
    layers = (maps.fov, maps.retina, maps.vessel, maps.artery, maps.vein)
    # Kernels read them all by one index, unchecked.
    if len(shapes := {layer.shape for layer in layers if layer is not None}) > 1:
        raise ValueError(f"the maps differ in shape: {sorted(shapes)}")
    fov, visible = (np.ascontiguousarray(part, dtype=bool).view(np.uint8) for part in (maps.fov, maps.retina))
    field_px = max(*cv2.boundingRect(fov)[2:], 1)
    vessel = np.ascontiguousarray(maps.vessel, np.float32)
    coverage = _covered(vessel.ravel(), visible.ravel()).reshape(vessel.shape)
    mask = (coverage >= 0.5).view(np.uint8)
    orientation, factor = find_orientation(mask), max(1, field_px // NOMINAL_FIELD_PX)
    reduce = _Reduction(factor, orientation)
    filled = reduce(mask * np.uint8(255))
    if factor > 1:
        mask = (filled >= 127 / factor).view(np.uint8)
    doubtful = cv2.norm(vessel, cv2.NORM_L1) - cv2.norm(vessel, cv2.NORM_L2SQR)
    classed = maps.artery is not None and maps.vein is not None
    artery, vein = (
        reduce(np.ascontiguousarray(part, np.float32)) if classed else None
        for part in (maps.artery, maps.vein)
    )
    above, _, left, _ = reduce.margins(fov.shape)
    left_px, top_px = (
        maps.frame.left_px - left / maps.frame.scale,
        maps.frame.top_px - above / maps.frame.scale,
    )
    return Grid(
        frame=Frame(maps.frame.photograph_shape, mask.shape, maps.frame.scale / factor, left_px, top_px),
        unit=field_px / factor / NOMINAL_FIELD_PX,
        orientation=orientation,
        fov=reduce(fov * np.uint8(255)),
        visible=reduce(visible * np.uint8(255)),
        mask=mask,
        filled=filled,
        coverage=reduce(coverage),
        vessel=reduce(vessel),
        artery=artery,
        vein=vein,
        disc=maps.disc and _reduce_disc(maps.disc, factor, left, above),
        doubtful_area=round(doubtful, 2) / factor**2,
    )


@dataclass(frozen=True)
class _Reduction:
    factor: int
    orientation: Orientation

    def margins(self, shape: tuple[int, ...]) -> tuple[int, int, int, int]:
        """Above, below, left and right: they make whole blocks, and come last in the orientation."""
        above, below = (0, -shape[0] % self.factor)[:: self.orientation.row_step]
        left, right = (0, -shape[1] % self.factor)[:: self.orientation.column_step]
        return above, below, left, right

    def __call__(self, picture: np.ndarray) -> np.ndarray:
        if self.factor == 1:
            return picture
        if any(margins := self.margins(picture.shape)):
            picture = cv2.copyMakeBorder(picture, *margins, cv2.BORDER_CONSTANT)
        height, width = picture.shape
        return cv2.resize(
            picture, (width // self.factor, height // self.factor), interpolation=cv2.INTER_AREA
        )


def _reduce_disc(disc: Disc, factor: int, left: int, above: int) -> Disc:
    x, y = ((value + 0.5) / factor - 0.5 for value in (disc.x + left, disc.y + above))
    return Disc(x, y, disc.width / factor, disc.height / factor, disc.angle_deg)
