"""The skeleton of the vessels as a graph of ordered pixel chains, without its spurs."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import cv2
import numpy as np

from retina_core.measure.canvas import Canvas
from retina_core.measure.thinning import thin

SPUR_NOMINAL_PX = 8.0
"""A side branch must reach this far beyond its parent's wall, and at least the parent's radius."""
SPECK_NOMINAL_PX = 10.0
"""A piece of vessel that touches no other must be this long."""

_E = TypeVar("_E", bound=Hashable)


@dataclass(eq=False)
class Edge:
    """A chain of skeleton pixels from `nodes[0]` to `nodes[1]`."""

    nodes: list[int]
    pixels: list[int]
    length: float


End = tuple[Edge, int]
"""An edge, and which of its two ends."""


@dataclass(frozen=True)
class Skeleton:
    """Arrays have an entry per skeleton pixel; edges index them."""

    points: np.ndarray
    """x + iy."""
    radius: np.ndarray
    """Distance to the vessel's wall."""
    artery: np.ndarray
    vein: np.ndarray
    """Evidence, 0 to 1, that the pixel is of this class and not the other. Crossings give none."""
    edges: list[Edge]


def find_skeleton(canvas: Canvas) -> Skeleton:
    solid = cv2.copyMakeBorder(canvas.solid, 1, 1, 1, 1, cv2.BORDER_CONSTANT)
    flat, neighbours = thin(solid)
    rows, columns = np.divmod(flat, solid.shape[1])
    radius = cv2.distanceTransform(solid, cv2.DIST_L2, 3).ravel()[flat].astype(float)
    rows, columns = rows - 1, columns - 1
    points = columns + 1j * rows
    artery, vein = canvas.classes_at(rows * canvas.solid.shape[1] + columns)
    edges = _trace(neighbours, points)
    for _ in range(2):
        edges = _join_through(_prune(edges, radius, canvas.unit))
    return Skeleton(
        points, radius, artery * (1 - vein), vein * (1 - artery), _drop_specks(edges, canvas.unit)
    )


def ends_by_node(edges: list[Edge]) -> dict[int, list[End]]:
    ends = defaultdict(list)
    for edge in edges:
        ends[edge.nodes[0]].append((edge, 0))
        ends[edge.nodes[1]].append((edge, 1))
    return ends


def pixels_from(end: End) -> list[int]:
    """An edge's pixels, starting at this end."""
    edge, side = end
    return edge.pixels[::-1] if side else edge.pixels


def _name_nodes(neighbours: np.ndarray, is_junction: np.ndarray) -> np.ndarray:
    """Each pixel's own number, but one number for each clump of touching junction pixels."""
    node = np.arange(len(neighbours))
    junctions = np.flatnonzero(is_junction)
    around = neighbours[junctions]
    around = np.where((around >= 0) & is_junction[around], around, junctions[:, None])
    while not np.array_equal(lowest := np.minimum(node[around].min(1), node[junctions]), node[junctions]):
        node[junctions] = lowest
        node[junctions] = node[lowest]
    return node


def _trace(neighbours: np.ndarray, points: np.ndarray) -> list[Edge]:
    """Walk from every end and junction to the next, then round the loops that have neither."""
    degree = (neighbours >= 0).sum(1)
    node = _name_nodes(neighbours, degree > 2).tolist()
    # On a plain chain, the next pixel is the sum of both neighbours less the one that we came from.
    both = np.maximum(neighbours, 0).sum(1).tolist()
    unwalked = (degree == 2).tolist()
    chains: list[list[int]] = []

    def walk(previous: int, here: int) -> None:
        chain = [previous]
        while unwalked[here]:
            unwalked[here] = False
            chain.append(here)
            previous, here = here, both[here] - previous
        if len(chain) > 1:
            chains.append([*chain, here])

    stops = np.flatnonzero(degree != 2)
    which, slot = np.nonzero((neighbours[stops] >= 0) & (degree[neighbours[stops]] == 2))
    for start, first in zip(stops[which].tolist(), neighbours[stops[which], slot].tolist(), strict=True):
        walk(start, first)
    for start in np.flatnonzero(unwalked).tolist():
        if unwalked[start]:
            unwalked[start] = False
            walk(start, int(neighbours[start].max()))
    lengths = _lengths(chains, points)
    return [Edge([node[c[0]], node[c[-1]]], c, length) for c, length in zip(chains, lengths, strict=True)]


def _lengths(chains: list[list[int]], points: np.ndarray) -> list[float]:
    if not chains:
        return []
    sizes = np.array([len(chain) for chain in chains])
    joined = points[[pixel for chain in chains for pixel in chain]]
    travelled = np.cumsum(np.abs(np.diff(joined, prepend=0)))
    stops = np.cumsum(sizes)
    return (travelled[stops - 1] - travelled[stops - sizes]).tolist()


def _prune(edges: list[Edge], radius: np.ndarray, unit: float) -> list[Edge]:
    """Drop short dead ends, and one side of each pinhole."""
    ends = ends_by_node(edges)
    dropped: set[Edge] = set()
    for node, here in ends.items():
        if len(here) < 3:
            continue
        wall = float(radius[node])
        reach = wall + max(wall, SPUR_NOMINAL_PX * unit, 3.0)
        spurs, reached = [], {node}
        for edge, side in here:
            far = edge.nodes[1 - side]
            if edge.length < reach and len(ends[far]) == 1:
                spurs.append(edge)
            elif edge.length < 2 * reach and far >= node:
                if far in reached:
                    dropped.add(edge)
                reached.add(far)
        dropped.update(spurs)
    return [edge for edge in edges if edge not in dropped]


def _join_through(edges: list[Edge]) -> list[Edge]:
    """Make one edge of those that meet end to end."""
    links: dict[End, End] = {}
    for here in ends_by_node(edges).values():
        if len(here) == 2:
            links[here[0]], links[here[1]] = here[1], here[0]
    joined = []
    for route in follow_links(edges, links):
        (first, first_side), (last, last_side) = route[0], route[-1]
        if len(route) == 1:
            joined.append(first)
            continue
        pixels = [pixel for end in route for pixel in pixels_from(end)]
        nodes = [first.nodes[first_side], last.nodes[1 - last_side]]
        joined.append(Edge(nodes, pixels, sum(edge.length for edge, _ in route)))
    return joined


def follow_links(
    edges: Sequence[_E], links: dict[tuple[_E, int], tuple[_E, int]]
) -> list[list[tuple[_E, int]]]:
    """Every run of linked edges, once, as the ends by which its edges are entered."""
    free = [(edge, side) for edge in edges for side in (0, 1) if (edge, side) not in links]
    routes, seen = [], set()
    for end in free + [(edge, 0) for edge in edges]:
        route = []
        while end[0] not in seen:
            seen.add(end[0])
            route.append(end)
            end = links.get((end[0], 1 - end[1]), end)
        if route:
            routes.append(route)
    return routes


def _drop_specks(edges: list[Edge], unit: float) -> list[Edge]:
    ends = ends_by_node(edges)
    shortest = max(SPECK_NOMINAL_PX * unit, 4.0)
    return [e for e in edges if e.length >= shortest or any(len(ends[node]) > 2 for node in e.nodes)]
