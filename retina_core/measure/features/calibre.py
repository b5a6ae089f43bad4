"""Calibre: the segments' widths within a region, as a mean by length, and how they vary along a segment."""

import numpy as np

from retina_core.measure.declarations import KINDS, RETINA_AND_ZONES, Feature, Measure
from retina_core.measure.graph.curves import ratio, weighted_means
from retina_core.measure.regions import Region
from retina_core.measure.scene import Scene

STRETCH_POINTS = 5
"""Widths are averaged over this many points before they are compared, to be rid of the pixel grid's steps."""
FEWEST_STRETCHES = 10
"""A segment with fewer lies mostly between its junctions' flares."""

VARIATION = Measure(
    "{kind}_calibre_variation",
    "Standard deviation of width along a segment over its mean, as a mean by length over {kinds}.",
    "ratio",
    kinds=tuple(KINDS),
)
COUNT = Measure(
    "{kind}_count{region}",
    "Number of segments, on which calibre and tortuosity rest, of {kinds} in {region}.",
    "segments",
    type="int64",
    kinds=tuple(KINDS),
    in_regions="count",
)
CALIBRE = Measure(
    "{kind}_calibre_{unit}{region}",
    "Width, as a mean by length over segments, of {kinds} in {region}.",
    power=1,
    kinds=tuple(KINDS),
    in_regions="calibre_{unit}",
)


def _runs(scene: Scene, region: Region) -> tuple[np.ndarray, np.ndarray]:
    """The segment and the length of each unbroken stretch of centreline in a region."""
    curves = scene.graph.lines.curves
    first, last = curves.runs(scene.inside(region))
    return curves.owner[first], curves.travelled[last] - curves.travelled[first]


def segment_counts(scene: Scene, region: Region) -> np.ndarray:
    """By kind."""
    is_kind = scene.graph.lines.is_kind
    return (is_kind & (np.bincount(scene.shared(_runs, region)[0], minlength=is_kind.shape[1]) > 0)).sum(1)


def kind_shares(scene: Scene, region: Region) -> np.ndarray:
    """(kinds, segments): how far each counts as each kind. A kind with no segment in the region has none."""
    return scene.graph.lines.shares * (scene.shared(segment_counts, region) > 0)[:, None]


def _calibre(scene: Scene, region: Region) -> dict[Measure, np.ndarray]:
    lines, inside = scene.graph.lines, scene.inside(region)
    segment, length = scene.shared(_runs, region)
    weights = length * scene.shared(kind_shares, region)[:, segment]
    return {
        COUNT: scene.shared(segment_counts, region),
        CALIBRE: weighted_means(lines.width_within(inside)[segment], weights),
    }


def _variation(scene: Scene, region: Region) -> dict[Measure, np.ndarray]:
    lines = scene.graph.lines
    points = len(lines.widths)
    if not points:
        return {VARIATION: np.full(len(KINDS), np.nan)}
    around = np.arange(points + STRETCH_POINTS - 1) - STRETCH_POINTS // 2
    widths, owner = (values.take(around, mode="clip") for values in (lines.widths, lines.curves.owner))
    widths = np.mean([widths[start:][:points] for start in range(STRETCH_POINTS)], axis=0)
    whole = np.flatnonzero(~np.isnan(widths) & (owner[:points] == owner[STRETCH_POINTS - 1 :]))
    owner, widths = owner.take(whole), widths.take(whole)
    count, total, squares = (np.bincount(owner, one, len(lines.width)) for one in (None, widths, widths**2))
    variation = np.sqrt(np.maximum(ratio(squares * count, total**2) - 1, 0))
    weights = scene.shared(kind_shares, region) * count * (count >= FEWEST_STRETCHES)
    return {VARIATION: weighted_means(variation, weights)}


FEATURES = (
    Feature(_calibre, [COUNT, CALIBRE], regions=RETINA_AND_ZONES),
    Feature(_variation, [VARIATION]),
)
