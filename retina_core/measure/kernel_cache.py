"""Keeping compiled kernels between runs.

Numba's own cache runs a damaged file's machine code unchecked, and two processors that fill it at once can
be handed each other's code. So it works in a private folder, which is kept as one file: checksummed, and
replaced whole. Within that, numba tells processors and versions apart.
"""

import io
import tempfile
import zipfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from retina_core.digests import checksum
from retina_core.files import atomic_path
from retina_core.machine.home import cache_folder


def cache_folders() -> list[Path]:
    """Beside the code, or else in the user's cache."""
    return [folder for folder in (Path(__file__).with_name("__pycache__"), cache_folder()) if folder]


def compile_cached(name: str, jit: Callable[..., Any], signature: tuple[Any, ...]) -> Any:
    """`jit(cache=...)` gives numba's dispatcher. Where nothing can be written, each process compiles anew."""
    places = [folder / f"{name}.kernel" for folder in cache_folders()]
    try:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            compiled = _caching_in(scratch, jit)
            folder = Path(compiled.stats.cache_path)
            _unpack(places, folder)
            compiled.compile(signature)
            if compiled.stats.cache_misses:
                _pack(folder, places)
    except OSError:
        compiled = jit(cache=False)
        compiled.compile(signature)
    compiled.disable_compile()
    return compiled


def _caching_in(folder: str, jit: Callable[..., Any]) -> Any:
    import numba

    # The setting is read as a dispatcher is made, and the rest of the program may have its own.
    config: Any = numba.config
    usual, config.CACHE_DIR = config.CACHE_DIR, folder
    try:
        return jit(cache=True)
    finally:
        config.CACHE_DIR = usual


def _unpack(places: list[Path], folder: Path) -> None:
    """The newest sound file, since one in a read-only installation may lack this processor."""
    sound = []
    for place in places:
        with suppress(OSError):
            stated, _, archive = place.read_bytes().partition(b"\n")
            if stated == checksum(archive).encode():
                sound.append((place.stat().st_mtime, archive))
    if sound:
        zipfile.ZipFile(io.BytesIO(max(sound)[1])).extractall(folder)


def _pack(folder: Path, places: list[Path]) -> None:
    """Into the first place that can be written."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path in folder.iterdir():
            archive.write(path, path.name)
    for place in places:
        with suppress(OSError), atomic_path(place) as scratch:
            scratch.write_bytes(checksum(packed.getvalue()).encode() + b"\n" + packed.getvalue())
            return
