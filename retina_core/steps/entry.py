"""How a step runs: `python -m retina_core.steps.NAME --option=value …`, with or without Snakemake."""

import argparse
import inspect
import logging
import os
import threading
import time
import typing
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from retina_core.errors import RetinaError
from retina_core.steps.workflow import plain_errors

logger = logging.getLogger("retina_core")
logger.addHandler(logging.NullHandler())


def run_step(step: Callable[..., object], argv: Sequence[str] | None = None) -> None:
    """Call `step` with one command-line option for each of its parameters.

    A `Path` or `str` is taken as it is written and a list of them from several words; any other type
    is JSON. An empty value gives None. A RetinaError or a full disk ends in one message and status 1.
    """
    options = vars(_parser(step).parse_args(argv))
    log = options.pop("log")
    hints = typing.get_type_hints(step)
    if log:
        _exit_with_parent()
    with logged(log):
        step(**{name: _convert(value, hints[name]) for name, value in options.items()})


@contextmanager
def logged(log: Path | None) -> Iterator[None]:
    """Around a step's work. What it logs, and the traceback of what stops it, go to the file `log`."""
    with ExitStack() as stack:
        try:
            with plain_errors():
                if log:
                    stack.enter_context(_log_to(log))
                yield
        except Exception:
            logger.exception("The step crashed")
            raise


def _exit_with_parent() -> None:
    """A process that outlived a killed run would go on writing beside the next run."""
    parent = os.getppid()

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.25)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def _parser(step: Callable[..., object]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=step.__doc__, allow_abbrev=False)
    hints = typing.get_type_hints(step)
    for name, parameter in inspect.signature(step).parameters.items():
        parser.add_argument(
            f"--{name.replace('_', '-')}",
            required=parameter.default is parameter.empty,
            default=argparse.SUPPRESS,
            nargs="*" if hints[name] in (list[Path], list[str]) else None,
        )
    parser.add_argument("--log", type=Path, help="where to write the step's log")
    return parser


def _convert(value: Any, hint: Any) -> Any:
    if isinstance(value, list):
        return [typing.get_args(hint)[0](word) for word in value]
    if value in ("", "None") and type(None) in typing.get_args(hint):
        return None
    for plain in (Path, str, int, float):
        if hint in (plain, plain | None):
            return plain(value)
    if hint is bool:
        return value.lower() == "true"
    if typing.get_origin(hint) is typing.Literal:
        if value not in typing.get_args(hint):
            raise RetinaError(f"'{value}' is none of {', '.join(typing.get_args(hint))}.")
        return value
    from pydantic import TypeAdapter

    return TypeAdapter(hint).validate_json(value)


@contextmanager
def _log_to(path: Path) -> Iterator[None]:
    path.parent.mkdir(parents=True, exist_ok=True)
    logging.raiseExceptions = False  # On a full disk the step's own error says it all.
    handler = logging.FileHandler(path, mode="w", encoding="utf-8", errors="backslashreplace")
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    logger.addHandler(handler)
    logger.setLevel(logging.INFO)
    try:
        yield
    finally:
        logger.removeHandler(handler)
        with suppress(OSError):
            handler.close()
