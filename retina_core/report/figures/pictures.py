"""Photographs beside their labels, predictions and uncertainty."""

from collections.abc import Sequence

import cv2
import numpy as np
from matplotlib.figure import Figure

from retina_core.config.recipe import Preprocessing
from retina_core.datasets.catalogue import dataset_title
from retina_core.imaging.maps import Maps
from retina_core.imaging.masks import RITE_COLOURS, classify
from retina_core.inference.enhance import enhance
from retina_core.report.figures.stored import Stored
from retina_core.report.figures.style import PAGE_IN, nothing_to_show, schedules, titled, wrapped
from retina_core.study.panels import Panel, Row

PICTURE_IN = 2.2
"""The widest that a picture is drawn, where the page has room."""
NAMES_IN, TALLEST_IN = 0.6, 8.5
MOST_EXPERIMENTS = 4
COLOURS = "Red is artery, blue is vein, green is a crossing and white is uncertain."
PREDICTED = "In a prediction, red and blue are the two probabilities, so purple is both or in doubt."
Strip = tuple[str, Sequence[np.ndarray]]
"""A row of pictures, with its name."""


def best_and_worst(stored: Stored) -> Figure:
    """Araújo's figure 3, from the first experiment that scores each data set."""
    strips: list[Strip] = []
    shown: dict[str, list[Row]] = {}
    for (_, dataset), images in stored.shown().items():
        if dataset in shown or not images["best"]:
            continue
        shown[dataset] = images["best"]
        for rank in ("best", "worst"):
            row = images[rank][0]
            panel, name = stored.panel(row), f"{_image_name(row)}\n{rank}: {row['auc']:.4f}"
            strips.append(
                (name, [panel.rgb, panel.maps.vessel, classify(panel.maps).vessel, panel.reference.vessel])
            )
    headings = ["Photograph", "Vessel probability", "At 0.5", "Reference"]
    firsts = [rows[0] for rows in shown.values()]
    methods = (f"{dataset_title(row['dataset'])}: {stored.title(row['experiment'])}." for row in firsts)
    return _draw("Best and worst image by AUC", headings, strips, " ".join([*methods, schedules(firsts)]))[0]


def artery_vein_labels(stored: Stored) -> Figure:
    """Garifullin's figure 1."""
    rows = [row for rows in _artery_vein_rows(stored)[:1] for row in rows[:1]]
    strips = [(_image_name(row), [(panel := stored.panel(row)).rgb, _reference(panel)]) for row in rows]
    return _draw("Artery and vein labels", ["Photograph", "Reference"], strips, COLOURS)[0]


def preprocessing(stored: Stored) -> Figure:
    """Garifullin's figure 3."""
    photographs = {_image_name(rows[0]): stored.panel(rows[0]).rgb for rows in _artery_vein_rows(stored)}
    strips = [
        (name, [rgb, enhance(rgb, Preprocessing(enhance="clahe"))]) for name, rgb in photographs.items()
    ]
    caption = "CLAHE with a clip limit of 2 on an 8×8 grid, then each channel stretched to 0–255."
    return _draw("Preprocessing", ["Photograph", "After CLAHE"], strips, caption)[0]


def artery_vein_predictions(stored: Stored) -> Figure:
    """Garifullin's figure 5."""
    images, strips = _artery_vein_rows(stored), []
    for rows in images:
        panels = [stored.panel(row) for row in rows]
        predictions = [_prediction(panel.maps) for panel in panels]
        strips.append((_image_name(rows[0]), [panels[0].rgb, _reference(panels[0]), *predictions]))
    first = images[0] if images else []
    headings = ["Photograph", "Reference", *(stored.title(row["experiment"]) for row in first)]
    return _draw("Predicted probabilities", headings, strips, f"{COLOURS} {PREDICTED} {schedules(first)}")[0]


def uncertainty_by_image(stored: Stored) -> Figure:
    """Garifullin's figure 6, with a detail of each image, in which the edges of vessels can be seen."""
    rows, strips = [rows[0] for rows in _artery_vein_rows(stored)], []
    for row in rows:
        panel = stored.panel(row)
        pictures, detail = _uncertainty_pictures(panel), _busiest_part(panel.reference.vessel)
        strips += [(_image_name(row), pictures), ("Detail", [picture[detail] for picture in pictures])]
    method = "".join(f"{stored.title(row['experiment'])}. " for row in rows[:1])
    return _uncertainty(strips, method + schedules(rows))


