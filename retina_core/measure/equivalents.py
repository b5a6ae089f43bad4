"""Central retinal artery and vein equivalents (Knudtson 2003).

The vessels that cross a zone are those that cut a circle around the disc within it, so no vessel can
count twice, however its skeleton was split. The result is the mean over several circles.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from retina_core.imaging.maps import Disc
from retina_core.measure.vessels import Vessels
from retina_core.measure.zones import ZONES_DD, distance_dd

BRANCHING_COEFFICIENT = {"artery": 0.88, "vein": 0.95}
MOST_VESSELS = 6
FEWEST_VESSELS = 3
CIRCLES = (np.arange(10) + 0.5) / 10
"""From the zone's inner edge, 0, to its outer, 1."""
TWIG = (0.55, 0.85)
"""Narrower daughter over wider: under the first it is a twig, and over the second the trunk has ended."""


@dataclass(frozen=True)
class Crossers:
    """The vessels that cut the zone's circles, widest first."""

    width: np.ndarray
    membership: dict[str, np.ndarray]
    """How far each is an artery, and a vein."""
    cuts: np.ndarray
    """(circles, vessels) bool."""


def knudtson(widths: Sequence[float], kind: str) -> float:
    """Pair the widest with the narrowest as k·√(a² + b²), carry an odd middle one, and repeat."""
    k, left = BRANCHING_COEFFICIENT[kind], sorted(widths)
    while len(left) > 1:
        half = len(left) // 2
        paired = [k * (left[i] ** 2 + left[-1 - i] ** 2) ** 0.5 for i in range(half)]
        left = sorted(paired + left[half : len(left) - half])
    return left[0] if left else 0.0


def find_crossers(vessels: Vessels, disc: Disc, zone: str) -> Crossers:
    inner, outer = ZONES_DD[zone]
    curves, count = vessels.curves, len(vessels.width)
    distance = distance_dd(curves.points, disc)
    nearest, farthest = (f.reduceat(distance, curves.first) for f in (np.minimum, np.maximum))
    radii = (inner + CIRCLES * (outer - inner))[:, None]
    inside = (distance >= inner) & (distance < outer)
    width = vessels.width_within(inside)
    width = np.where(np.isnan(width), vessels.width, width)
    trunk, sameness = _trunks(vessels, distance, inner, outer)
    cuts = np.zeros((len(radii), count), bool)
    circle, segment = np.nonzero((nearest <= radii) & (radii < farthest))
    cuts[circle, trunk[segment]] = True
    # A segment with no readable width in the zone speaks only if nothing else of its vessel does.
    say = sameness * (curves.total(inside & ~np.isnan(vessels.widths)) + 1e-3 * curves.total(inside))
    crossing = np.flatnonzero(cuts.any(0))

    def along_trunks(values: np.ndarray) -> np.ndarray:
        return np.bincount(trunk, say * values, count)[crossing] / (
            np.bincount(trunk, say, count)[crossing] + 1e-12
        )

    order = np.argsort(-along_trunks(width))
    membership = {kind: along_trunks(vessels.membership[kind])[order] for kind in BRANCHING_COEFFICIENT}
    return Crossers(along_trunks(width)[order], membership, cuts[:, crossing[order]])


def _trunks(
    vessels: Vessels, distance: np.ndarray, inner: float, outer: float
) -> tuple[np.ndarray, np.ndarray]:
    """For each segment, the one by which its tree enters the zone, and how far it is still that vessel.

    A trunk goes on past a twig, and ends where it forks into two of like width.
    """
    ends = np.stack([distance[vessels.curves.first], distance[vessels.curves.last]], axis=1).tolist()
    width, trunk, sameness = vessels.width.tolist(), list(range(len(ends))), [1.0] * len(ends)
    in_zone = [(at, fork) for fork in vessels.forks if inner < (at := ends[fork[0][0]][fork[0][1]]) < outer]
    for at, fork in sorted(in_zone):
        outward = [segment for segment, side in fork if ends[segment][1 - side] > at]
        inward = [segment for segment, _ in fork if segment not in outward]
        if not inward or not outward:
            continue
        parent = max(inward, key=width.__getitem__)
        outward.sort(key=width.__getitem__, reverse=True)
        second = width[outward[1]] / width[outward[0]] if len(outward) > 1 else 0
        for rank, daughter in enumerate(outward):
            trunk[daughter] = trunk[parent]
            sameness[daughter] = (
                0 if rank else sameness[parent] * min(max((TWIG[1] - second) / (TWIG[1] - TWIG[0]), 0), 1)
            )
    return np.array(trunk, np.intp), np.array(sameness)


def equivalent(crossers: Crossers, kind: str) -> tuple[float, int]:
    """The equivalent, NaN with too few vessels, and how many stand behind it.

    A vessel of doubtful class fills only its share of one of the six places, and the next widest the rest.
    """
    filled = np.cumsum(crossers.cuts * crossers.membership[kind], axis=1)
    places = np.arange(MOST_VESSELS)[:, None, None]
    shares = np.diff(np.clip(filled - places, 0, 1), prepend=0)
    held = shares.sum(2)
    widths = (shares * crossers.width).sum(2) / np.maximum(held, 1e-9)
    counts = held.sum(0)
    count = int(np.median(counts) + 0.5)
    if count < FEWEST_VESSELS:
        return float("nan"), count
    values = []
    for circle, vessels in zip(widths.T.tolist(), counts.tolist(), strict=True):
        whole, part = int(vessels + 1e-9), (vessels + 1e-9) % 1
        value = knudtson(circle[:whole], kind)
        values.append(value + part * (knudtson(circle[: whole + 1], kind) - value) if part > 1e-6 else value)
    weights = np.clip(counts - count + 1, 0, 1)
    return float(np.average(values, weights=weights)), count
