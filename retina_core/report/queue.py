"""The report's review queue: the photographs to look at first, and pictures of the first of those."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from retina_core.cohort.grouping import holds, numbers
from retina_core.cohort.stored_images import StoredImages
from retina_core.measure.columns import FIXED_MEASURES
from retina_core.report.pictures import Pictures, review_pictures
from retina_core.report.review import RANKED_COLUMNS, Pick, pick_for_review

Spread = Callable[[Callable[[Any], Any], Iterable[Any]], Iterable[Any]]
"""Like `map`, and may spread the work over threads or processes."""
QUEUE_ROWS = 300
_SHOWN = [
    *("image_id", "eye", "eye_source", "quality", "uncertainty", "quality_grade", "flags", "corrected"),
    *("maps_path", "source_path", "sha256", *FIXED_MEASURES, *(f"{name}_sd" for name in FIXED_MEASURES)),
]


@dataclass(frozen=True)
class QueueRow:
    cells: dict[str, Any]
    pick: Pick
    pictures: Pictures


def review_queue(
    images: StoredImages, rows: np.ndarray, results: Path, pictures: int, spread: Spread
) -> list[QueueRow]:
    """From those of the `rows` of `images` that nobody has checked. They still say what is usual."""
    table = images.read([*RANKED_COLUMNS, "flags", "checked"]).take(rows)
    is_checked, count = holds(table["checked"]), max(QUEUE_ROWS, pictures)
    values = {name: numbers(table[name]) for name in RANKED_COLUMNS}
    picks = pick_for_review(values, table["flags"].to_pylist(), count + int(is_checked.sum()))
    picks = [pick for pick in picks if not is_checked[pick.index]][:count]
    queued = rows[[pick.index for pick in picks]]
    cells = images.read(_SHOWN).take(queued).to_pylist()
    for place, row in enumerate(cells[:pictures]):
        if row["corrected"]:  # Making its corrections again takes the whole row.
            (cells[place],) = images.rows(int(queued[place]), 1).to_pylist()
    drawn = list(spread(partial(review_pictures, results), cells[:pictures]))
    note = (
        f"No picture: only the first {pictures} have one." if pictures else "No picture: none were asked for."
    )
    drawn += [Pictures(note=note)] * (len(cells) - len(drawn))
    return [QueueRow(*parts) for parts in zip(cells, picks, drawn, strict=True)]
