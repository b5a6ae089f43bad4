"""The folder `corrections/`: a folder for each photograph, named by its checksum, and a file for each change.

A file is written once, under a name that no other writer can choose, and an undo is one more file.
So no lock is needed: tabs, runs and kills cannot overwrite a change or leave half of one.
"""

import json
import os
import re
import secrets
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from retina_core.corrections.kinds import Correction, Repaint
from retina_core.digests import digest
from retina_core.errors import RetinaError
from retina_core.files import atomic_path

FORMAT_VERSION = 1
FOLDER = "corrections"
_CHECKSUM = re.compile(r"[0-9a-f]{64}")
_FILE_NAME = re.compile(r"(\d+)-.*\.json")
_CORRECTION: TypeAdapter[Correction] = TypeAdapter(Correction)


@dataclass(frozen=True)
class Change:
    """A correction as it was saved."""

    name: str
    """Its file's name, by which it is undone."""
    saved: str
    """The time, in ISO 8601."""
    correction: Correction


@dataclass(frozen=True)
class Journal:
    """The corrections of one output folder."""

    results: Path

    def checksums(self) -> set[str]:
        """Of the photographs that have been corrected, even if all was undone."""
        return {name for name in _names(self.results / FOLDER) if _CHECKSUM.fullmatch(name)}

    def stamp(self) -> str:
        """Changes whenever a correction is added, undone, edited or deleted."""
        return joint_stamp(self.stamps())

    def stamps(self) -> dict[str, str]:
        """Likewise for each of `checksums`."""
        return {sha256: self._stamp_of(sha256) for sha256 in sorted(self.checksums())}

    def _stamp_of(self, sha256: str) -> str:
        states = ((path.name, path.stat()) for path in self._files(sha256))
        return digest(*((name, state.st_size, state.st_mtime_ns) for name, state in states))

    def read(self, sha256: str) -> tuple[Correction, ...]:
        """The photograph's corrections that are in force, oldest first."""
        return tuple(change.correction for change in self.changes(sha256))

    def changes(self, sha256: str) -> list[Change]:
        entries = [_read(path, path.read_bytes()) for path in self._files(sha256)]
        undone = {entry for entry in entries if isinstance(entry, str)}
        return [entry for entry in entries if isinstance(entry, Change) and entry.name not in undone]

    def add(self, sha256: str, correction: Correction, *, image_id: str) -> None:
        """Save a correction, unless it repeats the last one. `image_id` is only for people who read it."""
        if not any(_repeats(correction, last) for last in self.read(sha256)[-1:]):
            fields = {"kind": correction.kind} | correction.model_dump(exclude_defaults=True)
            self._write(sha256, image_id, fields)

    def undo(self, sha256: str, name: str, *, image_id: str) -> None:
        """Take back the change of that name, if it is still in force."""
        if any(change.name == name for change in self.changes(sha256)):
            self._write(sha256, image_id, {"kind": "undo", "of": name})

    def _folder(self, sha256: str) -> Path:
        if not _CHECKSUM.fullmatch(sha256):
            raise ValueError(f"{sha256!r} is not a SHA-256 checksum")
        return self.results / FOLDER / sha256

    def _files(self, sha256: str) -> list[Path]:
        folder = self._folder(sha256)
        numbered = [(int(found[1]), name) for name in _names(folder) if (found := _FILE_NAME.fullmatch(name))]
        return [folder / name for _, name in sorted(numbered)]

    def _write(self, sha256: str, image_id: str, fields: dict[str, Any]) -> None:
        number = 1 + max((int(path.name.partition("-")[0]) for path in self._files(sha256)), default=0)
        path = self._folder(sha256) / f"{number:04}-{fields['kind']}-{secrets.token_hex(4)}.json"
        saved = datetime.now(UTC).isoformat(timespec="seconds")
        entry = {"retina_correction": FORMAT_VERSION, "image_id": image_id, "saved": saved, **fields}
        lines = (f' "{name}": {json.dumps(value, ensure_ascii=False)}' for name, value in entry.items())
        try:
            with atomic_path(path) as scratch, scratch.open("w", encoding="utf-8") as file:
                file.write("{\n" + ",\n".join(lines) + "\n}\n")
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            raise RetinaError(
                f"The correction was not saved: {path.parent} cannot be written ({error.strerror})."
            ) from None


def joint_stamp(stamps: dict[str, str]) -> str:
    return digest(*stamps.items())


def _names(folder: Path) -> list[str]:
    try:
        return [path.name for path in folder.iterdir()]
    except FileNotFoundError:
        return []


def _repeats(correction: Correction, last: Correction) -> bool:
    if isinstance(correction, Repaint) and isinstance(last, Repaint) and correction.mask_digest:
        return correction.mask_digest == last.mask_digest
    return correction == last


@lru_cache(maxsize=64)
def _read(path: Path, content: bytes) -> Change | str:
    """A change, or the name of the change that the file undoes. The page asks again at every click."""
    try:
        fields = dict(json.loads(content))
        version = fields.pop("retina_correction")
        if version != FORMAT_VERSION:
            raise RetinaError(
                f"{path} holds a correction of format {version}, and this version reads format "
                f"{FORMAT_VERSION}: upgrade retina_core"
            )
        fields.pop("image_id", None)
        saved = str(fields.pop("saved", ""))
        if fields["kind"] == "undo":
            return str(fields["of"])
        return Change(path.name, saved, _CORRECTION.validate_python(fields))
    except ValidationError as error:
        first = error.errors()[0]
        cause = f"{'.'.join(map(str, first['loc'][1:2])) or 'kind'}: {first['msg']}"
    except KeyError as error:
        cause = f"it has no {error}"
    except (ValueError, TypeError) as error:
        cause = str(error)
    raise RetinaError(f"{path} is not a correction ({cause}). Mend it, or move it out of {FOLDER}/.")
