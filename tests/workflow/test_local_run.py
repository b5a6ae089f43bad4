"""`retina screen` calls the steps itself. It and Snakemake take each other's work as done."""

import shutil

import pytest

from retina_core.cli import WORKFLOW
from retina_core.errors import RetinaError
from retina_core.steps.workflow import rule_folder
from tests.workflow.running import RETINA, SNAKEMAKE, record, run, screen, times


def written(out):
    return [times(out / folder) for folder in ("maps", "masks", "tables", "report")]


def test_each_goes_on_from_the_other_and_only_a_missing_report_is_made_again(site, out, tmp_path):
    sheet, before = site / "photos/visit.csv", written(out)
    workflow = [
        *SNAKEMAKE,
        "results/tables",
        "results/report",
        "--config",
        f"photos={sheet}",
        f"results={out}",
    ]
    assert "Nothing to be done" in run(*workflow, cwd=tmp_path)
    (out / "report/methods.md").unlink()
    assert "Report: " in screen(sheet, out)
    assert written(out)[:3] == before[:3]
    assert (out / "report/methods.md").exists()

    assert "screen_shard" not in run(*workflow, "large_csv=true", cwd=tmp_path)
    before = written(out)
    screen(sheet, out, "--large-csv")
    assert written(out) == before


def test_each_step_has_its_log(site):
    logs = site / "out/logs"
    (screened,), (merged,) = logs.glob("screen/*"), logs.glob("merge/*")
    assert "Jones.jpg: done" in screened.read_text()
    assert screened.name.startswith(f"{merged.stem}-0000-2-")
    assert (logs / "report.log").exists()


def test_the_workflows_config_file_holds_and_its_shards_share_one_worker(site, out, tmp_path):
    (tmp_path / "config.yaml").write_text(
        "shards: 8\num_per_px: 018\nmeasure_apart: true\nreport_pictures: 0\n"
    )
    shutil.rmtree(out / "work")
    program = (
        "import sys; from pathlib import Path; from retina_core import cli; "
        "sys.addaudithook(lambda event, _: event == 'subprocess.Popen' and print('started')); "
        "cli.WORKFLOW = Path.cwd(); cli.main(); assert 'snakemake' not in sys.modules"
    )
    command = ["screen", site / "photos/visit.csv", "--out", out, "--cores", "1", "--engine", "openvino"]
    said = run(RETINA[0], "-c", program, *command, cwd=tmp_path)
    assert record(out)["settings"]["um_per_px"] == 18
    assert [len(list(out.glob(f"logs/{stage}/*"))) for stage in ("segment", "measure")] == [2, 2]
    assert said.count("started") == 2


def test_a_folder_with_braces_is_refused_only_for_rules():
    assert rule_folder(WORKFLOW) == WORKFLOW
    with pytest.raises(RetinaError, match="braces"):
        rule_folder(WORKFLOW / "{x}")
