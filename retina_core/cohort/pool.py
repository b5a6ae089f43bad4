"""Worker processes whose crash or stall costs one task.

The standard pools break as a whole when a process dies, and cannot say which task killed it. Their processes
also run the caller's script again.
"""

import math
import os
import signal
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from multiprocessing.connection import Pipe, wait
from typing import Any, Self

from retina_core.errors import RetinaError
from retina_core.machine.processes import child_settings

Setup = Callable[[], Callable[[Any], Any]]
"""Runs once in each process, and gives the function that does a task there. Must be picklable."""
Numbered = deque[tuple[int, Any]]
_WATCH_S = 10
_ONE_THREAD = dict.fromkeys(
    ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "OPENCV_FOR_THREADS_NUM"), "1"
)
"""It also makes the numbers independent of how many cores a run had."""
_ONE_HEAP = {"MALLOC_ARENA_MAX": "1"}
"""Tasks run in threads, whose own heaps glibc would give back and fault in again for each photograph."""


@dataclass(frozen=True)
class Crash:
    """Stands for the result of a task that killed or stalled its process twice, the second time alone."""

    cause: str
    stalled: bool = False


class Pool:
    """Its processes last until it is closed, and serve each `run` whose setup equals theirs.

    `meanwhile` is the caller's own work, which is done once, while the first processes set themselves up.
    """

    def __init__(self, meanwhile: Callable[[], object] | None = None) -> None:
        self._processes: list[_Process] = []
        self._meanwhile = meanwhile

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def start_early(self, *modules: str) -> None:
        """Start a process that imports `modules`, while the caller still works out its tasks."""
        self._processes.append(_Process(modules))

    def run(
        self,
        setup: Setup,
        tasks: Iterable[Any],
        processes: int,
        threads: int = 1,
        *,
        patience_s: float = math.inf,
    ) -> Iterator[tuple[Any, Any]]:
        """Yield each task with its result, as they finish. An exception in a worker is raised here.

        A worker that has tasks and gives no result for `patience_s` is killed, which counts as a crash.
        """
        if any(process.role not in (None, (setup, threads)) for process in self._processes):
            self.close()
        waiting, suspects = Numbered(enumerate(tasks)), Numbered()
        finished: list[tuple[Any, Any]] = []
        while waiting or suspects or any(process.tasks for process in self._processes):
            self._fill(min(processes, len(waiting) + len(suspects)), setup, threads)
            for process in self._processes:
                process.take(waiting, suspects)
                process.stop_if_stalled(patience_s)
            yield from finished  # Only now, so that no worker waits for the caller.
            finished = list(self._listen(suspects, min(patience_s, _WATCH_S)))
        yield from finished

    def map(self, function: Callable[[Any], Any], items: Iterable[Any], processes: int) -> list[Any]:
        """`function` of each item, in order. The processes that are there give up their setup for it."""
        for process in self._processes:
            process.role = None
        results = {}
        for (place, _), result in self.run(partial(_on_items, function), enumerate(items), processes):
            if isinstance(result, Crash):
                raise RetinaError(f"A worker died ({result.cause}). If memory is short, use fewer cores.")
            results[place] = result
        return [results[place] for place in sorted(results)]

    def close(self) -> None:
        while self._processes:
            self._processes.pop().stop()

    def _fill(self, count: int, setup: Setup, threads: int) -> None:
        while len(self._processes) < count:
            self._processes.append(_Process())
        for process in self._processes:
            if not process.role:
                process.set_up(setup, threads)
        meanwhile, self._meanwhile = self._meanwhile, None
        if meanwhile:
            meanwhile()

    def _listen(self, suspects: Numbered, timeout_s: float) -> Iterator[tuple[Any, Any]]:
        heard = wait([process.pipe for process in self._processes], timeout_s)
        for process in [process for process in self._processes if process.pipe in heard]:
            try:
                message = process.pipe.recv()
            except (EOFError, ConnectionError):
                self._processes.remove(process)
                yield from process.bury(suspects)
            else:
                yield from process.accept(*message)


class _Process:
    """This end of a `pool_process`."""

    def __init__(self, modules: Iterable[str] = ()) -> None:
        self.pipe, far_end = Pipe()
        with far_end:
            command = [sys.executable, "-m", f"{__name__}_process", str(far_end.fileno()), *modules]
            self._child = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, pass_fds=[far_end.fileno()], env=_environment()
            )
        self.role: tuple[Setup, int] | None = None
        self.tasks: dict[int, Any] = {}
        self._places = 0
        """How many tasks it takes at once: none until it is set up."""
        self._on_trial = self._stalled = False
        self._last_heard = time.monotonic()

    def set_up(self, setup: Setup, threads: int) -> None:
        self.role, self._places = (setup, threads), 0
        self._send(None, (_environment(), setup, threads))

    def take(self, waiting: Numbered, suspects: Numbered) -> None:
        while not self._on_trial and len(self.tasks) < self._places and (waiting or suspects):
            self._on_trial = bool(suspects) and not self.tasks
            if not (self._on_trial or waiting):
                return
            number, task = (suspects if self._on_trial else waiting).popleft()
            if not self.tasks:
                self._last_heard = time.monotonic()
            self.tasks[number] = task
            self._send(number, task)

    def stop_if_stalled(self, patience_s: float) -> None:
        if self.tasks and time.monotonic() - self._last_heard > patience_s and not self.pipe.poll():
            self._stalled = True
            self._child.kill()  # The next `recv` reports the death.

    def accept(self, number: int | None, result: Any) -> Iterator[tuple[Any, Any]]:
        if isinstance(result, BaseException):
            raise result
        assert self.role
        self._places, self._last_heard = self.role[1], time.monotonic()
        if number is not None:
            self._on_trial = False
            yield self.tasks.pop(number), result

    def bury(self, suspects: Numbered) -> Iterator[tuple[Any, Crash]]:
        code = self.stop()
        cause = (signal.strsignal(-code) or "").lower() if code < 0 else f"exit status {code}"
        if not self._places:
            raise RetinaError(f"A worker died as it started ({cause}). If memory is short, use fewer cores.")
        if self._on_trial:
            yield from ((task, Crash(cause, self._stalled)) for task in self.tasks.values())
        else:
            suspects.extend(self.tasks.items())

    def stop(self) -> int:
        """Gives the exit status."""
        self._child.kill()
        self.pipe.close()
        return self._child.wait()

    def _send(self, *message: Any) -> None:
        with suppress(ConnectionError):  # The next `recv` reports the death.
            self.pipe.send(message)


def _on_items(function: Callable[[Any], Any]) -> Callable[[tuple[int, Any]], Any]:
    return lambda task: function(task[1])


def _environment() -> dict[str, str]:
    return os.environ | child_settings() | _ONE_THREAD | _ONE_HEAP
