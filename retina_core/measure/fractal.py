"""Fractal dimension by box counting on the skeleton.

Boxes are fixed shares of the field of view's width, so the photograph's resolution does not matter, and
counts are averaged over grids at many angles and offsets, so neither does its rotation.
"""

import numpy as np

SMALLEST_BOX_NOMINAL_PX = 20.0
"""Smaller boxes would see a vessel's width, within which a skeleton has no shape of its own."""
SMALLEST_ZONE_BOX_NOMINAL_PX = 4.0
"""Boxes must be small beside zone B, which is about 70 px across."""
LEVELS = 4
"""Each level's boxes are twice the last's."""
GRIDS = 12
MIN_BOXES = 2.0
"""A set that fills fewer of the largest boxes has no dimension to speak of."""

_TURNS = np.exp(0.5j * np.pi * (np.arange(GRIDS) + 0.5) / GRIDS)
# Multiples of the plastic number's inverse powers spread offsets evenly over the smallest box.
_OFFSETS = np.arange(GRIDS) * 0.7548776662 % 1 + 1j * (np.arange(GRIDS) * 0.5698402910 % 1)


def count_boxes(points: np.ndarray, member: np.ndarray, smallest: float) -> np.ndarray:
    """Mean number of boxes (sets, LEVELS) that hold a point of each set.

    `points` are x + iy; `member` is (sets, points) bool, for at most 8 sets; `smallest` is in pixels.
    """
    bits = 1 << np.arange(len(member))
    counts = np.zeros((len(member), LEVELS))
    if not len(points):
        return counts
    code = (bits[:, None] * member).sum(0)
    scaled = ((points - points.mean()) / smallest).astype(np.complex64)
    half = int(np.abs(scaled).max()) + 2 ** (LEVELS - 1) + 2
    grids = np.zeros((GRIDS, 2 * half, 2 * half), np.uint8)
    turns, offsets = (a.astype(np.complex64)[:, None] for a in (_TURNS, _OFFSETS + half * (1 + 1j)))
    for value in np.flatnonzero(np.bincount(code)).tolist():
        moved = scaled[code == value] * turns + offsets
        rows = moved.imag.astype(np.intp) + 2 * half * np.arange(GRIDS)[:, None]
        grids.ravel()[rows * (2 * half) + moved.real.astype(np.intp)] |= value
    for level in range(LEVELS):
        counts[:, level] = [np.count_nonzero(grids & bit) / (GRIDS * 4**level) for bit in bits.tolist()]
        # A box twice as large starts at every cell, so the count covers all of its offsets.
        side = 2**level
        grids = grids[:, side:] | grids[:, :-side]
        grids = grids[:, :, side:] | grids[:, :, :-side]
    return counts


def dimension(counts: np.ndarray) -> float:
    """The slope of log count against log size, for one set's counts; NaN if the set is too small.

    Any set fills one box, however large. Without that box a straight line has a slope of exactly 1.
    """
    if counts[-1] < MIN_BOXES:
        return float("nan")
    level = np.arange(LEVELS) - (LEVELS - 1) / 2
    return float(-(level * np.log2(counts - 1)).sum() / (level**2).sum())
