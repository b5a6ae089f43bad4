"""Running the workflow on this machine, with the steps' own messages in place of Snakemake's."""

import json
import logging
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from retina_core.errors import RetinaError

_ECHO = re.compile(r"^Error in rule|non-zero exit status 1\.|At least one job did not|^Exiting because a job")


def run_quietly(snakefile: Path, out: Path, targets: list[str], config: dict[str, Any], cores: int) -> None:
    """Work inside `out`, so that Snakemake never parses a path of the user's. Exits if a job fails."""
    if out.exists() and not out.is_dir():
        raise RetinaError(f"{out} is a file. Give --out a folder.")
    out.mkdir(parents=True, exist_ok=True)
    values = json.loads(json.dumps(config | {"results": "."}, default=str))
    # No step of these commands multiplies large matrices, and starting OpenBLAS's threads delays each.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    with _lean_snakemake():
        from snakemake.api import SnakemakeApi
        from snakemake.scheduling.greedy import SchedulerSettings
        from snakemake.settings import types

        with SnakemakeApi(types.OutputSettings()) as api:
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
def _lean_snakemake() -> Iterator[None]:
    """Snakemake without its chatter and without the optional imports that take a third of its start.

    Merely importing the Slurm plugin runs `scontrol`, which would reach for the network.
    """
    from snakemake_interface_executor_plugins.registry import ExecutorPluginRegistry

    ExecutorPluginRegistry.module_prefix = "no such package"  # type: ignore[assignment, method-assign]
    with _hidden("numpy"):
        import yte  # noqa: F401  Snakemake's reader of config files.
    # The rules look among the arguments for targets, and `--out masks` is not one.
    arguments, sys.argv = sys.argv, sys.argv[:1]
    logger = logging.getLogger("snakemake.logging")
    logger.addFilter(_is_news)
    try:
        with _hidden("pandas", "requests"):
            yield
    finally:
        logger.removeFilter(_is_news)
        sys.argv = arguments


@contextmanager
def _hidden(*packages: str) -> Iterator[None]:
    """As if they were not installed."""
    hidden = set(packages) - sys.modules.keys()
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    try:
        yield
    finally:
        for name in hidden:
            del sys.modules[name]


def _is_news(record: logging.LogRecord) -> bool:
    """A step that exits with status 1 has said why, and Snakemake's account of it would bury that."""
    return record.levelno >= logging.ERROR and not _ECHO.search(str(record.msg))
