"""A row for each subject and visit, ready for R or Stata."""

from dataclasses import replace
from typing import Any

import numpy as np
import pyarrow as pa

from retina_core.cohort.conventional_scale import COMPARABLE
from retina_core.cohort.derived._averaging import (
    BY_EYE,
    COUNTS,
    ERROR_BARS,
    IN_PIXELS,
    MEASURES,
    Eyes,
    weighing_measure,
)
from retina_core.cohort.derived._carrying import LONGEST_NAME, carry_columns, constant_labels
from retina_core.cohort.derived._ordering import subject_ranks, visit_ranks
from retina_core.cohort.grouping import Groups
from retina_core.cohort.selection import Selection
from retina_core.cohort.stored_images import StoredImages
from retina_core.columns.table import Column, Table
from retina_core.columns.writing import Rows
from retina_core.measure.columns import CELLS, FIXED_MEASURES
from retina_core.measure.regions import ZONES
from retina_core.pipeline.columns import IMAGES

_OF_ZONES = {n for n, cell in CELLS.items() if cell.region in ZONES and cell.feature.suffix(cell.region)}
_MEASURES = [c for c in MEASURES if c.name not in _OF_ZONES and len(c.name) <= LONGEST_NAME]
_KEYS = (
    Column("subject", "string", "", "The sheet's `subject`."),
    Column("visit", "string", "", "The sheet's `visit`. A subject's rows without one form one visit."),
)


def _declared(column: Column) -> list[Column]:
    mean = "weighted by the error bars" if weighing_measure(column.name) else "unweighted"
    declared = [replace(column, meaning=f"`{column.name}`: a mean in each eye, {mean}, then over the eyes.")]
    if column.name in ERROR_BARS:
        meaning = f"The error bar of this row's `{column.name}`, as a standard deviation."
        declared.append(replace(column, name=ERROR_BARS[column.name], meaning=meaning))
    return declared


VISITS = Table(
    "visits",
    "subject and visit, in order",
    (
        *_KEYS,
        *COUNTS,
        Column("n_shared", "int64", "images", "Used images that also count for another subject or visit."),
        Column("camera", "string", "", "That of the used images, if they have the same."),
        Column("quality", "float64", "0 to 1", "`quality` as a mean in each eye, then over the eyes."),
        *(declared for column in _MEASURES for declared in _declared(column)),
        *BY_EYE,
        Column("null_reasons", "string", "", "Why values are null, as `columns: reason`."),
    ),
)


def derive(images: StoredImages) -> tuple[Table, Rows]:
    selection = images.selection
    if not selection.subjects:
        return VISITS, {}
    named = np.flatnonzero(selection.subject >= 0)
    visits = Groups.by(
        subject_ranks(selection.subjects)[selection.subject[named]],
        np.append(visit_ranks(selection.visits), len(selection.visits))[selection.visit[named]],
    )
    own = [column.name for column in images.table.columns[len(IMAGES.columns) :]]
    text = images.read(["subject", "visit", "camera", *own]).take(named)
    is_used = selection.counted_in_visits()[named]
    table, reasons = _measures(images, selection, named, visits, is_used)
    table |= {key.name: text[key.name].take(visits.first_rows) for key in _KEYS}
    table |= {"n_images": visits.count(), "n_shared": visits.count(selection.shared()[named])}
    table["camera"], reasons["camera: there is more than one"] = constant_labels(
        text["camera"], visits, is_used
    )
    carried = carry_columns(text.select(own), visits, VISITS)
    table |= {each.column.name: each.values for each in carried}
    reasons |= {f"{each.column.name}: the sheet's rows disagree": each.disagree for each in carried}
    declared = (*_KEYS, *(each.column for each in carried), *VISITS.columns[len(_KEYS) :])
    return replace(VISITS, columns=declared), table | {"null_reasons": _joined(reasons, len(visits))}


def _measures(
    images: StoredImages, selection: Selection, named: np.ndarray, visits: Groups, is_used: np.ndarray
) -> tuple[dict[str, Any], dict[str, np.ndarray]]:
    """The columns, and for each null reason the visits that have it."""
    used = named[is_used]
    eyes = Eyes(visits.of_row[is_used], selection.eye[used], len(visits))
    first = dict(images.each_column(["quality", *FIXED_MEASURES, *ERROR_BARS.values()], used))
    weights = {name: eyes.weights(first[name], first[ERROR_BARS[name]]) for name in FIXED_MEASURES}
    ((_, factors),) = images.each_column(["um_per_px_approx"], named)
    finest, coarsest = visits.extremes(np.where(is_used, factors, np.nan))
    is_mixed = coarsest > COMPARABLE * finest
    table = eyes.counts() | {"quality": eyes.means(first["quality"])[0]}
    for name, values in images.each_column([column.name for column in _MEASURES], used):
        if name in IN_PIXELS:
            values = np.where(is_mixed[eyes.group], np.nan, values)
        weight = weights.get(weighing_measure(name) or "", np.ones(len(used)))
        table[name], by_eye = eyes.means(values, weight)
        if name in ERROR_BARS:
            table[ERROR_BARS[name]] = eyes.error_bars(values, weight, first[ERROR_BARS[name]])
        if name in FIXED_MEASURES:
            table[f"left_{name}"], table[f"right_{name}"], _ = by_eye
    return table, _null_reasons(table, is_mixed)


def _null_reasons(table: dict[str, np.ndarray], is_mixed: np.ndarray) -> dict[str, np.ndarray]:
    """`images` says why a photograph lacks a value, so the measures beyond the headline are not listed."""
    has_any = table["n_used"] > 0
    reasons = {
        "all: no photograph is gradable and not excluded": ~has_any,
        "*_px*: the photographs differ in scale, so use `_um_approx` or `_dd`": is_mixed,
    }
    for name in FIXED_MEASURES:
        is_null = np.isnan(table[name]) & has_any & ~(is_mixed & (name in IN_PIXELS))
        reasons[f"{name}*: no used photograph has a value"] = is_null
    lacks_bar = [np.isfinite(table[name]) & np.isnan(table[ERROR_BARS[name]]) for name in FIXED_MEASURES]
    return reasons | {"*_sd: a used photograph has no error bar": np.any(lacks_bar, axis=0)}


def _joined(reasons: dict[str, np.ndarray], n_visits: int) -> pa.Array:
    kinds = Groups.by(np.zeros(n_visits, int), *(rows for rows in reasons.values() if rows.any()))
    texts = ["; ".join(text for text, rows in reasons.items() if rows[n]) or None for n in kinds.first_rows]
    return pa.array(texts, pa.string()).take(kinds.of_row)
