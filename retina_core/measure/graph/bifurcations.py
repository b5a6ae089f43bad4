"""Bifurcations: where they are, and the angle between their two daughters."""

from dataclasses import dataclass

import numpy as np

from retina_core.measure.graph.centrelines import Centrelines
from retina_core.measure.graph.curves import ratio

ARM_NOMINAL_PX = 20.0
"""An arm's direction is taken over this length, or three widths, from where it leaves the junction."""
CLEARLY_WIDER = 1.15
"""Widths that differ by less do not tell the parent from a daughter."""
TWIG_NOMINAL_PX = 200.0
"""An arm that ends sooner than this, without forking again, counts as smaller than its width says."""
WIDTH_WORTH_RAD = 5.0
"""In choosing the through vessel, keeping the full size is worth as much as bending this much less."""
_BEFORE, _AFTER = np.array([[2, 0, 1], [1, 2, 0]])
"""The other two arms of each of three."""


@dataclass(frozen=True)
class Bifurcations:
    points: np.ndarray
    count: np.ndarray
    """1, or more where several coincide."""
    angle_deg: np.ndarray
    """NaN where several coincide."""
    kinds: np.ndarray
    """The kind of the widest arm."""
    trunks: np.ndarray
    """(N, 2, 2): the (segment, side) of the two arms, large and in line, that make the through vessel."""
    branch_ratio: np.ndarray
    """The size of the third arm, over that of the smaller of those two. Size is width, less for a twig."""
    widths: np.ndarray
    """(N, 3): of the parent, and of the two daughters. NaN where several coincide."""


def find_bifurcations(lines: Centrelines, unit: float) -> Bifurcations:
    curves = lines.curves
    arms = np.array([fork[:3] for fork in lines.forks], dtype=np.intp).reshape(-1, 3, 2)
    segment, side = arms[..., 0], arms[..., 1]
    end = np.where(side, curves.last[segment], curves.first[segment])
    width = lines.width[segment]
    widest = width.max(1, keepdims=True)
    far = np.minimum(widest + np.maximum(3 * width, ARM_NOMINAL_PX * unit), curves.lengths[segment])
    near = np.minimum(widest, far / 3)
    root, tip = (
        curves.at((curves.travelled[end] + (1 - 2 * side) * d).ravel(), curves.points) for d in (near, far)
    )
    heading = (tip - root).reshape(-1, 3)
    opposite = np.abs(np.angle(heading[:, _BEFORE] * heading[:, _AFTER].conj(), deg=True))
    # The parent is the widest arm. Among arms of like width it is the one that faces the narrowest angle.
    parent = np.where(width * CLEARLY_WIDER >= widest, opposite, np.inf).argmin(1)
    count = np.array([len(fork) - 2 for fork in lines.forks], dtype=np.intp)
    fork, single = np.arange(len(arms)), np.where(count == 1, 1, np.nan)
    size = width * np.sqrt(_reach(lines, arms, unit))
    others_size = np.minimum(size[:, _BEFORE], size[:, _AFTER])
    branch = (np.radians(opposite) + WIDTH_WORTH_RAD * others_size / size.max(1, keepdims=True)).argmax(1)
    return Bifurcations(
        points=curves.points[end].mean(1),
        count=count,
        angle_deg=opposite[fork, parent] * single,
        kinds=lines.kinds[segment[fork, width.argmax(1)]],
        trunks=arms[fork[:, None], (branch[:, None] + [1, 2]) % 3],
        branch_ratio=ratio(size, others_size)[fork, branch],
        widths=width[fork[:, None], (parent[:, None] + [0, 1, 2]) % 3] * single[:, None],
    )


def _reach(lines: Centrelines, arms: np.ndarray, unit: float) -> np.ndarray:
    """(N, 3): how far each arm leads, over TWIG_NOMINAL_PX. 1 if it forks again or leaves the view."""
    goes_on = np.zeros((len(lines.width), 2), bool)
    goes_on[arms[..., 0], arms[..., 1]] = True
    goes_on |= lines.near_edge[np.column_stack([lines.curves.first, lines.curves.last])]
    own = np.minimum(lines.curves.lengths / (TWIG_NOMINAL_PX * unit), 1)
    return np.where(goes_on.all(1), 1, own)[arms[..., 0]]
