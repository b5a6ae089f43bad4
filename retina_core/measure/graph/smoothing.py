"""Smoothing of centrelines. Wavelengths are in points, with one for each curve."""

import itertools

import numpy as np

from retina_core.measure.graph.curves import Curves
from retina_core.measure.kernels import Floats, Floats2D, Ints, Points, kernel, subroutine

_MOST_PENALTY = 1e9
"""Relative to the weights. Much beyond this, rounding swamps them and the solver fails."""
_DOUBLINGS = 4
"""Of the wavelength. Beyond that, a wave is as long as a segment."""
_STIFFNESS = 0.002
"""The share of the penalty that is on second differences."""
_STRIDE = 2
"""Waves that have been doubled are seen as well in every second point."""


def _bands(stencil: tuple[int, ...]) -> np.ndarray:
    """A point's column of the penalty, from the diagonal down, by its room before and after: 0 to 3."""
    bands = np.zeros((4, 4, 4))
    for i, j in itertools.combinations_with_replacement(range(len(stencil)), 2):
        bands[i:, len(stencil) - 1 - i :, j - i] += stencil[i] * stencil[j]
    return bands


_THIRD, _SECOND = _bands((-1, 3, -3, 1)), _STIFFNESS * _bands((1, -2, 1))


def smoothed(curves: Curves, weights: np.ndarray, wavelength: np.ndarray, passes: int = 1) -> Curves:
    """Whittaker's smoother: halves waves of `wavelength`, and keeps 98% of those twice as long.

    Unlike a Gaussian it does not shrink bends, and it carries a curve's course across points of
    little weight. Its penalty is on third differences, plus a little on second ones, which keeps
    a short curve from following its noise and a loose end from curling. Each further pass smooths
    what was taken away and puts it back (Tukey's twicing), which restores tight bends and the ends.
    """
    stiffest = (_MOST_PENALTY * curves.total(weights) / curves.sizes) ** (1 / 6)
    factors = _factorise(weights, curves.first, curves.last, np.minimum(wavelength / (2 * np.pi), stiffest))
    # Rounding grows with the coordinates, so each curve is solved about its own first point.
    points = curves.points[curves.first].repeat(curves.sizes)
    for _ in range(passes):
        points += _solve(factors, (curves.points - points) * weights)
    return Curves(points, curves.sizes, is_smooth=True)


@kernel
def _factorise(weights: Floats, first: Ints, last: Ints, reach: Floats) -> Floats2D:
    """The banded matrix of weights and penalties as L·D·Lᵀ. A point's row has 1/D, then its column of L."""
    bands = np.zeros((len(weights) + 3, 4))
    for curve in range(len(first)):
        third, second = reach[curve] ** 6.0, reach[curve] ** 4.0
        for i in range(first[curve], last[curve] + 1):
            before, after = min(i - first[curve], 3), min(last[curve] - i, 3)
            for down in range(4):
                bands[i, down] += third * _THIRD[before, after, down] + second * _SECOND[before, after, down]
            bands[i, 0] = 1 / (bands[i, 0] + weights[i])
            for down in range(1, 4):
                factor = bands[i, down] * bands[i, 0]
                for further in range(down, 4):
                    bands[i + down, further - down] -= factor * bands[i, further]
                bands[i, down] = factor
    return bands


@kernel
def _solve(factors: Floats2D, right: Points) -> Points:
    solved = np.empty(len(right), np.complex128)
    one = two = three = 0j
    for i in range(len(right)):
        solved[i] = here = right[i] - one
        one = two + _scaled(here, factors[i, 1])
        two, three = three + _scaled(here, factors[i, 2]), _scaled(here, factors[i, 3])
    one = two = three = 0j
    for i in range(len(right) - 1, -1, -1):
        here = _scaled(solved[i], factors[i, 0]) - _scaled(three, factors[i, 3]) - _scaled(two, factors[i, 2])
        one, two, three = here - _scaled(one, factors[i, 1]), one, two
        solved[i] = one
    return solved


@subroutine
def _scaled(point: complex, factor: float) -> complex:
    """Their product, which numba would work out as that of two complex numbers."""
    return complex(point.real * factor, point.imag * factor)


def moves(curves: Curves, weights: np.ndarray, shortest: np.ndarray) -> np.ndarray:
    """(doublings, curves): how far each doubling of `shortest` moves a curve from where that leaves it."""
    finest = smoothed(curves, weights, shortest)
    kept = np.flatnonzero(curves.place % _STRIDE == 0)
    fewer = Curves(finest.points[kept], -(-curves.sizes // _STRIDE))
    weights, across = weights[kept], fewer.heading.conj()
    found = np.empty((_DOUBLINGS, len(curves.sizes)))
    for doubling, row in enumerate(found, 1):
        coarse = smoothed(fewer, weights, shortest * 2**doubling / _STRIDE)
        row[:] = fewer.total(weights * np.square(((coarse.points - fewer.points) * across).imag ** 2))
    return (found / fewer.total(weights)) ** 0.25


def stretch_within(moved: np.ndarray, noise: float, margin: float) -> np.ndarray:
    """By how much, from 1 to 8, each curve's wavelength can grow while it moves by under `noise`.

    So a straight or gently bent vessel gains no curvature from the pixel grid, and a winding one loses none
    of its own. It stops `margin` doublings short, so that real bends keep their height. `moved` is
    from `moves`.
    """
    doublings, before = np.zeros(moved.shape[1]), np.full(moved.shape[1], noise / 8)
    for move in moved:
        after = np.maximum(move, before * 1.001)
        doublings += np.clip(np.log(noise / before) / np.log(after / before), 0, 1)
        before = after
    return 2 ** np.clip(doublings - margin, 0, _DOUBLINGS - 1)
