"""One job: a shard's photographs through a stage, in a pool of workers."""

import logging
import math
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from tqdm import tqdm

from retina_core.cohort.entry import Entry, read_entries
from retina_core.cohort.job import Job, unfinished
from retina_core.cohort.pool import Crash, Pool
from retina_core.cohort.receipts import receipts_folder, write_receipt
from retina_core.cohort.shards import shard_path, shard_size
from retina_core.cohort.store import Record
from retina_core.machine.gpus import claim_card, has_gpu

if TYPE_CHECKING:
    from retina_core.cohort.plan import Plan

GPU_BATCH = 4
"""Photographs in a pass. It is the same whatever the cores, so that results do not depend on them."""
_CORES_PER_GPU_PROCESS = 4
_PATIENCE_S = 600
"""For one photograph, and as much again for each pass of Monte-Carlo dropout."""

logger = logging.getLogger("retina_core")


@dataclass(frozen=True)
class Machine:
    """What a job may use."""

    pool: Pool
    cores: int = 1
    workers: int | None = None


@dataclass(frozen=True)
class _Setup:
    """It is equal from shard to shard, so a pool's workers go on with the network that they have loaded."""

    job: Job
    gpu: bool
    preload: bool = field(compare=False)

    def __call__(self) -> Callable[[Entry], str | None]:
        from retina_core.cohort.worker import Worker

        if self.gpu:
            claim_card()
        return Worker(self.job, GPU_BATCH if self.gpu else 1, preload=self.preload)


def open_jobs(plan: "Plan") -> Iterator[tuple[Job, Path]]:
    """Those that the plan still needs, in order, each with the receipt that it has to write."""
    for stage in plan.stages:
        receipts = (plan.receipt(shard, stage) for shard in plan.shards)
        if missing := [receipt for receipt in receipts if not receipt.exists()]:
            job = Job.of(plan.store, plan.request, stage)
            yield from ((job, receipt) for receipt in missing)


def screen_shard(job: Job, receipt: Path, machine: Machine) -> None:
    """Do what the photographs of the receipt's shard still need, and write the receipt."""
    shard = receipt.stem
    entries = list(read_entries(shard_path(job.store, shard)))
    if len(entries) != shard_size(shard):
        raise unfinished(job.store)
    records = {entry: job.store.read(entry, bulk=False) for entry in entries if not entry.problem}
    pending = [entry for entry, record in records.items() if not job.is_done(entry, record)]
    logger.info("%d of %d photographs need work", len(pending), len(entries))
    done = sum(shard_size(path.name) for path in receipts_folder(job.store).glob(f"*/*.{job.stage}"))
    _work_through(job, pending, records, machine, done + len(entries) - len(pending))

    models = {e: r.fingerprint.model for e, r in records.items() if r and r.fingerprint and not r.failure}
    if job.segments and (others := set(models.values()) - {job.model}):
        # Another engine ran than was planned, and a table takes only one.
        stale = [entry for entry, model in models.items() if model == job.model]
        _work_through(
            replace(job, model=others.pop()), stale, records, machine, done + len(entries) - len(stale)
        )

    files = [job.store.record_name(entry) for entry in records]
    files += [name for e, record in records.items() if record for name in job.store.files(e, record).values()]
    settled = all(record and not record.retry for record in records.values())
    write_receipt(receipt, job.key() if settled else None, files)


def pool_shape(cores: int, pending: int, *, gpu: bool, workers: int | None = None) -> tuple[int, int]:
    """Processes, and photographs in hand in each.

    On a CPU a process to a core is fastest. On a GPU each process costs a CUDA context, so a few share the
    cores through threads: decoding and compressing release the interpreter's lock. A batch's worth more
    wait for the card.
    """
    processes = workers or (math.ceil(cores / _CORES_PER_GPU_PROCESS) if gpu else cores)
    processes = max(1, min(processes, pending))
    return processes, cores // processes + GPU_BATCH if gpu else 1


def _work_through(
    job: Job, pending: list[Entry], records: dict[Entry, Record | None], machine: Machine, done: int
) -> None:
    """Brings `records` up to date."""
    if not pending:
        return
    gpu = job.segments and job.request.engine != "openvino" and has_gpu()
    processes, in_hand = pool_shape(machine.cores, len(pending), gpu=gpu, workers=machine.workers)
    patience_s = _PATIENCE_S * (1 + (job.request.mc_samples if job.segments else 0))
    preload = job.segments and not all(job.has_maps(entry, records[entry]) for entry in pending)
    setup = _Setup(job, gpu, preload)
    with _progress(job, done) as progress:
        for entry, note in machine.pool.run(setup, pending, processes, in_hand, patience_s=patience_s):
            if isinstance(note, Crash):
                note = _crash_reason(note, patience_s)
                job.store.write_failure(entry, note, keep=not job.segments)
            logger.info("%s: %s", entry.path, note or "done")
            records[entry] = job.store.read(entry, bulk=False)
            progress.update()


def _progress(job: Job, done: int) -> tqdm:
    """Of the whole cohort. In a log it is redrawn only every ten seconds."""
    return tqdm(
        desc="Screened" if job.segments else "Measured",
        initial=done,
        total=job.request.n_entries,
        unit=" photographs",
        bar_format="{desc} {n:,} of {total:,}, {rate_noinv_fmt}, {remaining} left",
        mininterval=0.2 if sys.stderr.isatty() else 10,
    )


def _crash_reason(crash: Crash, patience_s: int) -> str:
    if crash.stalled:
        return f"timed out: reading or measuring the file gave no result in {patience_s // 60} minutes"
    return f"the file crashed the process that was reading or measuring it ({crash.cause})"
