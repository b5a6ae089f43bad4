"""Bring a finished run's tables and report up to date with its corrections, without its input."""

import os
import sys
from pathlib import Path

from retina_core.cohort.job import Request
from retina_core.cohort.lock import FolderInUse, lock_results
from retina_core.cohort.store import Store
from retina_core.machine.processes import available_cores
from retina_core.steps.entry import run_step
from retina_core.steps.merge import merge
from retina_core.steps.report import report


def update(results: Path) -> None:
    """Exits with status 75 while another run holds the folder."""
    try:
        lock_results(results)
    except FolderInUse as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(os.EX_TEMPFAIL)
    merge(results)
    if (results / "report" / "index.html").exists():
        tables, pictures = results / "tables", Request.load(Store(results)).report_pictures
        benchmarks = next(tables.glob("benchmarks.parquet"), None)
        report(
            results, tables / "images.parquet", tables / "run.json", benchmarks, pictures, available_cores()
        )


if __name__ == "__main__":
    run_step(update)
