"""Good tables and a user's own work outlive accidents, and anonymous ids stay anonymous."""

import json
import re
import shutil
import sys

import numpy as np
import pytest
from PIL import Image

from retina_core.cohort.listing import list_input
from retina_core.cohort.plan import Plan
from retina_core.cohort.remeasure import remeasure
from retina_core.config.root import Config
from retina_core.corrections.journal import Journal
from retina_core.corrections.kinds import Exclude, MoveDisc
from tests.workflow.running import RETINA, contents, record, rows, run, save, screen, table, times

STEP = [sys.executable, "-m"]


def swap_arteries_and_veins(path):
    with Image.open(path) as mask:
        Image.fromarray(np.asarray(mask.convert("RGB"))[..., ::-1]).save(path)
    return path.read_bytes()


def test_a_source_that_is_away_for_a_moment_is_read_by_the_next_run(site, sheet, out):
    config = Config(photos=sheet, results=out)
    plan, before = Plan(config, list_input(config)), times(out / "maps")
    away = sheet.parent.rename(sheet.parent.with_name("away"))
    run(*STEP, "retina_core.steps.screen", f"--results={out}", f"--receipt={plan.last_receipts()[0]}")
    run(*STEP, "retina_core.steps.merge", f"--results={out}", f"--receipt={plan.tables_receipt()}")
    assert {row["reason"] for row in rows(out).values()} == {"file not found; check its path"}
    assert contents(out / record(out)["former_tables"]) == contents(site / "out/tables")

    away.rename(sheet.parent)
    assert "2 ok, 0 ungradable, 0 failed.\nTables" in screen(sheet, out)
    assert times(out / "maps") == before


def test_a_source_that_is_wholly_away_and_a_full_disk_leave_the_tables(site, sheet, out):
    command = [*RETINA, "screen", site / "photos/visit.csv", "--out", out]
    (out / "tables/subjects.csv").unlink()
    good = contents(out / "tables")
    assert "Make room" in run("bash", "-c", 'ulimit -f 24 && exec "$@"', "-", *command, status=1)
    assert contents(out / "tables") == good

    for photograph in sheet.parent.glob("*.jpg"):
        photograph.unlink()
    assert "Every file that the sheet names is missing" in screen(sheet, out, status=1)
    assert contents(out / "tables") == good
    assert not list((out / "tables").glob(".*"))


def test_another_cohort_keeps_the_former_tables_and_says_so(site, out, tmp_path):
    (tmp_path / "other.jpg").touch()
    said = screen(tmp_path / "other.jpg", out)
    former = out / record(out)["former_tables"]
    assert f"The former tables are kept in {former}" in said
    assert contents(former) == contents(site / "out/tables")
    assert list(rows(out)) == ["other.jpg"]


def test_with_ids_from_the_sheet_only_the_documented_files_hold_a_path(site):
    names = re.compile(b"Smith|Jones|Evans|visit.csv")
    files = [path for path in (site / "out").rglob("*") if path.is_file()]
    holding = {str(path.relative_to(site / "out")) for path in files if names.search(path.read_bytes())}
    documented = ("tables/images.", "work/", "logs/screen/", ".snakemake/")
    assert "tables/images.csv" in holding
    assert {name for name in holding if not name.startswith(documented)} == set()


def test_an_edited_mask_counts_and_is_never_drawn_over(site, sheet, out):
    before = rows(out)
    edited, saved_again = (out / row["mask_path"] for row in before.values())
    mine = swap_arteries_and_veins(edited)
    with Image.open(saved_again) as mask:
        mask.convert("RGBA").save(saved_again)
    maps = times(out / "maps")
    assert "corrected: 1" in screen(site / "photos/visit.csv", out)
    after = rows(out)
    assert after["a"]["artery_calibre_px"] == pytest.approx(before["a"]["vein_calibre_px"], rel=0.03)
    assert (after["a"]["corrected"], after["a"]["avr_sd"] > 0) == ("vessels", True)
    assert (after["b"], times(out / "maps")) == (before["b"], maps)

    shutil.rmtree(out / "work")
    shutil.rmtree(out / "maps")
    screen(site / "photos/visit.csv", out)
    assert (rows(out), edited.read_bytes()) == (after, mine)

    save(sheet.with_name("Jones.jpg"), 90)
    screen(sheet, out)
    assert rows(out)["a"]["corrected"] is None
    assert edited.read_bytes() != mine
    assert list(contents(out / "corrections/edited_masks").values()) == [mine]


def test_a_mask_that_was_edited_under_0_2_1_outlives_the_upgrade(site, out):
    before = rows(out)
    for folder in ("masks/as_drawn", "masks/visible", "work/cohort/receipts"):
        shutil.rmtree(out / folder)
    for path in (out / "work/cohort/records").iterdir():
        content = json.loads(path.read_bytes().split(b"\n")[0])["fingerprint"]["content"]
        path.write_text(json.dumps({"format": 1, "values": {"sha256": content}}) + "\n{}\n")
    mine = swap_arteries_and_veins(out / before["a"]["mask_path"])
    screen(site / "photos/visit.csv", out)
    assert (out / before["a"]["mask_path"]).read_bytes() == mine
    assert (rows(out)["a"]["corrected"], rows(out)["b"]) == ("vessels", before["b"])


def test_the_tables_follow_corrections_without_the_network_or_the_sheet(site, out):
    first, second = rows(out).values()
    Journal(out).add(first["sha256"], MoveDisc(diameter_px=120), image_id="a")
    Journal(out).add(second["sha256"], Exclude(reason="drusen"), image_id="b")
    Image.new("RGB", (9, 9), "red").save(out / second["mask_path"])
    shown, maps = remeasure(out, first).values, times(out / "maps")
    said = run(*STEP, "retina_core.steps.update", f"--results={out}")
    assert "Not taken as a correction: masks/b-" in said
    after = rows(out)
    assert times(out / "maps") == maps
    # The camera's factor is the cohort's, and changes with the exclusion.
    assert [name for name in shown if after["a"][name] != shown[name] and "approx" not in name] == []
    assert (after["a"]["disc_diameter_px"], after["a"]["corrected"]) == (pytest.approx(120), "disc")
    assert (after["b"]["excluded"], after["b"]["exclusion_reason"]) == (True, "drusen")
    assert record(out)["corrections"] == Journal(out).stamp()

    shutil.rmtree(out / "work")
    assert remeasure(out, first).values == shown
    assert "Run the command that made them" in run(
        *STEP, "retina_core.steps.update", f"--results={out}", status=1
    )
    assert table(out).to_pylist() == list(after.values())
