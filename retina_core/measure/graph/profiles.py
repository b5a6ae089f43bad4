"""Centres and widths read across a vessel: the centroid and the integral of its coverage along a normal."""

from dataclasses import dataclass

import cv2
import numpy as np

from retina_core.measure.graph.grid import Grid
from retina_core.measure.kernels import Flags, Points, Singles, Singles2D, kernel

_ACROSS = np.linspace(-1, 1, 19, dtype=np.float32)
"""Where a profile is sampled: about once a pixel across the widest vessels."""
REACH_RADII = 1.25
REACH_PX = 2.5
"""A profile reaches their sum to either side: past a soft wall, and past the skeleton's own error."""
OPPOSED_FLANKS = -0.25
"""Of the product of the flanks' leanings: as when one leans half-way to artery and the other to vein."""
_REMAP_COLUMNS = 32_000
"""cv2.remap takes fewer than 32,768 at once."""


@dataclass(frozen=True)
class Profiles:
    """A profile for each point. Points are x + iy."""

    points: np.ndarray
    across: np.ndarray
    """From each point to the end of its profile."""
    coverage: np.ndarray
    """(points, samples)."""
    closed: np.ndarray
    """Whether the profile left the vessel on both sides."""

    def centres_and_widths(self) -> tuple[np.ndarray, np.ndarray]:
        """A profile that is not closed keeps its point, and has a width of NaN."""
        area, moment = _moments(self.coverage)
        offset = moment / np.maximum(area, 1e-6)
        widths = area * np.abs(self.across) * (_ACROSS[1] - _ACROSS[0])
        return self.points + self.closed * offset * self.across, np.where(self.closed, widths, np.nan)


@kernel
def _moments(profiles: Singles2D) -> Singles2D:
    sums = np.empty((2, len(profiles)), np.float32)
    for point in range(len(profiles)):
        area = moment = np.float32(0)
        for i in range(len(_ACROSS)):
            area, moment = area + profiles[point, i], moment + _ACROSS[i] * profiles[point, i]
        sums[0, point], sums[1, point] = area, moment
    return sums


def read_profiles(
    coverage: np.ndarray, points: np.ndarray, heading: np.ndarray, radius: np.ndarray
) -> Profiles:
    across = 1j * heading * (REACH_RADII * radius + REACH_PX)
    return Profiles(points, across, *_within_walls(sample_lines(coverage, points, across, _ACROSS)))


@kernel
def _within_walls(sampled: Singles2D) -> tuple[Singles2D, Flags]:
    """Beyond the wall a profile may only fall, which leaves out a neighbouring vessel. With `closed`."""
    profiles, closed = np.empty(sampled.shape, np.float32), np.empty(len(sampled), np.bool_)
    middle = len(_ACROSS) // 2
    for point in range(len(sampled)):
        profiles[point, middle] = left = right = sampled[point, middle]
        wall = left * np.float32(0.5)
        for out in range(1, middle + 1):
            before, after = sampled[point, middle - out], sampled[point, middle + out]
            left, right = min(left, before), min(right, after)
            profiles[point, middle - out] = left if left < wall else before
            profiles[point, middle + out] = right if right < wall else after
        closed[point] = max(left, right) < wall
    return profiles, closed


def side_by_side(grid: Grid, centres: np.ndarray, heading: np.ndarray, widths: np.ndarray) -> np.ndarray:
    """Where one flank is artery and the other vein: two vessels touch, and have one skeleton."""
    if grid.artery is None or grid.vein is None:
        return np.zeros(len(centres), bool)
    flank, sides = 1j * heading * np.fmax(widths, 0) / 3, np.array([-1, 1], np.float32)
    artery, vein = (sample_lines(part, centres, flank, sides) for part in (grid.artery, grid.vein))
    return np.multiply(*(artery - vein).T) < OPPOSED_FLANKS


def one_class(grid: Grid, profiles: Profiles, where: np.ndarray, is_artery: np.ndarray) -> Profiles:
    """The profiles numbered in `where`, without the coverage that belongs to the other class alone."""
    points, across, coverage = profiles.points[where], profiles.across[where], profiles.coverage[where]
    if grid.artery is not None and grid.vein is not None:
        artery, vein = (sample_lines(part, points, across, _ACROSS) for part in (grid.artery, grid.vein))
        coverage = coverage * np.where(is_artery[:, None], artery, vein) / np.clip(artery + vein, 1e-6, 1)
    return Profiles(points, across, coverage, profiles.closed[where])


def sample_lines(picture: np.ndarray, origin: np.ndarray, along: np.ndarray, steps: np.ndarray) -> np.ndarray:
    """(N, steps): a picture, interpolated at origin + step × along; zero beyond its edge."""
    return _remap(picture, _on_lines(origin, along, steps)).reshape(len(origin), len(steps))


def sample_points(picture: np.ndarray, points: np.ndarray) -> np.ndarray:
    """The same at points, in their shape."""
    return _remap(picture, np.ascontiguousarray(points, np.complex64).view(np.float32)).reshape(points.shape)


@kernel
def _on_lines(origin: Points, along: Points, steps: Singles) -> Singles2D:
    places = np.empty((len(origin), 2 * len(steps)), np.float32)
    for line in range(len(origin)):
        x, y = np.float32(origin[line].real), np.float32(origin[line].imag)
        right, down = np.float32(along[line].real), np.float32(along[line].imag)
        for i in range(len(steps)):
            places[line, 2 * i], places[line, 2 * i + 1] = x + right * steps[i], y + down * steps[i]
    return places


def _remap(picture: np.ndarray, places: np.ndarray) -> np.ndarray:
    """`places` has x and y by turns. The samples are float32."""
    places = places.reshape(1, -1, 2)
    sampled = np.empty(places.shape[:2], np.float32)
    for start in range(0, places.shape[1], _REMAP_COLUMNS):
        some = np.s_[:, start : start + _REMAP_COLUMNS]
        sampled[some] = cv2.remap(picture, places[some], None, cv2.INTER_LINEAR)  # type: ignore[call-overload]
    return sampled
