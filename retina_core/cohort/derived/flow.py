"""A row for each step from files to participants, as a paper's flow diagram needs."""

import numpy as np

from retina_core.cohort.grouping import Groups
from retina_core.cohort.stored_images import StoredImages
from retina_core.columns.table import Column, Table
from retina_core.columns.writing import Rows

FLOW = Table(
    "flow",
    "step from files to participants",
    (
        Column(
            "step", "string", "", "What the photographs of this row have passed, beside the earlier steps."
        ),
        Column("photographs", "int64", "images", "Those that remain."),
        Column("subjects", "int64", "subjects", "Subjects with one of them or more."),
        Column("visits", "int64", "visits", "Rows of `visits` with one of them or more."),
        Column("photographs_lost", "int64", "images", "Photographs that this step removed."),
        Column("subjects_lost", "int64", "subjects", "Subjects whom it left without any."),
        Column("lost_because", "string", "", "What the removed photographs have in common."),
    ),
)


def derive(images: StoredImages) -> tuple[Table, Rows]:
    selection = images.selection
    has_subject, visits = selection.subject >= 0, Groups.by(selection.subject, selection.visit)
    steps = [
        ("listed", np.ones_like(has_subject), None),
        ("read", selection.is_read, "the file could not be read"),
        ("gradable", selection.is_gradable, "ungradable"),
        ("not excluded", selection.is_usable, "excluded by the sheet or in review"),
        ("not a duplicate", selection.counted(visits.of_row), "an exact copy of one that counts"),
    ]
    if selection.subjects:
        steps.append(("in visits", selection.counted_in_visits(), "the sheet names no subject for it"))
    names, remaining, causes = zip(*steps, strict=True)
    photographs = np.array([rows.sum() for rows in remaining])
    subjects, n_visits = (
        np.array([np.count_nonzero(np.bincount(key[rows & has_subject])) for rows in remaining])
        for key in (selection.subject, visits.of_row)
    )
    return FLOW, {
        "step": names,
        "photographs": photographs,
        "subjects": subjects,
        "visits": n_visits,
        "photographs_lost": -np.diff(photographs, prepend=photographs[0]),
        "subjects_lost": -np.diff(subjects, prepend=subjects[0]),
        "lost_because": causes,
    }
