"""What a run says when it ends."""

import csv
import json
from contextlib import suppress
from itertools import islice
from pathlib import Path

_FIGURES = ("auc", "accuracy", "sensitivity", "specificity", "dice")
_ROWS_SEARCHED = 2000
NEXT_STEPS = """
That was the example photograph and a small study on synthetic images. For real work:

  snakemake --cores 8 results/tables --config photos=PATH    screens your photographs
  snakemake --cores 8 results/tables --config data_dir=DIR   runs the study on the public data sets
"""


def cohort_summary(results: Path) -> str:
    run, report = results.absolute() / "tables" / "run.json", results.absolute() / "report" / "index.html"
    counts = json.loads(run.read_text())["counts"]
    line = ", ".join(f"{counts[status]} {status}" for status in ("ok", "ungradable", "failed"))
    if counts["duplicates"]:
        line += f"; exact duplicates among them: {counts['duplicates']}"
    if counts["litter"]:
        line += f"; system files skipped: {counts['litter']}"
    line += "." + (_first_failure(run.with_name("images.csv")) if counts["failed"] else "")
    is_current = report.exists() and report.stat().st_mtime >= run.stat().st_mtime
    return f"{line}\nTables: {run.parent}" + (f"\nReport: {report}" if is_current else "")


def _first_failure(images: Path) -> str:
    """When every file fails for one cause, such as a sheet's paths, this shows it at once."""
    with suppress(OSError, csv.Error), images.open(encoding="utf-8", newline="") as file:
        for row in islice(csv.DictReader(file), _ROWS_SEARCHED):
            if row["status"] == "failed":
                return f"\nFirst failure: {row['source_path']!r}: {row['reason']}. See `reason` in images."
    return "\nThe column `reason` of images says why files failed."


def benchmark_summary(results: Path) -> str:
    with (results / "tables" / "benchmarks.csv").open(encoding="utf-8", newline="") as file:
        lines = [
            f"{row['dataset']} {row['label']}, {row['n_images']} images: "
            + ", ".join(f"{name} {float(row[name]):.4f}" for name in _FIGURES if row[name])
            for row in csv.DictReader(file)
        ]
    return "\n".join([*lines, f"Tables: {results.absolute() / 'tables'}"])
