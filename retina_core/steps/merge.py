"""Merge each photograph's record into the cohort's tables, and say how the run was made."""

import json
import platform
from datetime import UTC, datetime
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Any

from retina_core import measure
from retina_core.cohort.entry import read_entries
from retina_core.cohort.merging import merge_records
from retina_core.cohort.shards import read_listing_notes
from retina_core.cohort.store import Store
from retina_core.files import atomic_path
from retina_core.steps.entry import do_without_pandas, run_step
from retina_core.steps.screening_job import maps_version

FORMAT_VERSION = 1
_PACKAGES = "retina_core numpy numba opencv-python-headless openvino pillow pydicom snakemake torch".split()  # noqa: SIM905


def merge(listing: Path, results: Path, settings: str = "{}", weights: Path | None = None) -> None:
    """Write the tables and tables/run.json. `settings` is JSON; `weights` are those that a rule trained."""
    extra_columns, litter = read_listing_notes(listing)
    tally = merge_records(Store(results), read_entries(listing), extra_columns)
    used: dict[str, Any] = json.loads(settings)
    checksum = used.pop("weights_checksum", None)
    if weights:
        from retina_core.networks.card import weights_checksum

        checksum = weights_checksum(weights)
    counts = {status: tally.statuses[status] for status in ("ok", "ungradable", "failed")}
    run = {
        "format_version": FORMAT_VERSION,
        "finished": datetime.now(UTC).isoformat(timespec="seconds"),
        "counts": counts | {"duplicates": tally.duplicates, "litter": litter},
        "settings": used,
        "engines": sorted(tally.engines),
        "weights_checksum": checksum,
        "method_versions": {"maps": maps_version(), "measures": measure.METHOD_VERSION},
        "versions": {"python": platform.python_version(), **{name: _version(name) for name in _PACKAGES}},
    }
    with atomic_path(results / "tables" / "run.json") as scratch:
        scratch.write_text(json.dumps(run, indent=2) + "\n")
    (results / "logs").mkdir(exist_ok=True)
    with (results / "logs" / "runs.jsonl").open("a") as history:
        print(json.dumps(run), file=history)


def _version(package: str) -> str | None:
    try:
        return version(package)
    except PackageNotFoundError:
        return None


if __name__ == "__main__":
    do_without_pandas()
    run_step(merge)
