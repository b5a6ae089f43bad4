"""Guo and Hall's thinning (1989), visiting only the pixels on the shrinking outline.

It gives what `skimage.morphology.thin` gives, which takes longer than all the measures together. That
library's fast `skeletonize` will not do: it eats some diagonal vessels away from their ends.
"""

from dataclasses import dataclass

import numpy as np

from retina_core.measure.kernels import Bytes, Ints, kernel, subroutine

AROUND = ((0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1))
"""Row and column of the neighbour behind each bit of a pixel's code: anticlockwise from the right."""
_SIDES = 0b01010101
"""The bits of the four neighbours that share a side. A pixel that has them all is not on the outline."""


def _removable(half_turn: int) -> np.ndarray:
    """By code, whether the pixel goes in this one of the two alternating passes."""
    x = [(np.arange(256) >> (bit + 4 * half_turn) % 8) & 1 for bit in range(9)]
    crossings = sum((1 - x[i]) & (x[i + 1] | x[i + 2]) for i in (0, 2, 4, 6))
    either = np.array([x[i] | x[i + 1] for i in range(8)])
    pairs = np.minimum(either[::2].sum(0), either[1::2].sum(0))
    faces_this_pass = (x[1] | x[2] | (1 - x[7])) & x[0] == 0
    return (crossings == 1) & (pairs >= 2) & (pairs <= 3) & faces_this_pass


_PASSES = np.array([_removable(0), _removable(1)], np.uint8)


@dataclass(frozen=True)
class Thinned:
    """A skeleton in a flattened picture."""

    flat: np.ndarray
    """The indices of its pixels, ascending."""
    codes: np.ndarray
    """The picture. At those indices it says which neighbours are in the skeleton too."""
    offsets: np.ndarray
    """From a pixel to the neighbour behind each bit."""


def thin(mask: np.ndarray, pixels: np.ndarray) -> Thinned:
    """`mask` is uint8, 0 or 1, and 0 all round its edge. `pixels` are the flat indices of its ones."""
    offsets = np.array([row * mask.shape[1] + column for row, column in AROUND])
    left, codes = _peel(mask.ravel(), pixels, offsets)
    return Thinned(pixels.compress(left.view(bool).take(pixels)), codes, offsets)


@kernel
def _peel(mask: Bytes, pixels: Ints, offsets: Ints) -> tuple[Bytes, Bytes]:
    """What is left of the mask, and its codes.

    A pixel is always written to the end of a list, which grows only if it belongs there. That is several
    times faster than a branch that the processor cannot foresee.
    """
    left, codes = np.zeros(len(mask), np.uint8), np.zeros(len(mask), np.uint8)
    outline, removed = np.empty(len(pixels) + 1, np.intp), np.empty(len(pixels) + 1, np.intp)
    count = half_turn = idle = 0
    for pixel in pixels:
        left[pixel], codes[pixel], outline[count] = 1, _code(mask, pixel, offsets), pixel
        count += codes[pixel] & _SIDES != _SIDES
    while idle < 2:
        candidates, count, gone = outline[:count], 0, 0
        for pixel in candidates:
            goes = _PASSES[half_turn, codes[pixel]]
            outline[count] = removed[gone] = pixel
            count, gone = count + 1 - goes, gone + goes
        for pixel in removed[:gone]:
            left[pixel] = 0
            for bit in range(8):
                seeing = pixel - offsets[bit]
                if bit % 2 == 0:
                    outline[count] = seeing
                    count += codes[seeing] & _SIDES == _SIDES
                codes[seeing] &= ~(1 << bit)
        half_turn, idle = 1 - half_turn, 0 if gone else idle + 1
    return left, codes


@subroutine
def _code(mask: Bytes, pixel: int, offsets: Ints) -> int:
    code = 0
    for bit in range(8):
        code |= mask[pixel + offsets[bit]] << bit
    return code
