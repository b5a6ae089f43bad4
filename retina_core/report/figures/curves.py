"""ROC curves and training curves. Those that are to be compared share a panel."""

import math
from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import LogFormatter

from retina_core.columns.study import BENCHMARKS, FOLDS, HISTORY, ROC
from retina_core.datasets.catalogue import dataset_title
from retina_core.report.figures.stored import Stored, grouped
from retina_core.report.figures.style import PAGE_IN, line_look, nothing_to_show, schedules, titled, wrapped
from retina_core.study.panels import Row

COLUMNS = 2
PANEL_IN = 2.5
PLURALS = {"vessel": "vessels", "artery": "arteries", "vein": "veins"}
RATES_SHOWN = (0, 0.25)
"""Of false positives. Beyond them, the curves of all useful methods run together."""


def roc_curves(stored: Stored) -> Figure:
    """Garifullin's figure 4: a panel for each set of scored images and label, a curve for each experiment."""
    title, curves = "ROC curves", grouped(stored.rows(ROC), "experiment", "dataset", "label")
    benchmarks = [row for row in stored.rows(BENCHMARKS) if row["auc_pooled"] is not None]
    if not benchmarks:
        return nothing_to_show(title)
    groups = grouped(benchmarks, "dataset", "role", "label")
    caption = (
        "The upper left of each curve, with the pixels of all images pooled. The whole curve's AUC is in "
        f"brackets. {schedules(benchmarks)}"
    )
    figure, panels = _grid(title, len(groups), caption)
    for axes, ((dataset, role, label), rows) in zip(panels, groups.items(), strict=True):
        for index, row in enumerate(rows):
            points = curves[row["experiment"], dataset, label]
            x, y = ([point[f"{kind}_positive_rate"] for point in points] for kind in ("false", "true"))
            legend = wrapped(f"{stored.title(row['experiment'])} ({row['auc_pooled']:.4f})", 42)
            axes.plot(x, y, label=legend, **line_look(index))
        axes.set(
            xlim=RATES_SHOWN, ylim=(0.5, 1.005), xlabel="False positive rate", ylabel="True positive rate"
        )
        axes.set_title(f"{dataset_title(dataset)}, {role} images: {PLURALS[label]}")
        axes.legend(loc="lower right")
    return figure


def training_curves(stored: Stored) -> Figure:
    """A panel for each set of training data, and a curve for each experiment."""
    title, histories = "Training curves", grouped(stored.rows(HISTORY), "experiment")
    if not histories:
        return nothing_to_show(title)
    trained = grouped((row for row in stored.rows(FOLDS) if row["role"] == "train"), "experiment")
    data = {name: " + ".join(map(dataset_title, grouped(trained[name], "dataset"))) for name in histories}
    groups = grouped(({"experiment": name, "data": data[name]} for name in histories), "data")
    caption = (
        "Lines are training loss, and dots validation loss. Over several folds, the median and range. "
        f"Different objectives are on different scales. {schedules(stored.rows(HISTORY))}"
    )
    figure, panels = _grid(title, len(groups), caption)
    for axes, (name, rows) in zip(panels, groups.items(), strict=True):
        for index, row in enumerate(rows):
            _losses(axes, histories[row["experiment"]], stored.title(row["experiment"]), line_look(index))
        axes.set(xlabel="Step", ylabel="Loss", xlim=(0, None), yscale="log")
        axes.yaxis.set_major_formatter("{x:g}")
        axes.yaxis.set_minor_formatter(_PlainLog(minor_thresholds=(2, 0.5)))
        axes.set_title(wrapped(f"Trained on {name}", 48))
        axes.legend(loc="best")
    return figure


class _PlainLog(LogFormatter):
    """Labels the ticks that a logarithmic axis would, as plain numbers."""

    def __call__(self, x: float, pos: int | None = None) -> str:
        return super().__call__(x, pos) and f"{x:g}"


def _losses(axes: Axes, epochs: Sequence[Row], title: str, look: dict) -> None:
    steps, folds = grouped(epochs, "step"), len(grouped(epochs, "fold"))
    low, middle, high = np.transpose(
        [np.quantile([e["loss"] for e in at], (0, 0.5, 1)) for at in steps.values()]
    )
    label = wrapped(title + f", {folds} folds" * (folds > 1), 40)
    axes.plot(list(steps), middle, label=label, marker="_" if len(steps) == 1 else None, **look)
    axes.fill_between(list(steps), low, high, color=look["color"], alpha=0.2, linewidth=0)
    checked = grouped((epoch for epoch in epochs if epoch["validation_loss"] is not None), "step")
    medians = [np.median([epoch["validation_loss"] for epoch in at]) for at in checked.values()]
    axes.plot(list(checked), medians, ".", markersize=3, color=look["color"])


def _grid(title: str, count: int, caption: str) -> tuple[Figure, list[Axes]]:
    columns, rows = min(count, COLUMNS), math.ceil(count / COLUMNS)
    height_in = min(PANEL_IN, max(8.4 / rows, 2))
    figure = titled(title, PAGE_IN * columns / COLUMNS, height_in * rows, caption)
    return figure, [figure.add_subplot(rows, columns, index + 1) for index in range(count)]
