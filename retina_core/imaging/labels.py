"""Reading the masks and labels that people and other tools make. Errors do not name the file."""

import functools
import io
from pathlib import Path

import cv2
import numpy as np

from retina_core.config.mask_colours import MaskColours
from retina_core.errors import RetinaError
from retina_core.imaging.colour_codes import (
    CODES,
    NUMBERS_LEGEND,
    WHITE,
    check_code,
    corner_shares,
    corners_of,
    how_to_name,
    likely_code,
)
from retina_core.imaging.lossy_masks import has_ripples, is_jpeg, jpeg_luma, restored
from retina_core.imaging.masks import RITE_COLOURS, Classes
from retina_core.imaging.photograph import read_file, read_photograph

Source = Path | str | bytes

_LARGEST_NUMBER = 15
"""A picture with no value above this holds class numbers, and no shades."""
_BLACK, _FULL = 40, 215
"""Levels between these are neither off nor on."""
_MOST_BLENDED = 0.2
"""Share of a mask's pixels that may lie between the colours, as smoothed edges and JPEG leave some."""
_MOST_MISREAD = 0.1
"""Share of the evenly painted pixels that may have a shade which the code has no place for."""
_SAMPLES = 20_000
_LEAST_FOV = 0.01
_LEAST_DENSITY_INSIDE = 0.1
"""Of the vessels' density outside the field of view."""
_PAINT_THE_RETINA = "paint the visible retina white and the rest black"


def read_classes(source: Source, colours: MaskColours = "rite") -> Classes:
    """A mask in the code `colours`. In a black and white one, every vessel is undecided."""
    data = _bytes_of(source)
    return classes_of(read_photograph(data).rgb, colours, data)


def classes_of(rgb: np.ndarray, colours: MaskColours = "rite", data: bytes = b"") -> Classes:
    """As `read_classes`, from (H, W, 3) uint8. `data` is the file that it was decoded from, if any."""
    return _numbered(data, rgb) if colours == "numbers" else _painted(data, rgb, colours)


