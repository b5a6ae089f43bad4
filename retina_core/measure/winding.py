"""Curvature and tortuosity density of a whole tree, as means over its points.

Both grow steeply with the sharpness of a bend, and the sharpest bends of a traced tree are its errors: one
wrong join would outweigh all the vessels. So each point has a weight, which falls smoothly with doubt.
"""

from dataclasses import dataclass

import numpy as np

from retina_core.measure.curves import ratio, spans
from retina_core.measure.strands import HAIRPIN, Strands
from retina_core.measure.tortuosity import Bends, cut_turns
from retina_core.measure.vessels import Vessels

KINK = (0.5, 1.0)
"""Width × curvature between which a turn goes from believed to taken as a kink. At 2 a tube folds shut."""
THINNEST_NOMINAL_PX = 4.0
"""A thinner vessel is taken to bend no more tightly than one of this width."""
STUB_NOMINAL_PX = (40.0, 20.0)
"""A segment this short lies mostly in its junctions, and shows no course of its own."""


@dataclass(frozen=True)
class Winding:
    """An entry for each point of the segments that lies in a region. Lengths are in canvas pixels."""

    source: np.ndarray
    belief: np.ndarray
    curvature: np.ndarray
    density: np.ndarray
    """Its mean along an unbranched vessel is Grisan's tortuosity density."""


def find_winding(
    vessels: Vessels, bends: Bends, strands: Strands, inside: np.ndarray, unit: float
) -> Winding:
    course = bends.course
    first, last = course.runs(inside)
    source = spans(first, last - first + 1)
    turns = cut_turns(bends, first, last)
    turn = np.searchsorted(turns.start, course.travelled[source], side="right") - 1
    segment, curvature = course.owner[source], np.abs(bends.curvature[source])

    # Turns are counted along the strand: (n − 1)/n of a segment's one or two would jump with every twig.
    strand = np.empty(len(course.sizes), np.intp)
    strand[course.owner[strands.source]] = strands.curves.owner
    strand = strand[course.owner[first[turns.stretch]]]
    density = (1 - 1 / np.bincount(strand)[strand]) * ratio(turns.excess, turns.length)

    tightest = np.zeros(len(density))
    np.maximum.at(tightest, turn, curvature * np.maximum(vessels.width, THINNEST_NOMINAL_PX * unit)[segment])
    belief = _fade(tightest, KINK) * _fade(1 + turns.excess, HAIRPIN)
    stub = _fade(course.lengths / unit, STUB_NOMINAL_PX)
    return Winding(source, belief[turn] * stub[segment], curvature, density[turn])


def _fade(values: np.ndarray, between: tuple[float, float]) -> np.ndarray:
    """From 1 at the first limit to nearly 0 at the second, so that a lone vessel keeps its value."""
    return np.clip((between[1] - values) / (between[1] - between[0]), 1e-4, 1)
