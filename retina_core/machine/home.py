"""Running without a writable home folder, as in containers and on many clusters' nodes."""

import os
from pathlib import Path

_CACHE = Path(".snakemake", "cache")


def keep_caches_writable(workdir: Path, *, always: bool = False) -> None:
    """Send the caches of Snakemake, matplotlib and the like into `workdir` if their own place is closed.

    `always` is for jobs on other machines, whose home folder cannot be seen from here.
    """
    cache = str(workdir.absolute() / _CACHE)
    if always or not _is_writable(_user_cache()):
        os.environ["XDG_CACHE_HOME"] = cache
    if always or not _is_writable(os.environ.get("XDG_CONFIG_HOME") or "~/.config"):
        os.environ.setdefault("MPLCONFIGDIR", f"{cache}/matplotlib")


def cache_folder() -> Path | None:
    """This package's own, if the user has a place for it. It may not exist yet."""
    return _expanded(_user_cache()) / "retina_core" if _is_writable(_user_cache()) else None


def _user_cache() -> str:
    return os.environ.get("XDG_CACHE_HOME") or "~/.cache"


def _expanded(folder: str) -> Path:
    return Path(os.path.expanduser(folder))  # noqa: PTH111 (Path's own raises for a user without a home)


def _is_writable(folder: str) -> bool:
    """Whether it can be written to, or made."""
    path = _expanded(folder)
    nearest = next((place for place in (path, *path.parents) if os.access(place, os.F_OK)), path)
    return path.is_absolute() and nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)
