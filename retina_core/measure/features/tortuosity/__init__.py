"""Tortuosity of a region's vessels: arc over chord, curvature and Grisan's density."""

import math
from dataclasses import dataclass

import numpy as np

from retina_core.measure.declarations import DD, KINDS, PX, RETINA_AND_ZONES, Feature, Measure
from retina_core.measure.features.calibre import if_present
from retina_core.measure.features.tortuosity.paths import Paths, find_paths
from retina_core.measure.features.tortuosity.windows import Windows, corkscrews, slide, window_sizes
from retina_core.measure.graph.curves import median, ratio
from retina_core.measure.regions import RETINA, Region
from retina_core.measure.scene import Scene

THIN_NOMINAL_PX = 6.0
"""Thinner vessels wind more, and come and go with a photograph's clarity, so they weigh less."""

MEDIAN = Measure(
    "{kind}_median_tortuosity",
    "Median arc over chord of the segments of {kinds}.",
    "ratio",
    kinds=tuple(KINDS),
)
TORTUOSITY = Measure(
    "{kind}_tortuosity{region}",
    "Arc over chord, over windows that slide along the vessels, of {kinds} in {region}.",
    "ratio",
    kinds=tuple(KINDS),
    in_regions="tortuosity",
)
CURVATURE, SQUARED_CURVATURE, DENSITY = (
    Measure(name, meaning + " of {kinds} in {region}.", power=power, rulers=(PX, DD), kinds=tuple(KINDS))
    for name, meaning, power in (
        (
            "{kind}_curvature_per_{unit}{region}",
            "Mean absolute curvature, per length of chord in a corkscrew,",
            -1,
        ),
        ("{kind}_squared_curvature_per_{unit}2{region}", "Mean squared curvature", -2),
        (
            "{kind}_tortuosity_density_per_{unit}{region}",
            "Grisan's tortuosity density, as a mean by length,",
            -1,
        ),
    )
)


@dataclass(frozen=True)
class _Winding:
    """An entry for each point of the paths."""

    paths: Paths
    segment: np.ndarray
    weights: np.ndarray
    """(KINDS, points)."""
    window: np.ndarray
    bending: np.ndarray
    """(3, points): absolute curvature, its square, and what averages to Grisan's density along a path."""


def _winding(scene: Scene) -> _Winding:
    graph, paths = scene.graph, find_paths(scene.graph)
    turns, curvature = paths.bends.turns, np.abs(paths.bends.curvature)
    density = (1 - 1 / np.bincount(turns.curve)[turns.curve]) * np.fmax(ratio(turns.excess, turns.length), 0)
    # A wave turns by less than a full circle however high it is, so per length of arc its turning would fall.
    per_chord = 1 + corkscrews(turns)[0] * turns.excess
    segment = graph.lines.curves.owner[paths.source]
    thickness = np.minimum(graph.lines.width / (THIN_NOMINAL_PX * graph.grid.unit), 1)
    return _Winding(
        paths,
        segment,
        weights=graph.lines.weight.take(paths.source)
        * (graph.lines.shares * thickness**2).take(segment, axis=1),
        window=window_sizes(graph, paths),
        bending=np.array([curvature * per_chord[turns.of_point], curvature**2, density[turns.of_point]]),
    )


def _windows(scene: Scene, region: Region) -> Windows:
    winding = scene.shared(_winding)
    return slide(winding.paths, winding.window, scene.inside(region).take(winding.paths.source))


def _arc_over_chord(scene: Scene, region: Region) -> dict[Measure, list[float]]:
    pooled = scene.shared(_windows, region).pooled(scene.shared(_winding).weights)
    return {TORTUOSITY: if_present(scene, region, pooled)}


def _bending(scene: Scene, region: Region) -> dict[Measure, list[float]]:
    winding, points = scene.shared(_winding), scene.shared(_windows, region).points
    bending, weights = winding.bending.take(points, axis=1), winding.weights.take(points, axis=1)
    means = zip(
        (CURVATURE, SQUARED_CURVATURE, DENSITY), ratio(bending @ weights.T, weights.sum(1)), strict=True
    )
    return {measure: if_present(scene, region, by_kind) for measure, by_kind in means}


def _median(scene: Scene, _: Region) -> dict[Measure, list[float]]:
    values = np.array(scene.graph.segments["tortuosity"], float)
    return {MEDIAN: [median(values[chosen]) for chosen in scene.graph.lines.is_kind]}


def tortuosity_error(scene: Scene, kind: str) -> float:
    """The whole retina's standard deviation of arc over chord, before calibration; NaN if it has none.

    It comes from each segment's chance of being missed or of the other class, and its pull on the value.
    """
    lines, winding, windows = scene.graph.lines, scene.shared(_winding), scene.shared(_windows, RETINA)
    curves, share, points = lines.curves, lines.membership[kind], windows.points
    segment, weight = winding.segment.take(points), winding.weights[0].take(points)
    total = (weight * share[segment]).sum()
    if total <= 0:
        return math.nan
    mean = (weight * share[segment] * windows.straightness).sum() / total
    pull = np.bincount(segment, weight * (windows.straightness - mean), len(share)) / total
    chance = share * curves.total(lines.confidence) / curves.sizes
    return math.sqrt((np.maximum(chance * (1 - chance), 0) * pull**2).sum())


FEATURES = (
    Feature(_median, [MEDIAN]),
    Feature(_arc_over_chord, [TORTUOSITY], regions=RETINA_AND_ZONES),
    Feature(_bending, [CURVATURE, SQUARED_CURVATURE, DENSITY], regions=RETINA_AND_ZONES),
)
