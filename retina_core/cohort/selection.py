"""Which photographs count. Every table that sums over photographs, and the report, asks here."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from retina_core.cohort.grouping import Groups, holds, labelled

SELECTING = ("status", "excluded", "sha256", "subject", "visit", "eye")
EYES = ("left", "right")
UNKNOWN_EYE = len(EYES)
DOUBTFUL_SUBJECT = "NA"
"""A person's id, or how R writes a missing one. Several rows that share it are not taken for one person."""


@dataclass(frozen=True)
class Selection:
    """Each array has an entry for each row of `images`."""

    is_read: np.ndarray
    is_gradable: np.ndarray
    is_usable: np.ndarray
    """Gradable, and not excluded."""
    file: np.ndarray
    """Equal for rows with the same bytes."""
    eye: np.ndarray
    """A place in `EYES`, or `UNKNOWN_EYE`."""
    subject: np.ndarray
    visit: np.ndarray
    """Places in `subjects` and `visits`, or -1."""
    subjects: list[str]
    visits: list[str]
    n_doubtful: int
    """Rows that count as having no subject because they share `DOUBTFUL_SUBJECT`."""

    @classmethod
    def of(cls, rows: pa.Table) -> Self:
        """`rows` has the columns `SELECTING`."""
        is_doubtful = holds(pc.equal(rows["subject"], DOUBTFUL_SUBJECT))
        is_doubtful = is_doubtful & (is_doubtful.sum() > 1)
        subject, subjects = labelled(pc.if_else(is_doubtful, None, rows["subject"]))
        visit, visits = labelled(rows["visit"])
        file, is_gradable = labelled(rows["sha256"])[0], holds(pc.equal(rows["status"], "ok"))
        return cls(
            is_read=holds(pc.not_equal(rows["status"], "failed")),
            is_gradable=is_gradable,
            is_usable=is_gradable & ~holds(rows["excluded"]),
            file=np.where(file < 0, len(file) + np.arange(len(file)), file),
            eye=pc.index_in(rows["eye"], pa.array(EYES)).fill_null(UNKNOWN_EYE).to_numpy(),
            subject=subject,
            visit=visit,
            subjects=subjects,
            visits=visits,
            n_doubtful=int(is_doubtful.sum()),
        )

    def counted(self, *within: np.ndarray) -> np.ndarray:
        """Whether a row is usable, and the first such with its bytes among those that agree in `within`.

        Copies go after exclusions, so that excluding one of two copies keeps the other.
        """
        usable = np.flatnonzero(self.is_usable)
        is_counted = np.zeros_like(self.is_usable)
        is_counted[usable[Groups.by(*(key[usable] for key in (*within, self.file))).first_rows]] = True
        return is_counted

    def counted_in_visits(self) -> np.ndarray:
        return self.counted(self.subject, self.visit) & (self.subject >= 0)

    def shared(self) -> np.ndarray:
        """Whether a counted row's file is also counted for another subject or visit: a slip in the sheet."""
        is_counted = self.counted_in_visits()
        return is_counted & (np.bincount(self.file, is_counted)[self.file] > 1)
