"""What the rule files share. Every cluster job imports this again, so it stays light."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from retina_core.errors import RetinaError

_held_locks: list[IO[str]] = []


def step(name: str, *options: str) -> str:
    """The `shell:` text that runs `retina_core.steps.<name>`; its rule needs one `log:` file.

    The interpreter stays a placeholder, so that reinstalling does not count as a change of code.
    """
    return " ".join((f"exec {{PYTHON:q}} -m retina_core.steps.{name}", *options, "--log={log:q}"))


def table_files(results: Path, name: str) -> dict[str, str]:
    """A table's two files, for `output: **table_files(RESULTS, "scores")`."""
    return {kind: str(results / "tables" / f"{name}.{kind}") for kind in ("parquet", "csv")}


@contextmanager
def plain_errors() -> Iterator[None]:
    """End with the message alone: Snakemake would wrap it in a traceback."""
    try:
        yield
    except (RetinaError, OSError) as error:
        sys.exit(f"Error: {error}")


def lock_results(results: Path) -> None:
    """Hold the results folder until this process ends, however it ends."""
    import fcntl

    (results / "work").mkdir(parents=True, exist_ok=True)
    file = (results / "work" / "lock").open("a")
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        file.close()
        raise RetinaError(
            f"Another run is writing to {results.resolve()}. Wait for it to end, or choose another folder."
        ) from None
    _held_locks.append(file)


def available_cores() -> int:
    """The cores that this process may really use, within its affinity and its container's quota."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    for files in (["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"]):
        paths = [Path("/sys/fs/cgroup", file) for file in files]
        if all(path.exists() for path in paths):
            quota, period = " ".join(path.read_text() for path in paths).split()
            if quota.isdigit():
                cores = min(cores, max(1, round(int(quota) / int(period))))
    return cores
