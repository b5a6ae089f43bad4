"""Arc over chord of a whole tree, averaged over all the places where it could be cut.

Arc over chord depends on where a vessel is cut, and one twig found or missed moves a segment's end. So
each vessel is followed through its bifurcations as a strand, without the kink that it makes there, and a
stretch of one length slides along it. A strand shorter than the stretch is taken whole. The rarer the
bifurcations, the longer the stretch; with none, each vessel gives its plain arc over chord.
"""

from dataclasses import dataclass

import numpy as np

from retina_core.measure.branching import Bifurcations
from retina_core.measure.curves import Curves, ratio, spans
from retina_core.measure.skeleton import follow_links
from retina_core.measure.tortuosity import LOOP_RATIO
from retina_core.measure.vessels import STEP_PX, Vessels

SHORTEST_STRETCH_NOMINAL_PX = 80.0
STRETCH_PER_SPACING = 0.1
"""Or, if that is longer, this share of the length of vessel that there is to a bifurcation."""
HAIRPIN = (1.6, 2.2)
"""Between these, a stretch's arc over chord goes from believed to taken as two vessels wrongly joined."""


@dataclass(frozen=True)
class Strands:
    curves: Curves
    source: np.ndarray
    """For each point, the point of the segments that it comes from."""
    stretch: int
    """In points."""


@dataclass(frozen=True)
class Slid:
    """The stretch around each point of the strands that lies in a region."""

    source: np.ndarray
    strand: np.ndarray
    straightness: np.ndarray
    """Chord over arc."""

    def pooled(self, weights: np.ndarray) -> float:
        """Along a strand, arcs and chords add up. Strands pool by `weights`, one for each segment point."""
        hairpin = (HAIRPIN[1] - 1 / np.maximum(self.straightness, 1e-6)) / (HAIRPIN[1] - HAIRPIN[0])
        weights = weights[self.source] * np.clip(hairpin, 1e-4, 1) * (self.straightness > 1 / LOOP_RATIO)
        arcs, chords = (
            np.bincount(self.strand, weights),
            np.bincount(self.strand, weights * self.straightness),
        )
        return float(ratio(np.nansum(arcs * ratio(arcs, chords)), arcs.sum()))


def find_strands(vessels: Vessels, bifurcations: Bifurcations, unit: float) -> Strands:
    curves, links = vessels.curves, {}
    for first, second in bifurcations.trunks.tolist():
        links[tuple(first)], links[tuple(second)] = tuple(second), tuple(first)
    routes = follow_links(range(len(curves.sizes)), links)
    segment, backwards = np.array([end for route in routes for end in route], np.intp).reshape(-1, 2).T
    pieces = Curves(curves.points, curves.sizes[segment])
    along = np.arange(len(curves.points)) - pieces.first[pieces.owner]
    source = np.where(backwards, curves.last[segment], curves.first[segment])[pieces.owner]
    source += along * (1 - 2 * backwards)[pieces.owner]

    steps = np.diff(curves.points[source], prepend=0)
    joints, turn = pieces.first[1:], np.zeros(len(steps))
    turn[joints] = np.angle(steps[joints - 1] * steps[joints + 1].conj())
    steps[pieces.first] = 0
    strand = np.repeat(np.arange(len(routes)), [len(route) for route in routes])
    sizes = np.bincount(strand, pieces.sizes).astype(np.intp)
    spacing = curves.lengths.sum() / max(len(vessels.forks), 1e-6)
    stretch = max(SHORTEST_STRETCH_NOMINAL_PX * unit, STRETCH_PER_SPACING * spacing)
    points = np.cumsum(steps * np.exp(1j * np.cumsum(turn)))
    return Strands(Curves(points, sizes), source, max(round(stretch / STEP_PX), 2))


def slide(strands: Strands, inside: np.ndarray) -> Slid:
    """`inside` says which points of the segments lie in the region. Stretches stay within it."""
    curves = strands.curves
    first, last = curves.runs(inside[strands.source])
    sizes = last - first + 1
    here = spans(first, sizes)
    first, last = np.repeat(first, sizes), np.repeat(last, sizes)
    reach = np.minimum(strands.stretch, last - first)
    start = np.clip(here - reach // 2, first, last - reach)
    chord = np.abs(curves.points[start + reach] - curves.points[start])
    arc = curves.travelled[start + reach] - curves.travelled[start]
    straightness = np.minimum(np.nan_to_num(ratio(chord, arc), nan=1), 1)
    return Slid(strands.source[here], np.repeat(np.arange(len(sizes)), sizes), straightness)
