"""Real runs of the cohort lane, on copies of the example photograph."""

import json
import os
import shutil
import signal
import subprocess
import time

import numpy as np
import pytest
from PIL import Image, ImageDraw

from retina_core.cli import main
from tests.workflow.running import RETINA, SNAKEMAKE, rows, run, save, screen, table, times

NAMES = ["=1+1.jpg", "-n {x} [1].jpg", "眼底/a.b.jpg", "other/a.b.jpg"]


@pytest.fixture(scope="module")
def photos(tmp_path_factory):
    folder = tmp_path_factory.mktemp("my {photos} 'x'")
    for number, name in enumerate(NAMES):
        save(folder / name, 4 * number)
    shutil.copy(folder / NAMES[0], folder / "copy.jpg")
    (folder / "cut.jpg").write_bytes((folder / "copy.jpg").read_bytes()[:9000])
    Image.new("RGB", (600, 600)).save(folder / "black.png")
    (folder / "Thumbs.db").touch()
    return folder


@pytest.fixture(scope="module")
def screened(photos, tmp_path_factory):
    out = tmp_path_factory.mktemp("run") / "out {1} $x"
    return out, run(*RETINA, "screen", photos, "--out", out, "--masks", "--cores", "8")


def test_every_file_gets_a_row_and_the_run_says_so(screened):
    out, said = screened
    found = rows(out)
    statuses = {**dict.fromkeys([*NAMES, "copy.jpg"], "ok"), "cut.jpg": "failed", "black.png": "ungradable"}
    assert {name: row["status"] for name, row in found.items()} == statuses
    assert all((row["reason"] is None) == (row["vessel_density"] is not None) for row in found.values())
    assert "5 ok, 1 ungradable, 1 failed; exact duplicates among them: 1; system files skipped: 1" in said
    assert f'cut.jpg": {found["cut.jpg"]["reason"]}' in said
    assert "Screened 7 of 7" in said
    assert "rule" not in said
    assert found["copy.jpg"]["duplicate_of"] == NAMES[0]
    assert found["copy.jpg"]["vessel_density"] == found[NAMES[0]]["vessel_density"]
    assert set(table(out, "segments")["image_id"].to_pylist()) == {*NAMES, "copy.jpg"}
    assert (out / "report" / "index.html").exists()


def test_masks_have_the_photographs_size_and_rite_colours(screened):
    out, _ = screened
    with Image.open(out / rows(out)[NAMES[1]]["mask_path"]) as mask:
        assert mask.size == (700, 700)
        colours = {colour for _, colour in mask.convert("RGB").getcolors()}
    assert {(0, 0, 0), (255, 0, 0), (0, 0, 255)} == colours - {(0, 255, 0)}


def test_the_run_is_recorded(screened):
    record = json.loads((screened[0] / "tables" / "run.json").read_text())
    assert len(record["weights_checksum"]) == 64
    assert record["engines"]
    assert record["settings"]["mc_samples"] == 0
    assert record["versions"]["numpy"] == np.__version__


def test_separate_jobs_shards_and_a_kill_all_give_the_same_tables(photos, screened, tmp_path):
    (tmp_path / "c.json").write_text(json.dumps({"photos": str(photos), "measure_apart": True, "shards": 2}))
    command = [*SNAKEMAKE, "results/tables", "results/masks", "--configfile", "c.json"]
    maps = tmp_path / "results" / "maps"
    with subprocess.Popen(command, cwd=tmp_path, start_new_session=True, stderr=subprocess.DEVNULL) as first:
        try:
            while not any((tmp_path / "results/work/cohort/records").glob("[!.]*")) or not times(maps):
                assert first.poll() is None
                time.sleep(0.02)
            os.killpg(first.pid, signal.SIGSTOP)
            assert "Another run is writing" in run(*command, cwd=tmp_path, status=1)
        finally:
            os.killpg(first.pid, signal.SIGKILL)
    # A record is named by the hash of the id, whose start ends the name of the maps.
    recorded = tuple(f"{name[:12]}.tif" for name in times(tmp_path / "results/work/cohort/records"))
    finished = {name: written for name, written in times(maps).items() if name.endswith(recorded)}

    assert "5 ok" in run(*command, cwd=tmp_path)
    assert finished.items() <= times(maps).items()
    for name in ("images", "segments"):
        assert table(tmp_path / "results", name).equals(table(screened[0], name))
    assert "Nothing to be done" in run(*SNAKEMAKE, "results/tables/", "--configfile", "c.json", cwd=tmp_path)
    planned = run(*command, "--dry-run", "--config", "um_per_px=5", cwd=tmp_path)
    assert "measure_shard" in planned
    assert "segment_shard" not in planned


