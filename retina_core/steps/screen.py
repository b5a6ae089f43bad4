"""Take a shard's photographs through the stage that the receipt's name gives: SHARD.STAGE."""

from pathlib import Path
from typing import cast

from retina_core.cohort.job import Job, Request, Stage
from retina_core.cohort.pool import Pool
from retina_core.cohort.screening import Machine, screen_shard
from retina_core.cohort.store import Store
from retina_core.machine.processes import available_cores
from retina_core.steps.entry import run_step


def screen(results: Path, receipt: Path, threads: int | None = None, workers: int | None = None) -> None:
    """The settings are those of the run that was last planned in `results`."""
    store, cores = Store(results), min(threads or available_cores(), available_cores())
    job = Job.of(store, Request.load(store), cast(Stage, receipt.suffix[1:]))
    with Pool() as pool:
        screen_shard(job, receipt, Machine(pool, cores, workers))


if __name__ == "__main__":
    run_step(screen)
