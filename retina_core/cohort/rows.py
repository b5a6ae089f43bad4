"""A photograph's row in its cohort: its own values, and what a reviewer says of it."""

from collections.abc import Mapping, Sequence
from typing import Any

from retina_core.cohort.entry import Entry
from retina_core.cohort.store import Record, Store
from retina_core.corrections.apply import summarise
from retina_core.corrections.kinds import Correction
from retina_core.pipeline.row import sourced


def image_row(
    store: Store, entry: Entry, record: Record, corrections: Sequence[Correction]
) -> dict[str, Any]:
    """Without the sheet's `labels`, and without the columns that depend on other rows."""
    if record.failure or not record.fingerprint:
        own = {"status": "failed", "reason": record.failure} | sourced("eye", sheet=entry.eye)
    else:
        own = record.values | {"sha256": record.fingerprint.content} | store.files(entry, record)
    source = entry.source.encode(errors="surrogateescape").decode(errors="backslashreplace")
    return {
        "image_id": entry.image_id,
        "path": entry.path,
        "source_path": source or None,
        **own,
        **verdicts(None, corrections),
    }


def verdicts(sheets_exclusion: str | None, corrections: Sequence[Correction]) -> Mapping[str, Any]:
    """The columns that say whether a photograph counts. They change none of its measures."""
    summary = summarise(corrections)
    source = sourced("exclusion", sheet=sheets_exclusion, review=summary.exclusion)
    return {
        "excluded": bool(source),
        "exclusion_reason": source.get("exclusion"),
        "exclusion_source": source.get("exclusion_source"),
        "checked": summary.checked,
    }


def revised_verdicts(row: Mapping[str, Any], corrections: Sequence[Correction]) -> Mapping[str, Any]:
    """The `verdicts` of a stored row of `images`, with the corrections as they are now."""
    by_sheet = row.get("exclusion_reason") if row.get("exclusion_source") == "sheet" else None
    return verdicts(by_sheet, corrections)
