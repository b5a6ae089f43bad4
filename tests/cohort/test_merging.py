import numpy as np
import pyarrow.parquet as pq
import pytest

from retina_core.cohort.entry import Entry
from retina_core.cohort.parts import unpack_parts
from retina_core.cohort.store import Store
from retina_core.pipeline.columns import IMAGES
from tests.cohort.made_up import merge_listed, parts, write_record

# id, subject, eye in the sheet, checksum, AVR, number of segments
COHORT = [
    ("a", "s1", "left", "1", 0.5, 2),
    ("b", "s1", "left", "2", 0.7, 0),
    ("c", "s1", None, "3", 0.9, 1),
    ("copy", "s1", "left", "1", 0.5, 2),
    ("d", "s2", "left", "4", None, 1),
    ("e", None, None, "5", 0.1, 0),
]


@pytest.fixture(scope="module")
def tables(tmp_path_factory):
    store, entries = Store(tmp_path_factory.mktemp("out")), []
    for name, subject, eye, checksum, avr, count in COHORT:
        entries.append(Entry(name, name, f"/{name}", subject=subject, extra=("061", "mine")))
        write_record(store, entries[-1], checksum, {"eye": eye or "right", "avr": avr}, [avr] * count)
    gone = Entry("gone", "gone", "/gone", problem="the file is missing", subject="s3", extra=(None, None))
    counts = merge_listed(store, [*entries, gone], ["age", "status"])["counts"]
    assert (counts["ok"], counts["failed"], counts["duplicates"]) == (6, 1, 1)
    return {path.stem: pq.read_table(path).to_pydict() for path in store.results.glob("tables/*.parquet")}


def test_rows_keep_the_listing_order_and_the_sheets_columns(tables):
    images = tables["images"]
    assert list(images) == [column.name for column in IMAGES.columns] + ["age", "sheet_status"]
    assert images["duplicate_of"] == [None, None, None, "a", None, None, None]
    assert (images["age"][0], images["status"][-1], images["reason"][-1]) == (
        "061",
        "failed",
        "the file is missing",
    )


def test_segments_stay_with_their_photograph(tables):
    assert tables["segments"]["image_id"] == ["a", "a", "c", "copy", "copy", "d"]
    assert tables["segments"]["width_px"] == pytest.approx([0.5, 0.5, 0.9, 0.5, 0.5, None])


def test_a_subject_is_the_mean_of_its_eyes(tables):
    subjects = tables["subjects"]
    assert subjects["subject"] == ["s1", "s2", "s3"]
    assert (subjects["n_images"], subjects["n_used"], subjects["n_left"]) == ([4, 1, 1], [3, 1, 0], [2, 1, 0])
    assert subjects["avr"] == [pytest.approx((0.6 + 0.9) / 2), None, None]
    assert (subjects["left_avr"][0], subjects["right_avr"][0]) == pytest.approx((0.6, 0.9))


def test_the_dictionary_explains_every_column(tables):
    dictionary = tables["dictionary"]
    explained = set(zip(dictionary["table"], dictionary["name"], strict=True))
    assert explained == {(table, name) for table in tables.keys() - {"dictionary"} for name in tables[table]}
    assert all(dictionary["meaning"])


def test_segments_are_stored_to_six_digits_with_nulls_for_what_is_no_number():
    widths = [0, 1, -1234.56789, 2e-9, 1.99999999, *np.random.default_rng(0).lognormal(0, 5, 1000)]
    others = [None, float("nan"), float("inf"), -float("inf")]
    stored = unpack_parts(["a"], [parts([*others, *widths])])["segments"]["width_px"].to_pylist()
    assert stored[:6] == [*[None] * 4, 0, 1]
    assert stored[4:] == pytest.approx(widths, rel=5e-7, abs=0)
