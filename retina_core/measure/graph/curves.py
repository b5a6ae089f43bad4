"""Many plane curves held end to end in one array, so that numpy works on all of them at once."""

import math
import statistics
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from retina_core.measure.kernels import Flags, Floats, Floats2D, Ints, Points, kernel, subroutine

MIN_POINTS = 5
"""The smoother's third differences need four, and one more to have something to smooth."""
USUAL_SPREAD = 0.15
"""Widths along one segment differ by about this share. More than that is a junction or a neighbour."""


@dataclass(frozen=True)
class Curves:
    points: np.ndarray
    """x + iy, curve after curve."""
    sizes: np.ndarray
    """The number of points of each curve."""
    is_smooth: bool = False
    """Whether the points are joined by arcs, and not by straight pieces."""

    @cached_property
    def first(self) -> np.ndarray:
        return self.sizes.cumsum() - self.sizes

    @cached_property
    def last(self) -> np.ndarray:
        return self.first + self.sizes - 1

    @cached_property
    def owner(self) -> np.ndarray:
        """The curve of each point."""
        return np.arange(len(self.sizes)).repeat(self.sizes)

    @cached_property
    def place(self) -> np.ndarray:
        """The number of each point within its curve."""
        return places_in(self.sizes)

    @cached_property
    def travelled(self) -> np.ndarray:
        """Arc length at each point. It rises by 1 from a curve to the next, so it can be searched."""
        return _travelled(self.points, self.first, self.last, self.is_smooth)

    @cached_property
    def lengths(self) -> np.ndarray:
        return self.travelled[self.last] - self.travelled[self.first]

    @cached_property
    def heading(self) -> np.ndarray:
        """The unit tangent at each point."""
        change = self.difference(self.points)
        return change * (1 / np.maximum(np.abs(change), 1e-12))

    def difference(self, values: np.ndarray) -> np.ndarray:
        """Change of `values` per point: central, and one-sided at the ends of each curve."""
        change = np.empty_like(values)
        change[1:-1] = (values[2:] - values[:-2]) * 0.5
        change[self.first] = values[self.first + 1] - values[self.first]
        change[self.last] = values[self.last] - values[self.last - 1]
        return change

    def total(self, values: np.ndarray) -> np.ndarray:
        """The sum of `values` over each curve, along their last axis."""
        return np.add.reduceat(values, self.first, axis=-1, dtype=float)

    def at(self, travelled: np.ndarray, values: np.ndarray) -> np.ndarray:
        """`values`, interpolated at places given as in `self.travelled`."""
        return np.interp(travelled, self.travelled, values) if len(values) else values

    def runs(self, chosen: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The first and last point of each unbroken run of two or more chosen points within a curve."""
        return _runs(chosen, self.first, self.last)

    def lengths_within(self, chosen: np.ndarray) -> np.ndarray:
        """Of each curve, along those runs."""
        first, last = self.runs(chosen)
        return np.bincount(self.owner[first], self.travelled[last] - self.travelled[first], len(self.sizes))

    def resampled(self, step: float, beyond: np.ndarray | None = None) -> tuple["Curves", np.ndarray]:
        """The curves with even steps of at most `step`, and where along these their points lie.

        `beyond` is (curves, 2): how far to carry each on at its first and last end, or to cut it back.
        """
        before, after = (0, 0) if beyond is None else beyond.T
        start, stop = self.travelled[self.first], self.travelled[self.last]
        lengths = self.lengths + before + after
        sizes = np.maximum(np.ceil(lengths / step).astype(np.intp) + 1, MIN_POINTS)
        wanted = (start - before).repeat(sizes) + places_in(sizes) * (lengths / (sizes - 1)).repeat(sizes)
        places = np.minimum(np.maximum(wanted, start.repeat(sizes)), stop.repeat(sizes))
        points = self.at(places, self.points)
        if beyond is not None:
            outside = np.flatnonzero(wanted != places)
            end = np.searchsorted(self.travelled, places[outside] - 1e-9)
            points[outside] += (wanted - places)[outside] * self.heading[end]
        return Curves(points, sizes), places


@kernel
def _travelled(points: Points, first: Ints, last: Ints, is_smooth: bool) -> Floats:
    travelled, total = np.empty(len(points)), 0.0
    for curve in range(len(first)):
        total += 1
        travelled[first[curve]], before, step_before = total, 0j, 0.0
        for i in range(first[curve] + 1, last[curve] + 1):
            chord = points[i] - points[i - 1]
            step = norm(chord)
            turn = (chord * before.conjugate()).imag / max(step * step_before, 1e-9) if is_smooth else 0.0
            # An arc that turns by θ is longer than its chord by θ²/24.
            total += step * (1 + turn * turn / 24)
            travelled[i], before, step_before = total, chord, step
    return travelled


@kernel
def _runs(chosen: Flags, first: Ints, last: Ints) -> tuple[Ints, Ints]:
    starts, ends, count = np.empty(len(chosen), np.intp), np.empty(len(chosen), np.intp), 0
    for curve in range(len(first)):
        start = first[curve]
        for i in range(first[curve], last[curve] + 2):
            if i > last[curve] or not chosen[i]:
                if i - start >= 2:
                    starts[count], ends[count] = start, i - 1
                    count += 1
                start = i + 1
    return starts[:count], ends[:count]


@subroutine
def norm(way: complex) -> float:
    """`abs`, without its slow care for overflow."""
    return math.sqrt(way.real * way.real + way.imag * way.imag)


@subroutine
def clipped(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)


def by_width(widths: np.ndarray, owner: np.ndarray) -> np.ndarray:
    """The points whose width is not NaN: curve by curve, and within each from narrow to wide."""
    known = np.flatnonzero(~np.isnan(widths))
    widths = widths.take(known)
    return known.take((widths + owner.take(known) * (widths.max(initial=0) + 1)).argsort())


@kernel
def typical(widths: Floats, owner: Ints, ranked: Ints, curves: int) -> Floats:
    """The median of each curve's widths at the `ranked` points, which are some of `by_width`; NaN for none.

    Widths read from a hard mask come in whole pixels, and so would a plain median. So this is the mean
    of the values that lie within a pixel, or USUAL_SPREAD, of the median.
    """
    found, stop = np.empty(curves), 0
    for curve in range(curves):
        start, found[curve] = stop, np.nan
        while stop < len(ranked) and owner[ranked[stop]] == curve:
            stop += 1
        if stop > start:
            middle = (widths[ranked[(start + stop - 1) // 2]] + widths[ranked[(start + stop) // 2]]) / 2
            steepness, total, count = 2 / max(1.0, USUAL_SPREAD * middle), 0.0, 0.0
            for point in ranked[start:stop]:
                near = clipped(3 - steepness * abs(widths[point] - middle), 1e-6, 1.0)
                total, count = total + near * widths[point], count + near
            found[curve] = total / count
    return found


def previous(values: np.ndarray) -> np.ndarray:
    """`np.roll(values, 1)`, at a fraction of its cost."""
    return np.concatenate([values[-1:], values[:-1]])


def places_in(sizes: np.ndarray) -> np.ndarray:
    """0 to size − 1 for each size, end to end."""
    return spans(np.zeros_like(sizes), sizes)


@kernel
def spans(first: Ints, sizes: Ints) -> Ints:
    """The indices of runs that begin at `first`, end to end."""
    count = 0
    for size in sizes:
        count += size
    indices, count = np.empty(count, np.intp), 0
    for run in range(len(first)):
        for index in range(first[run], first[run] + sizes[run]):
            indices[count] = index
            count += 1
    return indices


def ratio(above: np.ndarray, below: np.ndarray) -> np.ndarray:
    """NaN where `below` is not positive."""
    return above / np.where(below > 0, below, np.nan)


@kernel
def weighted_means(values: Floats, weights: Floats2D) -> Floats:
    """The mean of the values that are not NaN, under each row of `weights`; NaN where they have no weight."""
    means = np.empty(len(weights))
    for row in range(len(weights)):
        total = weight = 0.0
        for i in range(len(values)):
            if not math.isnan(values[i]):
                total, weight = total + weights[row, i] * values[i], weight + weights[row, i]
        means[row] = total / weight
    return means


def median(values: np.ndarray) -> float:
    """Of the values that are not NaN; NaN if there are none."""
    known = values[~np.isnan(values)].tolist()
    return statistics.median(known) if known else np.nan
