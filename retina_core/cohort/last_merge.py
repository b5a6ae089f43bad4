"""Taking a block's rows from the present tables, if nothing that made them has changed.

The tables' index says where each block lies in them, and keeps each row's own values of the columns that
`images` overwrites. The records remain the source: without the index, or with a table that is not as it was
written, the merge only takes longer.
"""

import json
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from retina_core import cohort
from retina_core.cohort.blocks import Block, BlockRows
from retina_core.cohort.grouping import holds
from retina_core.cohort.labels import OVERRULED
from retina_core.cohort.parts import PARTS
from retina_core.cohort.store import Store
from retina_core.columns.stored import StoredTable
from retina_core.columns.table import Table
from retina_core.digests import digest
from retina_core.errors import RetinaError
from retina_core.files import atomic_path
from retina_core.pipeline.columns import IMAGES
from retina_core.pipeline.fingerprint import Model

FORMAT_VERSION = 1
_OVERWRITTEN = [*OVERRULED, "null_reasons"]
_UNREADABLE = (OSError, ValueError, KeyError, TypeError, RetinaError, pa.ArrowException)


class _Place(NamedTuple):
    file: str
    """Relative to `tables`."""
    start: int = 0
    length: int | None = None
    """In rows. None if the block has the file to itself."""


def part_name(table: str, number: int) -> str:
    """A block's file, if the table is in parts. Readers take the files in the order of their names."""
    return f"{table}.parquet/part-{number:06}.parquet"


class Index:
    """Of the tables that are being written.

    `key` is a digest of what is asked of the records, and `corrections` are the journal's stamps.
    """

    def __init__(self, store: Store, key: str, corrections: Mapping[str, str], *, in_parts: bool) -> None:
        self.path, self.corrections, self.in_parts = store.work / "merged.parquet", corrections, in_parts
        self.key = digest(FORMAT_VERSION, cohort.METHOD_VERSION, key, repr((IMAGES, PARTS)))
        self._blocks: dict[str, dict[str, Any]] = {}
        self._own: list[pa.Table] = []
        self._lengths: Counter[str] = Counter()

    def add(self, block: Block, rows: BlockRows) -> None:
        places = {IMAGES.name: self._next_place(IMAGES.name, rows.images)}
        for name, part in rows.parts.items():
            own_file = _Place(part_name(name, len(self._blocks)))
            places[name] = own_file if self.in_parts else self._next_place(name, part)
        self._blocks[block.key] = {"model": rows.model and asdict(rows.model), "places": places}
        self._own.append(rows.images.select(_OVERWRITTEN))

    def save(self, folder: Path) -> None:
        """The tables are finished, in `folder`. Their files keep their stamps when they are moved."""
        files = {place.file for block in self._blocks.values() for place in block["places"].values()}
        fields = {"key": self.key, "corrections": self.corrections, "blocks": self._blocks}
        fields["files"] = {file: _stamp(folder / file) for file in sorted(files)}
        own = pa.concat_tables(self._own).replace_schema_metadata({"index": json.dumps(fields)})
        with atomic_path(self.path) as scratch, scratch.open("wb") as file:
            pq.write_table(own, file)

    def _next_place(self, table: str, rows: pa.Table) -> _Place:
        self._lengths[table] += len(rows)
        return _Place(f"{table}.parquet", self._lengths[table] - len(rows), len(rows))


class LastMerge:
    """The present tables, as far as they can serve for those that `new` is the index of."""

    def __init__(self, store: Store, new: Index) -> None:
        self._folder, self._links = store.results / "tables", new.in_parts
        self._blocks: dict[str, dict[str, Any]] = {}
        self._open: dict[str, StoredTable] = {}
        with suppress(*_UNREADABLE), new.path.open("rb") as file:
            self._own = pq.ParquetFile(file).read()
            index = json.loads(self._own.schema.metadata[b"index"])
            if index["key"] == new.key:
                self._blocks = self._unchanged(index, new.corrections)

    def rows(self, block: Block) -> BlockRows | None:
        if found := self._blocks.get(block.key):
            places = {name: _Place(*place) for name, place in found["places"].items()}
            with suppress(*_UNREADABLE):
                return BlockRows(
                    self._images(places[IMAGES.name]),
                    {table.name: self._part(table, places[table.name]) for table in PARTS},
                    found["model"] and Model(**found["model"]),
                )
        return None

    def _unchanged(self, index: dict[str, Any], corrections: Mapping[str, str]) -> dict[str, dict[str, Any]]:
        """The blocks whose files are as they were written, and whose corrections are the same."""
        intact = {file for file, stamp in index["files"].items() if _stamp(self._folder / file) == stamp}
        changed = [sha256 for sha256, _ in corrections.items() ^ index["corrections"].items()]
        checksums = self._file(IMAGES).read(["sha256"])[0]
        is_changed = holds(pc.is_in(checksums, pa.array(changed, pa.string())))
        return {
            key: block
            for key, block in index["blocks"].items()
            for _, start, count in [block["places"][IMAGES.name]]
            if intact.issuperset(place[0] for place in block["places"].values())
            and not np.any(is_changed[start : start + count])
        }

    def _images(self, place: _Place) -> pa.Table:
        """The merge overwrites the other columns that come from the sheet or from the whole cohort."""
        assert place.length
        rows = self._file(IMAGES).rows(place.start, place.length).select(range(len(IMAGES.columns)))
        own = self._own.slice(place.start, place.length)
        for field in own.schema:
            rows = rows.set_column(rows.schema.get_field_index(field.name), field, own[field.name])
        return rows

    def _part(self, table: Table, place: _Place) -> pa.Table | Path:
        if place.length is not None:
            return self._file(table).rows(place.start, place.length)
        path = self._folder / place.file
        return path if self._links else StoredTable(path, table).read()

    def _file(self, table: Table) -> StoredTable:
        if table.name not in self._open:
            self._open[table.name] = StoredTable(self._folder / f"{table.name}.parquet", table)
        return self._open[table.name]


def _stamp(path: Path) -> list[int] | None:
    """Without the time of the last change of status, which linking and renaming alter."""
    with suppress(FileNotFoundError, NotADirectoryError):
        status = path.stat()
        return [status.st_size, status.st_mtime_ns]
    return None
