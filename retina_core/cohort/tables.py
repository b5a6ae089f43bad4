"""The cohort's files in `tables/`. Good tables are replaced only by finished ones."""

import json
import os
import pkgutil
import shutil
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

from retina_core import cohort
from retina_core.cohort import derived
from retina_core.cohort.job import Request
from retina_core.cohort.store import Store
from retina_core.digests import digest

if TYPE_CHECKING:
    import pyarrow as pa

LONG_TABLES = ("segments", "regions")
"""The names of `parts.PARTS`, which planning is spared importing."""
CSV_UP_TO = 5000
"""Photographs. With more, `segments` outgrows a spreadsheet's million rows, and its CSV fills the disk."""
ONE_FILE_UP_TO = 50_000
"""Photographs. With more, writing `segments` whole would take longer than all the rest of an update."""


def derived_names() -> list[str]:
    return [module.name for module in pkgutil.iter_modules(derived.__path__) if module.name[0] != "_"]


def table_files() -> list[str]:
    """Relative to the output folder, with run.json last."""
    names = ["images", *LONG_TABLES, *derived_names(), "dictionary"]
    return [*(f"tables/{name}.{kind}" for name in names for kind in ("parquet", "csv")), "tables/run.json"]


def without_csv(request: Request) -> list[str]:
    """The tables that are written as Parquet alone."""
    return [] if request.large_csv or request.n_entries <= CSV_UP_TO else list(LONG_TABLES)


def in_parts(request: Request) -> list[str]:
    """The tables whose .parquet is a folder, with a file for each block of photographs."""
    return [] if request.n_entries <= ONE_FILE_UP_TO else list(LONG_TABLES)


def present_files(store: Store) -> list[str]:
    """Those of `table_files` that are there, and the parts of each that is a folder."""
    names = [name for name in table_files() if (store.results / name).exists()]
    return names + [f"{name}/{part.name}" for name in names for part in (store.results / name).glob("*")]


def last_run(store: Store) -> dict[str, Any]:
    """The contents of run.json, if there is one."""
    with suppress(FileNotFoundError, ValueError):
        return json.loads((store.results / "tables" / "run.json").read_bytes())
    return {}


def tables_key(request: Request, corrections: Mapping[str, str], touched_masks: Mapping[str, int]) -> str:
    """A digest of all that decides the tables, but for the records. Take it before reading those."""
    return digest(
        cohort.METHOD_VERSION,
        table_files(),
        vars(request) | {"weights": None, "report_pictures": None},
        corrections,
        touched_masks,
    )


@contextmanager
def staging(store: Store) -> Iterator[Path]:
    """A folder for new tables, which take the place of all the old ones if the block succeeds."""
    folder = store.results / "tables" / f".partial-{uuid.uuid4().hex}"
    folder.mkdir(parents=True)
    try:
        yield folder
        for name in table_files():
            new, old = folder / Path(name).name, store.results / name
            # Only a file can take a file's place in one step.
            if old.exists() and not (old.is_file() and new.is_file()):
                old.rename(folder / f"old-{old.name}")
            if new.exists():
                new.replace(old)
    finally:
        # On NFS a file that is still open cannot be removed. The next run clears what is left.
        shutil.rmtree(folder, ignore_errors=True)


def link_or_copy(source: str | Path, target: str | Path) -> None:
    try:
        os.link(source, target)
    except OSError:  # Not every file system has links.
        shutil.copy2(source, target)


def keep_former_if_most_go(store: Store, images: Path) -> str | None:
    """Copy the present tables aside if the new `images` lacks most of their results. Gives the folder."""
    import pyarrow.compute as pc

    former = _photographs(store.results / "tables" / "images.parquet")
    if not len(former) or pc.mean(pc.is_in(former, _photographs(images))).as_py() >= 0.5:
        return None
    name = f"tables/former-{datetime.now(UTC):%Y%m%d-%H%M%S}-{uuid.uuid4().hex[:4]}"
    (store.results / name).mkdir()
    for path in filter(Path.exists, (store.results / file for file in table_files())):
        if path.is_dir():
            shutil.copytree(path, store.results / name / path.name, copy_function=link_or_copy)
        else:
            link_or_copy(path, store.results / name / path.name)
    return name


def _photographs(images: Path) -> "pa.Array":
    """The checksum and id of each row that did not fail, as one text."""
    import pyarrow as pa
    import pyarrow.compute as pc
    import pyarrow.parquet as pq

    with suppress(FileNotFoundError, ValueError, KeyError), images.open("rb") as file:
        rows = pq.ParquetFile(file).read(["image_id", "sha256", "status"])
        rows = rows.filter(pc.not_equal(rows["status"], "failed"))
        texts = (rows[name].cast(pa.string()).combine_chunks() for name in ("sha256", "image_id"))
        return pc.binary_join_element_wise(*texts, " ", null_handling="replace")
    return pa.array([], pa.string())
