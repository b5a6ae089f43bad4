"""Many plane curves held end to end in one array, so that numpy works on all of them at once."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy.linalg import cho_solve_banded, cholesky_banded

MIN_POINTS = 5
_MOST_PENALTY = 1e9
"""Relative to the weights. Much beyond this, rounding swamps them and the solver fails."""


@dataclass(frozen=True)
class Curves:
    points: np.ndarray
    """x + iy, curve after curve."""
    sizes: np.ndarray
    """The number of points of each curve."""

    @cached_property
    def first(self) -> np.ndarray:
        return np.cumsum(self.sizes) - self.sizes

    @cached_property
    def last(self) -> np.ndarray:
        return self.first + self.sizes - 1

    @cached_property
    def owner(self) -> np.ndarray:
        """The curve of each point."""
        return np.repeat(np.arange(len(self.sizes)), self.sizes)

    @cached_property
    def travelled(self) -> np.ndarray:
        """Arc length at each point. It rises by 1 from a curve to the next, so it can be searched."""
        steps = np.abs(np.diff(self.points, prepend=0))
        steps[self.first] = 1
        return np.cumsum(steps)

    @cached_property
    def lengths(self) -> np.ndarray:
        return self.travelled[self.last] - self.travelled[self.first]

    @cached_property
    def heading(self) -> np.ndarray:
        """The unit tangent at each point."""
        change = self.difference(self.points)
        return change / np.maximum(np.abs(change), 1e-12)

    def difference(self, values: np.ndarray) -> np.ndarray:
        """Change of `values` per point: central, and one-sided at the ends of each curve."""
        change = np.empty_like(values)
        change[1:-1] = (values[2:] - values[:-2]) / 2
        change[self.first] = values[self.first + 1] - values[self.first]
        change[self.last] = values[self.last] - values[self.last - 1]
        return change

    def total(self, values: np.ndarray) -> np.ndarray:
        """The sum of `values` over each curve."""
        return np.bincount(self.owner, values, len(self.sizes))

    def at(self, travelled: np.ndarray, values: np.ndarray) -> np.ndarray:
        """`values`, interpolated at places given as in `self.travelled`."""
        return np.interp(travelled, self.travelled, values) if len(values) else values

    def runs(self, chosen: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The first and last point of each unbroken run of two or more chosen points within a curve."""
        joined = chosen & np.roll(chosen, 1)
        joined[self.first] = False
        goes_on = np.roll(joined, -1)
        return np.flatnonzero(goes_on & ~joined), np.flatnonzero(joined & ~goes_on)

    def resampled(self, step: float) -> tuple["Curves", np.ndarray]:
        """The curves with even steps of at most `step`, and where along these their points lie."""
        sizes = np.maximum(np.ceil(self.lengths / step).astype(np.intp) + 1, MIN_POINTS)
        owner = np.repeat(np.arange(len(sizes)), sizes)
        share = (np.arange(len(owner)) - (np.cumsum(sizes) - sizes)[owner]) / (sizes - 1)[owner]
        places = self.travelled[self.first][owner] + share * self.lengths[owner]
        return Curves(self.at(places, self.points), sizes), places

    def smoothed(self, weights: np.ndarray, wavelength: np.ndarray | float, passes: int = 1) -> "Curves":
        """Whittaker's smoother: halves waves of `wavelength` points, and keeps 98% of those twice as long.

        Unlike a Gaussian it does not shrink bends, and it carries a curve's course across points of
        little weight. Its penalty is on third differences, plus a little on second ones, which keeps
        a short curve from following its noise and a loose end from curling. Each further pass smooths
        what was taken away and puts it back (Tukey's twicing), which restores tight bends and the ends.
        """
        count = len(self.points)
        if not count:
            return self
        bands = np.zeros((4, count + 3))
        bands[0, :count] = weights
        stiffest = (_MOST_PENALTY * self.total(weights) / self.sizes) ** (1 / 6)
        reach = np.minimum(wavelength / (2 * np.pi), stiffest)[self.owner]
        room = self.last[self.owner] - np.arange(count)
        for stencil, share in (((-1, 3, -3, 1), 1.0), ((1, -2, 1), 0.002)):
            order = len(stencil) - 1
            penalty = np.where(room >= order, share * reach ** (2 * order), 0)
            for i, left in enumerate(stencil):
                for band, right in enumerate(stencil[i:]):
                    bands[band, i : i + count] += left * right * penalty
        factor = cholesky_banded(bands[:, :count], lower=True, check_finite=False)
        points = np.zeros(count, complex)
        for _ in range(passes):
            pulled = ((self.points - points) * weights).view(float).reshape(count, 2)
            solved = cho_solve_banded((factor, True), pulled, check_finite=False)
            points += solved[:, 0] + 1j * solved[:, 1]
        return replace(self, points=points)

    def denoised(self, weights: np.ndarray, shortest: np.ndarray, noise: float, passes: int = 1) -> "Curves":
        """Each curve smoothed at `shortest` or, as far as that moves it by under `noise`, up to 8 times more.

        So a straight or gently bent vessel gains no curvature from the pixel grid, and a winding one
        loses none of its own.
        """
        finest = self.smoothed(weights, shortest)
        across = finest.heading.conj()
        doublings, before = np.zeros(len(self.sizes)), np.full(len(self.sizes), noise / 8)
        for doubled in (2, 4, 8, 16):
            moved = ((self.smoothed(weights, shortest * doubled).points - finest.points) * across).imag
            typical_move = (self.total(weights * np.square(moved * moved)) / self.total(weights)) ** 0.25
            after = np.maximum(typical_move, before * 1.001)
            doublings += np.clip(np.log(noise / before) / np.log(after / before), 0, 1)
            before = after
        # Stop well short of the smoothing that reaches `noise`: real bends then keep nearly all their height.
        return self.smoothed(weights, shortest * 2 ** np.clip(doublings - 0.7, 0, 3), passes)


def typical(values: np.ndarray, group: np.ndarray, groups: int) -> np.ndarray:
    """The median of each group's widths, NaN for an empty group.

    Widths read from a hard mask come in whole pixels, and so would a plain median. So this is the mean
    of the values that lie within a pixel, or 15%, of the median.
    """
    counts = np.bincount(group, minlength=groups)
    if not len(values):
        return np.full(groups, np.nan)
    spacing = float(values.max()) + 1
    ordered = np.sort(values + group * spacing)
    start = np.cumsum(counts) - counts
    low, high = (ordered[np.clip(start + (counts - odd) // 2, 0, len(values) - 1)] for odd in (1, 0))
    median = ((low + high) / 2 - np.arange(groups) * spacing)[group]
    near = np.clip(3 - 2 * np.abs(values - median) / np.maximum(1, 0.15 * median), 1e-6, 1)
    return ratio(np.bincount(group, near * values, groups), np.bincount(group, near, groups))


def spans(first: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    """The indices of runs that begin at `first`, end to end."""
    return np.repeat(first - np.cumsum(sizes) + sizes, sizes) + np.arange(sizes.sum())


def ratio(above: np.ndarray, below: np.ndarray) -> np.ndarray:
    """NaN where `below` is not positive."""
    return np.divide(above, below, out=np.full(np.shape(above), np.nan), where=below > 0)
