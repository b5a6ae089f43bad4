"""How each measure varies between the photographs that one eye has in one visit."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np
import pyarrow.compute as pc

from retina_core.cohort.conventional_scale import COMPARABLE
from retina_core.cohort.derived._averaging import ERROR_BARS, IN_PIXELS, MEASURES
from retina_core.cohort.grouping import Groups, holds, labelled, numbers
from retina_core.cohort.selection import UNKNOWN_EYE
from retina_core.cohort.stored_images import StoredImages
from retina_core.columns.table import Column, Table
from retina_core.columns.writing import Rows
from retina_core.measure.agreement import FEWEST_EYES, repeatability

_TOO_FEW = f"fewer than {FEWEST_EYES} eyes have two values"
REPEATABILITY = Table(
    "repeatability",
    "measure, over all cameras and then for each",
    (
        Column("measure", "string", "", "A column of `images`."),
        Column("camera", "string", "", "Null for all cameras together."),
        Column("n_eyes", "int64", "eyes", "With a value from two photographs of a visit or more."),
        Column("n_photographs", "int64", "images", "Those photographs."),
        Column("mean", "float64", "", "Their mean, in the measure's unit."),
        Column("within_sd", "float64", "", "Pooled standard deviation of an eye's values, in that unit."),
        Column("within_cv", "float64", "share", "Within-eye variation: `within_sd` over `mean`."),
        Column("icc", "float64", "", "One-way intraclass correlation of a single photograph, ICC(1,1)."),
        Column("icc_low", "float64", "", "Lower end of its 95% confidence interval."),
        Column("icc_high", "float64", "", "Upper end."),
        Column(
            "sd_ratio", "float64", "ratio", "The error bars' root mean square over `within_sd`: ideally 1."
        ),
        Column("reason", "string", "", "Why the ICC is null."),
    ),
)


@dataclass(frozen=True)
class _Retakes:
    """Each array has an entry for each photograph of a retaken eye."""

    rows: np.ndarray
    eye: np.ndarray
    camera: np.ndarray
    um_per_px: np.ndarray

    def at_usual_scale(self, part: np.ndarray) -> np.ndarray:
        """Pixels of two sizes would pass for a difference between eyes, and so raise the ICC."""
        scales = self.um_per_px[part]
        if not np.isfinite(scales).any():
            return part
        usual = np.nanquantile(scales, 0.5, method="lower")
        return part[~(np.maximum(scales / usual, usual / scales) > COMPARABLE)]


def derive(images: StoredImages) -> tuple[Table, Rows]:
    retakes, cameras = _find_retakes(images)
    if not len(retakes.rows):
        return REPEATABILITY, {}
    bars = dict(images.each_column(list(ERROR_BARS.values()), retakes.rows))
    parts = {camera: (part, retakes.at_usual_scale(part)) for camera, part in _parts(retakes, cameras)}
    rows: dict[str | None, list[dict[str, Any]]] = {camera: [] for camera in parts}
    for name, values in images.each_column([column.name for column in MEASURES], retakes.rows):
        sd = bars.get(ERROR_BARS.get(name, ""))
        for camera in [None] if sd is None else parts:
            part = parts[camera][name in IN_PIXELS]
            found = repeatability(values[part], retakes.eye[part], None if sd is None else sd[part])
            why = "the values are all the same" if found.n_eyes >= FEWEST_EYES else _TOO_FEW
            reason = why if np.isnan(found.icc) else None
            rows[camera].append({"measure": name, "camera": camera, **asdict(found), "reason": reason})
    return REPEATABILITY, [row for block in rows.values() for row in block]


def _find_retakes(images: StoredImages) -> tuple[_Retakes, list[str]]:
    """Two cameras that have names do not retake each other. A guess may be wrong, and so parts nothing."""
    selection = images.selection
    table = images.read(["camera", "camera_source", "um_per_px_approx"])
    camera, cameras = labelled(table["camera"])
    named = np.where(holds(pc.equal(table["camera_source"], "guess")), -1, camera)
    rows = np.flatnonzero(selection.counted_in_visits() & (selection.eye != UNKNOWN_EYE))
    eyes = Groups.by(*(key[rows] for key in (selection.subject, selection.visit, selection.eye, named)))
    # Sorted by eye, which makes each measure's analysis several times quicker.
    order = np.argsort(eyes.of_row, kind="stable")
    order = order[eyes.count()[eyes.of_row[order]] > 1]
    rows = rows[order]
    return _Retakes(rows, eyes.of_row[order], camera[rows], numbers(table["um_per_px_approx"])[rows]), cameras


def _parts(retakes: _Retakes, cameras: list[str]) -> Iterator[tuple[str | None, np.ndarray]]:
    """All retakes, and those of each camera that has enough of them but not all."""
    yield None, np.arange(len(retakes.rows))
    eyes = Groups.by(retakes.camera, retakes.eye)
    retaken = retakes.camera[eyes.first_rows[eyes.count() > 1]]
    for camera in np.flatnonzero(np.bincount(retaken[retaken >= 0]) >= FEWEST_EYES):
        if (retakes.camera != camera).any():
            yield cameras[camera], np.flatnonzero(retakes.camera == camera)
