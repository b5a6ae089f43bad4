"""From a run's tables to what the report says of its cohort."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from retina_core.cohort.derived.cameras import CAMERAS
from retina_core.cohort.derived.flow import FLOW
from retina_core.cohort.derived.repeatability import REPEATABILITY
from retina_core.cohort.grouping import Groups, holds, numbers
from retina_core.cohort.selection import Selection
from retina_core.cohort.stored_images import StoredImages
from retina_core.columns.table import Table
from retina_core.columns.writing import read_table
from retina_core.measure.columns import MEASURE_COLUMNS
from retina_core.pipeline.columns import APPROXIMATE_COLUMNS, IMAGES
from retina_core.report import reasons
from retina_core.report.breakdown import Breakdown, Strata
from retina_core.report.distributions import Distribution, describe
from retina_core.report.glossary import SCORES
from retina_core.report.queue import QueueRow, Spread, review_queue

HEADLINE = (
    *("crae_px", "crve_px", "crae_um_approx", "crve_um_approx", "avr", "vessel_density"),
    *("artery_tortuosity", "vein_tortuosity", "fractal_dimension", "vertical_cdr"),
)
LISTED_LOSSES = 200

_COLUMNS = {column.name: column for column in IMAGES.columns}
_OTHERS = [
    c.name for c in (*MEASURE_COLUMNS, *APPROXIMATE_COLUMNS) if c.type != "string" and c.name not in HEADLINE
]
_OF_LOSSES = ("image_id", "path", "status", "reason", "exclusion_source", "exclusion_reason")
_OF_USED = ("camera", "um_per_px_approx", "null_reasons", "eye_source", "corrected", "checked", "um_per_px")


@dataclass(frozen=True)
class Totals:
    """What can be shared without naming or showing any photograph. Each file's bytes count once."""

    flow: list[dict[str, Any]]
    cameras: list[dict[str, Any]]
    repeatability: list[dict[str, Any]]
    losses: list[tuple[tuple[str, str], int]]
    grades: dict[str, int]
    """Of all photographs that were read. The rest is of those that are gradable and not excluded."""
    counts: dict[str, int]
    flags: Counter[str]
    scores: list[Breakdown]
    headline: list[Breakdown]
    missing: dict[str, list[tuple[str, int]]]
    others: list[Distribution]
    null_reasons: list[tuple[str, list[str], int]]

    @property
    def steps(self) -> dict[str, dict[str, Any]]:
        return {row["step"]: row for row in self.flow}


@dataclass(frozen=True)
class Details:
    queue: list[QueueRow]
    lost: list[dict[str, Any]]


def summarise_cohort(
    path: Path, results: Path, *, pictures: int, spread: Spread = map
) -> tuple[Totals, Details]:
    """The other tables lie beside `images`, which is at `path`. Its own paths start from `results`."""
    images = StoredImages(path)
    selection = images.selection
    rows = np.flatnonzero(selection.counted())
    used = images.read([*_OF_USED, "flags", *SCORES, *HEADLINE]).take(rows)
    lost = images.read(_OF_LOSSES).filter(~selection.is_usable).to_pylist()
    grades = images.read(["quality_grade"])[0].take(Groups.by(selection.file).first_rows)
    strata = Strata.of(used)
    totals = Totals(
        flow=_beside(images, FLOW),
        cameras=sorted(_beside(images, CAMERAS), key=lambda camera: -camera["n_images"]),
        repeatability=_beside(images, REPEATABILITY),
        losses=reasons.count_losses(lost),
        grades=reasons.tally(grades.drop_null()),
        counts=_counts(used, selection),
        flags=Counter(flag for flags in used["flags"].drop_null().to_pylist() for flag in flags.split(";")),
        scores=[strata.break_down(_COLUMNS[name], numbers(used[name])) for name in SCORES],
        headline=[strata.break_down(_COLUMNS[name], numbers(used[name])) for name in HEADLINE],
        missing={name: reasons.why_missing(used, name) for name in HEADLINE},
        others=[describe(_COLUMNS[name], values) for name, values in images.each_column(_OTHERS, rows)],
        null_reasons=reasons.null_reasons(used["null_reasons"]),
    )
    return totals, Details(review_queue(images, rows, results, pictures, spread), lost[:LISTED_LOSSES])


def _beside(images: StoredImages, table: Table) -> list[dict[str, Any]]:
    return read_table(images.path.with_name(f"{table.name}.parquet"), table).to_pylist()


def _counts(used: pa.Table, selection: Selection) -> dict[str, int]:
    return {
        "used": len(used),
        "shared": len(np.unique(selection.file[selection.shared()])),
        "subject_na": selection.n_doubtful,
        "inferred": reasons.tally(used["eye_source"]).get("inferred", 0),
        "corrected": len(used["corrected"].drop_null()),
        "checked": int(holds(used["checked"]).sum()),
        "scaled": len(used["um_per_px"].drop_null()),
    }
