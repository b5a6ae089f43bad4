"""Draw the Bland–Altman figure from the stored tables."""

from pathlib import Path

import matplotlib

from retina_core.columns.agreement import AGREEMENT, MEASURE_PAIRS
from retina_core.columns.writing import read_table
from retina_core.report.bland_altman import bland_altman
from retina_core.report.figures.style import RC, save
from retina_core.steps.entry import run_step


def figure(pairs: Path, agreement: Path, out: Path) -> None:
    """Writes `out` as PNG and as PDF."""
    rows = read_table(pairs, MEASURE_PAIRS).to_pylist(), read_table(agreement, AGREEMENT).to_pylist()
    with matplotlib.rc_context(RC):  # type: ignore[arg-type]
        save(bland_altman(*rows), out.with_suffix(""))


if __name__ == "__main__":
    run_step(figure)
