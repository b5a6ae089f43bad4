"""The free ends of vessels. `tips` is (curves, 2) bool: whether each curve's first and last end is free."""

from dataclasses import replace

import numpy as np

from retina_core.measure.curves import Curves
from retina_core.measure.profiles import sample_lines


def in_caps(curves: Curves, tips: np.ndarray, cap: np.ndarray | float) -> np.ndarray:
    """Points that lie less than `cap` from a vessel's tip."""
    from_first = curves.travelled - curves.travelled[curves.first][curves.owner]
    from_last = curves.lengths[curves.owner] - from_first
    return (tips[curves.owner, 0] & (from_first < cap)) | (tips[curves.owner, 1] & (from_last < cap))


def end_at_tips(cover: np.ndarray, curves: Curves, tips: np.ndarray, width: np.ndarray) -> Curves:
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
        fade = np.minimum(4 * np.abs(shift) + 8, curves.lengths / 2 + 1e-6)[curves.owner]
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
    profile = sample_lines(cover, origins.ravel(), np.tile(heading * reach, len(rays)), steps)
    profile = profile.reshape(len(steps), len(rays), len(ends))
    ahead = (profile.sum(0) - profile[0] / 2) / np.maximum(profile[:2].mean(0), 0.1) * reach * steps[1] - back
    bulge = np.sqrt(1 - rays**2)
    seen = ((bulge - bulge.mean()) * ahead).sum(0) / ((bulge - bulge.mean()) ** 2).sum()
    # Too few pixels show the shape of a thin vessel's cap: it is taken as round unless clearly square.
    round_cap = radius * np.clip(0.5 + (seen - 0.5 * radius + 0.5), 0, 1)
    return np.clip(ahead.mean(0) - round_cap * bulge.mean(), -radius - 2, 2 * radius + 2)
