"""Central retinal artery and vein equivalents (Knudtson 2003).

The vessels that cross a zone are those that cut a circle around the disc within it, so no vessel can
count twice, however its skeleton was split. The result is the mean over several circles.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from retina_core.imaging.maps import Disc
from retina_core.measure.curves import typical
from retina_core.measure.vessels import Vessels
from retina_core.measure.zones import ZONES_DD, distance_dd

BRANCHING_COEFFICIENT = {"artery": 0.88, "vein": 0.95}
MOST_VESSELS = 6
FEWEST_VESSELS = 3
CIRCLES = (np.arange(10) + 0.5) / 10


@dataclass(frozen=True)
class Crossers:
    """The segments that cut the zone's circles, widest first."""

    segment: np.ndarray
    width: np.ndarray
    cuts: np.ndarray
    """(circles, segments) bool."""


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
    curves = vessels.curves
    distance = distance_dd(curves.points, disc)
    nearest, farthest = (f.reduceat(distance, curves.first) for f in (np.minimum, np.maximum))
    radii = (inner + CIRCLES * (outer - inner))[:, None]
    cuts = (nearest <= radii) & (radii < farthest)
    read = (distance >= inner) & (distance < outer) & ~np.isnan(vessels.widths)
    width = typical(vessels.widths[read], curves.owner[read], len(curves.sizes))
    width = np.where(np.isnan(width), vessels.width, width)
    segment = np.flatnonzero(cuts.any(0))
    segment = segment[np.argsort(-width[segment])]
    return Crossers(segment, width[segment], cuts[:, segment])


def equivalent(crossers: Crossers, membership: np.ndarray, kind: str) -> tuple[float, int]:
    """The equivalent, NaN with too few vessels, and how many stand behind it.

    `membership` says how far each of `crossers` is of this kind. A doubtful vessel fills that share of
    one of the six places, and the next widest fills the rest.
    """
    filled = np.cumsum(crossers.cuts * membership, axis=1)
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
