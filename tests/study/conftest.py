import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from retina_core.datasets.synthetic import write_synthetic

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="session")
def presets():
    return ROOT / "workflow/presets"


@pytest.fixture(scope="session")
def write_sheet():
    """Writes a labelled sheet of four drawn pictures: two to train on, one to validate on and one to test."""

    def write(folder):
        sheet = folder / "my {labels}" / "sheet.csv"
        write_synthetic(sheet)
        splits = ["split", "train", "train", "validation", "test"]
        lines = zip(sheet.read_text().splitlines(), splits, strict=True)
        sheet.write_text("".join(f"{line},{split}\n" for line, split in lines))
        return sheet

    return write


@pytest.fixture(scope="session")
def run_workflow():
    """Runs Snakemake in a folder with the given config, and returns all that it printed."""

    def run(folder, config, *arguments, succeeds=True):
        (folder / "study.yaml").write_text(yaml.safe_dump(config, sort_keys=False))
        command = [sys.executable, "-m", "snakemake", *(arguments or ["results/tables"]), "--cores", "2"]
        command += ["--snakefile", ROOT / "Snakefile", "--configfile", "study.yaml"]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        assert (done.returncode == 0) == succeeds, done.stdout + done.stderr
        return done.stdout + done.stderr

    return run
