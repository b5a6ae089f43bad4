"""Sub-pixel centrelines, widths and classes of the vessel segments."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from retina_core.measure.graph.class_changes import part_classes
from retina_core.measure.graph.curves import USUAL_SPREAD, Curves, by_width, ratio, typical
from retina_core.measure.graph.grid import Grid
from retina_core.measure.graph.junctions import resolve_junctions
from retina_core.measure.graph.profiles import sample_points
from retina_core.measure.graph.readings import STEP_PX, UNRELIABLE_WEIGHT, read_segments, shortest_wave
from retina_core.measure.graph.skeleton import Skeleton, find_skeleton
from retina_core.measure.graph.smoothing import moves, smoothed, stretch_within

NOISE_PX = 0.55
"""Longer waves are noise too while they move a centreline less than this, as steps between pixel rows do."""
WOBBLE_NOMINAL_PX = 3.0
"""A wobble that takes a vessel less far than this off its course, about half its width, is not a turn."""
NOISE_MARGIN = 1.1
WOBBLE_MARGIN = 0.7
"""Doublings of the wavelength by which smoothing stops short of each, so that bends keep their height."""
RESTORING_PASSES = 3
"""Of the smoother, each of which gives back some of what it took from tight bends and from the ends."""
LOOSE_WEIGHT = 0.002
"""Of a centre that could not be read: the curve follows it only where nothing better is near."""
MIN_CLASS_EVIDENCE = 0.1
"""A segment with less, as a mean along it, has no class."""
JUNCTION_VOTE = 0.01
"""A pixel in a junction may be another vessel's, so it decides the class only of a segment with no others."""
DECIDING_MAJORITY = 5 / 6
"""With this share of the evidence, a segment is wholly of one class."""
EDGE_NOMINAL_PX = 16.0
"""A bifurcation this near the edge of the visible retina loses an arm, and looks like a sharp bend."""
TANGLE_DD = 0.7
"""Nearer than this to the disc's centre, vessels overlap and dive, and their traced course means little."""


@dataclass(frozen=True)
class Centrelines:
    """Segments, in grid pixels."""

    curves: Curves
    widths: np.ndarray
    """At each point of `curves`; NaN in junctions and at tips."""
    ranked: np.ndarray
    """The points that have a width, as `by_width` orders them."""
    width: np.ndarray
    """Of each segment."""
    artery_probability: np.ndarray
    """Of each segment; NaN where the maps give it no class."""
    confidence: np.ndarray
    """At each point, the probability of vessel."""
    weight: np.ndarray
    """At each point, its weight in pooled tortuosity: the length that it stands for, less in junctions."""
    near_edge: np.ndarray
    """At each point, whether the edge of the visible retina is near enough to hide an arm of a junction."""
    forks: list[list[tuple[int, int]]]
    """The (segment, side) of each bifurcation's arms."""
    wobble_wave: np.ndarray
    """Of each segment: the length of the waves that are only wobbles."""

    @cached_property
    def membership(self) -> dict[str, np.ndarray]:
        """How far each segment counts as each kind: shared when in doubt, so that no measure jumps."""
        p = self.artery_probability
        return {"vessel": np.ones(len(p)), "artery": np.fmax(p, 0), "vein": np.fmax(1 - p, 0)}

    @cached_property
    def shares(self) -> np.ndarray:
        """The same as (kinds, segments)."""
        return np.array(list(self.membership.values()))

    @cached_property
    def is_kind(self) -> np.ndarray:
        """(kinds, segments) bool. Every segment is a vessel."""
        return np.array([(self.kinds == kind) | (kind == "vessel") for kind in self.membership])

    @cached_property
    def kinds(self) -> np.ndarray:
        p = self.artery_probability
        return np.where(np.isnan(p), "vessel", np.where(p >= 0.5, "artery", "vein"))

    @cached_property
    def spacing(self) -> np.ndarray:
        """For each segment, the length that vessels of its kind have to a bifurcation: vast with none."""
        kind = self.is_kind[1] + 2 * self.is_kind[2]
        arms = np.bincount([segment for fork in self.forks for segment, _ in fork], minlength=len(kind))
        return (np.bincount(kind, self.curves.lengths) / np.maximum(np.bincount(kind, arms) / 3, 1e-6))[kind]

    def width_within(self, inside: np.ndarray) -> np.ndarray:
        """Each segment's width over those of its points that are `inside`; NaN if none can be read."""
        ranked = self.ranked[inside.take(self.ranked)]
        return typical(self.widths, self.curves.owner, ranked, len(self.width))


