"""Draw the study's figures from its stored tables and maps."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import matplotlib
from matplotlib.figure import Figure

from retina_core.config.recipe import Network
from retina_core.report.figures import curves, pictures, tables
from retina_core.report.figures.diagrams import network_diagram
from retina_core.report.figures.stored import Stored
from retina_core.report.figures.style import RC, save
from retina_core.steps.entry import run_step

FROM_RESULTS = (
    tables.vessel_comparison,
    tables.artery_vein_tables,
    tables.artery_vein_comparison,
    curves.roc_curves,
    curves.training_curves,
    pictures.best_and_worst,
    pictures.artery_vein_labels,
    pictures.preprocessing,
    pictures.artery_vein_predictions,
    pictures.uncertainty_by_image,
    pictures.uncertainty_by_experiment,
)


def draw_figures(names: list[str], networks: tuple[Network, ...], results: Path) -> None:
    draw: dict[str, Callable[[], Figure]] = {f.__name__: partial(f, Stored(results)) for f in FROM_RESULTS}
    draw |= {f"network_{network.kind}": partial(network_diagram, network) for network in networks}
    with matplotlib.rc_context(RC):  # type: ignore[arg-type]
        for name in names:
            save(draw[name](), results / "figures" / name)


if __name__ == "__main__":
    run_step(draw_figures)
