"""Tables that were brought up to date are those that a first merge writes."""

import os
import random
import shutil
from dataclasses import replace

import pandas as pd
import pyarrow.parquet as pq
import pytest

from retina_core.cohort import blocks, merging, tables
from retina_core.cohort.entry import Entry
from retina_core.cohort.records import Records
from retina_core.cohort.store import Store
from retina_core.cohort.worker import Worker
from retina_core.corrections.apply import corrections_key
from retina_core.corrections.journal import Journal
from retina_core.corrections.kinds import Checked, Exclude, MoveDisc
from retina_core.digests import checksum
from retina_core.errors import RetinaError
from retina_core.pipeline.fingerprint import Model
from tests.cohort.made_up import USUAL, merge_listed, parts, write_record

SIZE = 40


class Cohort:
    """Made-up records and their sheet. Each change is one that a user can make between two runs."""

    def __init__(self, folder, seed):
        self.store, self.random, self.entries, self.own = Store(folder), random.Random(seed), [], []
        self.add(SIZE)

    def merge(self):
        return merge_listed(self.store, self.entries, self.own)

    def add(self, count=4):
        for _ in range(count):
            name = f"{self.random.getrandbits(32)}.jpg"
            entry = self._screened(self._labelled(Entry(name, name, f"/{name}")))
            self.entries.insert(self.random.randint(0, len(self.entries)), entry)

    def remove(self):
        for _ in range(4):
            self.entries.pop(self._any())

    def replace(self):
        place = self._any()
        self.entries[place] = self._screened(self.entries[place])

    def fail(self):
        self.store.write_failure(self.entries[self._any()], "unreadable", keep=True)

    def correct(self):
        for correction in (
            Exclude(reason="drusen"),
            Checked(),
            MoveDisc(diameter_px=self.random.random() + 99),
        ):
            content = self.store.read(self.entries[self._any()]).fingerprint.content
            Journal(self.store.results).add(content, correction, image_id="")

    def withdraw_corrections(self):
        shutil.rmtree(self.store.results / "corrections")

    def edit_sheet(self):
        self.own = ["âge"] if not self.own else []
        self.entries = [self._labelled(entry) for entry in self.entries]

    def reorder(self):
        self.entries = self.entries[17:] + self.entries[:17]

    def _any(self):
        return self.random.randrange(len(self.entries))

    def _labelled(self, entry):
        pick = self.random.choice
        labels = (
            pick("abcde"),
            pick(["1", "2", None]),
            pick(["Canon", None, None]),
            pick(["yes", *[None] * 4]),
        )
        return Entry(*entry[:9], *labels, tuple(pick(["61", None]) for _ in self.own))

    def _screened(self, entry):
        pick, entry = self.random.choice, entry._replace(stamp=str(self.random.random()))
        width_px = pick([2000, 2004, 900])  # The first two pass for one camera.
        values = USUAL | {
            "image_width_px": width_px,
            "camera": f"guess: {width_px}",
            "camera_source": "guess",
        }
        values |= {"crae_px": self.random.random(), "fovea_x_px": self.random.uniform(400, 500)}
        if width_px == 900:
            values |= {"disc_diameter_px": None, "disc_x_px": None, "null_reasons": "disc*: not found"}
        widths = [self.random.random() for _ in range(self.random.randrange(4))]
        write_record(self.store, entry, checksum(b"%d" % self.random.randrange(3 * SIZE)), values, widths)
        return entry


@pytest.fixture(autouse=True)
def small_sizes(monkeypatch):
    """A cohort has about ten blocks, and its long tables go into parts as soon as it grows."""
    monkeypatch.setattr(blocks, "BLOCK_SIZE", 4)
    monkeypatch.setattr(merging, "_ROW_GROUP", 15)
    monkeypatch.setattr(tables, "ONE_FILE_UP_TO", SIZE)


@pytest.fixture(autouse=True)
def measured_without_maps(monkeypatch):
    def measure(worker, entry):
        record = worker._store.read(entry)
        corrections = Journal(worker._store.results).read(record.fingerprint.content)
        made = replace(record.fingerprint, corrections=corrections_key(corrections))
        sizes = [c.diameter_px for c in corrections if isinstance(c, MoveDisc)]
        values = record.values | {"avr": sum(sizes), "corrected": "disc" if sizes else None}
        worker._store.write(entry, replace(record, fingerprint=made, values=values, parts=parts(sizes)))

    monkeypatch.setattr(Worker, "__call__", measure)


@pytest.fixture
def blocks_read(monkeypatch):
    read, rows = [], Records.rows
    monkeypatch.setattr(Records, "rows", lambda records, block: read.append(block) or rows(records, block))
    return read


