"""PNG, BMP, PPM, WebP, GIF, AVIF and JPEG 2000. Pillow reads the headers; it cannot hold 16-bit colour."""

import io
import logging
import re

import cv2
import imagecodecs
import numpy as np
from PIL import Image

from retina_core.imaging.formats.decoded import (
    EXIF_ORIENTATION,
    Decoded,
    check_size,
    quietly,
    several_pictures,
    too_large,
    truncated,
)

# With no handler, Python would print libpng's remarks on colour profiles amid the progress display.
logging.getLogger("imagecodecs").addHandler(logging.NullHandler())

_PLAIN_MODES = {"1", "L", "LA", "RGB", "RGBA", "I", "I;16", "I;16B", "F"}
_PNG_DEPTH_OFFSET = 24
_PNG_ORIENTATION = re.compile(rb"eXIf|Raw profile type|XML:com.adobe.xmp")
_PPM_HEADER = re.compile(rb"P[2356](?:(?:\s|#[^\n]*\n)+(\d+)){3}")


def decode_raster(data: bytes, kind: str) -> Decoded:
    if _ends_early(data, kind):
        raise truncated(kind)
    image = _open(data, kind)
    if kind == "JPEG 2000":
        return Decoded(imagecodecs.jpeg2k_decode(data, numthreads=1))
    if kind == "PPM" and (header := _PPM_HEADER.match(data)) and int(header[1]) > 255:
        return Decoded(_decode_deep_ppm(data, image))
    if kind == "PNG" and (data[_PNG_DEPTH_OFFSET] == 16 or _is_plain_png(data, image)):
        # Asking the PNG plugin for EXIF would decode the picture a second time.
        with quietly():
            orientation = Image.Image.getexif(image).get(EXIF_ORIENTATION, 1)
        return Decoded(imagecodecs.png_decode(data), orientation)
    try:
        image.load()
    except (OSError, ValueError) as error:
        if re.search("truncated|not enough image data", str(error), re.IGNORECASE):
            raise truncated(kind) from None
        raise
    with quietly():
        orientation = image.getexif().get(EXIF_ORIENTATION, 1)
    if image.mode not in _PLAIN_MODES:
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    return Decoded(np.asarray(image), orientation)


def _is_plain_png(data: bytes, image: Image.Image) -> bool:
    """Whether libpng, which takes little over half of Pillow's time, will find all that Pillow would."""
    has_late_exif = _PNG_ORIENTATION.search(data, data.rfind(b"IDAT"))
    return image.mode in ("RGB", "RGBA") and "transparency" not in image.info and not has_late_exif


def _ends_early(data: bytes, kind: str) -> bool:
    if kind == "PNG":
        return data.rfind(b"IEND") < 0
    if kind == "WebP":
        return len(data) < 8 + int.from_bytes(data[4:8], "little")
    # OpenJPEG would give a blurred picture from the first part of a file.
    return kind == "JPEG 2000" and data.rfind(b"\xff\xd9", max(data.rfind(b"\xff\x90\x00\x0a"), 0)) < 0


def _open(data: bytes, kind: str) -> Image.Image:
    try:
        with quietly():
            image = Image.open(io.BytesIO(data), formats=[kind.replace(" ", "").upper()])
    except Image.DecompressionBombError as error:
        pixels = re.search(r"\d+", str(error))
        raise too_large(f"{int(pixels[0]) // 10**6} megapixels" if pixels else "many megapixels") from None
    check_size(image.height, image.width)
    if (count := getattr(image, "n_frames", 1)) > 1:
        raise several_pictures(kind, count)
    return image


def _decode_deep_ppm(data: bytes, image: Image.Image) -> np.ndarray:
    if len(data) < 2 * image.width * image.height * len(image.getbands()):
        raise truncated("PPM")
    pixels = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_UNCHANGED)
    if pixels is None:
        raise truncated("PPM")
    return pixels[..., ::-1] if pixels.ndim == 3 else pixels
