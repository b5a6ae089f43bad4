"""Checking a user's copy of a public data set against the published files."""

import csv
from collections.abc import Collection, Iterable
from functools import cache
from pathlib import Path

from retina_core.datasets.catalogue import PUBLICATIONS, Entry
from retina_core.datasets.source import Shelf, Source
from retina_core.errors import RetinaError

File = tuple[str, str]
"""A publication, and the end of a path within it."""

NO_DRIVE_TEST_LABELS = (
    "DRIVE's test labels (test/1st_manual) are missing. Today's official download leaves them out, so "
    "its test images cannot be scored; an older copy of DRIVE has them."
)
FILES_NAMED = 5


@cache
def published_checksums() -> dict[File, str]:
    """The SHA-256 of each published file, gunzipped."""
    rows = csv.DictReader(Path(__file__).with_name("checksums.csv").read_text().splitlines())
    return {(row["publication"], row["file"]): row["sha256"] for row in rows}


def files_of(entries: Iterable[Entry]) -> list[File]:
    return list(dict.fromkeys(file for entry in entries for file in entry.files.values()))


def missing_files(files: Iterable[File], shelf: Shelf) -> list[File]:
    """Those that are nowhere on the shelf. Reads no content."""
    return [file for file in files if next(shelf.find(file[1]), None) is None]


def describe_missing(missing: list[File], shelf: Shelf, data_dir: Path) -> str:
    """What is missing, where to get it and where to put it."""
    lines = []
    for name in dict.fromkeys(publication for publication, _ in missing):
        tails = [tail for publication, tail in missing if publication == name]
        if len(tails) == 20 and all(tail.endswith("_manual1.gif") and tail < "21" for tail in tails):
            lines.append(NO_DRIVE_TEST_LABELS)
        else:
            remedy = f"{PUBLICATIONS[name].how_to_get}, and put it, packed or not, in {data_dir / name}"
            lines.append(f"{name} lacks {_some(tails)}: {remedy}.")
    lines += [f"{path} is cut short or damaged: replace it." for path in shelf.damaged_archives]
    return "\n".join(lines)


def verified_sources(
    files: list[File], shelf: Shelf, data_dir: Path, accept_altered: Collection[str] = ()
) -> dict[File, Source]:
    """The published copy of each file, or an error that names those missing or altered."""
    if missing := missing_files(files, shelf):
        raise RetinaError(describe_missing(missing, shelf, data_dir))
    sources, altered = {}, []
    for file in files:
        published = (s for s in shelf.find(file[1]) if s.sha256() == published_checksums()[file])
        if (source := next(published, None)) is None:
            # IDRiD's training and test sets use the same names; ours are the test set's.
            source = min(shelf.find(file[1]), key=lambda s: file[0] == "IDRiD" and "Testing" not in str(s))
            altered += [] if file[0] in accept_altered else [(file[0], str(source))]
        sources[file] = source
    if altered:
        raise RetinaError(_describe_altered(altered))
    return sources


def _describe_altered(altered: list[tuple[str, str]]) -> str:
    return "\n".join(
        f"Altered in {name} (the SHA-256 differs from the published file's): "
        f"{_some([path for publication, path in altered if publication == name])}. "
        f"To replace: {PUBLICATIONS[name].how_to_get}. To use it as it is, set accept_altered: [{name}]."
        for name in dict.fromkeys(publication for publication, _ in altered)
    )


def _some(names: list[str]) -> str:
    more = len(names) - FILES_NAMED
    return ", ".join(names[:FILES_NAMED]) + (f" and {more} more files" if more > 0 else "")
