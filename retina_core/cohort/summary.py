"""What a cohort's run says when it ends."""

import csv
from contextlib import suppress
from itertools import islice
from pathlib import Path

from retina_core.cohort.store import Store
from retina_core.cohort.tables import last_run

_ROWS_SEARCHED = 2000
_ALSO = {
    "duplicates": "exact duplicates among them",
    "excluded": "excluded",
    "corrected": "corrected",
    "impossible_scales": "scales not used, as the optic disc's size rules them out",
    "litter": "system files skipped",
    "unread_masks": "edited masks that could not be read",
}


def cohort_summary(results: Path) -> str:
    tables, report = results.absolute() / "tables", results.absolute() / "report" / "index.html"
    run = last_run(Store(results))
    counts = run["counts"]
    statuses = ", ".join(f"{counts[status]} {status}" for status in ("ok", "ungradable", "failed"))
    also = [f"{words}: {counts[name]}" for name, words in _ALSO.items() if counts.get(name)]
    lines = ["; ".join([statuses, *also]) + "."]
    if counts["failed"]:
        lines.append(_first_failure(tables / "images.csv"))
    if counts.get("subject_na", 0) > 1:
        lines.append(
            f"{counts['subject_na']} photographs have the subject NA, which is how R writes a missing value, "
            "so they are left out of subjects and visits. If NA is a person, give them another id; "
            "if not, leave those cells empty."
        )
    if former := run.get("former_tables"):
        lines.append(
            "Most photographs of the former tables are gone from the new ones, or failed. "
            f"The former tables are kept in {results.absolute() / former}"
        )
    if names := run.get("without_csv"):
        lines.append(
            f"In a cohort this large, {' and '.join(names)} are written only as Parquet. "
            "For CSV too, add --large-csv (the setting `large_csv`)."
        )
    if names := run.get("in_parts"):
        lines.append(
            f"{' and '.join(f'{name}.parquet' for name in names)} are folders of parts. "
            "pandas.read_parquet reads them as it reads a file; in R, use arrow::open_dataset."
        )
    lines.append(f"Tables: {tables}")
    if report.exists() and report.stat().st_mtime >= (tables / "run.json").stat().st_mtime:
        lines.append(f"Report: {report}")
    return "\n".join(lines)


def _first_failure(images: Path) -> str:
    """When every file fails for one cause, such as a sheet's paths, this shows it at once."""
    with suppress(OSError, csv.Error), images.open(encoding="utf-8-sig", newline="") as file:
        for row in islice(csv.DictReader(file), _ROWS_SEARCHED):
            if row["status"] == "failed":
                return f"First failure: {row['source_path']!r}: {row['reason']}. See `reason` in images."
    return "The column `reason` of images says why files failed."
