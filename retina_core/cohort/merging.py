"""From each photograph's record to the cohort's tables, a block at a time and in the listing's order."""

import importlib
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from types import ModuleType
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from retina_core.cohort import derived
from retina_core.cohort.blocks import BlockRows
from retina_core.cohort.conventional_scale import write_images
from retina_core.cohort.entry import Entry
from retina_core.cohort.grouping import holds
from retina_core.cohort.job import Request
from retina_core.cohort.labels import label_columns
from retina_core.cohort.last_merge import Index, LastMerge, part_name
from retina_core.cohort.parts import PARTS
from retina_core.cohort.records import Records
from retina_core.cohort.selection import DOUBTFUL_SUBJECT
from retina_core.cohort.store import Store
from retina_core.cohort.stored_images import StoredImages
from retina_core.cohort.tables import derived_names, in_parts, link_or_copy, without_csv
from retina_core.columns.dictionary import DICTIONARY, dictionary_rows
from retina_core.columns.table import Table
from retina_core.columns.writing import arrow_schema, parquet_writer, to_arrow, write_csv_twin, write_table
from retina_core.pipeline.columns import IMAGES, with_sheet_columns
from retina_core.pipeline.fingerprint import Model

_ROW_GROUP = 4096
"""Rows of `images`, at least. The review page reads a whole group to show one."""


@dataclass
class Counts:
    """What run.json and the run's last words say of the rows."""

    rows: Counter[str] = field(default_factory=Counter)
    first_ids: dict[str, str] = field(default_factory=dict)
    """By the file's checksum."""

    def add(self, columns: Mapping[str, pa.ChunkedArray]) -> list[str | None]:
        """Count some rows, and give for each the id of an earlier one with the same bytes."""
        earlier = [
            first if sha256 and (first := self.first_ids.setdefault(sha256, image_id)) != image_id else None
            for image_id, sha256 in zip(
                *(columns[n].to_pylist() for n in ("image_id", "sha256")), strict=True
            )
        ]
        self.rows.update(columns["status"].to_pylist())
        self.rows["duplicates"] += len(earlier) - earlier.count(None)
        conditions = {
            "excluded": columns["excluded"],
            "corrected": pc.not_equal(columns["corrected"], ""),
            "impossible_scales": pc.match_substring(columns["flags"], "scale_impossible"),
            "subject_na": pc.equal(columns["subject"], DOUBTFUL_SUBJECT),
        }
        self.rows.update({name: int(holds(condition).sum()) for name, condition in conditions.items()})
        return earlier

    def totals(self) -> dict[str, int]:
        names = ("ok", "ungradable", "failed", "duplicates", "excluded", "corrected", "impossible_scales")
        return {name: self.rows[name] for name in (*names, "subject_na")}


def merge_records(
    store: Store, request: Request, corrections: Mapping[str, str], folder: Path
) -> tuple[dict[str, int], Model | None]:
    """Write every table into `folder`. Gives the counts, and what made the maps.

    `corrections` are the journal's stamps, taken before any record is read.
    """
    images, records = with_sheet_columns(request.extra_columns), Records(store, request)
    index = Index(store, records.key, corrections, in_parts=bool(in_parts(request)))
    # A camera's factor for approximate micrometres is known only after its last row.
    unscaled = folder / "images.arrow"
    with _parts_writer(folder, in_parts=index.in_parts) as write_parts:
        counts = _write_rows(unscaled, images, _batches(records, LastMerge(store, index), index, write_parts))
    write_images(unscaled, folder / "images.parquet", images)
    unscaled.unlink()
    write_derived(folder, images, [table for table in PARTS if table.name not in without_csv(request)])
    index.save(folder)
    return counts.totals(), records.model


def derived_modules() -> dict[str, ModuleType]:
    return {name: importlib.import_module(f"{derived.__name__}.{name}") for name in derived_names()}


def write_derived(folder: Path, images: Table, as_csv: list[Table]) -> None:
    """From the Parquet in `folder`: the tables for analysis, the dictionary and the CSV twins."""
    stored = StoredImages(folder / "images.parquet", images)
    # Nearly all of a CSV's time is spent inside Arrow, so a second thread halves the wait.
    with ThreadPoolExecutor(1) as thread:
        twin = thread.submit(write_csv_twin, stored.path, images)
        tables = [_write_one(name, module, stored) for name, module in derived_modules().items()]
        write_table(folder / "dictionary.parquet", DICTIONARY, dictionary_rows([images, *PARTS, *tables]))
        for table in as_csv:
            write_csv_twin(folder / f"{table.name}.parquet", table)
        twin.result()


def _write_one(name: str, module: ModuleType, images: StoredImages) -> Table:
    table, rows = module.derive(images)
    write_table(images.path.with_name(f"{name}.parquet"), table, rows)
    return table


def _batches(
    records: Records, last: LastMerge, index: Index, write_parts: Callable[[BlockRows], None]
) -> Iterator[tuple[list[Entry], list[pa.Table]]]:
    """Goes through the blocks, and yields the entries and rows of each row group of `images`."""
    entries: list[Entry] = []
    pieces: list[pa.Table] = []
    for block in records.blocks():
        rows = last.rows(block) or records.rows(block)
        records.check_model(rows.model)
        index.add(block, rows)
        write_parts(rows)
        entries += block.entries
        pieces.append(rows.images)
        if len(entries) >= _ROW_GROUP:
            yield entries, pieces
            entries, pieces = [], []
    if entries:
        yield entries, pieces


def _write_rows(path: Path, images: Table, batches: Iterator[tuple[list[Entry], list[pa.Table]]]) -> Counts:
    extra_names, counts = [column.name for column in images.columns[len(IMAGES.columns) :]], Counts()
    with (
        path.open("wb") as file,
        pa.ipc.new_file(file, arrow_schema(images)) as scratch,
        _in_background(scratch.write_table) as write,
    ):
        for entries, pieces in batches:
            rows = pa.concat_tables(pieces).combine_chunks()
            columns = dict(zip(rows.column_names, rows.columns, strict=True))
            columns |= label_columns(rows, entries, extra_names)
            write(to_arrow(images, columns | {"duplicate_of": counts.add(columns)}))
    return counts


@contextmanager
def _parts_writer(folder: Path, *, in_parts: bool) -> Iterator[Callable[[BlockRows], None]]:
    with ExitStack() as stack:
        writers = {
            table.name: _file_for_each(folder, table)
            if in_parts
            else stack.enter_context(parquet_writer(folder / f"{table.name}.parquet", table))
            for table in PARTS
        }

        def write(rows: BlockRows) -> None:
            for name, part in rows.parts.items():
                writers[name](part)

        yield stack.enter_context(_in_background(write))


@contextmanager
def _in_background(write: Callable[[Any], None]) -> Iterator[Callable[[Any], None]]:
    """Each piece is written by a second thread, mostly inside Arrow, while the caller makes the next."""
    with ThreadPoolExecutor(1) as thread:
        last = thread.submit(lambda: None)

        def hand_over(piece: Any) -> None:
            nonlocal last
            last.result()
            last = thread.submit(write, piece)

        yield hand_over
        last.result()


def _file_for_each(folder: Path, table: Table) -> Callable[[pa.Table | Path], None]:
    (folder / f"{table.name}.parquet").mkdir()
    paths = (folder / part_name(table.name, number) for number in count())

    def write(part: pa.Table | Path) -> None:
        if isinstance(part, Path):
            link_or_copy(part, next(paths))
        else:
            with parquet_writer(next(paths), table, split_bytes=True) as write_rows:
                write_rows(part)

    return write
