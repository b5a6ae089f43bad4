import base64
import json

import imagecodecs

from retina_core.cohort.entry import Entry
from retina_core.cohort.parts import PARTS, unpack_parts
from retina_core.cohort.shards import divide
from retina_core.cohort.store import Record, Store
from retina_core.digests import digest
from retina_core.pipeline.facts import Facts
from retina_core.pipeline.fingerprint import Fingerprint, Given, Model


def cohort(size):
    return [Entry(f"{n}.jpg", f"{n}.jpg", f"/{n}.jpg", "stamp") for n in range(size)]


def test_adding_a_photograph_changes_one_shard():
    before, after = (divide(cohort(size)) for size in (5000, 5001))
    assert len(before) == 4
    assert len(after.keys() - before.keys()) == 1
    assert sorted(entry for shard in after.values() for entry in shard) == sorted(cohort(5001))


def test_an_ids_hash_is_the_one_that_names_stored_files():
    image_id = 'a "é"\\眼.jpg'
    assert Entry(image_id, "", "").id_hash == digest(image_id)


def test_what_only_passes_into_the_table_changes_no_shard():
    labelled = [entry._replace(subject="s", visit="1", camera="c", exclusion="yes") for entry in cohort(9)]
    assert divide(cohort(9)).keys() == divide(labelled[::-1]).keys()


def test_a_record_that_is_cut_short_counts_as_missing(tmp_path):
    store, (entry,) = Store(tmp_path), cohort(1)
    made = Fingerprint("sha", Model("weights", "torch-cpu", None, 0), Given(um_per_px=6.5))
    record = Record("stamp", made, Facts(3, 4), values={"status": "ok"}, parts=b'{"a":[1]}')
    store.write(entry, record)
    assert store.read(entry) == record
    path = tmp_path / store.record_name(entry)
    path.write_bytes(path.read_bytes()[:-3])
    assert store.read(entry) is None


def test_a_record_of_0_3_0_is_read_whole(tmp_path):
    store, (entry,) = Store(tmp_path), cohort(1)
    head = {
        "format": 3,
        "stamp": "s",
        "fingerprint": None,
        "facts": None,
        "values": {"status": "ok", "avr": 0.7},
    }
    columns = {table.name: {column.name: [None, None] for column in table.columns[1:]} for table in PARTS}
    columns["segments"] |= {"width_px": [5.125, None], "kind": ["vein", "artery"]}
    parts = base64.b64encode(imagecodecs.zstd_encode(json.dumps(columns).encode()))
    path = tmp_path / store.record_name(entry)
    path.parent.mkdir(parents=True)
    path.write_bytes(b"%b\n%b\n" % (json.dumps(head).encode(), parts))
    record = store.read(entry)
    assert (record.values, store.read(entry, bulk=False).status) == (head["values"], "ok")
    segments = unpack_parts(["a"], [record.parts])["segments"].to_pydict()
    assert segments == {"image_id": ["a", "a"], **columns["segments"]}
