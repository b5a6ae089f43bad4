"""Maps as pages: pictures of whole numbers, in which the type's largest value stands for 1."""

import cv2
import numpy as np

from retina_core.imaging.maps import Maps

Pages = dict[str, np.ndarray]
KINDS = ("artery", "vein")
VARIANCES = ("aleatoric", "epistemic")
MASKS = ("fov", "visible")
_GIVEN, _SD = "_given_vessel", "_twice_sd"
_BYTES = np.arange(256)


def _steps(*values: int) -> np.ndarray:
    """For each byte, the nearest of `values`."""
    return np.array(values, np.uint8)[np.abs(_BYTES[:, None] - values).argmin(axis=1)]


STEPS = {
    # Widths count only what is above 0.1, and below it lies the background's haze.
    "vessel": _steps(*range(0, 256, 17)) * (_BYTES > 25),
    # Flicker between sure and nearly sure would take many bytes, and the uncertainty tells it anyway.
    **dict.fromkeys(KINDS, _steps(0, *range(51, 205, 17), 255)),
    "aleatoric": _steps(*range(0, 256, 17)),
    "epistemic": _steps(*range(0, 256, 5)),
}
"""How compact pages are rounded. Each value stays on its side of one half."""


def exact_pages(maps: Maps) -> Pages:
    layers = _present(maps, "vessel", *KINDS)
    layers |= {f"{name}{_SD}": 2 * _root(values) for name, values in _present(maps, *VARIANCES).items()}
    layers |= {name: mask.astype(np.float32) for name, mask in _present(maps, *MASKS).items()}
    return {name: np.rint(values.clip(0, 1) * 65535).astype(np.uint16) for name, values in layers.items()}


def compact_pages(maps: Maps) -> Pages:
    """Stored plainly, most of a file would be background haze and five copies of each soft edge."""
    vessel = _rounded(maps.vessel, "vessel")
    cell_px = 1 if any(side % maps.class_cell_px for side in vessel.shape) else maps.class_cell_px
    pages = {"vessel": vessel}
    if kinds := _present(maps, *KINDS):
        weight, is_kept = _in_cells(maps.vessel, cell_px), _in_cells(vessel, cell_px)
        for name, values in kinds.items():
            given_vessel = _rounded(cv2.divide(_in_cells(values, cell_px), weight, dtype=cv2.CV_32F), name)
            pages[f"{name}{_GIVEN}"] = _in_pixels(cv2.copyTo(given_vessel, is_kept), cell_px)
    if variances := _present(maps, *VARIANCES):
        is_vessel = _is_vessel(vessel)
        share = _in_cells(is_vessel, cell_px)
        for name, values in variances.items():
            total = _in_cells(cv2.copyTo(values, is_vessel), cell_px)
            mean = cv2.divide(total, cv2.max(share, 1), scale=255, dtype=cv2.CV_32F)  # type: ignore[call-overload]
            pages[f"{name}{_SD}"] = _in_pixels(_rounded(_root(mean), name, gain=2), cell_px)
    return pages | {
        name: mask.view(np.uint8) * np.uint8(255) for name, mask in _present(maps, *MASKS).items()
    }


def arrays_of(pages: Pages, class_cell_px: int) -> dict[str, np.ndarray]:
    """The fields of `Maps` that the pages hold."""
    arrays: dict[str, np.ndarray] = {name: pages[name] > 0 for name in MASKS if name in pages}
    for name, page in pages.items():
        if name in MASKS:
            continue
        if name.endswith(_SD) and page.dtype == np.uint8 and class_cell_px > 1:
            page = cv2.copyTo(page, _is_vessel(pages["vessel"]))  # A cell may overhang its vessel.
        top = np.iinfo(page.dtype).max * (2 if name.endswith(_SD) else 1)
        values = page.astype(np.float32)
        values *= np.float32(1 / top)
        if name.endswith(_SD):
            values *= values
        elif name.endswith(_GIVEN):
            values *= arrays["vessel"]
        arrays[name.removesuffix(_SD).removesuffix(_GIVEN)] = values
    return arrays


def _present(maps: Maps, *names: str) -> dict[str, np.ndarray]:
    return {name: getattr(maps, name) for name in names if getattr(maps, name) is not None}


def _root(variance: np.ndarray) -> np.ndarray:
    # Rounding can leave a variance just below zero.
    magnitude = np.abs(variance)
    return np.sqrt(magnitude, out=magnitude)


def _rounded(values: np.ndarray, name: str, *, gain: int = 1) -> np.ndarray:
    return cv2.LUT(cv2.convertScaleAbs(values, alpha=255 * gain), STEPS[name])


def _is_vessel(page: np.ndarray) -> np.ndarray:
    return cv2.threshold(page, 127, 255, cv2.THRESH_BINARY)[1]


def _in_cells(pixels: np.ndarray, cell_px: int) -> np.ndarray:
    """The mean of each cell."""
    height, width = pixels.shape
    return cv2.resize(pixels, (width // cell_px, height // cell_px), interpolation=cv2.INTER_AREA)


def _in_pixels(cells: np.ndarray, cell_px: int) -> np.ndarray:
    return cv2.merge([cells] * cell_px).reshape(len(cells), -1).repeat(cell_px, axis=0)
