"""Running the workflow on this machine, with the steps' own messages in place of Snakemake's."""

import json
import logging
import os
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

_ECHO = re.compile(r"^Error in rule|non-zero exit status 1\.|At least one job did not|^Exiting because a job")


def run_quietly(snakefile: Path, out: Path, targets: list[str], config: dict[str, Any], cores: int) -> None:
    """Work inside `out`, so that Snakemake never parses a path of the user's. Exits if a job fails."""
    values = json.loads(json.dumps(config | {"results": "."}, default=str))
    with _without_slurm():
        from snakemake.api import SnakemakeApi
        from snakemake.scheduling.greedy import SchedulerSettings
        from snakemake.settings import types
        from snakemake_interface_executor_plugins.registry import ExecutorPluginRegistry

        ExecutorPluginRegistry()  # Loads them once and for all.
    with _without_chatter(), SnakemakeApi(types.OutputSettings()) as api:
        try:
            workflow = api.workflow(
                types.ResourceSettings(cores=cores),
                types.ConfigSettings(config=values),
                snakefile=snakefile,
                workdir=out,
            )
            workflow.dag(types.DAGSettings(targets=targets, force_incomplete=True)).execute_workflow(
                execution_settings=types.ExecutionSettings(lock=False, no_hooks=True),
                scheduling_settings=types.SchedulingSettings(scheduler="greedy"),
                scheduler_settings=SchedulerSettings(),
            )
        except OSError:
            raise
        except Exception as error:
            api.print_exception(error)
            sys.exit(1)


@contextmanager
def _without_chatter() -> Iterator[None]:
    logger = logging.getLogger("snakemake.logging")
    logger.addFilter(_is_news)
    try:
        yield
    finally:
        logger.removeFilter(_is_news)


@contextmanager
def _without_slurm() -> Iterator[None]:
    """Snakemake loads every executor, and Slurm's calls the cluster as it loads. Here its commands fail."""
    path = os.environ.get("PATH", os.defpath)
    with TemporaryDirectory() as folder:
        for command in ("scontrol", "sacct", "sacctmgr", "sinfo", "squeue"):
            Path(folder, command).symlink_to(shutil.which("false") or "/usr/bin/false")
        os.environ["PATH"] = f"{folder}{os.pathsep}{path}"
        try:
            yield
        finally:
            os.environ["PATH"] = path


def _is_news(record: logging.LogRecord) -> bool:
    """A step that exits with status 1 has said why, and Snakemake's account of it would bury that."""
    return record.levelno >= logging.ERROR and not _ECHO.search(str(record.msg))
