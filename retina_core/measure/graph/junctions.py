"""Tell bifurcations from crossings, and follow each vessel through its crossings.

Thinning turns a crossing into one junction of four arms or, more often, into two junctions of three
with a bridge between them. Arms are paired by direction and, where it is known, by class.
"""

import cmath
import math
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple

import numpy as np

from retina_core.measure.graph.curves import spans
from retina_core.measure.graph.edges import UNLINKED, follow_links
from retina_core.measure.graph.skeleton import Skeleton

STRAIGHT_RAD = math.radians(35)
"""Arms whose classes do not tell are one vessel if it would bend less than this."""
SHARPEST_RAD = math.radians(80)
"""No vessel is followed round a sharper bend."""
BRIDGE_RADII = 8.0
"""Longest bridge, in vessel radii, of a crossing known by its shape alone: about that of one at 20°."""
CLASSED_BRIDGE_RADII = 25.0
"""Longest stretch that an artery and a vein may share."""
SHARED_WIDTH = 1.1
"""Two vessels side by side are at least this much wider than either."""
SURE_LEANING = 0.5
"""An arm that leans further than this is taken to be of that class."""
CLASS_WORTH_RAD = 0.7
"""In pairing arms, surely having one class is worth as much as bending this much less."""
ARM_NOMINAL_PX = 12.0
SHORTEST_ARM_PX = 6
"""An arm's direction is taken over this length or the vessel's width, and never over fewer grid pixels."""


class Arm(NamedTuple):
    end: int
    heading: complex
    """Unit vector away from the junction."""
    root: complex
    """Where the arm leaves the junction's blob."""
    leaning: float
    """From -1, surely vein, to 1, surely artery."""


@dataclass(frozen=True)
class Traces:
    """The segments as skeleton pixels."""

    pixels: np.ndarray
    """In order, trace after trace."""
    sizes: np.ndarray
    blurred: np.ndarray
    """Which of `pixels` lie inside junctions, where neither centre nor width can be read."""
    tips: np.ndarray
    """(traces, 2): whether each end is the vessel's own end, and not a junction."""
    forks: list[list[tuple[int, int]]]
    """The (trace, side) of the arms of each bifurcation: three, or more where several coincide."""


@dataclass
class _Decisions:
    links: np.ndarray
    bridges: np.ndarray
    """For each end: the one that it goes on as, and that by which a bridge to it is entered; or UNLINKED."""
    spent: set[int] = field(default_factory=set)
    """The edges that have become bridges."""
    forks: list[list[int]] = field(default_factory=list)

    def link(self, first: Arm, second: Arm) -> None:
        self.links[first.end], self.links[second.end] = second.end, first.end

    def link_over(self, bridge: int, first: Arm, second: Arm) -> None:
        self.link(first, second)
        self.bridges[first.end], self.bridges[second.end] = 2 * bridge, 2 * bridge + 1
        self.spent.add(bridge)


def resolve_junctions(skeleton: Skeleton, unit: float) -> Traces:
    junctions, ends = _arms_by_node(skeleton, unit), len(skeleton.edges.nodes)
    decisions = _Decisions(np.full(ends, UNLINKED), np.full(ends, UNLINKED))
    _pair_across_bridges(skeleton, junctions, decisions)
    for arms in junctions.values():
        _resolve(arms, decisions)
    return _traces(skeleton, decisions)


