"""Calibre: the segments' widths within a region, as a mean by length, and how they vary along a segment."""

import math
from typing import Any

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


def _lengths(scene: Scene, region: Region) -> np.ndarray:
    return scene.graph.lines.curves.lengths_within(scene.inside(region))


def _counts(scene: Scene, region: Region) -> list[int]:
    return (scene.graph.lines.is_kind & (scene.shared(_lengths, region) > 0)).sum(1).tolist()


def if_present(scene: Scene, region: Region, by_kind: np.ndarray) -> list[float]:
    """A kind with no segment in the region has no value, though doubtful ones count towards it."""
    counts = scene.shared(_counts, region)
    return [value if count else math.nan for value, count in zip(by_kind.tolist(), counts, strict=True)]


def _calibre(scene: Scene, region: Region) -> dict[Measure, Any]:
    lines = scene.graph.lines
    widths, weights = lines.width_within(scene.inside(region)), lines.shares * scene.shared(_lengths, region)
    return {
        COUNT: scene.shared(_counts, region),
        CALIBRE: if_present(scene, region, weighted_means(widths, weights)),
    }


def _variation(scene: Scene, region: Region) -> dict[Measure, list[float]]:
    lines = scene.graph.lines
    points = len(lines.widths)
    if not points:
        return {VARIATION: [math.nan] * len(KINDS)}
    around = np.arange(points + STRETCH_POINTS - 1) - STRETCH_POINTS // 2
    widths, owner = (values.take(around, mode="clip") for values in (lines.widths, lines.curves.owner))
    widths = np.mean([widths[start:][:points] for start in range(STRETCH_POINTS)], axis=0)
    whole = np.flatnonzero(~np.isnan(widths) & (owner[:points] == owner[STRETCH_POINTS - 1 :]))
    owner, widths = owner.take(whole), widths.take(whole)
    count, total, squares = (np.bincount(owner, one, len(lines.width)) for one in (None, widths, widths**2))
    variation = np.sqrt(np.maximum(ratio(squares * count, total**2) - 1, 0))
    weights = lines.shares * count * (count >= FEWEST_STRETCHES)
    return {VARIATION: if_present(scene, region, weighted_means(variation, weights))}


FEATURES = (
    Feature(_calibre, [COUNT, CALIBRE], regions=RETINA_AND_ZONES),
    Feature(_variation, [VARIATION]),
)
