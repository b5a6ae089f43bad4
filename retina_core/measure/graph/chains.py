"""The pixels of a skeleton in order, from each end or junction to the next."""

import numpy as np

from retina_core.measure.graph.thinning import Thinned
from retina_core.measure.kernels import Bytes, Flags, Ints, kernel

_LOWEST_BIT = np.array([(code & -code).bit_length() - 1 for code in range(256)], np.int8)


def find_chains(thinned: Thinned) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """All chains' pixels end to end, how many each has, and (chains, 2) the nodes that they join.

    Pixels are numbered by their place in `thinned.flat`. A chain includes the two at which it stops.
    """
    flat, number = thinned.flat, np.empty(len(thinned.codes), np.int32)
    number[flat] = np.arange(len(flat))
    codes = thinned.codes.take(flat)
    degree = np.bitwise_count(codes)
    pixels, sizes = _chains_between(thinned, degree != 2, number)
    in_rings = degree == 2
    in_rings[pixels] = False
    if in_rings.any():
        # A ring has no stop, so it is cut at each pixel that comes before both of its neighbours.
        earlier = sum(1 << bit for bit, offset in enumerate(thinned.offsets) if offset < 0)
        pixels, sizes = _chains_between(thinned, (degree != 2) | in_rings & (codes & earlier == 0), number)
    stop = np.cumsum(sizes)
    ends = pixels[np.column_stack([stop - sizes, stop - 1])]
    return pixels, sizes, _name_nodes(thinned, np.flatnonzero(degree > 2))[ends]


def _chains_between(thinned: Thinned, stops: np.ndarray, number: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    starts, is_stop = thinned.flat[stops], np.zeros(len(thinned.codes), bool)
    is_stop[starts] = True
    pixels, sizes = _walk(starts, is_stop, thinned.codes, thinned.offsets, len(stops))
    return number.take(pixels).astype(np.intp), sizes


@kernel
def _walk(starts: Ints, is_stop: Flags, codes: Bytes, offsets: Ints, count: int) -> tuple[Ints, Ints]:
    """The flat indices of the chains, and their sizes. The skeleton has `count` pixels."""
    # Each inner pixel may bring two stops, and the chain being walked needs room too.
    pixels, sizes = np.empty(4 * count + 2, np.intp), np.empty(count, np.intp)
    first = chains = 0
    for start in starts:
        for leaving in range(8):
            if not codes[start] >> leaving & 1:
                continue
            bit, last, here = leaving, first + 1, start + offsets[leaving]
            pixels[first], pixels[last] = start, here
            while not is_stop[here]:
                bit = _LOWEST_BIT[codes[here] & ~(1 << (bit + 4) % 8)]
                last, here = last + 1, here + offsets[bit]
                pixels[last] = here
            # Each chain is walked both ways, and kept once.
            is_forward = start < here if start != here else pixels[first + 1] < pixels[last - 1]
            if is_forward and last > first + 1:
                sizes[chains] = last + 1 - first
                first, chains = last + 1, chains + 1
    return pixels[:first], sizes[:chains]


def _name_nodes(thinned: Thinned, junctions: np.ndarray) -> np.ndarray:
    """Each pixel's own number, but one number for each clump of touching junction pixels."""
    flat, own = thinned.flat[junctions], np.arange(len(junctions))
    beside = flat + thinned.offsets[:, None]
    around = flat.searchsorted(beside)
    around, clump = np.where(flat.take(around, mode="clip") == beside, around, own), own
    while ((lowest := np.minimum(clump[around].min(0), clump)) != clump).any():
        clump = lowest[lowest]
    node = np.arange(len(thinned.flat))
    node[junctions] = junctions[clump]
    return node
