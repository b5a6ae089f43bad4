"""How much the centrelines bend.

Arc over chord; mean absolute and mean squared curvature (Hart 1999); and tortuosity density (Grisan 2008),
(n − 1)/n · 1/L · Σ (arc/chord − 1) over the n turns into which inflections cut a curve of length L.
"""

from dataclasses import dataclass

import numpy as np

from retina_core.measure.graph.centrelines import Centrelines
from retina_core.measure.graph.curves import Curves, previous, ratio
from retina_core.measure.graph.readings import STEP_PX
from retina_core.measure.graph.smoothing import smoothed
from retina_core.measure.kernels import Floats, Ints, kernel

LONGEST_WOBBLE_NOMINAL_PX = 32.0
"""A longer wave is a pair of turns, however low it is."""
WOBBLE_PER_SPACING = 0.1
"""Or, if that is longer, this share of the length that vessels of the kind have to a bifurcation.

A tree's segments are too short to tell long wobbles from turns: the course would depend on its twigs.
"""
MIN_TURN_RAD = 0.15
"""Grisan's hysteresis: a curve must turn back by this much for the inflection to count."""
LOOP_RATIO = 20.0
"""A curve whose arc over chord is above this is taken as closed, and has none."""


@dataclass(frozen=True)
class Turns:
    """The parts into which inflections cut the curves, in order."""

    curve: np.ndarray
    length: np.ndarray
    excess: np.ndarray
    """Arc over chord, less 1."""
    of_point: np.ndarray
    """The turn that each point of the curves lies in."""


@dataclass(frozen=True)
class Bends:
    """Of the curves' course, which is without their wobbles."""

    curves: Curves
    curvature: np.ndarray
    """At each point."""
    span: np.ndarray
    """The arc length that each point stands for."""
    turns: Turns


@dataclass(frozen=True)
class Shapes:
    """Each curve as a whole. Lengths are in the curves' pixels."""

    length: np.ndarray
    tortuosity: np.ndarray
    density: np.ndarray
    curvature: np.ndarray
    squared_curvature: np.ndarray


def wobble_waves(lines: Centrelines, unit: float) -> np.ndarray:
    """For each segment, the length of the waves that are no turns. `unit` is as in Grid."""
    longest = np.maximum(LONGEST_WOBBLE_NOMINAL_PX * unit, WOBBLE_PER_SPACING * lines.spacing)
    return np.minimum(lines.wobble_wave, longest)


def find_bends(curves: Curves, wobble_wave: np.ndarray) -> Bends:
    course = smoothed(curves, np.ones(len(curves.points)), wobble_wave / STEP_PX)
    span, angle = course.difference(course.travelled), _angle(course)
    curvature = course.difference(angle) / np.maximum(span, 1e-3)
    return Bends(curves, curvature, span, _cut_turns(course, _inflections(course, angle)))


def _angle(curves: Curves) -> np.ndarray:
    """The heading in radians, unwrapped."""
    return np.cumsum(np.angle(curves.heading * previous(curves.heading).conj()))


def measure_shapes(bends: Bends) -> Shapes:
    curves = bends.curves
    first, last = curves.first, curves.last
    length = curves.lengths
    tortuosity = ratio(length, np.abs(curves.points[last] - curves.points[first]))

    def mean(values: np.ndarray) -> np.ndarray:
        return ratio(curves.total(values * bends.span), curves.total(bends.span))

    return Shapes(
        length=length,
        tortuosity=np.where(tortuosity < LOOP_RATIO, np.maximum(tortuosity, 1), np.nan),
        density=_grisan(bends.turns, len(first)),
        curvature=mean(np.abs(bends.curvature)),
        squared_curvature=mean(bends.curvature**2),
    )


def _inflections(curves: Curves, angle: np.ndarray) -> np.ndarray:
    """Where the heading peaks, each way, between swings of at least MIN_TURN_RAD."""
    peaks = _peaks(angle, curves.first, curves.last)
    before, here, after = angle[peaks - 1], angle[peaks], angle[peaks + 1]
    vertex = np.abs(here - before) / (np.abs(here - before) + np.abs(here - after))
    return curves.travelled[peaks] + (vertex - 0.5) * (curves.travelled[peaks + 1] - curves.travelled[peaks])


@kernel
def _peaks(angle: Floats, first: Ints, last: Ints) -> Ints:
    peaks, count = np.empty(len(angle), np.intp), 0
    for curve in range(len(first)):
        low, high, direction = first[curve], first[curve], 0
        for i in range(first[curve], last[curve] + 1):
            high, low = i if angle[i] > angle[high] else high, i if angle[i] < angle[low] else low
            # The first swing of a curve starts at no peak.
            if direction <= 0 and angle[i] - angle[low] >= MIN_TURN_RAD:
                peaks[count] = low
                count, direction, high = count + abs(direction), 1, i
            elif direction >= 0 and angle[high] - angle[i] >= MIN_TURN_RAD:
                peaks[count] = high
                count, direction, low = count + abs(direction), -1, i
    return peaks[:count]


def _cut_turns(course: Curves, inflections: np.ndarray) -> Turns:
    starts, stops = course.travelled[course.first], course.travelled[course.last]
    cuts = np.unique(np.concatenate([starts, stops, inflections]))
    curve = np.searchsorted(starts, cuts[:-1], side="right") - 1
    kept = cuts[1:] <= np.append(stops, -np.inf)[curve]
    places = course.at(cuts, course.points)
    arcs, chords = cuts[1:] - cuts[:-1], np.abs(places[1:] - places[:-1])
    excess = np.minimum(np.fmax(ratio(arcs, chords), 1), LOOP_RATIO) - 1
    sizes = np.diff(np.searchsorted(course.travelled, cuts[:-1][kept]), append=len(course.points))
    return Turns(curve[kept], arcs[kept], excess[kept], np.repeat(np.arange(len(sizes)), sizes))


def _grisan(turns: Turns, curves: int) -> np.ndarray:
    count, excess, length = (
        np.bincount(turns.curve, values, curves) for values in (None, turns.excess, turns.length)
    )
    return ratio((count - 1) * excess, count * length)
