"""Sub-pixel centrelines, widths and classes of the vessel segments."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from retina_core.measure.canvas import Canvas, sample
from retina_core.measure.curves import Curves, ratio, typical
from retina_core.measure.junctions import flatten, resolve_junctions
from retina_core.measure.skeleton import find_skeleton

STEP_PX = 2.0
"""Spacing of centreline points, in canvas pixels."""
SMOOTHING_NOMINAL_PX = 24.0
SMOOTHING_FLOOR_PX = 20.0
"""Waves in a centreline shorter than the larger of these are taken as noise."""
MIN_CLASS_EVIDENCE = 0.1
_ACROSS = np.linspace(-1, 1, 25, dtype=np.float32)
_LOOSE = 0.002
"""Weight of a centre that could not be read: the curve follows it only where nothing better is near."""


@dataclass(frozen=True)
class Vessels:
    """Segments, in canvas pixels."""

    curves: Curves
    widths: np.ndarray
    """At each point of `curves`; NaN in junctions and at tips."""
    width: np.ndarray
    """Of each segment."""
    artery_probability: np.ndarray
    """Of each segment; NaN where the maps give it no class."""
    forks: list[list[tuple[int, int]]]
    """The (segment, side) of each bifurcation's arms."""
    skeleton: Curves
    """The segments' unsmoothed pixels."""

    @cached_property
    def membership(self) -> dict[str, np.ndarray]:
        """How far each segment counts as each kind: shared when in doubt, so that no measure jumps."""
        p = self.artery_probability
        return {"vessel": np.ones(len(p)), "artery": np.nan_to_num(p), "vein": np.nan_to_num(1 - p)}

    @cached_property
    def kinds(self) -> np.ndarray:
        p = self.artery_probability
        return np.where(np.isnan(p), "vessel", np.where(p >= 0.5, "artery", "vein"))


def trace_vessels(canvas: Canvas) -> Vessels:
    skeleton = find_skeleton(canvas)
    network = resolve_junctions(skeleton, canvas.unit)
    pixels, sizes, blurred = flatten(network.paths)
    chains = Curves(skeleton.points[pixels], sizes)
    tips = np.array([path.tips for path in network.paths], dtype=bool).reshape(-1, 2)
    wavelength = max(SMOOTHING_NOMINAL_PX * canvas.unit, SMOOTHING_FLOOR_PX) / STEP_PX

    rough, places = chains.resampled(STEP_PX)
    radius = chains.at(places, skeleton.radius[pixels])
    clear = (chains.at(places, blurred.astype(float)) < 0.5) & ~_in_caps(rough, tips, radius)
    rough = rough.smoothed(np.where(clear, 1, 0.2), wavelength * 0.8)
    centres, widths = _read_across(canvas.cover, rough, radius)
    width = _segment_widths(rough, widths, clear, radius)
    widths[~clear] = np.nan
    # Where a vessel seems to swell, something else touches it and pulls its centre aside.
    swelling = (widths - width[rough.owner]) / (1 + 0.15 * width[rough.owner])
    weights = np.clip(np.nan_to_num(2 - swelling), _LOOSE, 1)
    curves = replace(rough, points=centres).smoothed(weights, wavelength)

    artery, vein = (
        chains.total(e[pixels] * np.where(blurred, 0.01, 1)) for e in (skeleton.artery, skeleton.vein)
    )
    classed = artery + vein > MIN_CLASS_EVIDENCE * chains.total(np.where(blurred, 0.01, 1))
    probability = np.where(classed, _firm(ratio(artery, artery + vein)), np.nan)
    curves = _end_at_tips(canvas.cover, curves, tips, width)
    return Vessels(curves, widths, width, probability, network.forks, chains)


def _firm(share: np.ndarray) -> np.ndarray:
    """A vessel has one class: a clear majority of its length decides, and only a near tie is shared."""
    return np.clip(0.5 + (share - 0.5) * 1.5, 0, 1)


def _in_caps(curves: Curves, tips: np.ndarray, radius: np.ndarray) -> np.ndarray:
    """Points so near a vessel's tip that the skeleton may veer towards a corner."""
    cap = (curves.total(radius) / curves.sizes)[curves.owner]
    from_first = curves.travelled - curves.travelled[curves.first][curves.owner]
    from_last = curves.lengths[curves.owner] - from_first
    return (tips[curves.owner, 0] & (from_first < cap)) | (tips[curves.owner, 1] & (from_last < cap))


def _read_across(cover: np.ndarray, curves: Curves, radius: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Centre and width at each point: the centroid and the integral of the cover along its normal."""
    reach = (1.25 * radius + 2.5).astype(np.float32)
    across = 1j * curves.heading * reach
    profile = _sample_lines(cover, curves.points, across, _ACROSS)
    middle = len(_ACROSS) // 2
    open_ended = np.zeros(len(radius), bool)
    for half in (profile[middle:], profile[middle::-1]):
        # Beyond the wall the profile may only fall, which leaves out a neighbouring vessel.
        wall, lowest = half[0] / 2, half[0].copy()
        for row in half[1:]:
            np.minimum(lowest, row, out=lowest)
            np.copyto(row, lowest, where=lowest < wall)
        open_ended |= lowest >= wall
    area = profile.sum(0)
    offset = (_ACROSS[:, None] * profile).sum(0) / np.maximum(area, 1e-6)
    widths = area * reach * (_ACROSS[1] - _ACROSS[0])
    return curves.points + np.where(open_ended, 0, offset) * across, np.where(
        open_ended, np.nan, widths
    ).astype(float)


def _sample_lines(cover: np.ndarray, origin: np.ndarray, along: np.ndarray, steps: np.ndarray) -> np.ndarray:
    """(steps, N): the cover at origin + step × along."""
    x, y = (
        part(origin).astype(np.float32)[:, None] + part(along).astype(np.float32)[:, None] * steps
        for part in (np.real, np.imag)
    )
    return np.ascontiguousarray(sample(cover, x, y).T)


def _segment_widths(curves: Curves, widths: np.ndarray, clear: np.ndarray, radius: np.ndarray) -> np.ndarray:
    """From the points clear of junctions or, in a segment that has none, from its inscribed circles."""
    read = clear & ~np.isnan(widths)
    width = typical(widths[read], curves.owner[read], len(curves.sizes))
    return np.where(np.isnan(width), 2 * curves.total(radius) / curves.sizes - 1, width)


def _end_at_tips(cover: np.ndarray, curves: Curves, tips: np.ndarray, width: np.ndarray) -> Curves:
    """Thinning stops a pixel or two early or late. Put each free end at the centre of its round cap."""
    points = curves.points.copy()
    steps = np.linspace(0, 1, 24, dtype=np.float32)
    for side, (ends, outwards) in enumerate(((curves.first, -1), (curves.last, 1))):
        end, radius = ends[tips[:, side]], width[tips[:, side]] / 2
        heading, reach = outwards * curves.heading[end], 3 * radius + 4
        profile = _sample_lines(cover, points[end], heading * reach, steps)
        profile = np.minimum.accumulate(profile / np.maximum(profile[0], 0.1))
        beyond = (profile.sum(0) - profile[0] / 2) * reach * steps[1]
        count = np.minimum(curves.sizes[tips[:, side]] // 2, 4)
        shift = np.clip(
            beyond - radius, -0.8 * count * np.abs(points[end] - points[end - outwards]), radius + 2
        )
        for back in range(4):
            points[end - outwards * back] += heading * shift * np.maximum(1 - back / count, 0)
    return replace(curves, points=points)
