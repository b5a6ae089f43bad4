"""Take a shard's photographs through the stages that they still need, in a pool of workers."""

import math
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from retina_core.cohort.entry import Entry, read_entries
from retina_core.cohort.pool import Crash, run_tasks
from retina_core.cohort.progress import Progress
from retina_core.cohort.shards import cohort_progress
from retina_core.cohort.store import Record, Store
from retina_core.config import EngineName
from retina_core.files import atomic_path
from retina_core.steps.entry import logger, run_step
from retina_core.steps.screening_job import Job, Model
from retina_core.steps.workflow import LARGE_ARRAYS, available_cores, has_gpu

GPU_BATCH = 4
"""Photographs in a pass. It is the same whatever the cores, so that results do not depend on them."""
_CORES_PER_GPU_PROCESS = 4
_PATIENCE_S = 600
"""For one photograph, and as much again for each pass of Monte-Carlo dropout."""
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
"""For each worker. It also makes the numbers independent of how many cores a run had."""


def screen(
    shard: Path,
    results: Path,
    receipt: Path,
    stages: list[str],
    weights: Path | None = None,
    checksum: str | None = None,
    engine: EngineName = "auto",
    mc_samples: int = 0,
    um_per_px: float | None = None,
    threads: int = 1,
    workers: int | None = None,
) -> None:
    """Screen a shard. Stages: `segment` (or `given`, if the files are masks), `measure`, `mask`."""
    model = (
        Model(weights, checksum or _checksum(weights), engine, mc_samples) if "segment" in stages else None
    )
    store = Store(results)
    job = Job(store, model, "given" in stages, "measure" in stages, "mask" in stages, um_per_px)
    entries = list(read_entries(shard))
    readable = [entry for entry in entries if not entry.problem]
    records = {e.image_id: record for e in readable if (record := _read_head(store, e))}
    pending = [e for e in readable if e.image_id not in records or not job.is_done(e, records[e.image_id])]
    logger.info("%d of %d photographs need work", len(pending), len(entries))

    done, total = cohort_progress(receipt)
    verb = "Screened" if model else "Measured"
    progress = Progress(verb, done + len(entries) - len(pending), max(total, len(entries)))
    _work_through(job, pending, min(threads, available_cores()), workers, progress)

    records |= {e.image_id: record for e in pending if (record := _read_head(store, e))}
    with atomic_path(receipt) as scratch:
        scratch.write_text("\n".join(name for e in readable for name in store.names(e, records[e.image_id])))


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
    job: Job, pending: list[Entry], cores: int, workers: int | None, progress: Progress
) -> None:
    gpu = job.model is not None and job.model.engine != "openvino" and has_gpu()
    processes, in_hand = pool_shape(cores, len(pending), gpu=gpu, workers=workers)
    os.environ.update(_ONE_THREAD | LARGE_ARRAYS)
    patience_s = _PATIENCE_S * (1 + (job.model.mc_samples if job.model else 0))
    setup = partial(_start_worker, job, GPU_BATCH if gpu else 1)
    for entry, note in run_tasks(setup, pending, processes, in_hand, patience_s=patience_s):
        if isinstance(note, Crash):
            note = _crash_reason(note, patience_s)
            job.store.write(entry, Record.failure(entry, note))
        logger.info("%s: %s", entry.path, note or "done")
        progress.advance()
    progress.close()


def _crash_reason(crash: Crash, patience_s: int) -> str:
    if crash.stalled:
        return f"timed out: reading or measuring the file gave no result in {patience_s // 60} minutes"
    return f"the file crashed the process that was reading or measuring it ({crash.cause})"


def _start_worker(job: Job, batch: int) -> Callable[[Entry], str | None]:
    from retina_core.steps.screener import Screener

    return Screener(job, batch)


def _read_head(store: Store, entry: Entry) -> Record | None:
    """A record without its bulk."""
    record = store.read(entry)
    if record:
        record.measures, record.segments = {}, b""
    return record


def _checksum(weights: Path | None) -> str:
    from retina_core.networks.card import SHIPPED_WEIGHTS, weights_checksum

    return weights_checksum(weights or SHIPPED_WEIGHTS)


if __name__ == "__main__":
    run_step(screen)
