"""A process of the pool: `python -m retina_core.cohort.pool_process PIPE [MODULE …]`.

It imports the modules, and then takes messages: (None, a setup), which it answers with (None, None), or
(a number, a task), which it answers with (that number, the result). An exception takes the place of a result.
"""

import importlib
import os
import signal
import sys
import threading
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any

from retina_core.errors import RetinaError


def _serve(pipe: Connection) -> None:
    sending = threading.Lock()

    def answer(number: int, task: Any) -> None:
        try:
            result = work(task)
        except BaseException as error:
            result = _portable(error)
        with sending:
            pipe.send((number, result))

    while True:
        number, message = pipe.recv()
        if number is None:
            # What the parent has learnt since it started this process, such as its GPUs, is not asked again.
            environment, setup, threads = message
            os.environ.update(environment)
            try:
                work, executor = setup(), ThreadPoolExecutor(threads)
            except Exception as error:
                return pipe.send((None, _portable(error)))
            pipe.send((None, None))
        else:
            executor.submit(answer, number, message)


def _portable(error: BaseException) -> Exception:
    """Not every exception survives pickling, and none keeps its traceback."""
    if isinstance(error, OSError) and error.errno:
        return OSError(error.errno, error.strerror, error.filename)
    if isinstance(error, RetinaError | OSError):
        return RetinaError(str(error))
    return RuntimeError("".join(traceback.format_exception(error)))


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    descriptor, *modules = sys.argv[1:]
    for module in modules:
        importlib.import_module(module)
    with suppress(EOFError, ConnectionError):
        _serve(Connection(int(descriptor)))
    os._exit(1)  # The parent is gone or has its error, so stop at once, without finishing the tasks in hand.
