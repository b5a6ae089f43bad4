"""The working frame: the scaled crop of a photograph in which networks and measurements work."""

from dataclasses import dataclass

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
