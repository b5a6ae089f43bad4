"""Reading a photograph, whatever its format."""

import gzip
import io
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from retina_core.errors import RetinaError


@dataclass(frozen=True)
class Photograph:
    rgb: np.ndarray
    shape: tuple[int, int]
    eye: str | None = None
    um_per_px: float | None = None
    reduction: int = 1
    read_in_full: Callable[[], "Photograph"] | None = None

    @classmethod
    def from_array(cls, rgb: np.ndarray) -> "Photograph":
        return cls(np.ascontiguousarray(rgb), rgb.shape[:2])


def read_photograph(source: Path | str | bytes, *, working_size_px: int | None = None) -> Photograph:
    try:
        data = source if isinstance(source, bytes) else Path(source).read_bytes()
        image = Image.open(io.BytesIO(gzip.decompress(data) if data[:2] == b"\x1f\x8b" else data))
        width, height = image.size
        if working_size_px:
            image.draft("RGB", (working_size_px, working_size_px))
        reduction = round(width / image.width)
        rgb = np.asarray(ImageOps.exif_transpose(image).convert("RGB"))
    except OSError as error:
        raise RetinaError("not a readable picture") from error
    if reduction == 1:
        return Photograph.from_array(rgb)
    return Photograph(rgb, (height, width), reduction=reduction, read_in_full=lambda: read_photograph(data))
