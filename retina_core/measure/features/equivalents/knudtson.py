"""Knudtson's formula (2003), and its use on circles whose vessels may count only in part."""

from dataclasses import dataclass

import numpy as np

from retina_core.measure.features.equivalents.circles import Cuts
from retina_core.measure.kernels import Floats, Floats2D, Ints, kernel

BRANCHING_COEFFICIENT = {"artery": 0.88, "vein": 0.95}


@dataclass(frozen=True)
class Widest:
    """What the widest vessels give. Arrays have an entry for each circle."""

    equivalent: np.ndarray
    count: np.ndarray
    class_variance: np.ndarray
    """Of the equivalent's logarithm, from vessels of doubtful class."""


def knudtson(widths: np.ndarray, kind: str) -> np.ndarray:
    """Along the last axis: pair the widest with the narrowest as k·√(a² + b²), carry an odd one, repeat."""
    left = np.sort(widths)
    while (count := left.shape[-1]) > 1:
        half = count // 2
        paired = BRANCHING_COEFFICIENT[kind] * np.hypot(left[..., :half], left[..., ::-1][..., :half])
        left = np.sort(np.concatenate([paired, left[..., half : count - half]], axis=-1))
    return left.sum(-1)


def combine_widest(cuts: Cuts, weight: np.ndarray, kind: str, most: int) -> Widest:
    """`weight` is (circles, cuts): how far each cut counts for each circle.

    A doubtful vessel fills only its share of one of the places, and the next widest fills the rest.
    """
    order = np.argsort(-cuts.width[kind], kind="stable")
    filled, widths = _fill_places(weight, cuts.presence[kind], cuts.width[kind], order, most)
    widest = widths / np.maximum(filled, 1e-9)
    of_first = np.column_stack([knudtson(widest[:, :n], kind) for n in range(most + 1)])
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
