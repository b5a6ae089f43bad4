"""Approximate micrometres: one factor for each camera, from the usual size of the adult eye.

A factor for each photograph would make every eye the same size. One for a camera keeps the differences
between its eyes, and removes those between cameras.
"""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from retina_core.cohort.formats import FORMATTING, Formats, join_guesses
from retina_core.cohort.grouping import Groups, holds, numbers
from retina_core.cohort.selection import SELECTING, Selection
from retina_core.columns.table import Table
from retina_core.columns.writing import parquet_writer
from retina_core.measure.landmarks import DISC_TO_FOVEA_MM
from retina_core.pipeline.columns import APPROXIMATED

DISC_DIAMETER_MM = 1.8
COMPARABLE = 1.15
"""Lengths in pixels are taken together only where the factors differ by less than this ratio."""
_ENOUGH_FOVEAS = 10
_NO_FACTOR = "*_approx*: no photograph of this camera that counts shows the optic disc"
_LANDMARKS = ("disc_x_px", "disc_y_px", "disc_diameter_px", "fovea_x_px", "fovea_y_px")
SCALING = tuple(dict.fromkeys((*SELECTING, *FORMATTING, *_LANDMARKS)))


@dataclass(frozen=True)
class Scales:
    """The arrays have an entry for each of `cameras`."""

    cameras: Groups
    """The rows of one camera at one resolution. Those without a camera form a group that has no factor."""
    field_size_px: np.ndarray
    by_fovea: np.ndarray
    n_basis: np.ndarray
    median_px: np.ndarray

    @classmethod
    def of(cls, rows: pa.Table) -> Self:
        """`rows` has the columns `SCALING` of all of `images`."""
        formats = Formats.of(rows)
        cameras = formats.resolutions()
        counts = Selection.of(rows).counted(cameras.of_row) & holds(rows["camera"].is_valid())
        x, y, disc, fovea_x, fovea_y = (np.where(counts, numbers(rows[name]), np.nan) for name in _LANDMARKS)
        distance = np.hypot(fovea_x - x, fovea_y - y)
        distance[distance == 0] = np.nan
        foveas, discs = cameras.count(np.isfinite(distance)), cameras.count(np.isfinite(disc))
        by_fovea = foveas >= np.minimum(_ENOUGH_FOVEAS, discs / 2)
        return cls(
            cameras,
            cameras.medians(formats.sizes_px[formats.groups.of_row, 0]),
            by_fovea,
            np.where(by_fovea, foveas, discs),
            np.where(by_fovea, cameras.medians(distance), cameras.medians(disc)),
        )

    @property
    def assumed_um(self) -> np.ndarray:
        return 1000 * np.where(self.by_fovea, DISC_TO_FOVEA_MM, DISC_DIAMETER_MM)

    @property
    def um_per_px(self) -> np.ndarray:
        return self.assumed_um / self.median_px


def write_images(rows: Path, path: Path, images: Table) -> None:
    """Write `images` as Parquet from an Arrow file of its rows, adding what follows from the cameras."""
    with pa.OSFile(os.fsencode(rows)) as file, parquet_writer(path, images) as write:
        reader = pa.ipc.open_file(file)
        if not reader.num_record_batches:
            return
        camera, factors = _cameras_and_factors(file, reader.schema)
        start = 0
        for batch in _batches(reader):
            part = slice(start, start + len(batch))
            write(_scaled(batch, factors[part]) | {"camera": camera[part]})
            start += len(batch)


def _cameras_and_factors(file: pa.NativeFile, schema: pa.Schema) -> tuple[pa.ChunkedArray, np.ndarray]:
    wanted = pa.ipc.IpcReadOptions(included_fields=[schema.get_field_index(name) for name in SCALING])
    # `take` copies: a selection alone would keep each whole batch in memory.
    batches = _batches(pa.ipc.open_file(file, options=wanted))
    whole = pa.concat_tables(batch.take(np.arange(len(batch))) for batch in batches)
    camera = join_guesses(whole)
    scales = Scales.of(whole.drop_columns("camera").append_column("camera", camera))
    return camera, scales.um_per_px[scales.cameras.of_row]


def _batches(reader: pa.ipc.RecordBatchFileReader) -> Iterator[pa.Table]:
    return (pa.table(reader.get_batch(number)) for number in range(reader.num_record_batches))


def _scaled(rows: pa.Table, um_per_px: np.ndarray) -> dict[str, object]:
    columns = dict(zip(rows.column_names, rows.columns, strict=True))
    columns |= {approx: numbers(rows[name]) * um_per_px for approx, name in APPROXIMATED.items()}
    lacking = holds(pc.equal(rows["status"], "ok")) & np.isnan(um_per_px)
    explained = pc.binary_join_element_wise(_NO_FACTOR, rows["null_reasons"], "; ", null_handling="skip")
    return columns | {
        "um_per_px_approx": um_per_px,
        "null_reasons": pc.if_else(lacking, explained, rows["null_reasons"]),
    }
