"""The end of a run: take the users' edits, write the tables, and say how they were made."""

import importlib
import json
import platform
from datetime import UTC, datetime
from functools import cache
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Any

from retina_core import cohort
from retina_core.cohort.job import Request
from retina_core.cohort.merging import derived_modules, merge_records
from retina_core.cohort.receipts import write_receipt
from retina_core.cohort.records import take_mask_edits
from retina_core.cohort.store import Store
from retina_core.cohort.tables import (
    in_parts,
    keep_former_if_most_go,
    present_files,
    staging,
    tables_key,
    without_csv,
)
from retina_core.corrections.journal import Journal, joint_stamp
from retina_core.pipeline.fingerprint import Model, maps_method, row_method

FORMAT_VERSION = 2
"""Of run.json. Version 1 had paths among its settings."""
_PACKAGES = "retina_core numpy opencv-python-headless openvino pillow pydicom snakemake torch".split()  # noqa: SIM905


def prepare() -> None:
    """Load now what a first merge would otherwise wait for."""
    importlib.import_module("pandas")  # pyarrow would, at its first array.
    derived_modules()
    _provenance(None)


def write_tables(store: Store, receipt: Path | None = None) -> list[str]:
    """With the settings of the folder's last run, and without segmenting. Gives warnings for the user."""
    request = Request.load(store)
    unread, touched_masks = take_mask_edits(store)
    corrections = Journal(store.results).stamps()
    with staging(store) as folder:
        counts, model = merge_records(store, request, corrections, folder)
        run = {
            "format_version": FORMAT_VERSION,
            "finished": datetime.now(UTC).isoformat(timespec="seconds"),
            "counts": counts | {"litter": request.litter, "unread_masks": len(unread)},
            "settings": request.settings,
            "without_csv": without_csv(request),
            "in_parts": in_parts(request),
            "corrections": joint_stamp(corrections),
            "former_tables": keep_former_if_most_go(store, folder / "images.parquet"),
            **_provenance(model),
        }
        (folder / "run.json").write_text(json.dumps(run, indent=2) + "\n")
    (store.results / "logs").mkdir(exist_ok=True)
    with (store.results / "logs" / "runs.jsonl").open("a") as history:
        print(json.dumps(run), file=history)
    if receipt:
        write_receipt(receipt, tables_key(request, corrections, touched_masks), present_files(store))
    return [f"Not taken as a correction: {problem}" for problem in unread]


def _provenance(model: Model | None) -> dict[str, Any]:
    return {
        "engines": [model.engine] if model else [],
        "weights_checksum": model and model.weights,
        "graph_checksum": model and model.graph,
        "method_versions": {"maps": maps_method(), "measures": row_method(), "tables": cohort.METHOD_VERSION},
        "versions": {"python": platform.python_version(), **{name: _version(name) for name in _PACKAGES}},
    }


@cache
def _version(package: str) -> str | None:
    try:
        return version(package)
    except PackageNotFoundError:
        return None
