from retina_core.cohort.entry import Entry, Listing, read_entries
from retina_core.cohort.shards import cohort_progress, plan_shards, save_plan
from retina_core.cohort.store import Record, Store


def cohort(size):
    return [Entry(f"{n}.jpg", f"{n}.jpg", f"/{n}.jpg", "stamp") for n in range(size)]


def test_adding_a_photograph_changes_one_shard():
    before, after = (plan_shards(Listing(cohort(size))) for size in (5000, 5001))
    assert len(before.shards) == 4
    assert len(after.shards.keys() - before.shards.keys()) == 1
    assert sorted(entry for shard in after.shards.values() for entry in shard) == sorted(cohort(5001))


def test_what_only_passes_into_the_table_changes_no_shard():
    plain = plan_shards(Listing(cohort(9)))
    annotated = plan_shards(Listing([entry._replace(eye="left", subject="s") for entry in cohort(9)[::-1]]))
    assert plain.shards.keys() == annotated.shards.keys()
    assert plain.digest != annotated.digest


def test_a_receipt_stands_while_its_files_and_settings_do(tmp_path):
    store, plan = Store(tmp_path), plan_shards(Listing(cohort(3)))
    save_plan(plan, store, {"screened": 1})
    (shard,) = (store.work / "shards").iterdir()
    assert list(read_entries(shard)) == cohort(3)
    receipt, mask, scrap = (
        shard.with_suffix(".screened"),
        tmp_path / "masks/a.png",
        tmp_path / "masks/.partial-1",
    )
    mask.parent.mkdir()

    def stands(settings):
        receipt.write_text("masks/a.png")
        save_plan(plan, store, settings)
        return receipt.exists()

    assert not stands({"screened": 1})
    assert cohort_progress(receipt) == (0, 3)
    mask.touch()
    scrap.touch()
    assert stands({"screened": 1})
    assert cohort_progress(receipt) == (3, 3)
    assert not scrap.exists()
    assert not stands({"screened": 2})
    assert not stands({"segmented": 2})


def test_a_record_that_is_cut_short_counts_as_missing(tmp_path):
    store, (entry,), record = (
        Store(tmp_path),
        cohort(1),
        Record("stamp", {"status": "ok"}, segments=b'{"a":[1]}'),
    )
    store.write(entry, record)
    assert store.read(entry) == record
    path = tmp_path / store.record_name(entry)
    path.write_bytes(path.read_bytes()[:-3])
    assert store.read(entry) is None
