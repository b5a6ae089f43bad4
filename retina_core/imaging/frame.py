"""The working frame: the scaled crop of a photograph in which networks and measurements work."""

import math
from dataclasses import dataclass
from typing import Literal

import cv2
import numpy as np


@dataclass(frozen=True)
class Frame:
    """A box of the upright photograph, which may overhang it, resampled to `shape`.

    Shapes are (height, width). A point is (x, y), with 0 at the first pixel's centre.
    """

    photograph_shape: tuple[int, int]
    shape: tuple[int, int]
    scale: float
    """Frame pixels per photograph pixel."""
    left_px: float
    top_px: float
    """Where the frame's outer corner lies, in photograph pixels from the photograph's outer corner."""

    @classmethod
    def whole(cls, shape: tuple[int, int]) -> "Frame":
        """The photograph's own pixels."""
        return cls(shape, shape, 1.0, 0.0, 0.0)

    def point_to_photograph(self, x: float, y: float) -> tuple[float, float]:
        return (x + 0.5) / self.scale + self.left_px - 0.5, (y + 0.5) / self.scale + self.top_px - 0.5

    def point_to_frame(self, x: float, y: float) -> tuple[float, float]:
        return (x + 0.5 - self.left_px) * self.scale - 0.5, (y + 0.5 - self.top_px) * self.scale - 0.5

    def to_frame(self, array: np.ndarray) -> np.ndarray:
        """Resample an (H, W) or (H, W, C) array from the photograph's pixels; the overhang is zero.

        Reducing averages areas, for uint8 colour pictures with a mean error of under half a grey level.
        Enlarging is cubic for those and linear for anything else, so probabilities stay in [0, 1]. A bool
        array is resampled and cut at one half.
        """
        if array.dtype == bool:
            return self.to_frame(array.view(np.uint8) * np.uint8(255)) > 127
        is_picture = array.dtype == np.uint8 and array.ndim == 3
        if is_picture and self.scale < 1:
            # Halving may drop the last row and column, so there is one to spare.
            resized = _reduce_picture(self._box_of(array, spare_px=1), self.scale)
        else:
            enlarging = cv2.INTER_CUBIC if is_picture else cv2.INTER_LINEAR
            resized = _resize(
                self._box_of(array), self.scale, cv2.INTER_AREA if self.scale < 1 else enlarging
            )
        return np.ascontiguousarray(_crop(resized, 0, 0, self.shape))

    def _box_of(self, array: np.ndarray, spare_px: int = 0) -> np.ndarray:
        height, width = (math.ceil((side + spare_px) / self.scale) for side in self.shape)
        return _crop(array, self.left_px, self.top_px, (height, width))

    def to_photograph(self, array: np.ndarray, *, nearest: bool = False) -> np.ndarray:
        """The inverse of `to_frame`, zero outside the frame. `nearest` keeps class codes as they are."""
        if array.dtype == bool:
            return self.to_photograph(array.view(np.uint8) * np.uint8(255)) > 127
        smooth = cv2.INTER_AREA if self.scale > 1 else cv2.INTER_LINEAR
        return self._in_photograph(array, cv2.INTER_NEAREST if nearest else smooth)

    def region_to_photograph(self, region: np.ndarray) -> np.ndarray:
        """`to_photograph` for a bool array with nothing thin in it, whose areas need no averaging."""
        return self._in_photograph(region.view(np.uint8) * np.uint8(255), cv2.INTER_LINEAR) > 127

    def _in_photograph(self, array: np.ndarray, method: int) -> np.ndarray:
        resized, nearest = _resize(array, 1 / self.scale, method), method == cv2.INTER_NEAREST
        left, top = (round(self.left_px), round(self.top_px)) if nearest else (self.left_px, self.top_px)
        return np.ascontiguousarray(_crop(resized, -left, -top, self.photograph_shape))


@dataclass(frozen=True)
class FieldShape:
    """The field of view's shape, which tells of the camera more than of the eye."""

    kind: Literal["circle", "clipped circle", "oval", "none"]
    """A clipped circle has lost over 1.5% of its area. With "none" the picture has no round border."""
    share: float
    """The share of the picture's area that the field covers."""
    diameter_px: float = 0.0
    """In photograph pixels. With "none" it is the diagonal."""


@dataclass(frozen=True)
class View:
    """A photograph in its working frame."""

    frame: Frame
    rgb: np.ndarray
    """(H, W, 3) uint8. Black outside the field of view, unless the frame is the whole photograph."""
    fov: np.ndarray
    """(H, W) bool: the visible retina."""
    grey: bool = False
    """The photograph has no colour (grey or red-free), so arteries cannot be told from veins."""
    field_shape: FieldShape | None = None
    flags: tuple[str, ...] = ()
    """Those of `flags.FLAGS` that framing raised."""


def _reduce_picture(picture: np.ndarray, scale: float) -> np.ndarray:
    """OpenCV averages areas quickly only by a factor of two, so the rest is a blur and an interpolation."""
    while scale <= 0.5:
        picture, scale = _resize(picture, 0.5, cv2.INTER_AREA), 2 * scale
    # With the interpolation's own 1/6, the kernel has the variance of an area's mean: (1 + 1 / scale²) / 12.
    side = (scale**-2 - 1) / 24
    kernel = np.array([side, 1 - 2 * side, side], np.float32)
    return _resize(cv2.sepFilter2D(picture, -1, kernel, kernel), scale, cv2.INTER_LINEAR)


def _resize(array: np.ndarray, scale: float, method: int) -> np.ndarray:
    """Scale about the outer corner. Given a size in place of a factor, OpenCV would round the factor."""
    if scale == 1:
        return array
    height, width = array.shape[:2]
    if (round(height * scale), round(width * scale)) == (height, width):
        # cv2.resize only copies when the size does not change.
        return _warp(array, scale, (scale - 1) / 2, (scale - 1) / 2, (height, width), method)
    if method == cv2.INTER_NEAREST and scale >= 2:
        # OpenCV would look up each pixel of a repeated row again.
        rows = (np.arange(round(height * scale)) * (1 / scale)).astype(int)
        return cv2.resize(array, None, fx=scale, fy=1, interpolation=method).take(rows, axis=0, mode="clip")
    return cv2.resize(array, None, fx=scale, fy=scale, interpolation=method)


def _crop(array: np.ndarray, left: float, top: float, shape: tuple[int, int]) -> np.ndarray:
    """The box of `shape` at (left, top), zero where it overhangs."""
    if left != int(left) or top != int(top):
        return _warp(array, 1, -left, -top, shape, cv2.INTER_LINEAR)
    left, top = int(left), int(top)
    inside = array[max(top, 0) : max(top + shape[0], 0), max(left, 0) : max(left + shape[1], 0)]
    if inside.shape[:2] == tuple(shape):
        return inside
    box = np.zeros((*shape, *array.shape[2:]), array.dtype)
    x, y = max(-left, 0), max(-top, 0)
    box[y : y + inside.shape[0], x : x + inside.shape[1]] = inside
    return box


def _warp(
    array: np.ndarray, scale: float, dx: float, dy: float, shape: tuple[int, int], method: int
) -> np.ndarray:
    return cv2.warpAffine(array, np.array([[scale, 0, dx], [0, scale, dy]]), shape[::-1], flags=method)
