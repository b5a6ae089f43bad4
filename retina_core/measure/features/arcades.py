"""The line from the disc to the fovea, and the angle at which the temporal arcades open about it.

The arcade angle is that of VascX. On each of five circles about the disc, the arcades are the pair of vessels
on the fovea's side with the largest summed width, among pairs more than 75° apart.
"""

import math
from collections import defaultdict
from itertools import product
from statistics import median
from typing import Any

import numpy as np

from retina_core.measure.declarations import Feature, Measure, Null
from retina_core.measure.graph.profiles import sample_points
from retina_core.measure.needs import Need
from retina_core.measure.regions import Region
from retina_core.measure.scene import Scene

RADII = np.linspace(0.667, 0.787, 5)
"""Of the distance from the disc to the fovea."""
LEAST_APART_DEG = 75.0
"""Two vessels that are closer belong to one arcade."""
FEWEST_CIRCLES = 3
"""A majority, so that the median is not that of a stray pair."""
ARCADE_BEARINGS_DEG = np.arange(30, 86, 5)
"""Where an arcade may cut a circle, above the line or below it."""
LEAST_SEEN = 0.8
"""Of those bearings, on each side. With less, a lesser vessel may stand in for a hidden arcade."""

DISTANCE = Measure("disc_fovea_{unit}", "Distance from the disc's centre to the fovea.", power=1)
SLOPE = Measure(
    "disc_fovea_angle_deg",
    "Angle of the line from the disc to the fovea to the horizontal, positive when the fovea is lower.",
    "degrees",
)
ARCADE_ANGLE = Measure(
    "{kind}_arcade_angle_deg",
    "Angle at the disc's centre between the two temporal arcades of {kinds}.",
    "degrees",
    kinds=("artery", "vein"),
)


def _arcades(scene: Scene, _: Region) -> dict[Measure, Any]:
    line = scene.landmarks.fovea - scene.landmarks.disc_centre
    return {
        DISTANCE: abs(line),
        SLOPE: math.degrees(math.atan2(line.imag, abs(line.real))),
        ARCADE_ANGLE: _arcade_angles(scene, line),
    }


def _arcade_angles(scene: Scene, line: complex) -> list[float | Null] | Null:
    lines, radii = scene.graph.lines, _radii_in_view(scene, line)
    if len(radii) < FEWEST_CIRCLES:
        return Null("the arcades are not in view")
    # The disc is at 0, and the fovea at 1.
    points = (lines.curves.points - scene.landmarks.disc_centre) / line
    distance, segment = np.abs(points), lines.curves.owner
    steps = (segment[1:] == segment[:-1]) & (points.real[1:] > 0)
    within = distance < radii[:, None]
    circle, cut = np.divmod(np.flatnonzero(steps & (within[:, 1:] != within[:, :-1])), max(len(steps), 1))
    along = (radii[circle] - distance[cut]) / (distance[cut + 1] - distance[cut])
    bearing = np.angle(points[cut] + along * (points[cut + 1] - points[cut]), deg=True)
    facts, crossing = (
        (lines.kinds[segment[cut]], circle, bearing, lines.width[segment[cut]]),
        defaultdict(list),
    )
    for kind, number, bearing_deg, width in zip(*(fact.tolist() for fact in facts), strict=True):
        crossing[kind, number].append((bearing_deg, width))
    angles = [
        [angle for number in range(len(radii)) for angle in _widest_pair(crossing[kind, number])]
        for kind in ARCADE_ANGLE.kinds
    ]
    missing = Null("no pair of arcades was found")
    return [median(found) if len(found) >= FEWEST_CIRCLES else missing for found in angles]


def _radii_in_view(scene: Scene, line: complex) -> np.ndarray:
    turns = np.exp(1j * np.radians([ARCADE_BEARINGS_DEG, -ARCADE_BEARINGS_DEG]))
    places = scene.landmarks.disc_centre + line * RADII[:, None, None] * turns
    seen = sample_points(scene.grid.visible, places) / 255
    return RADII[seen.mean(2).min(1) >= LEAST_SEEN]


def _widest_pair(vessels: list[tuple[float, float]]) -> list[float]:
    """Its angle, or nothing if no two are far enough apart. Each vessel is a bearing and a width."""
    pairs = [
        (width + other_width, bearing - other)
        for (bearing, width), (other, other_width) in product(vessels, repeat=2)
        if bearing - other > LEAST_APART_DEG
    ]
    return [max(pairs, key=lambda pair: pair[0])[1]] if pairs else []


FEATURES = (Feature(_arcades, [DISTANCE, SLOPE, ARCADE_ANGLE], needs=(Need.DISC, Need.FOVEA)),)
