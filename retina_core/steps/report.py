"""Write the HTML report, and its aggregate-only form, from a run's tables and stored maps."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import cv2
import pyarrow.parquet as pq

from retina_core.files import atomic_path
from retina_core.report.cohort import summarise_cohort
from retina_core.report.page import render_methods, render_page
from retina_core.report.queue import Spread
from retina_core.steps.entry import run_step


def report(
    results: Path,
    images: Path | None = None,
    run: Path | None = None,
    benchmarks: Path | None = None,
    pictures: int = 48,
    threads: int = 1,
) -> None:
    """Write index.html, aggregate.html and, for a cohort, methods.md in the folder `report` of `results`."""
    cv2.setNumThreads(1)
    with ThreadPoolExecutor(threads) as pool:
        write_report(results, images, run, benchmarks, pictures, pool.map)


def write_report(
    results: Path,
    images: Path | None,
    run: Path | None,
    benchmarks: Path | None,
    pictures: int,
    spread: Spread,
) -> None:
    totals, details = (
        summarise_cohort(images, results, pictures=pictures, spread=spread) if images else (None, None)
    )
    record = json.loads(run.read_text(encoding="utf-8")) if run else None
    scores = pq.ParquetFile(benchmarks).read().to_pylist() if benchmarks else []
    texts = {"methods.md": render_methods(totals, record)} if totals and record else {}
    for name, shown in (("aggregate.html", None), ("index.html", details)):
        texts[name] = render_page(totals, shown, record, scores)
    for name, text in texts.items():
        with atomic_path(results / "report" / name) as scratch:
            scratch.write_text(text, "utf-8", "backslashreplace")


if __name__ == "__main__":
    run_step(report)
