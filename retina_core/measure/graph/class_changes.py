"""Part an artery and a vein that meet end to end, and so were traced as one vessel.

That happens where both fade, or leave the field, at the same place. A vessel that changes class but keeps
its direction is left whole: there the class is more likely wrong than the course.
"""

import numpy as np

from retina_core.measure.graph.curves import MIN_POINTS, Curves, spans
from retina_core.measure.graph.junctions import STRAIGHT_RAD, Traces
from retina_core.measure.graph.skeleton import Skeleton

ARM_NOMINAL_PX = 30.0
"""Class and direction are compared over this length on either side of a pixel."""
LEAST_LEANING = 0.25
"""Each arm must hold this share of the evidence that a sure one of full length would."""
CORNER_RADII = 3.0
"""This far from the cut, the two vessels still touch, and neither's centre or width can be read."""


def part_classes(traces: Traces, skeleton: Skeleton, unit: float) -> Traces:
    """What lies beyond a cut becomes a further trace. Both have the pixel at the cut."""
    chains = Curves(skeleton.points.take(traces.pixels), traces.sizes)
    if not (corners := _corners(traces, chains, skeleton, unit)):
        return traces
    first, last, tips = chains.first.tolist(), chains.last.tolist(), traces.tips.tolist()
    blurred = traces.blurred.copy()
    moved: dict[tuple[int, int], tuple[int, int]] = {}
    # From the last to the first, so that each cut is in what is left of its trace.
    for cut in reversed(corners):
        number, corner = int(chains.owner[cut]), int(CORNER_RADII * skeleton.radius[traces.pixels[cut]])
        blurred[max(cut - corner, first[number]) : min(cut + corner, last[number]) + 1] = True
        moved.setdefault((number, 1), (len(first), 1))
        first.append(cut)
        last.append(last[number])
        tips.append([False, tips[number][1]])
        last[number], tips[number][1] = cut, False
    sizes = np.subtract(last, first) + 1
    source, forks = spans(np.array(first), sizes), [[moved.get(e, e) for e in fork] for fork in traces.forks]
    return Traces(traces.pixels[source], sizes, blurred[source], np.array(tips), forks)


def _corners(traces: Traces, chains: Curves, skeleton: Skeleton, unit: float) -> list[int]:
    """The place in `traces.pixels` of the sharpest corner within each change of class."""
    arm, here = max(round(ARM_NOMINAL_PX * unit), MIN_POINTS), np.arange(len(traces.pixels))
    back = np.maximum(here - arm, chains.first.repeat(chains.sizes))
    ahead = np.minimum(here + arm, chains.last.repeat(chains.sizes))
    running = np.cumsum((skeleton.artery - skeleton.vein).take(traces.pixels) * ~traces.blurred)
    before, after = running - running.take(back), running.take(ahead) - running
    changing = (before * after < 0) & (np.minimum(np.abs(before), np.abs(after)) > LEAST_LEANING * arm)
    found = []
    for first, last in zip(*chains.runs(changing), strict=True):
        run, points = slice(first, last + 1), chains.points
        bend = np.abs(np.angle((points[ahead[run]] - points[run]) * (points[run] - points[back[run]]).conj()))
        if bend.max() > STRAIGHT_RAD:
            found.append(int(first + bend.argmax()))
    return found