def uncertainty_by_experiment(stored: Stored) -> Figure:
    """Garifullin's figure 7."""
    rows = [row for rows in _artery_vein_rows(stored)[:1] for row in rows]
    strips = [(stored.title(row["experiment"]), _uncertainty_pictures(stored.panel(row))) for row in rows]
    return _uncertainty(strips, "".join(f"{_image_name(row)}. " for row in rows[:1]) + schedules(rows))


def _busiest_part(vessel: np.ndarray) -> tuple[slice, slice]:
    """The square of a quarter of the shorter side that holds the most vessel, usually at the disc."""
    side = max(min(vessel.shape) // 4, 2)
    sums = cv2.boxFilter(vessel.astype(np.float32), -1, (side, side), anchor=(0, 0))[: 1 - side, : 1 - side]
    top, left = np.unravel_index(sums.argmax(), sums.shape)
    return np.s_[top : top + side, left : left + side]


def _uncertainty_pictures(panel: Panel) -> list[np.ndarray]:
    maps, single = panel.maps, panel.reference.artery ^ panel.reference.vein
    variances = [np.zeros_like(maps.vessel) if v is None else v for v in (maps.epistemic, maps.aleatoric)]
    return [_reference(panel) * single[..., None], _prediction(maps), *variances]


def _uncertainty(strips: Sequence[Strip], caption: str) -> Figure:
    headings = ["Arteries and veins alone", "Prediction", "Epistemic", "Aleatoric"]
    figure, images = _draw("Uncertainty", headings, strips, f"{PREDICTED} {caption}")
    for column in (2, 3) if strips else ():
        top = max(*(np.quantile(pictures[column], 0.999) for _, pictures in strips), 1e-6)
        for line in images:
            line[column].set(cmap="magma", clim=(0, top))
        axes = [line[column].axes for line in images]
        bar = figure.colorbar(
            images[0][column], ax=axes, location="bottom", label="Variance", shrink=0.8, pad=0.02
        )
        bar.set_ticks([0, top], labels=["0", f"≥ {top:.2g}"])
    return figure


def _artery_vein_rows(stored: Stored) -> list[list[Row]]:
    """For each of two images, its row in every experiment that classed its vessels."""
    firsts = [images["first"] for images in stored.shown().values() if images["first"]]
    names = [[_image_name(row) for row in rows] for rows in firsts]
    same = [rows for rows, own in zip(firsts, names, strict=True) if own == names[0]]
    return [list(rows) for rows in zip(*same[:MOST_EXPERIMENTS], strict=True)]


def _image_name(row: Row) -> str:
    return f"{dataset_title(row['dataset'])} {row['image_id'][-24:]}"


def _reference(panel: Panel) -> np.ndarray:
    vessel, artery, vein = panel.reference
    return RITE_COLOURS[np.where(vessel & ~artery & ~vein, len(RITE_COLOURS) - 1, artery + 2 * vein)]


def _prediction(maps: Maps) -> np.ndarray:
    assert maps.artery is not None and maps.vein is not None
    return np.dstack([maps.artery, np.zeros_like(maps.artery), maps.vein])


def _draw(
    title: str, headings: list[str], strips: Sequence[Strip], caption: str
) -> tuple[Figure, list[list]]:
    """The figure, and its images by row."""
    if not strips:
        return nothing_to_show(title), []
    heights = [pictures[0].shape[0] / pictures[0].shape[1] for _, pictures in strips]
    side_in = min(PICTURE_IN, (PAGE_IN - NAMES_IN) / len(headings), TALLEST_IN / sum(heights))
    figure = titled(title, side_in * len(headings) + NAMES_IN, side_in * sum(heights) + 0.4, caption)
    characters = int(15 * side_in)
    grid = figure.subplots(len(strips), len(headings), squeeze=False, height_ratios=heights)
    images = []
    for line, (name, pictures) in zip(grid, strips, strict=True):
        line[0].set_ylabel("\n".join(wrapped(part, characters) for part in name.splitlines()), fontsize=7)
        images.append(
            [axes.imshow(p, cmap="gray", vmin=0, vmax=1) for axes, p in zip(line, pictures, strict=True)]
        )
    for axes in grid.flat:
        axes.set(xticks=[], yticks=[], frame_on=False)
    for axes, heading in zip(grid[0], headings, strict=True):
        axes.set_title(wrapped(heading, characters))
    return figure, images
