"""From the skeleton's pixels to sub-pixel centres and widths, by two passes of profiles."""

from dataclasses import dataclass, replace

import numpy as np

from retina_core.measure.graph.curves import MIN_POINTS, Curves, by_width, spans, typical
from retina_core.measure.graph.grid import Grid
from retina_core.measure.graph.profiles import Profiles, one_class, read_profiles, side_by_side
from retina_core.measure.graph.smoothing import smoothed
from retina_core.measure.graph.tips import beyond_tips, in_caps, veers

STEP_PX = 2.0
"""Spacing of centreline points, in grid pixels."""
ROUGH_STEP_PX = 3.0
"""That of the first pass, which only aims the second."""
SHORTEST_WAVE_PX = 16.0
"""Shorter waves in a centreline are taken as noise: in nominal pixels, and no fewer of the grid."""
SHORTEST_WAVE_WIDTHS = 1.2
"""Nor does any vessel wind in waves as short as about its own width."""
SKELETON_WAVE_GAIN = 1.2
SKELETON_WIDTH_GAIN = 1.5
"""A skeleton is rougher than a reading, most of all in a wide vessel, so both limits are raised for it."""
FACE_PX = 1.5
"""A profile this near a square end is partly beyond it."""
GUIDING_WEIGHT = 0.2
"""Of a skeleton's point in a junction or a cap: it is no centre, but nothing better is known there."""
UNRELIABLE_WEIGHT = 0.02
"""Of a point outside the junctions whose profile cannot be read."""


@dataclass(frozen=True)
class Readings:
    """Segments as read from their profiles, before smoothing."""

    centres: Curves
    widths: np.ndarray
    """At each point; NaN where it cannot be read."""
    rough_width: np.ndarray
    """Of each segment, from its inscribed circles: the fallback for one that lies wholly in junctions."""
    artery_probability: np.ndarray


def shortest_wave(unit: float, width: np.ndarray) -> np.ndarray:
    """For each segment, in grid pixels."""
    return np.maximum(SHORTEST_WAVE_PX * max(unit, 1), SHORTEST_WAVE_WIDTHS * width)


def read_segments(
    grid: Grid,
    chains: Curves,
    radius: np.ndarray,
    blurred: np.ndarray,
    tips: np.ndarray,
    probability: np.ndarray,
) -> Readings:
    """`radius` and `blurred` are at each point of `chains`."""
    rough_width = 2 * chains.total(radius) / chains.sizes - 1
    rough, places = chains.resampled(ROUGH_STEP_PX, -veers(chains, tips, radius))
    radius = chains.at(places, radius)
    apart = chains.at(places, blurred.astype(float)) < 0.5
    centred, width = _centred(grid, rough, radius, apart, tips, rough_width)
    rough, places = centred.resampled(STEP_PX, beyond_tips(grid.coverage, centred, tips, width))
    radius, apart = centred.at(places, radius), centred.at(places, apart.astype(float)) > 0.5
    profiles = read_profiles(grid.coverage, rough.points, rough.heading, radius)
    centres, widths = profiles.centres_and_widths()
    widths[~apart | in_caps(rough, tips, FACE_PX)] = np.nan
    read = Readings(replace(rough, points=centres), widths, rough_width, probability)
    paired = side_by_side(grid, centres, rough.heading, widths)
    return _split_pairs(grid, read, profiles, paired) if paired.any() else read


def _centred(
    grid: Grid, rough: Curves, radius: np.ndarray, apart: np.ndarray, tips: np.ndarray, width: np.ndarray
) -> tuple[Curves, np.ndarray]:
    """A first reading, and its widths.

    A skeleton cuts tight bends and veers at tips, so profiles across it lie askew.
    """
    clear = apart & ~in_caps(rough, tips, radius / 2 + 1)
    wave = SKELETON_WAVE_GAIN * shortest_wave(grid.unit, SKELETON_WIDTH_GAIN * width)
    rough = smoothed(rough, np.where(clear, 1, GUIDING_WEIGHT), wave / ROUGH_STEP_PX)
    centres, widths = read_profiles(grid.coverage, rough.points, rough.heading, radius).centres_and_widths()
    clear &= ~np.isnan(widths)
    read = typical(widths, rough.owner, by_width(np.where(clear, widths, np.nan), rough.owner), len(width))
    width = np.where(np.isnan(read), width, read)
    weights = np.where(clear, 1, np.where(apart, UNRELIABLE_WEIGHT, GUIDING_WEIGHT))
    centred = smoothed(
        replace(rough, points=centres), weights, shortest_wave(grid.unit, width) / ROUGH_STEP_PX
    )
    return centred, width


def _split_pairs(grid: Grid, read: Readings, profiles: Profiles, paired: np.ndarray) -> Readings:
    """Where an artery and a vein share a skeleton, leave it to one and add a segment for the other."""
    curves, widths = read.centres, read.widths.copy()
    first, last = curves.runs(paired)
    long = (last - first + 1) >= np.maximum(MIN_POINTS, widths[first] / STEP_PX)
    widths[paired] = np.nan
    first, sizes = first[long], (last - first + 1)[long]
    where = spans(first, sizes)
    hosts, probability = curves.owner[first], read.artery_probability.copy()
    probability[hosts] = np.nan_to_num(probability[hosts]).round()
    is_artery = probability[curves.owner[where]] == 1
    points = curves.points.copy()
    points[where], widths[where] = one_class(grid, profiles, where, is_artery).centres_and_widths()
    other_points, other_widths = one_class(grid, profiles, where, ~is_artery).centres_and_widths()
    return Readings(
        Curves(np.append(points, other_points), np.append(curves.sizes, sizes)),
        np.append(widths, other_widths),
        np.append(read.rough_width, read.rough_width[hosts] / 2),
        np.append(probability, 1 - probability[hosts]),
    )
