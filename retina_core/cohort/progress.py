"""One line of progress: photographs done, rate and time left."""

import sys
import time
from datetime import timedelta


class Progress:
    """Redrawn in place on a terminal; a new line every ten seconds in a log."""

    def __init__(self, verb: str, done: int, total: int) -> None:
        self._verb, self._done, self._total = verb, done, total
        self._in_place = sys.stderr.isatty()
        self._count = 0
        self._started = self._shown = time.monotonic()

    def advance(self) -> None:
        self._count += 1
        if time.monotonic() - self._shown >= (0.2 if self._in_place else 10):
            self._show()

    def close(self) -> None:
        if self._count:
            self._show()
            if self._in_place:
                print(file=sys.stderr)

    def _show(self) -> None:
        self._shown = time.monotonic()
        done, rate = self._done + self._count, self._count / (self._shown - self._started)
        left = timedelta(seconds=round(max(0, self._total - done) / rate))
        line = f"{self._verb} {done:,} of {self._total:,}, {rate:.2f} a second, {left} left"
        print(
            f"\r{line}\x1b[K" if self._in_place else line, end="" if self._in_place else "\n", file=sys.stderr
        )
        sys.stderr.flush()
