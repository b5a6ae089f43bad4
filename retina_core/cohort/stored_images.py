"""The finished `images.parquet`, as the tables that follow from it and the report read it."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from retina_core.cohort.grouping import numbers
from retina_core.cohort.selection import SELECTING, Selection
from retina_core.columns.stored import StoredTable
from retina_core.columns.table import Table
from retina_core.pipeline.columns import IMAGES

_COLUMNS_AT_ONCE = 16


class StoredImages(StoredTable):
    def __init__(self, path: Path, table: Table = IMAGES) -> None:
        super().__init__(path, table)
        self.selection = Selection.of(self.read(SELECTING))

    def each_column(self, names: Sequence[str], rows: np.ndarray) -> Iterator[tuple[str, np.ndarray]]:
        """Some rows of numeric columns."""
        for start in range(0, len(names), _COLUMNS_AT_ONCE):
            part = self.read(names[start : start + _COLUMNS_AT_ONCE])
            yield from ((name, numbers(part[name])[rows]) for name in part.column_names)
