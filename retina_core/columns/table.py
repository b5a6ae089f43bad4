"""A table's declaration, from which its Arrow schema and its data dictionary come."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Column:
    name: str
    type: Literal["string", "float64", "int64", "bool"]
    unit: str
    meaning: str


@dataclass(frozen=True)
class Table:
    name: str
    row: str
    """What one row stands for."""
    columns: tuple[Column, ...]
    format_version: int = 1
    is_rounded: bool = False
    """Its floats have only the upper half of their bytes, which is six digits or seven."""
