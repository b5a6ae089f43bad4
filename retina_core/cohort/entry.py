"""One input file of a cohort, and lists of them on disk."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from retina_core.digests import text_digest
from retina_core.files import atomic_path

LANDMARKS = ("disc_x_px", "disc_y_px", "disc_diameter_px", "fovea_x_px", "fovea_y_px")


class Entry(NamedTuple):
    image_id: str
    path: str
    """As the user named it."""
    source: str
    """Absolute."""
    stamp: str = ""
    """The file's size and times. While these stand, the file is not read again."""
    problem: str | None = None
    """Why the file cannot be read, if the listing already shows it."""
    um_per_px: float | None = None
    eye: str | None = None
    landmarks_px: tuple[float | None, ...] = ()
    """The sheet's `LANDMARKS`, if it gives any."""
    fov_source: str | None = None
    """The field of view of a user's own mask."""
    subject: str | None = None
    visit: str | None = None
    camera: str | None = None
    exclusion: str | None = None
    extra: tuple[str | None, ...] = ()
    """The user's other columns."""

    def without_labels(self) -> "Entry":
        """Only what decides the photograph's result. The rest just passes into the tables."""
        return Entry._make(self[:_FIRST_LABEL] + _NO_LABELS)

    @property
    def id_hash(self) -> str:
        return text_digest(self.image_id)

    @property
    def stem(self) -> str:
        """A file name that is recognisable, safe everywhere, and distinct even where case is ignored."""
        readable = re.sub(r"[^A-Za-z0-9_]+", "_", re.sub(r"\.[A-Za-z]\w{1,3}$", "", self.image_id))
        return f"{readable[-80:].strip('_') or 'image'}-{self.id_hash[:12]}"


_IN_A_LINE = 256
_FIRST_LABEL = Entry._fields.index("subject")
_NO_LABELS = Entry("", "", "")[_FIRST_LABEL:]
_TUPLES = (Entry._fields.index("landmarks_px"), Entry._fields.index("extra"))


def file_stamp(status: os.stat_result) -> str:
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


@dataclass(frozen=True)
class Listing:
    entries: list[Entry]
    extra_columns: tuple[str, ...] = ()
    litter: int = 0
    """System files and folders that were skipped."""


def write_entries(path: Path, entries: Sequence[Entry]) -> None:
    """Each line is a JSON array of entries: one call for many is twice as quick."""
    with atomic_path(path) as scratch, scratch.open("w") as file:
        for start in range(0, len(entries), _IN_A_LINE):
            file.write(json.dumps(entries[start : start + _IN_A_LINE]) + "\n")


def read_entries(path: Path) -> Iterator[Entry]:
    with path.open() as lines:
        # A last line without its end was cut short. Callers count the entries.
        for line in (line for line in lines if line.endswith("\n")):
            # 0.3.0 wrote a line for each entry.
            for fields in json.loads(line if line.startswith("[[") else f"[{line}]"):
                for place in _TUPLES:
                    fields[place] = tuple(fields[place])
                yield Entry._make(fields)
