"""Each photograph's finished work. It lies outside the rules' outputs, which Snakemake deletes on a rerun."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from retina_core.cohort.entry import Entry
from retina_core.files import atomic_path

FORMAT_VERSION = 1


@dataclass
class Record:
    """What is known of one photograph. Each key is a digest of the settings that a stage ran with."""

    stamp: str
    values: dict[str, Any] = field(default_factory=dict)
    """Columns of `images` that segmenting gives."""
    measures: dict[str, Any] = field(default_factory=dict)
    """Columns that measuring gives."""
    maps_key: str | None = None
    measures_key: str | None = None
    has_mask: bool = False
    segments: bytes = b"{}"
    """The columns of `segments` as JSON, which only the merge parses."""

    @classmethod
    def failure(cls, entry: Entry, reason: str) -> "Record":
        return cls(entry.stamp, {"status": "failed", "reason": reason})

    @property
    def status(self) -> str:
        return self.values["status"]


def segments_json(columns: Mapping[str, Sequence[Any]]) -> bytes:
    """For `Record.segments`. Seven digits are more than a measure holds, and halve the largest table."""
    lists = (f'"{name}":[{_json_items(values)}]' for name, values in columns.items())
    return f"{{{','.join(lists)}}}".encode()


def _json_items(values: Sequence[Any]) -> str:
    if len(values) and isinstance(values[0], str):
        return json.dumps(list(values), separators=(",", ":"))[1:-1]
    # One format for a whole column takes a third of the time of one for each value.
    text = ",".join(["%.7g"] * len(values)) % tuple(float("nan") if v is None else v for v in values)
    return text.replace("-inf", "nan").replace("inf", "nan").replace("nan", "null")


@dataclass(frozen=True)
class Store:
    results: Path

    @property
    def work(self) -> Path:
        return self.results / "work" / "cohort"

    def maps_name(self, entry: Entry) -> str:
        """Relative to the results folder, as is `mask_name`."""
        return f"maps/{entry.stem}.tif"

    def mask_name(self, entry: Entry) -> str:
        return f"masks/{entry.stem}.png"

    def record_name(self, entry: Entry) -> str:
        return f"work/cohort/records/{entry.id_hash}.jsonl"

    def names(self, entry: Entry, record: Record) -> list[str]:
        """The files that make up this photograph's result."""
        names = [self.record_name(entry), record.values.get("maps_path")]
        return [name for name in (*names, record.has_mask and self.mask_name(entry)) if name]

    def read(self, entry: Entry) -> Record | None:
        """None if the record is missing, of another format, or cut short by a loss of power."""
        try:
            head, segments, _ = (self.results / self.record_name(entry)).read_bytes().split(b"\n")
            fields = json.loads(head)
        except (FileNotFoundError, ValueError):
            return None
        return Record(**fields, segments=segments) if fields.pop("format") == FORMAT_VERSION else None

    def write(self, entry: Entry, record: Record) -> None:
        fields = {"format": FORMAT_VERSION, **vars(record)}
        segments = fields.pop("segments")
        with atomic_path(self.results / self.record_name(entry)) as scratch:
            scratch.write_bytes(b"%b\n%b\n" % (json.dumps(fields).encode(), segments))

    def forget(self, entry: Entry) -> None:
        (self.results / self.record_name(entry)).unlink(missing_ok=True)
