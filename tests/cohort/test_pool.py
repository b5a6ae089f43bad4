import operator
import os
import signal
import sys
import threading
from pathlib import Path

import pytest

from retina_core.cohort.pool import Crash, Pool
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


def start_telling():
    return lambda _: (os.getpid(), "colorsys" in sys.modules, os.environ.get("FOUND_LATER"))


def run_tasks(*arguments, **options):
    with Pool() as pool:
        return list(pool.run(*arguments, **options))


def die_at_start():
    os._exit(3)


@pytest.mark.parametrize(("processes", "threads"), [(1, 1), (2, 3)])
def test_a_crash_costs_its_own_task_only(processes, threads):
    results = run_tasks(start, [0, 1, "crash", *range(2, 12)], processes, threads)
    assert len(results) == 13
    assert dict(results) == {"crash": Crash("killed"), **{n: f"did {n}" for n in range(12)}}


@pytest.mark.parametrize("threads", [1, 3])
def test_a_task_that_never_ends_costs_its_own_result_only(threads):
    results = dict(run_tasks(start, [0, "stall", 1, 2], 1, threads, patience_s=0.5))
    assert results == {"stall": Crash("killed", stalled=True), **{n: f"did {n}" for n in range(3)}}


def test_a_task_whose_worker_was_killed_once_is_tried_again(tmp_path):
    assert run_tasks(start, [tmp_path / "once"], 1) == [(tmp_path / "once", f"did {tmp_path / 'once'}")]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_stops_the_run():
    with pytest.raises(OSError, match="No space left"):
        run_tasks(start, [1, "full", 2], 1)


def test_a_worker_that_cannot_start_blames_no_task():
    with pytest.raises(RetinaError, match=r"died as it started \(exit status 3\)"):
        run_tasks(die_at_start, [1], 1)


def test_a_map_keeps_the_order_and_the_processes():
    with Pool() as pool:
        pid = dict(pool.run(start_telling, [0], 1))[0][0]
        assert pool.map(operator.call, [os.getpid], 1) == [pid]
        assert pool.map(work, [*range(9)], 2) == [f"did {n}" for n in range(9)]
        assert pool.map(work, [], 2) == []
        with pytest.raises(RetinaError, match=r"died \(killed\)"):
            pool.map(work, ["crash"], 1)


def test_an_early_process_serves_every_run_with_its_setup_and_ends_with_the_pool(monkeypatch):
    calls = []
    with Pool(meanwhile=lambda: calls.append("meanwhile")) as pool:
        pool.start_early("colorsys")
        monkeypatch.setenv("FOUND_LATER", "a card")
        first, second = (dict(pool.run(start_telling, [0], 1))[0] for _ in range(2))
        assert first == second
        assert first[1:] == (True, "a card")
        assert list(pool.run(start, [0], 1)) == [(0, "did 0")]
        last = dict(pool.run(start_telling, [0], 1))[0]
    assert calls == ["meanwhile"]
    for pid, *_ in (first, last):
        with pytest.raises(ProcessLookupError):
            os.kill(pid, 0)