def test_only_what_changed_is_made_again(tmp_path):
    photos, out = tmp_path / "photos", tmp_path / "photos" / "out"
    for angle, name in enumerate(["kept", "touched", "replaced", "removed"]):
        save(photos / f"{name}.jpg", angle)
    run(
        *RETINA,
        "run",
        "results/tables",
        "--cores",
        "1",
        "--config",
        f"photos={photos}",
        f"results={out}",
        cwd=tmp_path,
    )
    before, first = times(out / "maps"), rows(out)
    assert first["kept.jpg"]["mask_path"] is None

    (photos / "touched.jpg").touch()
    (photos / "removed.jpg").unlink()
    save(photos / "replaced.jpg", 20)
    save(photos / "added.jpg", 30)
    sheet = "path;eye;um_per_px;age;exclude;disc_diameter_px\nkept.jpg;OD;18,5;061;N\ntouched.jpg;;;;yes;99\n"
    sheet += "replaced.jpg\nadded.jpg\nremoved.jpg\n"
    (photos / "sheet.csv").write_text(sheet)
    assert "excluded: 1; corrected: 1" in screen(photos / "sheet.csv", out, "--masks")

    remade = {name.split("-")[0] for name, _ in times(out / "maps").items() - before.items()}
    assert remade == {"replaced", "added"}
    second = rows(out)
    kept = second["kept.jpg"]
    assert (kept["eye"], kept["eye_source"], kept["age"]) == ("right", "sheet", "061")
    assert kept["vessel_calibre_um"] == pytest.approx(18.5 * first["kept.jpg"]["vessel_calibre_px"])
    assert (out / kept["mask_path"]).exists()
    assert (kept["excluded"], second["touched.jpg"]["excluded"]) == (False, True)
    assert second["touched.jpg"]["disc_diameter_px"] == pytest.approx(99)
    assert second["removed.jpg"]["reason"] == "the file is missing"


def test_a_full_disk_stops_the_run_and_blames_no_photograph(photos, tmp_path):
    command = [*RETINA, "screen", photos / "copy.jpg", "--out", tmp_path]
    said = run("bash", "-c", 'ulimit -f 24 && exec "$@"', "-", *command, status=1)
    assert "run the same command" in said
    assert "Traceback" not in said
    assert "1 ok, 0 ungradable, 0 failed" in run(*command)


def test_given_masks_are_measured(tmp_path):
    mask = Image.new("RGB", (400, 300))
    ImageDraw.Draw(mask).rectangle((50, 100, 349, 107), fill="red")
    mask.save(tmp_path / "m.png")
    (tmp_path / "s.csv").write_text(
        "path,disc_x_px,disc_y_px,disc_diameter_px\nm.png,20,30,40\nx.png,1,2,3\n"
    )
    assert "1 ok, 0 ungradable, 1 failed" in run(*RETINA, "measure", "s.csv", "--out", "o", cwd=tmp_path)
    row = rows(tmp_path / "o")["m.png"]
    assert (row["disc_x_px"], row["disc_y_px"], row["disc_diameter_px"]) == pytest.approx((20, 30, 40))
    assert "fovea_*" in row["null_reasons"]
    assert row["artery_calibre_px"] == pytest.approx(8, rel=0.03)


def test_a_run_that_cannot_start_gives_one_message(tmp_path):
    (tmp_path / "empty").mkdir()
    said = run(*RETINA, "screen", "empty", "--out", "o", cwd=tmp_path, status=1)
    assert said == f"Error: There are no photographs in {tmp_path / 'empty'} or below it. Check the path.\n"


def test_a_users_own_file_is_never_replaced(tmp_path):
    (tmp_path / "broken.jpg").touch()
    own = [tmp_path / "o" / name for name in ("tables/subjects.csv", "logs/report.log", "tables/mine.csv")]
    for path in own:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("mine")
    command = [*RETINA, "screen", "broken.jpg", "--out", "o"]
    for _ in range(2):
        assert "holds logs/report.log, tables/subjects.csv" in run(*command, cwd=tmp_path, status=1)
    own[:2] = [path.rename(path.with_stem("moved")) for path in own[:2]]
    run(*command, cwd=tmp_path)
    shutil.rmtree(tmp_path / "o/work")
    assert "1 failed" in run(*command, cwd=tmp_path)
    assert {path.read_text() for path in own} == {"mine"}


def test_a_users_scripts_in_the_output_folder_are_not_imported(tmp_path):
    (tmp_path / "broken.jpg").touch()
    (tmp_path / "o").mkdir()
    for name in ("random", "numpy", "argparse"):
        (tmp_path / "o" / f"{name}.py").write_text("raise SystemExit('a script of mine ran')")
    assert "1 failed" in run(*RETINA, "screen", "broken.jpg", "--out", "o", cwd=tmp_path)


def test_an_empty_path_does_not_run_the_example_and_an_empty_target_says_so(tmp_path):
    assert "photos= is empty" in run(*SNAKEMAKE, "--config", "photos=", cwd=tmp_path, status=1)
    (tmp_path / "a.jpg").touch()
    assert "has none" in run(*SNAKEMAKE, "results/figures", "--config", "photos=a.jpg", cwd=tmp_path)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["screen", "a.jpg", "b.jpg", "--out", "o"], "Give one folder"),
        (["screen", "a.jpg", "--out", "a.jpg/o"], "Check that path"),
    ],
)
def test_a_slip_in_the_command_gets_a_remedy(tmp_path, monkeypatch, capsys, words, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.jpg").touch()
    with pytest.raises(SystemExit) as stop:
        main(words)
    assert message in f"{stop.value} {capsys.readouterr().err}"
