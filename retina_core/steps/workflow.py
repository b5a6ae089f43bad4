"""What the rule files share. Every cluster job imports this again, so it stays light."""

import errno
import logging
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from retina_core.digests import digest
from retina_core.errors import RetinaError
from retina_core.machine.home import keep_caches_writable
from retina_core.machine.processes import child_settings
from retina_core.report import METHOD_VERSION as REPORT_VERSION

REPORT_LOG = "logs/report.log"
REPORT_CORES = 4
"""More would hardly speed up its few dozen pictures."""
_LOG_FOLDERS = {".screened": "screen", ".segmented": "segment", ".measured": "measure"}


def step(name: str, *options: str) -> str:
    """The `shell:` text that runs `retina_core.steps.<name>`; its rule needs one `log:` file.

    The interpreter stays a placeholder, so that reinstalling does not count as a change of code.
    """
    return " ".join((f"exec {{PYTHON:q}} -m retina_core.steps.{name}", *options, "--log={log:q}"))


def set_step_environment() -> None:
    """For the steps that this process will start."""
    os.environ.update(child_settings())
    keep_caches_writable(Path.cwd())


def rule_folder(results: Path) -> Path:
    """`results`, if it can stand in a rule: Snakemake takes braces for wildcards."""
    if set(str(results)) & set("{}"):
        raise RetinaError("'results' cannot hold braces; work in that folder with --directory instead.")
    return results


def job_log(results: Path, receipt: Path) -> Path:
    """The log of the cohort's job that writes `receipt`."""
    run = receipt.parent.name
    if receipt.suffix == ".merged":
        return results / "logs" / "merge" / f"{run}.log"
    return results / "logs" / _LOG_FOLDERS[receipt.suffix] / f"{run}-{receipt.stem}.log"


def report_files(results: Path, *, cohort: bool) -> list[Path]:
    return [results / "report" / name for name in ["index.html", "aggregate.html", *["methods.md"] * cohort]]


def report_mark(results: Path, pictures: int, receipts: list[Path], *, writes: bool) -> list[Path]:
    """It is new whenever a setting or the cohort's tables are, and the report must be newer."""
    settings = [REPORT_VERSION, pictures, [path.parent.name for path in receipts]]
    return settings_mark(results / "work" / "report", settings, writes=writes)


def table_files(results: Path, name: str) -> dict[str, str]:
    """A table's two files, for `output: **table_files(RESULTS, "scores")`."""
    return {kind: str(results / "tables" / f"{name}.{kind}") for kind in ("parquet", "csv")}


def settings_mark(folder: Path, settings: object, *, writes: bool) -> list[Path]:
    """For a rule's `input:`: a file that is new whenever the settings are.

    Unlike Snakemake's memory of `params:`, it travels with the output folder.
    """
    mark = folder / digest(settings)
    if writes and not mark.exists():
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        mark.touch()
    return [mark] if mark.exists() else []


@contextmanager
def plain_errors() -> Iterator[None]:
    """End with one message and status 1; the traceback goes to the log, if there is one."""
    try:
        yield
    except (RetinaError, OSError) as error:
        logging.getLogger("retina_core").info("Stopped by:", exc_info=True)
        if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            sys.exit(f"Error: {error.strerror}. Make room, then run the same command: finished work is kept.")
        if isinstance(error, OSError) and error.filename:
            sys.exit(f"Error: {error.filename}: {error.strerror}. Check that path and its permissions.")
        sys.exit(f"Error: {error}")
    except KeyboardInterrupt:
        sys.exit("Interrupted. The same command goes on from here.")
