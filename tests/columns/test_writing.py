import codecs
import csv
from dataclasses import replace

import pandas as pd
import pyarrow.parquet as pq
import pytest

from retina_core.columns.table import Column, Table
from retina_core.columns.writing import parquet_writer, read_table, to_arrow, write_csv_twin, write_table
from retina_core.errors import RetinaError

TABLE = Table(
    "things", "thing", (Column("=name", "string", "", "Text."), Column("x", "float64", "px", "Size."))
)


def test_formulas_stay_text_in_the_csv_and_untouched_in_parquet(tmp_path):
    names = ["=1+1", "-a.jpg", "+b", "@c", " =d", "-1.5", 'e,"f"\n眼', "007"]
    write_table(tmp_path / "t.parquet", TABLE, {"=name": names})
    assert read_table(tmp_path / "t.parquet", TABLE)["=name"].to_pylist() == names
    with (tmp_path / "t.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [row[0] for row in csv.reader(file)] == ["'=name", *(f"'{n}" for n in names[:5]), *names[5:]]


@pytest.mark.parametrize("rows", [[], [{"x": float("nan")}], {"x": [None]}])
def test_the_schema_does_not_depend_on_the_data(tmp_path, rows):
    write_table(tmp_path / "t.parquet", TABLE, rows)
    stored = read_table(tmp_path / "t.parquet", TABLE)
    assert [str(kind) for kind in stored.schema.types] == ["string", "double"]
    assert stored["x"].null_count == stored.num_rows == len(rows)
    assert stored.schema.field("x").metadata[b"unit"] == b"px"


def test_a_failed_write_leaves_the_old_table(tmp_path):
    write_table(tmp_path / "t.parquet", TABLE, [{"x": 1.0}])
    with pytest.raises(ValueError, match="no column"), parquet_writer(tmp_path / "t.parquet", TABLE) as write:
        write([{"x": 2.0}])
        write([{"y": 3.0}])
    assert read_table(tmp_path / "t.parquet", TABLE)["x"].to_pylist() == [1.0]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["t.csv", "t.parquet"]


def test_another_format_version_is_refused(tmp_path):
    write_table(tmp_path / "t.parquet", replace(TABLE, format_version=2), [])
    with pytest.raises(RetinaError, match="format version 2"):
        read_table(tmp_path / "t.parquet", TABLE)


@pytest.mark.parametrize(("unit", "marked"), [("µm", True), ("px", False)])
def test_a_csv_is_marked_as_utf8_if_it_needs_to_be(tmp_path, unit, marked):
    with parquet_writer(tmp_path / "t.parquet", TABLE) as write:
        write([{"=name": "first"}])
        write([])
        write([{"=name": unit}])
    write_csv_twin(tmp_path / "t.parquet", TABLE)
    assert (tmp_path / "t.csv").read_bytes().startswith(codecs.BOM_UTF8) == marked
    assert list(pd.read_csv(tmp_path / "t.csv")["'=name"]) == ["first", unit]
    assert len(list(tmp_path.iterdir())) == 2


def test_parquet_is_written_with_snappy_and_zstd_is_still_read(tmp_path):
    write_table(tmp_path / "t.parquet", TABLE, [{"x": 1.0}])
    assert pq.read_metadata(tmp_path / "t.parquet").row_group(0).column(1).compression == "SNAPPY"
    pq.write_table(to_arrow(TABLE, [{"x": 2.0}]), tmp_path / "t.parquet", compression="zstd")
    assert read_table(tmp_path / "t.parquet", TABLE)["x"].to_pylist() == [2.0]