def contents(store):
    """Each CSV's bytes, and each Parquet table as pyarrow reads it."""
    return {
        path.name: path.read_bytes() if path.suffix == ".csv" else pq.read_table(path)
        for path in store.results.glob("tables/*.[cp]*")
    }


def assert_as_afresh(cohort, folder):
    counts, afresh = cohort.merge()["counts"], Store(folder)
    shutil.copytree(cohort.store.results, folder, ignore=shutil.ignore_patterns("tables", "merged.parquet"))
    assert merge_listed(afresh, cohort.entries, cohort.own)["counts"] == counts
    assert contents(cohort.store) == contents(afresh)


def test_after_any_change_the_tables_are_those_made_afresh(tmp_path):
    cohort = Cohort(tmp_path / "out", seed=0)
    cohort.merge()
    steps = [
        [cohort.replace, cohort.correct],
        [cohort.add, cohort.edit_sheet],
        [cohort.fail, cohort.correct, cohort.add],
        [cohort.reorder, cohort.edit_sheet],
        [cohort.remove, cohort.remove, cohort.withdraw_corrections],
    ]
    for number, changes in enumerate(steps):
        for change in changes:
            change()
        assert_as_afresh(cohort, tmp_path / str(number))
        assert (tmp_path / "out/tables/segments.parquet").is_dir() == (1 <= number <= 3)


def test_only_the_records_of_a_changed_block_are_read(tmp_path, blocks_read):
    cohort = Cohort(tmp_path, 2)
    cohort.add()
    cohort.fail()
    failed = next(entry for entry in cohort.entries if cohort.store.read(entry).failure)
    cohort.merge()
    before = {path.stat().st_ino for path in tmp_path.glob("tables/segments.parquet/*")}
    blocks_read.clear()
    cohort.edit_sheet()
    cohort.store.write_failure(failed, "unreadable", keep=True)
    cohort.replace()
    cohort.merge()
    assert len(blocks_read) == 1
    assert len({path.stat().st_ino for path in tmp_path.glob("tables/segments.parquet/*")} - before) == 1


def test_a_table_in_parts_reads_as_one_and_in_order(tmp_path):
    cohort = Cohort(tmp_path, 3)
    cohort.add()
    assert cohort.merge()["in_parts"] == ["segments", "regions"]
    segments = pd.read_parquet(tmp_path / "tables/segments.parquet")
    twin = pd.read_csv(tmp_path / "tables/segments.csv")
    assert list(segments) == list(twin)
    assert list(segments.width_px) == pytest.approx(list(twin.width_px), rel=1e-7)
    places = {entry.image_id: place for place, entry in enumerate(cohort.entries)}
    assert segments.image_id.map(places).is_monotonic_increasing

    cohort.entries = cohort.entries[:2]
    former = tmp_path / cohort.merge()["former_tables"]
    assert pd.read_parquet(former / "segments.parquet").equals(segments)


def test_tables_that_were_edited_or_damaged_lend_nothing(tmp_path):
    cohort = Cohort(tmp_path / "out", 4)
    cohort.add()
    cohort.merge()
    folder, good = tmp_path / "out/tables", contents(cohort.store)
    first, second, *_ = sorted((folder / "regions.parquet").iterdir())
    first.unlink()
    second.write_bytes(b"PAR1")
    cohort.merge()
    assert contents(cohort.store) == good

    images = pq.read_table(folder / "images.parquet")
    pq.write_table(images.take(list(range(len(images)))[::-1]), folder / "images.parquet")
    cohort.merge()
    assert contents(cohort.store) == good

    status = (folder / "images.parquet").stat()
    (folder / "images.parquet").write_bytes(bytes(status.st_size))
    os.utime(folder / "images.parquet", ns=(status.st_atime_ns, status.st_mtime_ns))
    cohort.merge()
    assert contents(cohort.store) == good


def test_kept_blocks_count_against_another_model_and_a_lost_record_is_noticed(tmp_path):
    cohort = Cohort(tmp_path, 5)
    first, last = cohort.entries[0], cohort.entries[-1]
    write_record(cohort.store, first, "1", {}, [], Model("weights", "torch-cuda", None, 0))
    assert cohort.merge()["engines"] == cohort.merge()["engines"] == ["torch-cuda"]
    good = contents(cohort.store)
    write_record(cohort.store, last, "2", {}, [], Model("weights", "torch-cpu", None, 0))
    with pytest.raises(RetinaError, match="only one model"):
        cohort.merge()
    cohort.store.forget(last)
    with pytest.raises(RetinaError, match="unfinished"):
        cohort.merge()
    assert contents(cohort.store) == good