def trace_centrelines(grid: Grid) -> Centrelines:
    skeleton = find_skeleton(grid)
    traces = part_classes(resolve_junctions(skeleton, grid.unit), skeleton, grid.unit)
    pixels, blurred = traces.pixels, traces.blurred
    chains = Curves(skeleton.points.take(pixels), traces.sizes)
    probability = _artery_probability(skeleton, chains, pixels, blurred)
    read = read_segments(grid, chains, skeleton.radius.take(pixels), blurred, traces.tips, probability)

    owner = read.centres.owner
    ranked = by_width(read.widths, owner)
    width = typical(read.widths, owner, ranked, len(read.rough_width))
    width = np.where(np.isnan(width), read.rough_width, width)
    # Where a vessel seems to swell, something else touches it and pulls its centre aside.
    swelling = (read.widths - width[owner]) / (1 + USUAL_SPREAD * width[owner])
    weights = np.minimum(np.fmax(2 - swelling, LOOSE_WEIGHT), 1)
    shortest = shortest_wave(grid.unit, width) / STEP_PX
    moved = moves(read.centres, weights, shortest)
    curves = smoothed(
        read.centres, weights, shortest * stretch_within(moved, NOISE_PX, NOISE_MARGIN), RESTORING_PASSES
    )
    wobbles = STEP_PX * shortest * stretch_within(moved, WOBBLE_NOMINAL_PX * grid.unit, WOBBLE_MARGIN)

    confidence = sample_points(grid.vessel, curves.points).astype(float)
    weight = curves.difference(curves.travelled) * np.maximum(weights, UNRELIABLE_WEIGHT)
    return Centrelines(
        *(curves, read.widths, ranked, width, read.artery_probability, confidence, weight),
        near_edge=_near_edge(grid, curves.points),
        forks=traces.forks,
        wobble_wave=wobbles,
    )


def _near_edge(grid: Grid, points: np.ndarray) -> np.ndarray:
    height, width = grid.visible.shape
    columns, rows = (max(round(side / (EDGE_NOMINAL_PX * grid.unit / 2)), 1) for side in (width, height))
    coarse = cv2.resize(grid.visible, (columns, rows), interpolation=cv2.INTER_LINEAR)
    # Two coarse pixels to each side make the margin.
    inner = cv2.erode(coarse, np.ones((5, 5), np.uint8))
    places = ((points.real + 0.5) * columns / width - 0.5) + 1j * ((points.imag + 0.5) * rows / height - 0.5)
    return sample_points(inner, places) < 128


def _artery_probability(
    skeleton: Skeleton, chains: Curves, pixels: np.ndarray, blurred: np.ndarray
) -> np.ndarray:
    """A vessel has one class: a clear majority of its length decides, and only a near tie is shared."""
    say = np.where(blurred, JUNCTION_VOTE, 1)
    artery, vein = (chains.total(evidence[pixels] * say) for evidence in (skeleton.artery, skeleton.vein))
    firm = np.clip(0.5 + (ratio(artery, artery + vein) - 0.5) / (2 * DECIDING_MAJORITY - 1), 0, 1)
    return np.where(artery + vein > MIN_CLASS_EVIDENCE * chains.total(say), firm, np.nan)
