import os
import signal
import threading
from pathlib import Path

import pytest

from retina_core.cohort.pool import Crash, run_tasks
from retina_core.errors import RetinaError


def work(task):
    if isinstance(task, Path) and not task.exists():
        task.touch()
        os.kill(os.getpid(), signal.SIGKILL)
    if task == "crash":
        os.kill(os.getpid(), signal.SIGKILL)
    if task == "stall":
        threading.Event().wait()
    if task == "full":
        Path("/dev/full").write_text("x")
    return f"did {task}"


def start():
    return work


def die_at_start():
    os._exit(3)


@pytest.mark.parametrize(("processes", "threads"), [(1, 1), (2, 3)])
def test_a_crash_costs_its_own_task_only(processes, threads):
    results = list(run_tasks(start, [0, 1, "crash", *range(2, 12)], processes, threads))
    assert len(results) == 13
    assert dict(results) == {"crash": Crash("killed"), **{n: f"did {n}" for n in range(12)}}


@pytest.mark.parametrize("threads", [1, 3])
def test_a_task_that_never_ends_costs_its_own_result_only(threads):
    results = dict(run_tasks(start, [0, "stall", 1, 2], 1, threads, patience_s=0.5))
    assert results == {"stall": Crash("killed", stalled=True), **{n: f"did {n}" for n in range(3)}}


def test_a_task_whose_worker_was_killed_once_is_tried_again(tmp_path):
    assert list(run_tasks(start, [tmp_path / "once"], 1)) == [(tmp_path / "once", f"did {tmp_path / 'once'}")]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_stops_the_run():
    with pytest.raises(OSError, match="No space left"):
        list(run_tasks(start, [1, "full", 2], 1))


def test_a_worker_that_cannot_start_blames_no_task():
    with pytest.raises(RetinaError, match=r"died as it started \(exit status 3\)"):
        list(run_tasks(die_at_start, [1], 1))
