"""Grouping a table's rows by whole columns at a time, as 200,000 rows need."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import pyarrow as pa


def numbers(column: pa.ChunkedArray) -> np.ndarray:
    """Floats, with NaN for null."""
    return np.asarray(column.to_numpy(), float)


def holds(condition: pa.ChunkedArray) -> np.ndarray:
    """Bools, with False for null."""
    return np.asarray(condition.fill_null(False).to_numpy(zero_copy_only=False), bool)


def labelled(column: pa.ChunkedArray) -> tuple[np.ndarray, list[str]]:
    """Each row's place among the distinct labels, or -1 for null; and those, in order of appearance."""
    encoded = column.combine_chunks().dictionary_encode()
    return encoded.indices.fill_null(-1).to_numpy().astype(np.int64), encoded.dictionary.to_pylist()


@dataclass(frozen=True)
class Groups:
    of_row: np.ndarray
    """Each row's group. Groups are numbered from 0, in the order of their keys."""
    first_rows: np.ndarray

    @classmethod
    def by(cls, *keys: np.ndarray) -> Self:
        """Rows are of one group if they agree in every key, which is an integer of -1 or more."""
        of_row = first_rows = np.zeros(len(keys[0]), np.int64)
        for key in keys:
            joined = of_row * (key.max(initial=0) + 2) + key + 1
            _, first_rows, of_row = np.unique(joined, return_index=True, return_inverse=True)
        return cls(of_row, first_rows)

    def __len__(self) -> int:
        return len(self.first_rows)

    def count(self, where: np.ndarray | slice = slice(None)) -> np.ndarray:
        return np.bincount(self.of_row[where], minlength=len(self))

    def extremes(self, values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Each group's least and greatest value, and NaN if it has none."""
        least, greatest = np.full((2, len(self)), np.nan)
        np.fmin.at(least, self.of_row, values)
        np.fmax.at(greatest, self.of_row, values)
        return least, greatest

    def medians(self, values: np.ndarray) -> np.ndarray:
        """NaN for a group without a value."""
        sizes, known = self.count(), self.count(np.isfinite(values))
        # As np.lexsort, but several times quicker: small integers are sorted by counting.
        order = np.argsort(values)
        groups = self.of_row.astype(np.min_scalar_type(len(self)))[order]
        starts, ranked = np.cumsum(sizes) - sizes, values[order[np.argsort(groups, kind="stable")]]
        return (ranked[starts + np.maximum(known - 1, 0) // 2] + ranked[starts + known // 2]) / 2
