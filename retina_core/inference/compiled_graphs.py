"""Compiled graphs, kept in the user's cache folder. Loading one takes a fifth of the time of compiling it.

OpenVINO's own cache may load a damaged file without an error, and then give wrong maps. So each file here
starts with the checksum of its rest. The cache only saves time: no fault in it stops a run.
"""

import os
import platform
import re
from contextlib import suppress
from pathlib import Path

from retina_core.digests import checksum, digest
from retina_core.files import atomic_path
from retina_core.machine.home import cache_folder

FORMAT_VERSION = 1
KEPT = 8
"""The files that were last used. The shipped model's takes 8 MB."""


def cached_path(*compiled_from: object) -> Path | None:
    """A cluster's nodes share the folder, so the name also depends on the instructions that may be used."""
    limits = sorted(item for item in os.environ.items() if item[0].startswith(("ONEDNN_", "DNNL_", "OV_")))
    folder = cache_folder()
    return folder and folder / "graphs" / digest(FORMAT_VERSION, compiled_from, _instruction_sets(), limits)


def read_compiled(path: Path) -> bytes | None:
    """None if it is missing or damaged."""
    try:
        head, _, compiled = path.read_bytes().partition(b"\n")
    except OSError:
        return None
    with suppress(OSError):
        os.utime(path)
    return compiled if head == checksum(compiled).encode() else None


def keep_compiled(path: Path, compiled: bytes) -> None:
    with suppress(OSError):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with atomic_path(path) as scratch:
            scratch.write_bytes(b"%b\n%b" % (checksum(compiled).encode(), compiled))
        for old in sorted(path.parent.iterdir(), key=lambda file: file.stat().st_mtime_ns)[:-KEPT]:
            old.unlink()


def _instruction_sets() -> str:
    """As Linux lists them. Elsewhere, the machine's name stands for them."""
    with suppress(OSError), Path("/proc/cpuinfo").open() as lines:
        for line in lines:
            if re.match(r"(flags|Features)\s*:", line):
                return line
    return platform.node()
