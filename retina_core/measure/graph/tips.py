"""The free ends of vessels. `tips` is (curves, 2) bool: whether each curve's first and last end is free."""

import math

import numpy as np

from retina_core.measure.graph.curves import Curves, clipped
from retina_core.measure.kernels import Floats, Floats2D, Points, Singles2D, kernel, subroutine

CAPS = ((1.0, 0.0), (1.0, 0.45), (0.0, 0.0))
"""Bulge, and pixels that it lacks of the vessel's radius: round, round as a pixel brush is, and square."""
CAP_ODDS = np.array([1.0, 0.3, 0.15])
"""Few pixels show the shape of a thin vessel's cap, so it is taken as round unless it is clearly not."""
_WRONG_PIXEL = 2.5
"""What one takes from the logarithm of an end's likelihood."""
_PLACES = 32
"""Tried for each end: a few to the pixel."""
_REACH_PX = 2
"""An end is looked for within its radius and this much, either way."""
_WIDEST_PX = 40.0
"""Of a cap's radius. No vessel is wider, and the work grows with its square."""
_MOST_CUT = 0.2
"""Each end may be cut back by this share of the length, so that a short segment is never used up."""


def in_caps(curves: Curves, tips: np.ndarray, cap: np.ndarray | float) -> np.ndarray:
    """Points that lie less than `cap` from a vessel's tip."""
    first, last = (
        np.repeat(np.where(tips[:, side], curves.travelled[ends], never), curves.sizes)
        for side, (ends, never) in enumerate(((curves.first, -np.inf), (curves.last, np.inf)))
    )
    return np.minimum(curves.travelled - first, last - curves.travelled) < cap


def veers(chains: Curves, tips: np.ndarray, radius: np.ndarray) -> np.ndarray:
    """(chains, 2): how far each tip veers into a corner of a square end, as its falling radius shows."""
    ends = np.column_stack([chains.first, chains.last])
    shortfall = (chains.total(radius) / chains.sizes)[:, None] - radius[ends]
    return np.clip(np.sqrt(2) * shortfall, 0, chains.lengths[:, None] * _MOST_CUT) * tips


def beyond_tips(coverage: np.ndarray, curves: Curves, tips: np.ndarray, width: np.ndarray) -> np.ndarray:
    """Thinning stops a few pixels early or late. (curves, 2): how far beyond each end its vessel ends.

    That is at the centre of a round cap, or at the face of a square one. Each cap is slid along the vessel,
    and its places are averaged by how well they explain the pixels.
    """
    curve, side = np.nonzero(tips)
    ends = np.where(side, curves.last[curve], curves.first[curve])
    radius = np.clip(width[curve] / 2, 1, _WIDEST_PX)
    gained = _wrong_by_place(coverage, curves.points[ends], (2 * side - 1) * curves.heading[ends], radius)
    wrong = gained.reshape(len(CAPS), len(ends), _PLACES + 1)[..., :-1].cumsum(2)
    likelihood = np.exp(_WRONG_PIXEL * (wrong.min((0, 2), keepdims=True) - wrong))
    # Both ends of a vessel were drawn with one pen, so each is evidence for the other's shape.
    other = np.ones((len(CAPS), *tips.shape))
    other[:, curve, 1 - side] = likelihood.sum(2) + 1e-3
    likelihood = np.einsum("ctp,ct->tp", likelihood, other[:, curve, side] * CAP_ODDS[:, None])
    beyond, reach = np.zeros(tips.shape), radius + _REACH_PX
    beyond[tips] = likelihood @ np.linspace(-1, 1, _PLACES + 1)[1:] / likelihood.sum(1) * reach
    return np.maximum(beyond, -curves.lengths[:, None] * _MOST_CUT)


@kernel
def _wrong_by_place(coverage: Singles2D, ends: Points, heading: Points, radii: Floats) -> Floats2D:
    """(caps × ends, places + 1): the wrong pixels that a cap gains as it slides on to each place."""
    gained = np.zeros((len(CAPS) * len(ends), _PLACES + 1))
    for tip in range(len(ends)):
        radius, pixels = radii[tip], _pixels_around(coverage, ends[tip], heading[tip], radii[tip])
        moment = area = 0.0
        for i in range(len(pixels)):
            moment, area = moment + pixels[i, 2] * pixels[i, 1], area + pixels[i, 2]
        for i in range(len(pixels)):
            along, across, covered = pixels[i, 0], pixels[i, 1] - moment / max(area, 1e-6), pixels[i, 2]
            if abs(across) < radius - 0.1:
                for cap in range(len(CAPS)):
                    bulge, inner = CAPS[cap][0], radius - CAPS[cap][1]
                    reached = along - bulge * math.sqrt(max(inner * inner - across * across, 0.0))
                    place = int(
                        clipped((reached / (radius + _REACH_PX) + 1) * (_PLACES / 2), 0.0, float(_PLACES))
                    )
                    gained[cap * len(ends) + tip, place] += 1 - 2 * covered
    return gained


@subroutine
def _pixels_around(coverage: Singles2D, end: complex, heading: complex, radius: float) -> Floats2D:
    """(N, 3) of the pixels in line with an end: their distances along and across, and their coverage."""
    reach, middle = radius + _REACH_PX + radius / 2, end + heading * radius * 0.5
    half, count = math.ceil(math.hypot(reach, radius)), 0
    pixels = np.zeros(((2 * half + 1) * (2 * half + 1), 3))
    for row in range(round(middle.imag) - half, round(middle.imag) + half + 1):
        for column in range(round(middle.real) - half, round(middle.real) + half + 1):
            local = (complex(column, row) - end) * heading.conjugate()
            if abs(local.imag) < radius + 1 and abs(local.real - radius / 2) < reach:
                pixels[count, 0], pixels[count, 1] = local.real, local.imag
                if 0 <= row < coverage.shape[0] and 0 <= column < coverage.shape[1]:
                    pixels[count, 2] = coverage[row, column]
                count += 1
    return pixels[:count]
