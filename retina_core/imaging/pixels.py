"""From pixels as they are stored to upright 8-bit RGB."""

import cv2
import numpy as np

from retina_core.imaging.formats.decoded import UnreadablePhotograph

TRANSPOSING_ORIENTATIONS = (5, 6, 7, 8)


def as_rgb(pixels: np.ndarray, bits: int | None = None) -> np.ndarray:
    """(H, W, 3) uint8 from grey or RGB of any depth. What is wholly transparent becomes black."""
    if pixels.ndim == 2:
        pixels = pixels[..., None]
    if pixels.ndim != 3 or not pixels.size or pixels.shape[2] > 4 or pixels.dtype.kind not in "buif":
        raise UnreadablePhotograph(
            f"an array of shape {pixels.shape} and type {pixels.dtype} is not a photograph: "
            "give numbers as (height, width, 3) for RGB or (height, width) for grey"
        )
    has_alpha = pixels.shape[2] in (2, 4)
    rgb = np.ascontiguousarray(_as_bytes(pixels[..., :-1] if has_alpha else pixels, bits))
    if rgb.shape[2] == 1:
        rgb = cv2.cvtColor(rgb, cv2.COLOR_GRAY2RGB)
    # An alpha channel of only zeros is padding.
    if has_alpha and (opaque := pixels[..., -1] > 0).any():
        rgb = cv2.copyTo(rgb, opaque.view(np.uint8))
    return rgb


def _as_bytes(pixels: np.ndarray, bits: int | None) -> np.ndarray:
    if pixels.dtype == bool:
        return pixels.astype(np.uint8) * np.uint8(255)
    if pixels.dtype == np.uint8 and bits in (None, 8):
        return pixels
    white = (1 << bits) - 1 if bits else _white_level(pixels)
    if pixels.dtype == np.uint16:
        return cv2.convertScaleAbs(pixels, alpha=255 / white).reshape(pixels.shape)
    result = np.empty(pixels.shape, np.uint8)
    # In bands, since a float copy of the whole photograph would be the worker's largest allocation.
    for top in range(0, len(pixels), 64):
        band = np.nan_to_num(pixels[top : top + 64] * np.float32(255 / white), copy=False)
        result[top : top + 64] = np.rint(band.clip(0, 255))
    return result


def _white_level(pixels: np.ndarray) -> float:
    """The top of the range that the values use: cameras put 12 bits into 16 and do not say so."""
    is_float = pixels.dtype.kind == "f"
    brightest = float(pixels.max(initial=0, where=np.isfinite(pixels)) if is_float else pixels.max())
    if is_float and brightest < 2:
        return 1
    for bits in (8, 10, 12, 14, 16):
        white = (1 << bits) - 1
        # 10 and 14 bits are rarer than dark pictures of 12 and 16, so they must nearly fill their range.
        if brightest <= white and (bits not in (10, 14) or brightest > 0.75 * white):
            return white
    return brightest


def upright(rgb: np.ndarray, orientation: int) -> np.ndarray:
    """Apply an EXIF orientation."""
    if orientation in TRANSPOSING_ORIENTATIONS:
        rgb = cv2.transpose(rgb)
    flip = {2: 1, 3: -1, 4: 0, 6: 1, 7: -1, 8: 0}.get(orientation)
    return rgb if flip is None else cv2.flip(rgb, flip)


def holds_ycbcr(pixels: np.ndarray, *, is_likely: bool = False) -> bool:
    """Whether (H, W, 3) uint8 samples of a photograph are YCbCr and not RGB.

    Read as YCbCr, RGB gives colours that do not exist, as in a black surround. And Cb does not rise with
    brightness as green does with red.
    """
    step = max(max(pixels.shape) // 64, 1)
    samples = pixels[::step, ::step].reshape(-1, 3).astype(np.float32)
    first, second, third = samples.T
    as_colours = cv2.cvtColor(samples[None, :, [0, 2, 1]] / 255, cv2.COLOR_YCrCb2RGB)
    if (np.abs(as_colours - 0.5) > 0.6).any(axis=2).mean() > 0.01:
        return False
    slope = ((first - first.mean()) * second).mean() / max(first.var(), 1)
    if is_likely:
        return bool(slope < 0.3 or (slope < 0.45 and third.mean() > second.mean()))
    # Retina has more Cr than Cb, and less blue than green.
    return bool(slope < 0.3 and third.mean() > second.mean() - 3)


def rgb_from_ycbcr(pixels: np.ndarray) -> np.ndarray:
    return cv2.cvtColor(np.ascontiguousarray(pixels[..., [0, 2, 1]]), cv2.COLOR_YCrCb2RGB)
