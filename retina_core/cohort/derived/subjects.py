"""A row for each subject: the plain mean of each eye's photographs, over all visits.

Error bars are averaged in the same way, which assumes that a subject's errors move together and so never
understates them.
"""

from dataclasses import replace
from typing import Any

import numpy as np

from retina_core.cohort.derived._averaging import AVERAGED, BY_EYE, COUNTS, Eyes
from retina_core.cohort.stored_images import StoredImages
from retina_core.columns.table import Column, Table
from retina_core.columns.writing import Rows
from retina_core.measure.columns import FIXED_MEASURES

SUBJECTS = Table(
    "subjects",
    "subject that the sheet names",
    (
        Column("subject", "string", "", "The sheet's `subject`."),
        *COUNTS,
        *(
            replace(c, meaning=f"`{c.name}` as a mean within each eye, then over the eyes that have a value.")
            for c in AVERAGED
        ),
        *BY_EYE,
    ),
)


def derive(images: StoredImages) -> tuple[Table, Rows]:
    """In the order of first appearance."""
    selection = images.selection
    if not selection.subjects:
        return SUBJECTS, {}
    subject = selection.subject
    used = np.flatnonzero(selection.counted(subject) & (subject >= 0))
    eyes = Eyes(subject[used], selection.eye[used], len(selection.subjects))
    table: dict[str, Any] = {"subject": selection.subjects, "n_images": np.bincount(subject[subject >= 0])}
    for name, values in images.each_column([column.name for column in AVERAGED], used):
        table[name], by_eye = eyes.means(values)
        if name in FIXED_MEASURES:
            table[f"left_{name}"], table[f"right_{name}"], _ = by_eye
    return SUBJECTS, table | eyes.counts()
