"""The output folder alone decides what is out of date."""

import json
import os
import shutil
import signal
import subprocess
import time
from dataclasses import replace

import pytest

from retina_core.cohort.entry import read_entries
from retina_core.cohort.listing import list_photographs
from retina_core.cohort.store import Store
from retina_core.networks.card import SHIPPED_WEIGHTS, graph_path
from tests.workflow.running import RETINA, contents, record, rows, run, save, screen, table, times


def rewrite_records(out, change):
    store = Store(out)
    for entry in read_entries(store.listing):
        store.write(entry, change(store.read(entry)))


def test_a_copy_without_hidden_files_follows_a_new_scale_from_another_folder(site, out, tmp_path):
    before = times(out / "maps") | times(out / "masks")
    settings = [f"photos={site}/photos/visit.csv", f"results={out}", "um_per_px=18.5"]
    run(*RETINA, "run", "--cores", "1", "--config", *settings, cwd=tmp_path)
    assert [row["crae_um"] / row["crae_px"] for row in rows(out).values()] == pytest.approx([18.5, 18.5])
    assert "18.5" in (out / "report/aggregate.html").read_text("utf-8").partition("um_per_px")[2]
    assert times(out / "maps") | times(out / "masks") == before


def test_results_of_an_older_version_are_made_again(site, out):
    rewrite_records(
        out, lambda r: replace(r, fingerprint=replace(r.fingerprint, method="0.0"), values={"avr": 9})
    )
    for path in (out / "work/cohort/receipts").glob("*/*.screened"):
        path.write_text(json.dumps(json.loads(path.read_text()) | {"key": "of the older version"}))
    screen(site / "photos/visit.csv", out)
    assert table(out).equals(table(site / "out"))


def test_an_interrupted_run_of_another_site_leaves_nothing_of_its_own(site, out, sheet):
    save(sheet.with_name("Jones.jpg"), 90)
    save(sheet.with_name("Evans.jpg"), 180)
    before = contents(out / "masks").items()
    command = [*RETINA, "screen", sheet, "--out", out, "--cores", "1"]
    with subprocess.Popen(command, start_new_session=True, stderr=subprocess.DEVNULL) as other:
        try:
            while times(out / "masks") == times(site / "out/masks"):
                assert other.poll() is None
                time.sleep(0.005)
        finally:
            os.killpg(other.pid, signal.SIGKILL)
    assert contents(out / "masks").items() != before
    screen(site / "photos/visit.csv", out)
    for folder in ("maps", "masks", "masks/visible"):
        assert contents(out / folder) == contents(site / "out" / folder)
    assert table(out).equals(table(site / "out"))


def test_deleted_and_cut_files_are_made_again(site, out):
    first, second = rows(out).values()
    for name in (first["maps_path"], second["mask_path"], second["visible_mask_path"], "tables/regions.csv"):
        (out / name).unlink()
    for path in [*(out / "work/cohort/listing").iterdir(), *(out / "work/cohort/shards").iterdir()]:
        path.write_text(path.read_text().splitlines(keepends=True)[0])
    screen(site / "photos/visit.csv", out)
    for folder in ("maps", "masks", "masks/visible"):
        assert contents(out / folder) == contents(site / "out" / folder)
    assert table(out).equals(table(site / "out"))
    assert (out / "tables/regions.csv").exists()
    assert times(out / "maps")[second["maps_path"][5:]] == times(site / "out/maps")[second["maps_path"][5:]]


def test_without_work_masks_still_follow_and_outputs_are_no_photographs(site, out, sheet):
    photos = sheet.parent
    inside, earlier = shutil.copytree(out, photos / "out"), out.rename(photos / "earlier")
    for folder in (inside, earlier):
        shutil.rmtree(folder / "work")
    save(photos / "Jones.jpg", 90)
    screen(sheet, inside)
    replaced, kept = (row["mask_path"][6:] for row in rows(inside).values())
    assert contents(inside / "masks")[replaced] != contents(earlier / "masks")[replaced]
    assert contents(inside / "masks")[kept] == contents(earlier / "masks")[kept]
    assert not (inside / "corrections").exists()
    listed = [entry.path for entry in list_photographs(photos, inside).entries]
    assert listed == ["Evans.jpg", "Jones.jpg", "visit.csv"]


def test_adding_or_exporting_a_graph_leaves_one_engine_in_the_table(sheet, out, tmp_path, monkeypatch):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    weights = shutil.copy(SHIPPED_WEIGHTS, tmp_path / "w.safetensors")
    settings = [
        "--config",
        f"photos={sheet}",
        f"results={out}",
        f"weights={weights}",
        "shards=8",
        "gpu=false",
    ]
    command = [*RETINA, "run", "results/tables", "--cores", "1", *settings]
    sheet.write_text("path,image_id\nJones.jpg,a\n")
    run(*command, cwd=tmp_path)
    assert rows(out)["a"]["engine"].startswith("torch")

    for suffix in (".xml", ".bin"):
        shutil.copy(SHIPPED_WEIGHTS.with_suffix(suffix), weights.with_suffix(suffix))
    sheet.write_text("path,image_id\nJones.jpg,a\nEvans.jpg,b\n")
    run(*command, cwd=tmp_path)
    assert {row["engine"] for row in rows(out).values()} == {*record(out)["engines"]} == {"openvino-int8"}

    with graph_path(weights).open("a") as graph:
        graph.write("<!-- exported again -->")
    assert "screen_shard" in run(*command, "--dry-run", cwd=tmp_path)


def test_a_cohort_from_a_gpu_is_kept_until_a_photograph_needs_this_machines_engine(sheet, out, monkeypatch):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    engine, graph = record(out)["engines"][0], record(out)["graph_checksum"]
    for path in [out / "tables/run.json", *(out / "work/cohort/records").iterdir()]:
        content = path.read_bytes().replace(engine.encode(), b"torch-cuda")
        path.write_bytes(content.replace(f'"{graph}"'.encode(), b"null"))
    before = times(out / "maps")
    screen(sheet, out, "--um-per-px", "9")
    assert ({row["engine"] for row in rows(out).values()}, times(out / "maps")) == ({"torch-cuda"}, before)

    sheet.write_text(sheet.read_text() + "Jones.jpg,c,1\n")
    screen(sheet, out)
    assert [row["engine"] for row in rows(out).values()] == ["openvino-int8"] * 3
