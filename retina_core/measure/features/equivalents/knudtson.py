"""Knudtson's formula (2003), and its use on circles whose vessels may count only in part."""

from dataclasses import dataclass

import numpy as np

from retina_core.measure.features.equivalents.circles import Cuts
from retina_core.measure.graph.curves import norm
from retina_core.measure.kernels import Floats, Floats2D, Ints, kernel, subroutine

BRANCHING_COEFFICIENT = {"artery": 0.88, "vein": 0.95}


@dataclass(frozen=True)
class Widest:
    """What the widest vessels give. Arrays have an entry for each circle."""

    equivalent: np.ndarray
    count: np.ndarray
    class_variance: np.ndarray
    """Of the equivalent's logarithm, from vessels of doubtful class."""


@kernel
def knudtson(widths: Floats2D, coefficient: float) -> Floats2D:
    """For each row, what its first 0, 1, 2 and so on of the widths give.

    Pair the widest with the narrowest as k·√(a² + b²), carry an odd one, and repeat.
    """
    of_first, left = np.zeros((len(widths), widths.shape[1] + 1)), np.empty(widths.shape[1])
    for row in range(len(widths)):
        for taken in range(1, widths.shape[1] + 1):
            for i in range(taken):
                left[i] = widths[row, i]
            count = taken
            while count > 1:
                _sort(left, count)
                for i in range(count // 2):
                    left[i] = coefficient * norm(complex(left[i], left[count - 1 - i]))
                count -= count // 2
            of_first[row, taken] = left[0]
    return of_first


@subroutine
def _sort(values: Floats, count: int) -> None:
    """The first few, in place. Numba's own sort takes seconds to compile."""
    for end in range(count - 1, 0, -1):
        for i in range(end):
            values[i], values[i + 1] = min(values[i], values[i + 1]), max(values[i], values[i + 1])


def combine_widest(cuts: Cuts, weight: np.ndarray, kind: str, most: int) -> Widest:
    """`weight` is (circles, cuts): how far each cut counts for each circle.

    A doubtful vessel fills only its share of one of the places, and the next widest fills the rest.
    """
    order = np.argsort(-cuts.width[kind])
    filled, widths = _fill_places(weight, cuts.presence[kind], cuts.width[kind], order, most)
    widest = widths / np.maximum(filled, 1e-9)
    of_first = knudtson(widest, BRANCHING_COEFFICIENT[kind])
    # The equivalent is close to a root sum of squares, so a vessel that changes class moves it by about this.
    sway = np.maximum(cuts.whole_width**2 - widest[:, -1:] ** 2, 0)
    variance = (weight * sway * sway) @ cuts.doubt / np.maximum(2 * (widest**2).sum(1), 1e-9) ** 2
    return Widest(((of_first[:, 1:] - of_first[:, :-1]) * filled).sum(1), filled.sum(1), variance)


@kernel
def _fill_places(
    weight: Floats2D, presence: Floats, width: Floats, order: Ints, most: int
) -> tuple[Floats2D, Floats2D]:
    """(circles, most): how far the cuts, taken in order, fill each place; and their widths summed by that."""
    filled, widths = np.zeros((len(weight), most)), np.zeros((len(weight), most))
    for circle in range(len(weight)):
        place = 0
        for cut in order:
            left = weight[circle, cut] * presence[cut]
            while left > 0 and place < most:
                room = 1 - filled[circle, place]
                filled[circle, place] += min(left, room)
                widths[circle, place] += min(left, room) * width[cut]
                left, place = left - room, place + (left >= room)
    return filled, widths
