"""Each photograph's finished work. It lies outside the rules' outputs, which Snakemake deletes on a rerun."""

import json
import os
import zlib
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from pydantic_core import from_json, to_json

from retina_core.cohort.entry import Entry, file_stamp
from retina_core.files import atomic_path
from retina_core.pipeline.facts import Facts
from retina_core.pipeline.fingerprint import Fingerprint

FORMAT_VERSION = 4
"""A line of JSON, the `values` as deflated JSON, and the `parts`. Format 3 was two lines of text."""
RECORDS = "work/cohort/records"
DRAWN = "masks/as_drawn"
"""Copies of the masks, by which a user's edits are told. They lie outside `work`, which users may delete."""


@dataclass(frozen=True)
class Record:
    """What is known of one photograph."""

    stamp: str
    """The entry's, when the file was last seen to have the fingerprint's content."""
    fingerprint: Fingerprint | None = None
    facts: Facts | None = None
    has_maps: bool = False
    values: dict[str, Any] = field(default_factory=dict)
    """Its columns of `images`, once it is measured."""
    masks_key: str | None = None
    """A digest of what its masks were drawn from, if it has any."""
    failure: str | None = None
    """Why the last attempt failed, if it did."""
    retry: bool = False
    """The file was out of reach, so the next run looks again even if it seems unchanged."""
    parts: bytes = b""
    """Its rows of the other tables, which only the merge unpacks; see `parts`."""

    @property
    def status(self) -> str | None:
        return "failed" if self.failure else self.values.get("status")


@dataclass(frozen=True)
class Store:
    """An output folder. Names are relative to it."""

    results: Path

    @property
    def work(self) -> Path:
        return self.results / "work" / "cohort"

    @property
    def listing(self) -> Path:
        return self.work / "listing" / "entries.jsonl"

    @cached_property
    def _folder(self) -> str:
        """For paths that are made for every row: a Path takes longer than the call that it is for."""
        return str(self.results)

    def maps_name(self, entry: Entry) -> str:
        return f"maps/{entry.stem}.tif"

    def mask_name(self, entry: Entry) -> str:
        return f"masks/{entry.stem}.png"

    def visible_mask_name(self, entry: Entry) -> str:
        return f"masks/visible/{entry.stem}.png"

    def record_name(self, entry: Entry) -> str:
        return _record_name(entry.id_hash)

    def files(self, entry: Entry, record: Record) -> dict[str, str]:
        """The photograph's maps and masks, by the column of `images` that names them."""
        files = {"maps_path": self.maps_name(entry)} if record.has_maps else {}
        if record.masks_key:
            files |= {"mask_path": self.mask_name(entry), "visible_mask_path": self.visible_mask_name(entry)}
        return {} if record.failure else files

    def holds(self, name: str) -> bool:
        return os.path.exists(f"{self._folder}/{name}")  # noqa: PTH110

    def record_stamp(self, id_hash: str) -> str | None:
        """It changes whenever the record does."""
        try:
            return file_stamp(os.stat(f"{self._folder}/{_record_name(id_hash)}"))  # noqa: PTH116
        except FileNotFoundError:
            return None

    def read(self, entry: Entry, *, bulk: bool = True) -> Record | None:
        """None if the record is missing, of another format, or damaged by a loss of power.

        Without `bulk` it has no `parts`, and of its `values` only the status.
        """
        with suppress(ValueError, KeyError, TypeError):
            return _unpacked(self._content(entry), bulk)
        return None

    def write(self, entry: Entry, record: Record) -> None:
        """One that says the same keeps its stamp, so that a file that fails again costs the merge nothing."""
        content = _packed(record)
        if content != self._content(entry):
            with atomic_path(self.results / self.record_name(entry)) as scratch:
                scratch.write_bytes(content)

    def _content(self, entry: Entry) -> bytes:
        try:
            with open(f"{self._folder}/{self.record_name(entry)}", "rb", buffering=0) as file:  # noqa: PTH123
                return file.readall()
        except FileNotFoundError:
            return b""

    def write_failure(self, entry: Entry, reason: str, *, keep: bool, retry: bool = False) -> None:
        """With `keep`, the work that the record holds is still good, and waits for the next attempt."""
        record = (self.read(entry) if keep else None) or Record(entry.stamp)
        self.write(entry, replace(record, failure=reason, retry=retry))

    def forget(self, entry: Entry) -> None:
        (self.results / self.record_name(entry)).unlink(missing_ok=True)

    def touched_masks(self) -> dict[str, int]:
        """The masks, by stem, that were saved since they were drawn or last read, each with its time."""
        drawn = _times(self.results / DRAWN)
        saved = {name.removesuffix(".png"): time for name, time in _times(self.results / "masks").items()}
        return {stem: time for stem, time in sorted(saved.items()) if drawn.get(stem, time) != time}


def _record_name(id_hash: str) -> str:
    """It is the same in every format, so that records of earlier releases are found."""
    return f"{RECORDS}/{id_hash}.jsonl"


def _packed(record: Record) -> bytes:
    head = {"format": FORMAT_VERSION, **vars(record)}
    values = zlib.compress(to_json(record.values, inf_nan_mode="constants"))
    bulk = values + head.pop("parts")
    head |= {"values": {"status": record.values.get("status")}, "bulk": [len(values), zlib.crc32(bulk)]}
    return b"%b\n%b" % (json.dumps(head, default=vars, separators=(",", ":")).encode(), bulk)


def _unpacked(content: bytes, with_bulk: bool) -> Record | None:
    line, _, bulk = content.partition(b"\n")
    head = json.loads(line)
    version, fingerprint, facts = (head.pop(name) for name in ("format", "fingerprint", "facts"))
    if version == FORMAT_VERSION and (sizes := head.pop("bulk"))[1] == zlib.crc32(bulk):
        if with_bulk:
            head |= {"values": from_json(zlib.decompress(bulk[: sizes[0]])), "parts": bulk[sizes[0] :]}
    elif version == 3 and bulk.endswith(b"\n"):
        from retina_core.cohort.parts import repacked  # Planning is spared the import of the measures.

        head |= (
            {"parts": repacked(bulk)} if with_bulk else {"values": {"status": head["values"].get("status")}}
        )
    else:
        return None
    return Record(
        **head, fingerprint=fingerprint and Fingerprint.from_json(fingerprint), facts=facts and Facts(**facts)
    )


def _times(folder: Path) -> dict[str, int]:
    if not folder.is_dir():
        return {}
    with os.scandir(folder) as items:
        return {item.name: item.stat().st_mtime_ns for item in items if not item.name.startswith(".")}
