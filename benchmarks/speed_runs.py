"""Running a command for speed.py, and watching its time and memory."""

import os
import re
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median

import psutil

WATCH_SECONDS = 0.25


@dataclass(frozen=True)
class Run:
    seconds: float
    cpu_seconds: float
    largest_mb: float
    """Peak resident memory of the largest single process."""
    worker_mb: float
    """The same for the pool's workers, as last seen; 0 if there were none."""
    output: str

    def as_reported(self) -> "Run":
        """With the command's own time, if its last line gives one."""
        own = re.search(r"^seconds: ([\d.]+)\s*\Z", self.output, re.MULTILINE)
        return replace(self, seconds=float(own[1])) if own else self


def run_command(command: Sequence[str | Path], folder: Path) -> Run:
    """Run it in `folder`. If it fails, exit with what it said."""
    peaks, ended = [0.0], threading.Event()
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        started = time.perf_counter()
        with subprocess.Popen(command, cwd=folder, stdout=output, stderr=errors) as process:
            watching = (psutil.Process(process.pid), ended, peaks)
            threading.Thread(target=_watch_workers, args=watching, daemon=True).start()
            _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        ended.set()
        output.seek(0)
        errors.seek(0)
        if status:
            sys.exit(f"{' '.join(map(str, command))} failed:\n{output.read()}{errors.read()}")
        return Run(seconds, usage.ru_utime + usage.ru_stime, _mb(usage.ru_maxrss), max(peaks), output.read())


def _watch_workers(root: psutil.Process, ended: threading.Event, peaks: list[float]) -> None:
    while not ended.wait(WATCH_SECONDS):
        with suppress(psutil.Error, OSError):
            for child in root.children(recursive=True):
                if "retina_core.cohort.pool_process" in child.cmdline():
                    status = Path(f"/proc/{child.pid}/status").read_text()
                    peaks += [_mb(int(kib)) for kib in re.findall(r"VmHWM:\s*(\d+)", status)]


def _mb(kib: int) -> float:
    return kib * 1024 / 1e6


def seconds(work: Callable[[], object], repeats: int, warm_up: int = 1) -> float:
    """The median time of work in this process."""
    times = []
    for _ in range(warm_up + repeats):
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return median(times[warm_up:])
