"""The skeleton of the vessels as a graph of ordered pixel chains, without its spurs."""

from dataclasses import dataclass

import cv2
import numpy as np

from retina_core.measure.graph.chains import find_chains
from retina_core.measure.graph.curves import Curves
from retina_core.measure.graph.edges import UNLINKED, Edges, follow_links
from retina_core.measure.graph.grid import Grid
from retina_core.measure.graph.thinning import thin
from retina_core.measure.kernels import Ints, Singles, kernel

SPUR_NOMINAL_PX = 8.0
"""A side branch must reach this far beyond its parent's wall, and at least the parent's radius."""
SPECK_NOMINAL_PX = 10.0
"""A piece of vessel that touches no other must be this long."""
SHORTEST_SPUR_PX = 3.0
SHORTEST_SPECK_PX = 4.0
"""Those two in grid pixels, for a small picture, where one pixel is much of a nominal length."""
PINHOLE_NEIGHBOURS = 7
"""A gap with this many of its eight neighbours on vessel is filled."""
_STRAIGHT_STEP, _DIAGONAL_STEP = np.float32(0.955), np.float32(1.3693)
"""The lengths of steps between pixels whose sums come nearest to true distances (Borgefors 1986)."""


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
    edges: Edges


def find_skeleton(grid: Grid) -> Skeleton:
    mask = _without_pinholes(cv2.copyMakeBorder(grid.mask, 1, 1, 1, 1, cv2.BORDER_CONSTANT))
    oriented = grid.orientation.of_picture(mask)
    pixels, width = np.flatnonzero(oriented.view(bool)), oriented.shape[1]
    thinned = thin(oriented, pixels)
    radius = _depths(pixels, oriented.size, width).take(thinned.flat).astype(float)
    rows, columns = (at - 1 for at in grid.orientation.restored(*np.divmod(thinned.flat, width), mask.shape))
    points = columns + 1j * rows
    edges = _edges(*find_chains(thinned), points)
    # Pruning two spurs at one junction leaves a dead end, which may itself be a spur.
    for _ in range(2):
        edges = _join_through(_prune(edges, radius, grid.unit))
    artery, vein = grid.classes_at(rows * grid.mask.shape[1] + columns)
    return Skeleton(points, radius, artery * (1 - vein), vein * (1 - artery), _drop_specks(edges, grid.unit))


def _without_pinholes(mask: np.ndarray) -> np.ndarray:
    """Fills, in place, the gaps of a pixel or two that some programs leave in thick lines."""
    around = cv2.boxFilter(mask, -1, (3, 3), normalize=False, borderType=cv2.BORDER_CONSTANT)
    mask |= (around >= PINHOLE_NEIGHBOURS).view(np.uint8)
    return mask


@kernel
def _depths(pixels: Ints, size: int, width: int) -> Singles:
    """A flat picture of each vessel pixel's distance to the wall: a chamfer transform of those alone."""
    depth = np.zeros(size, np.float32)
    for pixel in pixels:
        depth[pixel] = np.inf
    for way in (1, -1):
        for pixel in pixels[::way]:
            behind = pixel - way * width
            diagonal = min(depth[behind - 1], depth[behind + 1]) + _DIAGONAL_STEP
            nearest = min(depth[pixel], diagonal, depth[behind] + _STRAIGHT_STEP)
            depth[pixel] = min(nearest, depth[pixel - way] + _STRAIGHT_STEP)
    return depth


def _edges(pixels: np.ndarray, sizes: np.ndarray, nodes: np.ndarray, points: np.ndarray) -> Edges:
    chains = Curves(points.take(pixels), sizes)
    return Edges(pixels, chains.first, sizes, chains.lengths, nodes.ravel())


def _prune(edges: Edges, radius: np.ndarray, unit: float) -> Edges:
    """Drop short dead ends, and one side of each pinhole."""
    ends = np.flatnonzero(edges.degree > 2)
    node, far, length = edges.nodes[ends], edges.nodes[ends ^ 1], edges.lengths[ends // 2]
    reach = radius[node] + np.maximum(radius[node], max(SPUR_NOMINAL_PX * unit, SHORTEST_SPUR_PX))
    dropped = (length < reach) & (edges.degree[ends ^ 1] == 1)
    # Of the short ways from one node to another, the first is kept.
    short = np.flatnonzero(~dropped & (length < 2 * reach) & (far >= node))
    firsts = short[np.unique(node[short] * len(radius) + far[short], return_index=True)[1]]
    dropped[short] = True
    dropped[firsts] = far[firsts] == node[firsts]
    return edges.chosen(np.bincount(ends[dropped] // 2, minlength=len(edges.sizes)) == 0)


def _join_through(edges: Edges) -> Edges:
    """Make one edge of those that meet end to end. Such edges come last."""
    ends = np.flatnonzero(edges.degree == 2)
    if not len(ends):
        return edges
    pairs = ends[edges.nodes[ends].argsort(kind="stable")].reshape(-1, 2)
    pairs, links = pairs[pairs[:, 0].argsort()], np.full(len(edges.nodes), UNLINKED)
    links[pairs] = pairs[:, ::-1]
    apart = np.flatnonzero((links[::2] == UNLINKED) & (links[1::2] == UNLINKED))
    entries, counts = follow_links(np.append(apart, pairs // 2), links)
    route, stop = np.arange(len(counts)).repeat(counts), counts.cumsum()
    sizes = np.add.reduceat(edges.sizes[entries // 2], stop - counts)
    lengths = np.bincount(route, edges.lengths[entries // 2])
    nodes = edges.nodes[np.column_stack([entries[stop - counts], entries[stop - 1] ^ 1])]
    return Edges(edges.pixels_from(entries), sizes.cumsum() - sizes, sizes, lengths, nodes.ravel())


def _drop_specks(edges: Edges, unit: float) -> Edges:
    shortest = max(SPECK_NOMINAL_PX * unit, SHORTEST_SPECK_PX)
    return edges.chosen((edges.lengths >= shortest) | (edges.degree[::2] > 2) | (edges.degree[1::2] > 2))
