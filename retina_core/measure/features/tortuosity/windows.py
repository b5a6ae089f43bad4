"""Arc over chord of a tree, as a mean over all the places where its vessels could be cut.

A window slides along each path. It is short, since the sweep of an arcade depends on how much of it the
photograph shows. But a window shorter than a wave sees only that wave's straight flanks, and would read
less the more the vessel winds. So on a corkscrew it grows to a whole wave.
"""

from dataclasses import dataclass

import numpy as np

from retina_core.measure.features.tortuosity.paths import Paths
from retina_core.measure.graph import VesselGraph
from retina_core.measure.graph.bends import LOOP_RATIO, Turns
from retina_core.measure.graph.curves import norm, spans
from retina_core.measure.graph.readings import STEP_PX
from retina_core.measure.kernels import Floats, Floats2D, Ints, Points, kernel

SHORTEST_NOMINAL_PX = 80.0
"""About the length of a wave of a normal vessel."""
PER_SPACING = 0.1
"""Or, if that is longer, this share of the length that vessels of the kind have to a bifurcation.

In a real tree it is less. Without bifurcations it is vast, and each vessel gives its plain arc over chord.
"""
CORKSCREW_EXCESS = (0.03, 0.15)
"""As two turns in a row both go from one arc over chord, less 1, to the other, windows grow to their wave."""


@dataclass(frozen=True)
class Windows:
    """The window about each point of the paths that lies in a region."""

    first: np.ndarray
    last: np.ndarray
    """Of each unbroken run of such points, among those of the paths."""
    straightness: np.ndarray
    """Chord over arc, run after run."""

    @property
    def points(self) -> np.ndarray:
        return spans(self.first, self.last - self.first + 1)

    def pooled(self, weights: np.ndarray) -> np.ndarray:
        """Along a run, arcs and chords add up. Runs pool by each row of `weights`, (rows, paths' points)."""
        return _pooled(self.first, self.last, self.straightness, weights)


@kernel
def _pooled(first: Ints, last: Ints, straightness: Floats, weights: Floats2D) -> Floats:
    pooled = np.empty(len(weights))
    for row in range(len(weights)):
        total, weight, window = 0.0, 0.0, 0
        for run in range(len(first)):
            arc = chord = 0.0
            for point in range(first[run], last[run] + 1):
                if straightness[window] > 1 / LOOP_RATIO:
                    arc, chord = arc + weights[row, point], chord + weights[row, point] * straightness[window]
                window += 1
            if chord > 0:
                total, weight = total + arc * arc / chord, weight + arc
        pooled[row] = total / weight
    return pooled


def corkscrews(turns: Turns) -> tuple[np.ndarray, np.ndarray]:
    """For each turn: how far it is part of a corkscrew, from 0 to 1, and that share of the wave's length."""
    strength = np.interp(np.minimum(turns.excess[:-1], turns.excess[1:]), CORKSCREW_EXCESS, (0, 1))
    strength *= np.diff(turns.curve) == 0
    wave = 2 * np.minimum(turns.length[:-1], turns.length[1:]) * strength
    strength, wave = (np.maximum(np.append(0, pairs), np.append(pairs, 0)) for pairs in (strength, wave))
    return strength[: len(turns.curve)], wave


def window_sizes(graph: VesselGraph, paths: Paths) -> np.ndarray:
    """In steps, at each point of the paths."""
    usual = np.maximum(SHORTEST_NOMINAL_PX * graph.grid.unit, PER_SPACING * graph.lines.spacing)
    wave = corkscrews(paths.bends.turns)[1][paths.bends.turns.of_point]
    return np.rint(np.maximum(usual[graph.lines.curves.owner[paths.source]], wave) / STEP_PX).astype(np.intp)


def slide(paths: Paths, sizes: np.ndarray, inside: np.ndarray) -> Windows:
    """`inside` says which points of the paths lie in the region. Windows stay within it."""
    first, last = paths.curves.runs(inside)
    return Windows(
        first, last, _straightness(paths.curves.points, paths.curves.travelled, sizes, first, last)
    )


@kernel
def _straightness(points: Points, travelled: Floats, sizes: Ints, first: Ints, last: Ints) -> Floats:
    found, count = np.empty(len(points)), 0
    for run in range(len(first)):
        for here in range(first[run], last[run] + 1):
            reach = min(max(sizes[here], 1), last[run] - first[run])
            start = min(max(here - reach // 2, first[run]), last[run] - reach)
            chord, arc = (
                norm(points[start + reach] - points[start]),
                travelled[start + reach] - travelled[start],
            )
            found[count] = chord / arc if chord < arc else 1.0
            count += 1
    return found[:count]
