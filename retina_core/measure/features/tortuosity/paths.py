"""Vessels followed through their bifurcations, so that one twig found or missed does not cut them anew.

Where the graph cannot vouch for a course, a path ends or goes straight on: it ends on the disc, at the edge
of the view and at a change of kind, and it loses the kink that a large branch gives it. No bend is doubted
for its size.
"""

from dataclasses import dataclass

import numpy as np

from retina_core.measure.graph import VesselGraph
from retina_core.measure.graph.bends import Bends, find_bends, wobble_waves
from retina_core.measure.graph.centrelines import TANGLE_DD
from retina_core.measure.graph.curves import Curves, spans
from retina_core.measure.graph.edges import UNLINKED, follow_links, traversed

DEFLECTING_BRANCH = (0.5, 0.85)
"""A branch's size over that of the vessel that goes on. Between these, the bend at their bifurcation goes
from being the vessel's own to being the branching angle's."""
HEADING_POINTS = 2
"""A segment's direction at a bifurcation is taken over this many steps."""


@dataclass(frozen=True)
class Paths:
    """Only their shapes mean anything: straightening moves them from their places."""

    curves: Curves
    source: np.ndarray
    """For each point, the point of the segments that it comes from."""
    bends: Bends


def find_paths(graph: VesselGraph) -> Paths:
    lines = graph.lines.curves
    links, kinks = _through_vessels(graph)
    entries, counts = follow_links(np.arange(len(lines.sizes)), links)
    pieces = Curves(lines.points, lines.sizes[entries // 2])
    source, path = traversed(lines.first, lines.sizes, entries), np.arange(len(counts)).repeat(counts)
    whole = Curves(lines.points[source], np.bincount(path, pieces.sizes).astype(np.intp))

    # Two segments of a path share the point at which they meet, and it is kept once.
    once = np.flatnonzero((pieces.place > 0) | (whole.place == 0))
    whole = Curves(whole.points[once], np.bincount(whole.owner[once]))
    first, last = whole.runs(_is_clear(graph)[source[once]])
    sizes = last - first + 1
    kept, shares = once[spans(first, sizes)], kinks[entries]
    curves = Curves(_joined(lines.points[source], pieces, shares)[kept], sizes, is_smooth=True)
    wave = curves.total(wobble_waves(graph.lines, graph.grid.unit)[lines.owner[source[kept]]]) / sizes
    return Paths(curves, source[kept], find_bends(curves, wave))


def _is_clear(graph: VesselGraph) -> np.ndarray:
    """Which points of the segments lie neither on the disc, nor at the edge of the view, nor on a ring."""
    lines, disc = graph.lines, graph.grid.disc
    rings = [segment for fork in lines.forks for segment, side in fork if side and (segment, 0) in fork]
    clear = ~lines.near_edge & ~np.isin(lines.curves.owner, rings)
    if disc:
        clear &= np.abs(lines.curves.points - complex(disc.x, disc.y)) >= TANGLE_DD * disc.diameter
    return clear


def _through_vessels(graph: VesselGraph) -> tuple[np.ndarray, np.ndarray]:
    """For each end of a segment: which it goes on as, and how much of the bend between them is a kink."""
    forks, kinds = graph.bifurcations, graph.lines.kinds
    trunks, fork_at = forks.trunks @ (2, 1), np.full(2 * len(kinds), UNLINKED)
    for number, fork in enumerate(graph.lines.forks):
        for segment, side in fork:
            fork_at[2 * segment + side] = number
    # A tree has no rings, so two arms that meet again are not one vessel.
    one, other = fork_at[trunks.T ^ 1]
    through = np.equal(*kinds[trunks.T // 2]) & ((one == UNLINKED) | (one != other))
    trunks, links, kinks = trunks[through], np.full(len(fork_at), UNLINKED), np.zeros(len(fork_at))
    links[trunks] = trunks[:, ::-1]
    kinks[trunks] = np.interp(forks.branch_ratio[through], DEFLECTING_BRANCH, (0, 1))[:, None]
    return links, kinks


def _joined(points: np.ndarray, pieces: Curves, shares: np.ndarray) -> np.ndarray:
    """The pieces end to end, each turned so as to lose that share of its bend from the one before."""
    joints, turn = pieces.first[1:], np.zeros(len(pieces.sizes))
    arriving = points[joints - 1] - points[joints - 1 - HEADING_POINTS]
    leaving = points[joints + HEADING_POINTS] - points[joints]
    turn[1:] = np.angle(arriving * leaving.conj())
    steps = np.diff(points, prepend=0)
    steps[pieces.first] = 0
    return np.cumsum(steps * np.repeat(np.exp(1j * np.cumsum(turn * shares)), pieces.sizes))
