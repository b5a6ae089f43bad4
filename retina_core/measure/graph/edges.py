"""Chains of skeleton pixels between nodes, and routes along them.

The two ends of edge or segment number n are numbered 2n and 2n + 1, so `end ^ 1` is the other end.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from retina_core.measure.graph.curves import spans
from retina_core.measure.kernels import Ints, kernel

UNLINKED = -1


@dataclass(frozen=True)
class Edges:
    pixels: np.ndarray
    """Numbers of skeleton pixels. Each edge has `sizes` of them in a row, from its `first`."""
    first: np.ndarray
    sizes: np.ndarray
    lengths: np.ndarray
    nodes: np.ndarray
    """At each end. A node has the number of one of its pixels."""

    @cached_property
    def degree(self) -> np.ndarray:
        """At each end, how many ends share its node."""
        return np.bincount(self.nodes)[self.nodes]

    def chosen(self, kept: np.ndarray) -> "Edges":
        nodes = self.nodes[kept.repeat(2)]
        return Edges(self.pixels, self.first[kept], self.sizes[kept], self.lengths[kept], nodes)

    def pixels_of(self, edge: int) -> np.ndarray:
        return self.pixels[self.first[edge] :][: self.sizes[edge]]

    def pixels_from(self, ends: np.ndarray) -> np.ndarray:
        """Those of one edge after another, each entered by one of `ends`."""
        return self.pixels.take(traversed(self.first, self.sizes, ends))

    def pixel_at(self, ends: np.ndarray, steps: np.ndarray | int = 0) -> np.ndarray:
        """The one that lies so many steps in from each end."""
        edge = ends // 2
        return self.pixels[self.first[edge] + np.where(ends % 2, self.sizes[edge] - 1 - steps, steps)]


def traversed(first: np.ndarray, sizes: np.ndarray, ends: np.ndarray) -> np.ndarray:
    """The indices of runs that begin at `first`, end to end, each entered by one of `ends`."""
    first, sizes = first[ends // 2], sizes[ends // 2]
    # Counting up from minus its last index goes through a run backwards.
    return np.abs(spans(np.where(ends % 2, 1 - first - sizes, first), sizes))


def follow_links(edges: np.ndarray, links: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Every route of linked edges, once: the ends by which its edges are entered, and its number of edges.

    `links` has, for each end, the one that it goes on as, or UNLINKED. Routes come in the order of `edges`,
    with rings last.
    """
    ends = (2 * edges[:, None] + (0, 1)).ravel()
    return _routes(np.concatenate([ends[links[ends] == UNLINKED], 2 * edges]), links)


@kernel
def _routes(starts: Ints, links: Ints) -> tuple[Ints, Ints]:
    edges = len(links) // 2
    seen, entries, counts = np.zeros(edges, np.intp), np.empty(edges, np.intp), np.empty(edges, np.intp)
    entered = routes = 0
    for end in starts:
        before = entered
        while end != UNLINKED and not seen[end // 2]:
            seen[end // 2], entries[entered] = 1, end
            end, entered = links[end ^ 1], entered + 1
        if entered > before:
            counts[routes] = entered - before
            routes += 1
    return entries[:entered], counts[:routes]