def read_vessels(source: Source) -> np.ndarray:
    """(H, W) bool: the vessels of a mask in any code, since all paint them on black."""
    data = _bytes_of(source)
    rgb = read_photograph(data).rgb
    brightest = _brightest(rgb)
    if is_jpeg(data) and (likely := likely_code(corner_shares(corners_of(rgb)))):
        return _painted(data, rgb, likely).vessel
    _check_shades(rgb, cut=int(brightest.max()) // 2)
    return _not_inverted(_marked(brightest))


def read_fov(source: Source, vessel: np.ndarray | None = None) -> np.ndarray:
    """(H, W) bool: a field of view. With the eye's `vessel` mask, it must fit that too."""
    brightest = _brightest(read_photograph(source).rgb)
    fov = brightest > 0 if brightest.max() == 1 else _marked(brightest)
    if vessel is not None and fov.shape != vessel.shape:
        sizes = [f"{width}×{height} px" for height, width in (fov.shape, vessel.shape)]
        raise RetinaError(f"the field of view is {sizes[0]} and the mask {sizes[1]}; give both at one size")
    if np.count_nonzero(fov) < _LEAST_FOV * fov.size:
        raise RetinaError(f"the field of view is all black, or nearly; {_PAINT_THE_RETINA}")
    if _is_surround(fov) or (vessel is not None and _misses(fov, vessel)):
        raise RetinaError(
            f"the field of view misses the retina, so it is inverted or another eye's; {_PAINT_THE_RETINA}"
        )
    return fov


def _bytes_of(source: Source) -> bytes:
    return source if isinstance(source, bytes) else read_file(Path(source))


def _brightest(rgb: np.ndarray) -> np.ndarray:
    return functools.reduce(cv2.max, cv2.split(rgb))


def _marked(brightest: np.ndarray) -> np.ndarray:
    top = brightest.max()
    return brightest > (brightest.min() if top <= _LARGEST_NUMBER else top // 2)


def _painted(data: bytes, rgb: np.ndarray, colours: MaskColours) -> Classes:
    brightest = _brightest(rgb)
    top = brightest.max()
    if top == 1:
        return _undecided(brightest > 0)
    if brightest.min() < top <= 127:
        raise RetinaError(
            "the mask is too dark to be in colours, and may hold class numbers. "
            f"If they are {NUMBERS_LEGEND}, {how_to_name('numbers')}"
        )
    _check_shades(rgb, cut=127)
    corners = corners_of(rgb)
    shares = corner_shares(corners)
    if shares[WHITE] > 0.99:
        return _undecided(corners > 0)
    _not_inverted(corners)
    check_code(shares, colours)
    luma = jpeg_luma(data)
    if luma is not None or has_ripples(brightest):
        corners = corners_of(restored(rgb, luma, CODES[colours].corners))
    return CODES[colours].classes(corners)


def _numbered(data: bytes, rgb: np.ndarray) -> Classes:
    if is_jpeg(data):
        raise RetinaError("JPEG does not keep class numbers; save the mask again from its source, as PNG")
    numbers = _brightest(rgb)
    if data.startswith((b"\x89PNG", b"GIF")) and numbers.max() >= len(RITE_COLOURS):
        from PIL import Image

        with Image.open(io.BytesIO(data)) as image:
            numbers = np.asarray(image) if image.mode == "P" else numbers
    if numbers.max() >= len(RITE_COLOURS):
        raise RetinaError(
            f"the mask holds values up to {numbers.max()}, which cannot be the code numbers "
            f"({NUMBERS_LEGEND}); set mask_colours to the code that it is in"
        )
    return Classes(_not_inverted(numbers > 0), numbers & 1 > 0, numbers & 2 > 0)


def _undecided(vessel: np.ndarray) -> Classes:
    return Classes(_not_inverted(vessel), np.zeros_like(vessel), np.zeros_like(vessel))


def _not_inverted(vessel: np.ndarray) -> np.ndarray:
    if np.count_nonzero(vessel) > vessel.size / 2:
        raise RetinaError("most of the mask is vessel, so it may be inverted; paint the vessels on black")
    return vessel


def _check_shades(rgb: np.ndarray, cut: int) -> None:
    """Refuse a photograph, and a mask with a class in a shade that a cut at `cut` would lose or merge."""
    step = max(1, round(np.sqrt(rgb.size / 3 / _SAMPLES)))
    some, below, beside = rgb[:-2:step, :-2:step], rgb[2::step, :-2:step], rgb[:-2:step, 2::step]
    if not some.size:
        return
    some = np.ascontiguousarray(some)
    brightest = _brightest(some)
    if np.mean((brightest > _BLACK) & (_brightest(cv2.min(some, ~some)) > _BLACK)) > _MOST_BLENDED:
        raise RetinaError("not a mask (`retina screen` takes photographs); paint the vessels on black")
    painted = brightest > _BLACK
    shades = some[painted][
        ((some[painted] == below[painted]) & (some[painted] == beside[painted])).all(axis=1)
    ]
    top, low = shades.max(axis=1), shades.min(axis=1)
    is_second_grey = (top == low) & (top < _FULL) & (brightest.max() >= _FULL)
    misread = shades[(top <= cut) | is_second_grey]
    if len(misread) > _MOST_MISREAD * max(len(shades), np.count_nonzero(painted) / 4):
        found, counts = np.unique(misread, axis=0, return_counts=True)
        raise RetinaError(
            f"the mask has areas in the shade {tuple(found[counts.argmax()].tolist())}, "
            f"whose meaning is unclear; paint {CODES['rite'].legend}, on black"
        )


def _is_surround(fov: np.ndarray) -> bool:
    """White in the four corners, around a black middle that is too large to be a masked lesion."""
    height, width = fov.shape
    middle = fov[height // 3 : height - height // 3, width // 3 : width - width // 3]
    return bool(fov[[0, 0, -1, -1], [0, -1, 0, -1]].all() and not middle.any())


def _misses(fov: np.ndarray, vessel: np.ndarray) -> bool:
    area, inside = np.count_nonzero(fov), np.count_nonzero(vessel & fov)
    outside = np.count_nonzero(vessel) - inside
    return bool(inside * (fov.size - area) < _LEAST_DENSITY_INSIDE * outside * area)
