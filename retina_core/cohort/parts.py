"""The tables to which each photograph adds several rows, and how a record stores those."""

import base64
import json
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain
from typing import TYPE_CHECKING, Any

import numpy as np
from pydantic_core import from_json, to_json

from retina_core.columns.table import Table
from retina_core.measure.columns import SEGMENTS
from retina_core.measure.region_table import REGION_TABLE

if TYPE_CHECKING:
    import pyarrow as pa

    from retina_core.measure.photograph import Measurements

PARTS = tuple(replace(table, is_rounded=True) for table in (SEGMENTS, REGION_TABLE))
"""Each starts with `image_id`, and `Measurements` has its other columns under the table's name."""
_FLOATS = {table.name: {c.name for c in table.columns if c.type == "float64"} for table in PARTS}
_LEVEL = 4
_UPPER_HALF = np.dtype("<u4")

_Columns = Mapping[str, Sequence[Any]]


def pack_parts(measured: "Measurements | None") -> bytes:
    return _packed({table.name: getattr(measured, table.name) for table in PARTS}) if measured else b""


def repacked(line: bytes) -> bytes:
    """From a record of format 3, which had all columns as JSON, compressed and in base 64."""
    import imagecodecs

    parts = json.loads(imagecodecs.zstd_decode(base64.b64decode(line))) if line.strip() else {}
    return _packed(parts) if parts else b""


def unpack_parts(image_ids: Sequence[str], packed: Sequence[bytes]) -> dict[str, "pa.Table"]:
    """The rows of some photographs, by table."""
    parts = {image_id: _unpacked(data) for image_id, data in zip(image_ids, packed, strict=True) if data}
    return {t.name: _joined(t, list(parts), [each[t.name] for each in parts.values()]) for t in PARTS}


def _joined(table: Table, image_ids: list[str], photographs: list[_Columns]) -> "pa.Table":
    # Workers only pack, and are spared these imports.
    import pyarrow as pa

    from retina_core.columns.writing import to_arrow

    if not photographs:
        return to_arrow(table, {})
    lengths = [len(photograph[table.columns[1].name]) for photograph in photographs]
    columns = {"image_id": pa.array(image_ids).take(np.repeat(np.arange(len(lengths)), lengths))}
    for column in table.columns[1:]:
        values = [photograph[column.name] for photograph in photographs]
        columns[column.name] = np.concatenate(values) if column.type == "float64" else list(chain(*values))
    return to_arrow(table, columns)


def _packed(parts: Mapping[str, _Columns]) -> bytes:
    """Deflated: a line of JSON in which each column of floats is only its length, and then all floats."""
    head: dict[str, dict[str, Any]] = {name: dict(columns) for name, columns in parts.items()}
    floats = []
    for table, columns in head.items():
        for name in filter(_FLOATS[table].__contains__, list(columns)):
            floats += columns[name]
            columns[name] = len(columns[name])
    # Each plane is a block of its own, so that it is coded by the frequencies of its own bytes.
    deflater = zlib.compressobj(_LEVEL)
    blocks = (to_json(head) + b"\n", *(row.tobytes() for row in _as_planes(np.array(floats, float))))
    return b"".join(deflater.compress(b) + deflater.flush(zlib.Z_BLOCK) for b in blocks) + deflater.flush()


def _unpacked(data: bytes) -> dict[str, dict[str, Any]]:
    head, _, planes = zlib.decompress(data).partition(b"\n")
    parts, numbers, start = from_json(head), _from_planes(planes), 0
    for columns in parts.values():
        for name, length in columns.items():
            if isinstance(length, int):
                columns[name], start = numbers[start : start + length], start + length
    return parts


def _as_planes(numbers: np.ndarray) -> np.ndarray:
    """(4, n): the upper bytes of each, rounded. It moves by under 5 parts in 10 million; infinity is null."""
    bits = np.where(np.isfinite(numbers), numbers, np.nan).view(np.uint64)
    return ((bits + (1 << 31)) >> 32).astype(_UPPER_HALF).view(np.uint8).reshape(-1, 4).T


def _from_planes(data: bytes) -> np.ndarray:
    upper = np.stack(tuple(np.frombuffer(data, np.uint8).reshape(4, -1)), axis=1).view(_UPPER_HALF)[:, 0]
    return (upper.astype(np.uint64) << 32).view(float)
