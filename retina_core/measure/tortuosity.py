"""How much the centrelines bend.

Arc over chord; mean absolute and mean squared curvature (Hart 1999); and tortuosity density (Grisan 2008),
(n − 1)/n · 1/L · Σ (arc/chord − 1) over the n turns into which inflections cut a curve of length L.
"""

from dataclasses import dataclass

import numpy as np

from retina_core.measure.curves import Curves, ratio
from retina_core.measure.vessels import Vessels, shortest_wave

WOBBLE_NOMINAL_PX = 3.0
"""A wobble that takes a vessel less far than this off its course, about half its width, is not a turn."""
MIN_TURN_RAD = 0.15
"""Grisan's hysteresis: a curve must turn back by this much for the inflection to count."""
LOOP_RATIO = 20.0
"""A curve whose arc over chord is above this is taken as closed, and has none."""


@dataclass(frozen=True)
class Bends:
    """What the measures need at each point of the curves."""

    curves: Curves
    curvature: np.ndarray
    span: np.ndarray
    """The arc length that each point stands for."""
    course: Curves
    """The curves without their wobbles, point for point."""
    inflections: np.ndarray
    """Places, as in `course.travelled`."""


@dataclass(frozen=True)
class Shapes:
    """Each curve as a whole. Lengths are in the curves' pixels."""

    length: np.ndarray
    tortuosity: np.ndarray
    density: np.ndarray
    curvature: np.ndarray
    squared_curvature: np.ndarray


@dataclass(frozen=True)
class Turns:
    """The parts into which inflections cut stretches, in order."""

    stretch: np.ndarray
    start: np.ndarray
    """Places, as in `Bends.course.travelled`."""
    length: np.ndarray
    excess: np.ndarray
    """Arc over chord, less 1."""


def find_bends(vessels: Vessels, unit: float) -> Bends:
    """`unit` is as in Canvas."""
    curves, shortest = vessels.curves, shortest_wave(unit, vessels.width)
    course = curves.denoised(np.ones(len(curves.points)), shortest, WOBBLE_NOMINAL_PX * unit)
    span = course.difference(course.travelled)
    curvature = course.difference(_angle(course)) / np.maximum(span, 1e-3)
    return Bends(curves, curvature, span, course, _inflections(course))


def _angle(curves: Curves) -> np.ndarray:
    """The heading in radians, unwrapped."""
    return np.cumsum(np.angle(curves.heading * np.roll(curves.heading, 1).conj()))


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
        density=_grisan(cut_turns(bends, first, last), len(first)),
        curvature=mean(np.abs(bends.curvature)),
        squared_curvature=mean(bends.curvature**2),
    )


def _inflections(curves: Curves) -> np.ndarray:
    """Where the heading peaks, each way, between swings of at least MIN_TURN_RAD."""
    angle = _angle(curves)
    rising = np.diff(angle, prepend=0) > 0
    candidate = rising != np.roll(rising, -1)
    candidate[curves.first] = candidate[curves.last] = True
    where = np.flatnonzero(candidate)
    values = angle[where].tolist()
    starts, stops = (np.searchsorted(where, ends).tolist() for ends in (curves.first, curves.last))
    peaks = where[
        [
            start + peak
            for start, stop in zip(starts, stops, strict=True)
            for peak in _peaks(values[start : stop + 1])
        ]
    ]
    before, here, after = angle[peaks - 1], angle[peaks], angle[peaks + 1]
    vertex = np.nan_to_num(
        ratio(np.abs(here - before), np.abs(here - before) + np.abs(here - after)), nan=0.5
    )
    return curves.travelled[peaks] + (vertex - 0.5) * (curves.travelled[peaks + 1] - curves.travelled[peaks])


def _peaks(values: list[float]) -> list[int]:
    peaks, low, high, direction = [], 0, 0, 0
    for i, value in enumerate(values):
        if value > values[high]:
            high = i
        if value < values[low]:
            low = i
        if direction <= 0 and value - values[low] >= MIN_TURN_RAD:
            peaks += [low] if direction else []
            direction, high = 1, i
        elif direction >= 0 and values[high] - value >= MIN_TURN_RAD:
            peaks += [high] if direction else []
            direction, low = -1, i
    return peaks


def cut_turns(bends: Bends, first: np.ndarray, last: np.ndarray) -> Turns:
    """Of the stretches that run from the points `first` to the points `last`."""
    starts, stops = bends.course.travelled[first], bends.course.travelled[last]
    cuts = np.unique(np.concatenate([starts, stops, bends.inflections]))
    stretch = np.searchsorted(starts, cuts[:-1], side="right") - 1
    kept = cuts[1:] <= np.append(stops, -np.inf)[stretch]
    arcs, chords = np.diff(cuts), np.abs(np.diff(bends.course.at(cuts, bends.course.points)))
    excess = np.clip(np.nan_to_num(ratio(arcs, chords)), 1, LOOP_RATIO) - 1
    return Turns(stretch[kept], cuts[:-1][kept], arcs[kept], excess[kept])


def _grisan(turns: Turns, stretches: int) -> np.ndarray:
    count, excess, length = (
        np.bincount(turns.stretch, values, stretches) for values in (None, turns.excess, turns.length)
    )
    return ratio((count - 1) * excess, count * length)
