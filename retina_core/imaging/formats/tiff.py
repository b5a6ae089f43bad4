"""TIFF of any depth, layout and compression."""

import io
import logging
import math

import numpy as np
import tifffile
from tifffile import COMPRESSION, PHOTOMETRIC

from retina_core.imaging.formats.decoded import (
    EXIF_ORIENTATION,
    Decoded,
    UnreadablePhotograph,
    check_size,
    several_pictures,
    truncated,
)
from retina_core.imaging.pixels import rgb_from_ycbcr

# With no handler, Python would print tifffile's remarks on odd tags amid the progress display.
logging.getLogger("tifffile").addHandler(logging.NullHandler())

_JPEG = (COMPRESSION.JPEG, COMPRESSION.OJPEG)


def decode_tiff(data: bytes) -> Decoded:
    with tifffile.TiffFile(io.BytesIO(data)) as tiff:
        if not len(tiff.pages):
            raise truncated("TIFF")
        # The others are thumbnails.
        series = max(tiff.series, key=lambda series: math.prod(series.keyframe.shape))
        page = series.keyframe
        _check(series, len(data))
        pixels = series.asarray(maxworkers=1)
        pixels = np.moveaxis(pixels, [series.axes.index("Y"), series.axes.index("X")], [0, 1])
        pixels = _as_rgb_or_grey(pixels.reshape(*pixels.shape[:2], -1), page)
        bits = page.bitspersample if page.bitspersample < 16 and page.colormap is None else None
        return Decoded(pixels, int(page.tags.valueof(EXIF_ORIENTATION, 1)), bits)


def _check(series: tifffile.TiffPageSeries, file_bytes: int) -> None:
    page = series.keyframe
    if page.photometric in (PHOTOMETRIC.CFA, PHOTOMETRIC.LINEAR_RAW):
        raise UnreadablePhotograph("a camera raw file; export the photograph as JPEG, PNG or TIFF")
    check_size(page.imagelength, page.imagewidth)
    planes = math.prod(series.shape) // (page.imagelength * page.imagewidth)
    count = math.prod(n for axis, n in zip(series.axes, series.shape, strict=True) if axis not in "YXSC")
    if count > 1 or planes > 4:
        raise several_pictures("TIFF", count if count > 1 else planes)
    ends = [start + size for start, size in zip(page.dataoffsets, page.databytecounts, strict=True)]
    if not ends or max(ends) > file_bytes:
        raise truncated("TIFF")


def _as_rgb_or_grey(pixels: np.ndarray, page: tifffile.TiffPage) -> np.ndarray:
    match page.photometric:
        case PHOTOMETRIC.PALETTE if page.colormap is not None:
            colours = page.colormap.T >> (8 if page.colormap.max() > 255 else 0)
            return colours.astype(np.uint8)[pixels[..., 0].astype(np.uint16)]
        case PHOTOMETRIC.MINISWHITE:
            return ~pixels if pixels.dtype == bool else (1 << page.bitspersample) - 1 - pixels
        case PHOTOMETRIC.SEPARATED:
            light = ~pixels
            return (light[..., :3] * (light[..., 3:] / np.float32(np.iinfo(light.dtype).max))).astype(
                light.dtype
            )
        case PHOTOMETRIC.YCBCR if page.compression not in _JPEG:
            return rgb_from_ycbcr(pixels)
        case PHOTOMETRIC.CIELAB | PHOTOMETRIC.ICCLAB | PHOTOMETRIC.ITULAB:
            raise UnreadablePhotograph("a TIFF in Lab colour; save it as RGB")
    return pixels
