"""From probabilities to classes, and masks as picture files."""

import io
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from retina_core.files import atomic_path
from retina_core.imaging.maps import Maps

CROSSING_PROBABILITY = 0.75
"""How likely both artery and vein must be, given a vessel, for a pixel to be a crossing."""

RITE_COLOURS = np.array([(0, 0, 0), (255, 0, 0), (0, 0, 255), (0, 255, 0), (255, 255, 255)], np.uint8)
"""Background, artery, vein, crossing, undecided: bit 0 of the index is artery and bit 1 is vein."""
_UNDECIDED = 4


class Classes(NamedTuple):
    """(H, W) bool each. A crossing is both artery and vein; an undecided vessel is neither."""

    vessel: np.ndarray
    artery: np.ndarray
    vein: np.ndarray


def classify(maps: Maps) -> Classes:
    """The classes of the frame's pixels. A vessel is undecided where it is neither artery nor vein at all."""
    vessel = _vessel(maps)
    artery, vein = _kinds(maps)
    return Classes(vessel, vessel & artery, vessel & vein)


def _vessel(maps: Maps) -> np.ndarray:
    return (maps.vessel >= 0.5) & maps.fov


def _kinds(maps: Maps) -> tuple[np.ndarray, np.ndarray]:
    """Whether each pixel would be artery, and vein, if it were a vessel."""
    if maps.artery is None or maps.vein is None:
        return np.zeros_like(maps.fov), np.zeros_like(maps.fov)
    least = CROSSING_PROBABILITY * maps.vessel
    crossing = (maps.artery > least) & (maps.vein > least)
    artery = maps.artery > maps.vein
    unclassed = ~artery & (maps.vein == 0)
    # A model classes every vessel. A person who classes some on a grey photograph leaves the rest undecided.
    vein = ~(artery | unclassed) if (unclassed & _vessel(maps)).any() else ~artery
    return artery | crossing, vein | crossing


def mask_indices(maps: Maps) -> np.ndarray:
    """Indices into `RITE_COLOURS` at the photograph's size.

    The vessel probability is resampled before it is cut, so that enlarged edges are smooth.
    """
    probability = cv2.copyTo(cv2.convertScaleAbs(maps.vessel, alpha=255), maps.fov.view(np.uint8))
    indices = maps.frame.to_photograph(probability)
    if maps.artery is None or maps.vein is None:
        return cv2.threshold(indices, 127, _UNDECIDED, cv2.THRESH_BINARY, dst=indices)[1]
    cv2.threshold(indices, 127, 255, cv2.THRESH_BINARY, dst=indices)
    artery, vein = (kind.view(np.uint8) for kind in _kinds(maps))
    kinds = artery + vein + vein
    kinds[kinds == 0] = _UNDECIDED
    indices &= maps.frame.to_photograph(kinds, nearest=True)
    return indices


def write_mask(path: Path, maps: Maps) -> None:
    with atomic_path(path) as scratch:
        scratch.write_bytes(mask_png(maps))


def mask_png(maps: Maps) -> bytes:
    """A palette PNG in RITE colours at the photograph's size."""
    indices = mask_indices(maps)
    # The shorter the palette, the fewer bits a pixel takes.
    if maps.artery is None or maps.vein is None:
        return _png(indices, RITE_COLOURS[[0, _UNDECIDED]])
    return _png(indices, RITE_COLOURS if indices.max() == _UNDECIDED else RITE_COLOURS[:_UNDECIDED])


def write_visible_mask(path: Path, maps: Maps) -> None:
    """Write the visible retina in white on black, at the photograph's size."""
    visible = maps.frame.region_to_photograph(maps.retina)
    with atomic_path(path) as scratch:
        scratch.write_bytes(_png(visible.view(np.uint8), RITE_COLOURS[[0, _UNDECIDED]]))


def _png(indices: np.ndarray, palette: np.ndarray) -> bytes:
    """PyPNG alone takes rows that are packed already. Other encoders spend most of their time on that."""
    import png

    bits = next(bits for bits in (1, 2, 4) if len(palette) <= 1 << bits)
    height, width = indices.shape
    file = io.BytesIO()
    writer = png.Writer(width, height, palette=palette.tolist(), bitdepth=bits, compression=2)
    writer.write_packed(file, (row.data for row in _packed(indices, bits)))
    return file.getvalue()


def _packed(indices: np.ndarray, bits: int) -> np.ndarray:
    """Rows with several pixels in each byte, the first in its highest bits. In one bit, all but 0 is 1."""
    if bits == 1:
        return np.packbits(indices, axis=1)
    count = 8 // bits
    if spare := -indices.shape[1] % count:
        indices = cv2.copyMakeBorder(indices, 0, 0, 0, spare, cv2.BORDER_CONSTANT)
    # Read as one number, the pixels are all shifted into its top byte by one multiplication.
    words = indices.view(f"<u{count}") * sum(1 << (8 + bits) * place for place in range(count))
    words >>= 8 * (count - 1)
    return words.astype(np.uint8)
