"""Reading a stored table some columns or rows at a time, so that it is never held whole."""

import os
import threading
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from retina_core.columns.table import Table
from retina_core.errors import RetinaError


class StoredTable:
    """One Parquet file of `table`'s format version. It stays open, and threads may share it."""

    def __init__(self, path: Path, table: Table) -> None:
        self.path, self.table = path, table
        self._file = pq.ParquetFile(pa.OSFile(os.fsencode(path)))
        self._reading = threading.Lock()
        self._remembered: dict[int, pa.Table] = {}
        stored = self._file.metadata
        version = (stored.metadata or {}).get(b"format_version", b"none").decode()
        if version != str(table.format_version):
            raise RetinaError(
                f"{path} has format version {version}, and this release reads version "
                f"{table.format_version}. Delete the file and run again."
            )
        self._starts = [0, *accumulate(stored.row_group(n).num_rows for n in range(stored.num_row_groups))]

    def read(self, columns: Sequence[str] | None = None) -> pa.Table:
        with self._reading:
            return self._file.read(columns, use_threads=False)

    def row_groups(self, columns: Sequence[str] | None = None) -> Iterator[pa.Table]:
        return (self._row_group(number, columns) for number in range(len(self._starts) - 1))

    def rows(self, start: int, count: int) -> pa.Table:
        """Quickest if stretches are asked for in order."""
        if not count:
            return self._file.schema_arrow.empty_table()
        first, last = (bisect_right(self._starts, row) - 1 for row in (start, start + count - 1))
        groups = pa.concat_tables(map(self._remembered_group, range(first, last + 1)))
        return groups.slice(start - self._starts[first], count)

    def _remembered_group(self, number: int) -> pa.Table:
        if (group := self._remembered.get(number)) is None:
            group = self._row_group(number)
            self._remembered = {number: group}
        return group

    def _row_group(self, number: int, columns: Sequence[str] | None = None) -> pa.Table:
        with self._reading:
            return self._file.read_row_group(number, columns, use_threads=False)
