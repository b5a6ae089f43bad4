"""Guo and Hall's thinning (1989), visiting only the pixels on the shrinking outline.

It gives what `skimage.morphology.thin` gives, which takes longer than all the measures together. That
library's fast `skeletonize` will not do: it eats some diagonal vessels away from their ends.
"""

import itertools

import cv2
import numpy as np

AROUND = ((0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1))
"""Row and column of the neighbour behind each bit of a pixel's code: anticlockwise from the right."""
_SET = 256
"""The bit of the pixel itself."""
_INTERIOR = 511


def _removable(half_turn: int) -> np.ndarray:
    """By code, whether the pixel goes in this one of the two alternating passes."""
    codes = np.arange(2 * _SET)
    x = [(codes >> (bit + 4 * half_turn) % 8) & 1 for bit in range(9)]
    crossings = sum((1 - x[i]) & (x[i + 1] | x[i + 2]) for i in (0, 2, 4, 6))
    either = np.array([x[i] | x[i + 1] for i in range(8)])
    pairs = np.minimum(either[::2].sum(0), either[1::2].sum(0))
    faces_this_pass = (x[1] | x[2] | (1 - x[7])) & x[0] == 0
    return (codes >= _SET) & (crossings == 1) & (pairs >= 2) & (pairs <= 3) & faces_this_pass


_PASSES = (_removable(0), _removable(1))


def thin(solid: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The skeleton's pixels as ascending flat indices, and (N, 8) the numbers of their neighbours, or -1.

    `solid` is uint8, 0 or 1, and 0 all round its edge.
    """
    offsets = [row * solid.shape[1] + column for row, column in AROUND]
    kernel = np.full((3, 3), _SET, np.float32)
    kernel[tuple(np.transpose(AROUND) + 1)] = 2 ** np.arange(8)
    codes: np.ndarray = cv2.filter2D(solid, cv2.CV_16S, kernel, borderType=cv2.BORDER_CONSTANT).ravel()
    outline, idle = np.flatnonzero((codes >= _SET) & (codes != _INTERIOR)), 0
    for removable in itertools.cycle(_PASSES):
        goes = removable.take(codes.take(outline))
        removed, kept = outline[goes], [outline[~goes]]
        idle = 0 if len(removed) else idle + 1
        if idle == 2:
            break
        codes[removed] -= _SET
        for bit, offset in enumerate(offsets):
            seeing = removed - offset
            before = codes.take(seeing)
            kept.append(seeing[before == _INTERIOR])
            codes[seeing] = before - (1 << bit)
        outline = np.concatenate(kept)
    flat = np.flatnonzero(codes >= _SET)
    number = np.empty(len(codes), np.int32)
    number[flat] = np.arange(len(flat))
    around = flat[:, None] + offsets
    return flat, np.where(codes[around] >= _SET, number[around], -1)
