"""Maps on disk: one compressed TIFF a photograph, a page for each map, the rest as JSON in its description.

A page's value over its type's largest is a probability, or for an uncertainty twice the standard deviation.
"""

import json
import struct
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import tifffile

from retina_core.errors import RetinaError
from retina_core.files import atomic_path
from retina_core.imaging.frame import Frame
from retina_core.imaging.maps import Disc, Maps

FORMAT_VERSION = 1
PROBABILITIES = ("vessel", "artery", "vein")
VARIANCES = ("aleatoric", "epistemic")
LEVELS = 51
"""Steps of a compact map. It divides 255, and being odd it keeps each pixel on its side of one half."""


def write_maps(path: Path, maps: Maps, *, exact: bool = False) -> None:
    """Store `maps` compactly (see `as_stored`), or with `exact` in 16 bits, for scoring."""
    pages = _encode(maps, exact)
    with atomic_path(path) as scratch:
        tifffile.imwrite(
            scratch,
            np.stack(list(pages.values())),
            photometric="minisblack",
            compression="zstd",
            compressionargs={"level": 1},
            rowsperstrip=maps.fov.shape[0],
            metadata={"retina_maps": FORMAT_VERSION, "pages": list(pages), **_describe(maps)},
            maxworkers=1,
        )


def read_maps(path: Path) -> Maps:
    try:
        with tifffile.TiffFile(path) as tiff:
            header = json.loads(tiff.pages.first.description)
            if header["retina_maps"] != FORMAT_VERSION:
                raise RetinaError(
                    f"{path} holds maps of format {header['retina_maps']}, and this version reads format "
                    f"{FORMAT_VERSION}: delete it and run again"
                )
            pages = dict(zip(header["pages"], tiff.asarray(maxworkers=1), strict=True))
    except (ValueError, KeyError, RuntimeError, struct.error) as error:
        raise RetinaError(f"{path} is damaged or is not a map file: delete it and run again") from error
    frame = {
        name: tuple(value) if isinstance(value, list) else value for name, value in header["frame"].items()
    }
    return Maps(
        Frame(**frame),  # type: ignore[arg-type]
        **_decode(pages),
        disc=header["disc"] and Disc(**header["disc"]),
        fovea=header["fovea"] and tuple(header["fovea"]),
        quality=header["quality"],
        eye=header["eye"],
        ungradable=header["ungradable"],
    )


def as_stored(maps: Maps) -> Maps:
    """What `read_maps` gives after a compact `write_maps`, without the file.

    Values are rounded to steps of 1/51, and uncertainty is dropped where a vessel is under 1% likely.
    """
    return replace(maps, **_decode(_encode(maps, exact=False)))


def _describe(maps: Maps) -> dict[str, Any]:
    header = {
        "frame": asdict(maps.frame),
        "disc": maps.disc and asdict(maps.disc),
        "fovea": maps.fovea,
        "quality": maps.quality,
        "eye": maps.eye,
        "ungradable": maps.ungradable,
    }
    return json.loads(json.dumps(header, default=lambda numpy_scalar: numpy_scalar.item()))


def _encode(maps: Maps, exact: bool) -> dict[str, np.ndarray]:
    pages = {}
    for name in PROBABILITIES + VARIANCES:
        values = getattr(maps, name)
        if values is None:
            continue
        values, gain = (np.sqrt(np.maximum(values, 0)), 2) if name in VARIANCES else (values, 1)
        if exact:
            pages[name] = np.rint(np.clip(values * gain, 0, 1) * 65535).astype(np.uint16)
            continue
        steps = cv2.convertScaleAbs(values, alpha=gain * LEVELS)
        pages[name] = cv2.convertScaleAbs(steps, alpha=255 // LEVELS)
        if name in VARIANCES:
            pages[name] = cv2.copyTo(pages[name], pages["vessel"])
    kind = pages["vessel"].dtype
    return pages | {"fov": maps.fov.astype(kind) * kind.type(np.iinfo(kind).max)}


def _decode(pages: dict[str, np.ndarray]) -> dict[str, Any]:
    arrays: dict[str, np.ndarray] = {"fov": pages.pop("fov") > 0}
    for name, page in pages.items():
        values = page.astype(np.float32)
        values /= np.iinfo(page.dtype).max * (2 if name in VARIANCES else 1)
        arrays[name] = np.square(values, out=values) if name in VARIANCES else values
    return arrays
