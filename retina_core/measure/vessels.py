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
SHORTEST_WAVE_PX = 16.0
"""Shorter waves in a centreline are taken as noise: in nominal pixels, and no fewer of the canvas."""
NOISE_PX = 0.3
"""Longer waves are noise too while they move a centreline less than this, as steps between pixel rows do."""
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
    skeleton: np.ndarray
    """Every pixel of the unpruned skeleton, as x + iy."""
    skeleton_kinds: dict[str, np.ndarray]
    """Which of those belong to arteries and to veins."""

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
    wavelength = shortest_wave(canvas.unit)

    rough, places = chains.resampled(STEP_PX)
    radius = chains.at(places, skeleton.radius[pixels])
    clear = (chains.at(places, blurred.astype(float)) < 0.5) & ~_in_caps(rough, tips, radius)
    rough = rough.smoothed(np.where(clear, 1, 0.2), wavelength * 1.2)
    centres, widths = _read_across(canvas.cover, rough, radius)
    width = _segment_widths(rough, widths, clear, radius)
    widths[~clear] = np.nan
    # Where a vessel seems to swell, something else touches it and pulls its centre aside.
    swelling = (widths - width[rough.owner]) / (1 + 0.15 * width[rough.owner])
    weights = np.clip(np.nan_to_num(2 - swelling), _LOOSE, 1)
    curves = replace(rough, points=centres).denoised(weights, wavelength, NOISE_PX)

    artery, vein = (
        chains.total(e[pixels] * np.where(blurred, 0.01, 1)) for e in (skeleton.artery, skeleton.vein)
    )
    classed = artery + vein > MIN_CLASS_EVIDENCE * chains.total(np.where(blurred, 0.01, 1))
    probability = np.where(classed, _firm(ratio(artery, artery + vein)), np.nan)
    of_kind = {"artery": skeleton.artery > skeleton.vein, "vein": skeleton.vein > skeleton.artery}
    for chosen, segments in zip(of_kind.values(), (probability >= 0.5, probability < 0.5), strict=True):
        chosen[pixels] = False
        chosen[pixels[segments[chains.owner]]] = True
    curves = _end_at_tips(canvas.cover, curves, tips, width)
    return Vessels(curves, widths, width, probability, network.forks, skeleton.points, of_kind)


def shortest_wave(unit: float) -> float:
    """SHORTEST_WAVE_PX in centreline points."""
    return SHORTEST_WAVE_PX * max(unit, 1) / STEP_PX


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
    """Thinning stops a few pixels early or late. Slide each free end to where the vessel ends."""
    points = curves.points
    along = curves.travelled - curves.travelled[curves.first][curves.owner]
    for side, (ends, outwards) in enumerate(((curves.first, -1), (curves.last, 1))):
        free, shift = tips[:, side], np.zeros(len(ends))
        shift[free] = _tip_ahead(
            cover, curves.points[ends[free]], outwards * curves.heading[ends[free]], width[free] / 2
        )
        shift = np.maximum(shift, -curves.lengths / 5)
        # The slide fades out along the curve, so that points keep their order and stay on it.
        from_end = curves.lengths[curves.owner] - along if side else along
        fade = np.minimum(4 * np.abs(shift) + 4 * STEP_PX, curves.lengths / 2 + 1e-6)[curves.owner]
        slide = outwards * shift[curves.owner] * np.maximum(1 - from_end / fade, 0)
        turning = curves.difference(curves.heading) / np.maximum(curves.difference(curves.travelled), 0.5)
        points = points + slide * curves.heading + slide**2 / 2 * turning
    return replace(curves, points=points)


def _tip_ahead(cover: np.ndarray, ends: np.ndarray, heading: np.ndarray, radius: np.ndarray) -> np.ndarray:
    """How far ahead each vessel ends: at the centre of a round cap, or at the face of a square one."""
    rays = np.linspace(-0.7, 0.7, 7)[:, None]
    steps = np.linspace(0, 1, 24, dtype=np.float32)
    back, reach = 2.0, 3 * radius + 6
    origins = ends + heading * (1j * rays * radius - back)
    profile = _sample_lines(cover, origins.ravel(), np.tile(heading * reach, len(rays)), steps)
    profile = profile.reshape(len(steps), len(rays), len(ends))
    ahead = (profile.sum(0) - profile[0] / 2) / np.maximum(profile[:2].mean(0), 0.1) * reach * steps[1] - back
    bulge = np.sqrt(1 - rays**2)
    seen = ((bulge - bulge.mean()) * ahead).sum(0) / ((bulge - bulge.mean()) ** 2).sum()
    # Too few pixels show the shape of a thin vessel's cap: it is taken as round unless clearly square.
    round_cap = radius * np.clip(0.5 + (seen - 0.5 * radius + 0.5), 0, 1)
    return np.clip(ahead.mean(0) - round_cap * bulge.mean(), -radius - 2, 2 * radius + 2)
