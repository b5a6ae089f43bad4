"""Gather the experiments' pairs of measures, and say how well they agree."""

from collections import defaultdict
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from retina_core.columns.agreement import AGREEMENT, MEASURE_PAIRS
from retina_core.columns.writing import read_table, write_table
from retina_core.measure.agreement import compare
from retina_core.steps.entry import run_step

_KEY = ("experiment", "dataset", "measure", "synthetic")


def tables(parts: list[Path], pairs: Path, agreement: Path) -> None:
    rows = [row for part in parts for row in read_table(part, MEASURE_PAIRS).to_pylist()]
    groups = defaultdict(list)
    for row in rows:
        groups[tuple(row[name] for name in _KEY)].append(row)
    write_table(pairs, MEASURE_PAIRS, rows)
    write_table(agreement, AGREEMENT, [_summary(group) for group in groups.values()])


def _summary(rows: list[dict[str, Any]]) -> dict[str, Any]:
    measured, reference, sd = (
        np.array([row[n] for row in rows], float) for n in ("measured", "reference", "sd")
    )
    counts = {"n_images": len(rows), "n_seen_in_training": sum(row["seen_in_training"] for row in rows)}
    return {name: rows[0][name] for name in _KEY} | counts | asdict(compare(measured, reference, sd))


if __name__ == "__main__":
    run_step(tables)