def _arms_by_node(skeleton: Skeleton, unit: float) -> dict[int, list[Arm]]:
    edges = skeleton.edges
    ends = np.flatnonzero(edges.degree > 2)
    wall = skeleton.radius[edges.pixel_at(ends)]
    reach = 2 * wall + np.maximum(2 * wall, max(ARM_NOMINAL_PX * unit, SHORTEST_ARM_PX))
    far = np.minimum(reach.astype(np.intp), edges.sizes[ends // 2] - 1)
    roots = skeleton.points[edges.pixel_at(ends, np.minimum((2 * wall).astype(np.intp), far // 2))]
    ways = skeleton.points[edges.pixel_at(ends, far)] - roots
    facts = (edges.nodes[ends], ends, ways, roots, _leanings(skeleton)[ends // 2])
    junctions = defaultdict(list)
    for node, end, way, root, leaning in zip(*(fact.tolist() for fact in facts), strict=True):
        junctions[node].append(Arm(end, way / (abs(way) or 1), root, leaning))
    return junctions


def _leanings(skeleton: Skeleton) -> np.ndarray:
    """Short edges lean less: most of their pixels belong to the vessels that they touch."""
    edges = skeleton.edges
    evidence = (skeleton.artery - skeleton.vein).take(edges.pixels.take(spans(edges.first, edges.sizes)))
    return np.add.reduceat(evidence, np.cumsum(edges.sizes) - edges.sizes) / (edges.sizes + 2)


def _bend(first: Arm, second: Arm) -> float:
    return abs(cmath.phase(-first.heading * second.heading.conjugate()))


def _cost(first: Arm, second: Arm) -> float:
    """Low for two arms that look like one vessel."""
    return _bend(first, second) - CLASS_WORTH_RAD * first.leaning * second.leaning


def _opposed(first: float, second: float) -> bool:
    return first * second < -(SURE_LEANING**2)


def _bridges(skeleton: Skeleton) -> list[tuple[int, list[int], float]]:
    """The edges that may be bridges, shortest first, with their nodes and their length in radii."""
    edges = skeleton.edges
    nodes, walls = edges.nodes.reshape(-1, 2), skeleton.radius[edges.pixel_at(np.arange(len(edges.nodes)))]
    span_radii = edges.lengths / np.maximum(walls[::2], walls[1::2])
    inner = (edges.degree[::2] == 3) & (edges.degree[1::2] == 3) & (nodes[:, 0] != nodes[:, 1])
    found = np.flatnonzero(inner & (span_radii < CLASSED_BRIDGE_RADII))
    found = found[edges.lengths[found].argsort(kind="stable")]
    return list(zip(found.tolist(), nodes[found].tolist(), span_radii[found].tolist(), strict=True))


def _pair_across_bridges(skeleton: Skeleton, junctions: dict[int, list[Arm]], decisions: _Decisions) -> None:
    """Settle the crossings that thinned to two junctions, and take those out of `junctions`."""
    for bridge, nodes, span_radii in _bridges(skeleton):
        if nodes[0] not in junctions or nodes[1] not in junctions:
            continue
        near, far = ([arm for arm in junctions[node] if arm.end // 2 != bridge] for node in nodes)
        if _cost(near[0], far[1]) + _cost(near[1], far[0]) < _cost(near[0], far[0]) + _cost(near[1], far[1]):
            far.reverse()
        if _is_crossing(near, far, span_radii) and (
            span_radii <= BRIDGE_RADII or _holds_two(skeleton, bridge, junctions[nodes[0]], near + far)
        ):
            for first, second in zip(near, far, strict=True):
                decisions.link_over(bridge, first, second)
            del junctions[nodes[0]], junctions[nodes[1]]


def _holds_two(skeleton: Skeleton, bridge: int, junction: list[Arm], arms: list[Arm]) -> bool:
    """Whether it may be an artery and a vein together: it is of both classes, or wider than its arms."""
    if abs(next(arm for arm in junction if arm.end // 2 == bridge).leaning) < SURE_LEANING:
        return True
    edges = (bridge, *(arm.end // 2 for arm in arms))
    own, *others = (skeleton.radius[skeleton.edges.pixels_of(edge)].mean() for edge in edges)
    return bool(own > SHARED_WIDTH * max(others))


def _is_crossing(near: list[Arm], far: list[Arm], span_radii: float) -> bool:
    """Whether near[0] goes on as far[0], and near[1] as far[1]."""
    pairs = list(zip(near, far, strict=True))
    bend = max(_bend(*pair) for pair in pairs)
    if _opposed(near[0].leaning, near[1].leaning) and _opposed(far[0].leaning, far[1].leaning):
        alike = not any(_opposed(first.leaning, second.leaning) for first, second in pairs)
        return alike and bend < SHARPEST_RAD
    if span_radii > BRIDGE_RADII:
        return False
    one, other = ((first.leaning + second.leaning) / 2 for first, second in pairs)
    if _opposed(one, other):
        return bend < SHARPEST_RAD
    return bend < STRAIGHT_RAD and all(_in_line(*pair) for pair in pairs)


def _in_line(first: Arm, second: Arm) -> bool:
    """Two side branches, one after the other on opposite walls, are parallel but not in line."""
    return abs(cmath.phase((second.root - first.root) / (second.heading - first.heading))) < STRAIGHT_RAD


def _resolve(arms: list[Arm], decisions: _Decisions) -> None:
    """Settle one junction."""
    arteries = [arm for arm in arms if arm.leaning > SURE_LEANING]
    veins = [arm for arm in arms if arm.leaning < -SURE_LEANING]
    if arteries and veins and len(arteries) + len(veins) == len(arms):
        groups = [arteries, veins]
    elif len(arms) > 3:
        pair = min(combinations(arms, 2), key=lambda pair: _cost(*pair))
        rest = [arm for arm in arms if arm not in pair]
        through = max(_bend(*pair), min(_bend(*others) for others in combinations(rest, 2))) < STRAIGHT_RAD
        groups = [list(pair), rest] if through else [arms]
    else:
        groups = [arms]
    for group in groups:
        if len(group) > 2:
            decisions.forks.append([arm.end for arm in group])
        elif len(group) == 2 and _bend(*group) < SHARPEST_RAD:
            decisions.link(group[0], group[1])


def _traces(skeleton: Skeleton, decisions: _Decisions) -> Traces:
    edges = skeleton.edges
    unspent = np.delete(np.arange(len(edges.sizes)), list(decisions.spent))
    entries, counts = follow_links(unspent, decisions.links)
    stop = counts.cumsum()
    outer_ends = np.column_stack([entries[stop - counts], entries[stop - 1] ^ 1])
    place = {end: divmod(number, 2) for number, end in enumerate(outer_ends.ravel().tolist())}

    # Each edge of a route is followed by the bridge to the next, if there is one.
    pieces = np.column_stack([entries, decisions.bridges[entries ^ 1]])
    sizes = np.where(pieces == UNLINKED, 0, edges.sizes[pieces // 2])
    return Traces(
        pixels=edges.pixels_from(pieces[pieces != UNLINKED]),
        sizes=np.add.reduceat(sizes.sum(1), stop - counts),
        blurred=_blurred(skeleton, entries, sizes),
        tips=edges.degree[outer_ends] == 1,
        forks=[[place[end] for end in fork] for fork in decisions.forks],
    )


def _blurred(skeleton: Skeleton, entries: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    """A bridge is blurred, and so is a radius of an edge at a junction. `sizes` are of both, (entries, 2)."""
    edges, (own, bridge) = skeleton.edges, sizes.T
    head, tail = (
        (skeleton.radius[edges.pixel_at(ends)].astype(np.intp) + 1) * (edges.degree[ends] > 2)
        for ends in (entries, entries ^ 1)
    )
    start = np.cumsum(own + bridge) - own - bridge
    blurred = np.ones(sizes.sum(), bool)
    blurred[spans(start + head, np.maximum(own - head - tail, 0))] = False
    return blurred
