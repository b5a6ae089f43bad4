"""The equivalents of a zone: the mean of the middle half of those of many circles within it.

That leaves out circles that meet a junction or a gap.
"""

from dataclasses import dataclass
from statistics import fmean, median

import numpy as np

from retina_core.measure.features.equivalents.circles import Blurred, Cuts, blur_about, find_cuts
from retina_core.measure.features.equivalents.hidden import RAYS, cut_weights, find_sight, usual_shares
from retina_core.measure.features.equivalents.knudtson import BRANCHING_COEFFICIENT, combine_widest
from retina_core.measure.regions import ZONES, Region
from retina_core.measure.scene import Scene

MOST_VESSELS = 6
MOST_TEMPORAL_VESSELS = 4
TEMPORAL_DEG = 100
CIRCLES = 24
INNER_RADII_DD = np.arange(0.57, 1, 0.02)
"""Of the circles that are read where a zone is partly hidden. Nearer the disc, vessels lie on each other."""
SHARE_EXPONENT = {"artery": 0.40, "vein": 0.48}
"""An equivalent grows as this power of the share that is seen. A root sum of squares would have 0.5, but
narrower vessels take the places of the hidden ones, and among arteries those are less far behind."""
_EDGE_DEG = 4
"""A vessel leaves the temporal sector over about its own width, so that no value jumps."""


@dataclass(frozen=True)
class Equivalent:
    value: float
    """In grid pixels."""
    count: int
    hidden: float
    """The usual share of the squared value that lies on bearings that are hidden in the zone."""
    unseen: float
    """The same for those that are hidden nearer the disc too."""
    class_variance: float
    """Of the value's logarithm, from vessels of doubtful class."""
    circle_variance: float
    """Of the value's logarithm, between the circles that count."""


@dataclass(frozen=True)
class _Circles:
    cuts: Cuts
    weight: np.ndarray
    """(CIRCLES, cuts)."""
    lost: np.ndarray
    """(2, CIRCLES, RAYS), from 0 to 1: how far each place is hidden, and is so all the way from the disc."""


def zone_equivalents(scene: Scene, zone: Region) -> dict[str, Equivalent]:
    """By kind of vessel."""
    circles = scene.shared(_circles, zone)
    return {
        kind: _equivalent(circles, circles.weight, scene.shared(usual_shares, kind), kind, MOST_VESSELS)
        for kind in BRANCHING_COEFFICIENT
    }


def temporal_equivalents(scene: Scene, zone: Region) -> dict[str, Equivalent]:
    """The same of the vessels on the fovea's side."""
    circles, temporal = scene.shared(_circles, zone), scene.landmarks.heading(0)
    of_cuts, of_rays = (
        np.clip(0.5 + (TEMPORAL_DEG - np.abs(np.angle(ways / temporal, deg=True))) / _EDGE_DEG, 0, 1)
        for ways in (circles.cuts.outward, RAYS)
    )
    return {
        kind: _equivalent(
            circles,
            circles.weight * of_cuts,
            scene.shared(usual_shares, kind) * of_rays,
            kind,
            MOST_TEMPORAL_VESSELS,
        )
        for kind in BRANCHING_COEFFICIENT
    }


def _circles(scene: Scene, zone: Region) -> _Circles:
    sight, (inner, outer) = scene.shared(find_sight), zone.radii
    radii_dd = inner + (outer - inner) * (np.arange(CIRCLES) + 0.5) / CIRCLES
    cuts, seen = _cuts(scene, radii_dd), sight.on_rays(radii_dd)
    if seen.min() < 1:
        cuts = scene.shared(_cuts).followed_by(cuts, len(INNER_RADII_DD))
        radii_dd, seen = np.append(INNER_RADII_DD, radii_dd), np.vstack([sight.on_rays(INNER_RADII_DD), seen])
    lost = np.array([1 - part[-CIRCLES:] for part in (seen, np.maximum.accumulate(seen))], float)
    return _Circles(cuts, cut_weights(cuts, radii_dd, sight, seen, CIRCLES), lost)


def _cuts(scene: Scene, radii_dd: np.ndarray = INNER_RADII_DD) -> Cuts:
    assert scene.grid.disc is not None
    return find_cuts(scene.grid, scene.grid.disc, scene.shared(_blurred), radii_dd * scene.grid.disc.diameter)


def _blurred(scene: Scene) -> Blurred:
    assert scene.grid.disc is not None
    outermost_dd = max(zone.radii[1] for zone in ZONES)
    return blur_about(scene.grid, scene.grid.disc, outermost_dd * scene.grid.disc.diameter)


def _equivalent(circles: _Circles, weight: np.ndarray, usual: np.ndarray, kind: str, most: int) -> Equivalent:
    widest = combine_widest(circles.cuts, weight, kind, most)
    hidden, unseen = circles.lost @ (usual / usual.sum())
    values = np.sort(widest.equivalent / np.maximum(1 - unseen, 1e-3) ** SHARE_EXPONENT[kind])
    middle = values[CIRCLES // 4 : -CIRCLES // 4].tolist()
    value = fmean(middle)
    return Equivalent(
        value=value,
        count=int(median(widest.count.tolist()) + 0.5),
        hidden=fmean(hidden.tolist()),
        unseen=fmean(unseen.tolist()),
        class_variance=fmean(widest.class_variance.tolist()),
        circle_variance=fmean([(one - value) ** 2 for one in middle]) / max(value**2, 1e-9),
    )
