"""A region's shape in one picture, and sums over its pixels.

A sector meets each row of pixels in at most two runs, so its pixels are never tested one by one.
"""

import cmath
import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from retina_core.measure.kernels import Bytes, Flags, Ints, Points, kernel


@dataclass(frozen=True)
class Sector:
    """A ring, or the part of it between two rays. In pixels; points are x + iy."""

    centre: complex
    inner: float
    outer: float
    """May be infinite."""
    sides: tuple[complex, ...] = ()
    """None, or the two unit normals that point inwards from its straight sides."""

    @property
    def sweep(self) -> float:
        """Its share of a full turn."""
        return 0.5 - abs(cmath.phase(self.sides[0] / self.sides[1])) / math.tau if self.sides else 1.0

    @property
    def area(self) -> float:
        """Whether it is in the picture or not."""
        return self.sweep * math.pi * (self.outer**2 - self.inner**2)

    def contains(self, points: np.ndarray) -> np.ndarray:
        sides = np.array(self.sides, complex)
        return _contains(points.ravel(), self.centre, self.inner, self.outer, sides).reshape(points.shape)

    @lru_cache(maxsize=64)  # noqa: B019 (a sector is a few numbers)
    def runs(self, shape: tuple[int, ...]) -> np.ndarray:
        """The pixels whose centres it holds: the flat start and stop of each run, by turns."""
        return _runs(shape[0], shape[1], self.centre, self.inner, self.outer, np.array(self.sides, complex))

    def area_of(self, shares: np.ndarray) -> float:
        """Within it, of a uint8 picture that gives a share of each pixel, in 255ths."""
        return _total(shares.ravel(), self.runs(shares.shape)) / 255

    def cut_from(self, picture: np.ndarray) -> np.ndarray:
        """A uint8 picture, with zeros outside it."""
        return _cut_out(picture.ravel(), self.runs(picture.shape)).reshape(picture.shape)


@kernel
def _contains(points: Points, centre: complex, inner: float, outer: float, sides: Points) -> Flags:
    inside = np.empty(len(points), np.bool_)
    for i in range(len(points)):
        x, y = points[i].real - centre.real, points[i].imag - centre.imag
        within = (x * x + y * y >= inner * inner) & (x * x + y * y < outer * outer)
        for side in range(len(sides)):
            within &= x * sides[side].real + y * sides[side].imag >= 0
        inside[i] = within
    return inside


@kernel
def _runs(height: int, width: int, centre: complex, inner: float, outer: float, sides: Points) -> Ints:
    edges, count = np.empty(4 * height, np.intp), 0
    for row in range(height):
        down = row - centre.imag
        near, far = math.sqrt(max(inner * inner - down * down, 0.0)), outer * outer - down * down
        far, left, right = math.sqrt(max(far, 0.0)), -centre.real, width - centre.real
        for side in range(len(sides)):
            # A level side has no crossing; one far outside the picture does the same.
            across = sides[side].real if abs(sides[side].real) > 1e-9 else 1e-9
            crossing = down * -sides[side].imag / across
            left, right = (max(left, crossing), right) if across > 0 else (left, min(right, crossing))
        for begins, ends in ((max(-far, left), min(-near, right)), (max(near, left), min(far, right))):
            if begins < ends:
                start = row * width + math.ceil(begins + centre.real)
                if count == 0 or edges[count - 1] != start:
                    edges[count] = start
                    count += 2
                edges[count - 1] = row * width + min(math.ceil(ends + centre.real), width)
    return edges[:count]


@kernel
def _total(picture: Bytes, runs: Ints) -> int:
    total = 0
    for run in range(0, len(runs), 2):
        pixels = picture[runs[run] : runs[run + 1]]
        for i in range(len(pixels)):
            total += pixels[i]
    return total


@kernel
def _cut_out(picture: Bytes, runs: Ints) -> Bytes:
    cut = np.zeros(len(picture), np.uint8)
    for run in range(0, len(runs), 2):
        source, target = picture[runs[run] : runs[run + 1]], cut[runs[run] : runs[run + 1]]
        for i in range(len(source)):
            target[i] = source[i]
    return cut
