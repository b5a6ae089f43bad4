"""Maps on disk: one compressed TIFF a photograph, a page for each map, the rest as JSON in its description.

The description's `pages` names the pages. Each runs from 0 to 1, stored as 0 to its type's largest value.
"""

import json
import struct
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import numpy as np
import tifffile

from retina_core.errors import RetinaError
from retina_core.files import atomic_path
from retina_core.imaging.frame import Frame
from retina_core.imaging.map_pages import Pages, arrays_of, compact_pages, exact_pages
from retina_core.imaging.maps import Disc, Maps

FORMAT_VERSION = 3
"""Format 2 added the page `visible`, the grade, flags and outlines; format 3, `class_cell_px` and Zstandard.

Earlier formats are read as they are.
"""
OUTLINES = ("disc_outline", "cup_outline")


def write_maps(path: Path, maps: Maps, *, exact: bool = False) -> Maps:
    """Store `maps` compactly (see `as_stored`), or with `exact` in 16 bits, for scoring.

    Returns what `read_maps` will give.
    """
    pages = exact_pages(maps) if exact else compact_pages(maps)
    with atomic_path(path) as scratch:
        tifffile.imwrite(
            scratch,
            iter(pages.values()),
            shape=(len(pages), *maps.fov.shape),
            dtype=pages["fov"].dtype,
            photometric="minisblack",
            compression="zstd",
            compressionargs={"level": 1},
            rowsperstrip=maps.fov.shape[0],
            metadata={"retina_maps": FORMAT_VERSION, "pages": list(pages), **_describe(maps)},
            maxworkers=1,
        )
    return _with_pages(maps, pages)


def read_maps(path: Path) -> Maps:
    try:
        with tifffile.TiffFile(path) as tiff:
            header = json.loads(tiff.pages.first.description)
            if header["retina_maps"] > FORMAT_VERSION:
                raise RetinaError(
                    f"{path} holds maps of format {header['retina_maps']}, and this version reads up to "
                    f"{FORMAT_VERSION}: upgrade retina_core"
                )
            pages = dict(zip(header["pages"], tiff.asarray(maxworkers=1), strict=True))
    except (ValueError, KeyError, RuntimeError, struct.error) as error:
        raise RetinaError(f"{path} is damaged or is not a map file: delete it and run again") from error
    frame = {
        name: tuple(value) if isinstance(value, list) else value for name, value in header["frame"].items()
    }
    class_cell_px = header.get("class_cell_px", 1)
    return Maps(
        Frame(**frame),  # type: ignore[arg-type]
        **arrays_of(pages, class_cell_px),  # type: ignore[arg-type]
        class_cell_px=class_cell_px,
        disc=header["disc"] and Disc(**header["disc"]),
        fovea=header["fovea"] and tuple(header["fovea"]),
        quality=header["quality"],
        eye=header["eye"],
        ungradable=header["ungradable"],
        quality_grade=header.get("quality_grade"),
        rejected=header.get("rejected"),
        flags=tuple(header.get("flags", ())),
        **{name: np.array(header[name]) for name in OUTLINES if header.get(name)},
    )


def as_stored(maps: Maps) -> Maps:
    """What `read_maps` gives after a compact `write_maps`, without the file.

    Values are rounded, and are zero where a vessel is under 10% likely. Uncertainty is kept only on vessels.
    It and the shares of artery and vein are the same throughout each of the model's cells.
    """
    return _with_pages(maps, compact_pages(maps))


def _with_pages(maps: Maps, pages: Pages) -> Maps:
    return replace(maps, **arrays_of(pages, maps.class_cell_px))  # type: ignore[arg-type]


def _describe(maps: Maps) -> dict[str, Any]:
    header = {
        "frame": asdict(maps.frame),
        "disc": maps.disc and asdict(maps.disc),
        "fovea": maps.fovea,
        "quality": maps.quality,
        "eye": maps.eye,
        "ungradable": maps.ungradable,
        "quality_grade": maps.quality_grade,
        "rejected": maps.rejected,
        "flags": maps.flags,
        "class_cell_px": maps.class_cell_px,
        **{name: getattr(maps, name) for name in OUTLINES if getattr(maps, name) is not None},
    }
    return json.loads(json.dumps(header, default=lambda of_numpy: of_numpy.tolist()))
