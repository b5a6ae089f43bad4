"""Worker processes whose crash or stall costs one task.

The standard pools break as a whole when a process dies, and cannot say which task killed it.
"""

import gc
import math
import multiprocessing
import os
import signal
import threading
import time
import traceback
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from typing import Any

from retina_core.errors import RetinaError

Setup = Callable[[], Callable[[Any], Any]]
"""Runs once in each process, and gives the function that does a task there. Must be picklable."""
_WATCH_S = 10


@dataclass(frozen=True)
class Crash:
    """Stands for the result of a task that killed or stalled its process twice, the second time alone."""

    cause: str
    stalled: bool = False


def run_tasks(
    setup: Setup, tasks: Iterable[Any], processes: int, threads: int = 1, *, patience_s: float = math.inf
) -> Iterator[tuple[Any, Any]]:
    """Yield each task with its result, as they finish. An exception in a worker is raised here.

    A worker that has tasks and gives no result for `patience_s` is killed, which counts as a crash.
    """
    waiting, suspects = deque(enumerate(tasks)), deque[tuple[int, Any]]()
    workers: dict[Any, _Worker] = {}
    try:
        while waiting or suspects or any(worker.tasks for worker in workers.values()):
            while len(workers) < min(processes, len(waiting) + len(suspects)):
                worker = _Worker(setup, threads)
                workers[worker.pipe] = worker
            for worker in workers.values():
                worker.take(waiting, suspects)
                worker.stop_if_stalled(patience_s)
            for pipe in wait(list(workers), timeout=min(patience_s, _WATCH_S)):
                try:
                    message = workers[pipe].pipe.recv()
                except (EOFError, ConnectionError):
                    yield from workers.pop(pipe).bury(suspects)
                else:
                    yield from workers[pipe].accept(*message)
    finally:
        for worker in workers.values():
            worker.stop()


class _Worker:
    def __init__(self, setup: Setup, threads: int) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, far_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(far_end, setup, threads), daemon=True)
        self.process.start()
        far_end.close()
        self.threads = threads
        self.tasks: dict[int, Any] = {}
        self.ready = self.on_trial = self.stalled = False
        self.last_heard = time.monotonic()

    def take(self, waiting: deque[tuple[int, Any]], suspects: deque[tuple[int, Any]]) -> None:
        while self.ready and not self.on_trial and len(self.tasks) < self.threads and (waiting or suspects):
            self.on_trial = bool(suspects) and not self.tasks
            if not (self.on_trial or waiting):
                return
            number, task = (suspects if self.on_trial else waiting).popleft()
            if not self.tasks:
                self.last_heard = time.monotonic()
            self.tasks[number] = task
            with suppress(ConnectionError):  # The next `recv` reports the death.
                self.pipe.send((number, task))

    def stop_if_stalled(self, patience_s: float) -> None:
        if self.tasks and time.monotonic() - self.last_heard > patience_s and not self.pipe.poll():
            self.stalled = True
            self.process.kill()  # The next `recv` reports the death.

    def accept(self, number: int | None, result: Any) -> Iterator[tuple[Any, Any]]:
        if isinstance(result, BaseException):
            raise result
        self.ready, self.on_trial, self.last_heard = True, False, time.monotonic()
        if number is not None:
            yield self.tasks.pop(number), result

    def bury(self, suspects: deque[tuple[int, Any]]) -> Iterator[tuple[Any, Crash]]:
        self.stop()
        code = self.process.exitcode or 0
        cause = (signal.strsignal(-code) or "").lower() if code < 0 else f"exit status {code}"
        if not self.ready:
            raise RetinaError(f"A worker died as it started ({cause}). If memory is short, use fewer cores.")
        if self.on_trial:
            yield from ((task, Crash(cause, self.stalled)) for task in self.tasks.values())
        else:
            suspects.extend(self.tasks.items())

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


def _serve(pipe: Connection, setup: Setup, threads: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sending = threading.Lock()

    def answer(number: int | None, task: Any) -> None:
        try:
            result = work(task)
        except BaseException as error:
            result = _portable(error)
        with sending:
            pipe.send((number, result))

    with suppress(EOFError, ConnectionError):
        try:
            work = setup()
        except Exception as error:
            pipe.send((None, _portable(error)))
            return
        gc.freeze()  # Else every full collection walks all that the imports made.
        pipe.send((None, None))
        executor = ThreadPoolExecutor(threads)
        while True:
            executor.submit(answer, *pipe.recv())
    os._exit(1)  # The parent is gone, so stop at once, without finishing the tasks in hand.


def _portable(error: BaseException) -> Exception:
    """Not every exception survives pickling, and none keeps its traceback."""
    if isinstance(error, OSError) and error.errno:
        return OSError(error.errno, error.strerror, error.filename)
    if isinstance(error, RetinaError | OSError):
        return RetinaError(str(error))
    return RuntimeError("".join(traceback.format_exception(error)))
