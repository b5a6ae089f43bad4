"""Writing a table as Parquet with a CSV twin, in the schema that its declaration gives."""

import codecs
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeAlias

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv
import pyarrow.parquet as pq

from retina_core.columns.stored import StoredTable
from retina_core.columns.table import Table
from retina_core.files import atomic_path

Rows: TypeAlias = Sequence[Mapping[str, Any]] | Mapping[str, Any] | pa.Table
"""A list of rows, a mapping of columns, or an Arrow table."""

_CODEC = "snappy"
"""Some builds of R's arrow package lack zstd."""
_FORMULA = r"^[\s\x00-\x1f]*[=+@-]|^[\t\r]"
_NUMBER = r"^[+-]?[0-9]*[.,]?[0-9]+$"


@lru_cache(maxsize=16)
def arrow_schema(table: Table) -> pa.Schema:
    fields = [
        pa.field(c.name, pa.type_for_alias(c.type), metadata={"unit": c.unit, "meaning": c.meaning})
        for c in table.columns
    ]
    return pa.schema(fields, metadata={"table": table.name, "format_version": str(table.format_version)})


def to_arrow(table: Table, rows: Rows) -> pa.Table:
    """`rows` in the table's schema. A column left out is null, and so is NaN; an undeclared one is a bug."""
    schema = arrow_schema(table)
    if isinstance(rows, pa.Table):
        if rows.schema.equals(schema, check_metadata=True):
            return rows
        rows = dict(zip(rows.column_names, rows.columns, strict=True))
    elif not isinstance(rows, Mapping):
        rows = {name: [row.get(name) for row in rows] for name in set().union(*rows)}
    if undeclared := set(rows) - set(schema.names):
        raise ValueError(f"the table {table.name} declares no column {sorted(undeclared)}")
    length = max((len(values) for values in rows.values()), default=0)
    arrays = [
        _as_array(rows[field.name], field.type) if field.name in rows else pa.nulls(length, field.type)
        for field in schema
    ]
    return pa.table(arrays, schema=schema)


def write_table(path: Path, table: Table, rows: Rows) -> None:
    """Write `path`, a .parquet file, and the .csv beside it. Each appears whole or not at all."""
    whole = to_arrow(table, rows)
    with parquet_writer(path, table) as write:
        write(whole)
    _write_csv(path.with_suffix(".csv"), table, [whole], [whole])


@contextmanager
def parquet_writer(
    path: Path, table: Table, *, split_bytes: bool = False
) -> Iterator[Callable[[Rows], None]]:
    """For tables too large to hold: each call writes a row group. `write_csv_twin` adds the CSV.

    With `split_bytes` a rounded table is a quarter smaller, but a few readers lack the encoding.
    """
    floats = [column.name for column in table.columns if column.type == "float64"]
    # Measures seldom repeat and lie in no order, so their dictionaries and ranges would only cost time.
    labels = [column.name for column in table.columns if column.type != "float64"]
    options = {"compression": _CODEC, "use_dictionary": labels, "write_statistics": labels}
    options["use_byte_stream_split"] = floats if split_bytes else []
    with (
        atomic_path(path) as scratch,
        scratch.open("wb") as file,
        pq.ParquetWriter(file, arrow_schema(table), **options) as parquet,
    ):
        yield lambda rows: parquet.write_table(to_arrow(table, rows))


def write_csv_twin(path: Path, table: Table) -> None:
    """Write the .csv beside `path`, which is a .parquet file or a folder of parts."""
    files = sorted(path.iterdir()) if path.is_dir() else [path]
    texts = [column.name for column in table.columns if column.type == "string"]
    _write_csv(
        path.with_suffix(".csv"),
        table,
        (group for file in files for group in StoredTable(file, table).row_groups()),
        (group for file in files for group in StoredTable(file, table).row_groups(texts)),
    )


def _write_csv(path: Path, table: Table, parts: Iterable[pa.Table], texts: Iterable[pa.Table]) -> None:
    """If the header or `texts` go beyond ASCII it has a byte order mark, or Excel would show "µm" wrongly.

    Plain ASCII gets none, since older readers take the mark for a part of the first column's name.
    """
    names = _as_text(pa.array(arrow_schema(table).names)).to_pylist()
    # A float32 holds a rounded number exactly, and is written without ten more digits that mean nothing.
    kinds = ("float32" if table.is_rounded and c.type == "float64" else c.type for c in table.columns)
    schema = pa.schema(zip(names, kinds, strict=True))
    with atomic_path(path) as scratch, scratch.open("wb") as file:
        if not ("".join(names).isascii() and all(map(_is_ascii, texts))):
            file.write(codecs.BOM_UTF8)
        with pyarrow.csv.CSVWriter(file, schema) as csv:
            for part in filter(len, parts):
                safe = [_as_text(column) if column.type == pa.string() else column for column in part.columns]
                csv.write_table(pa.table(safe, schema=schema))


def _is_ascii(rows: pa.Table) -> bool:
    texts = (column for column in rows.columns if column.type == pa.string())
    return all(pc.all(pc.string_is_ascii(column), min_count=0).as_py() for column in texts)


def read_table(path: Path, table: Table, columns: Sequence[str] | None = None) -> pa.Table:
    """Read a stored table, or some of its columns, refusing another format version."""
    return StoredTable(path, table).read(columns)


def _as_array(values: Any, kind: pa.DataType) -> pa.Array | pa.ChunkedArray:
    if isinstance(values, pa.Array | pa.ChunkedArray):
        return values.cast(kind)
    return pa.array(values, kind, from_pandas=True)


def _as_text(column: pa.Array | pa.ChunkedArray) -> pa.Array | pa.ChunkedArray:
    """Put an apostrophe before what a spreadsheet would run as a formula."""
    formula = pc.match_substring_regex(column, _FORMULA)
    if not pc.any(formula).as_py():
        return column
    formula = pc.and_not(formula, pc.match_substring_regex(column, _NUMBER))
    return pc.if_else(formula, pc.utf8_replace_slice(column, 0, 0, "'"), column)
