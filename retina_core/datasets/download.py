"""Downloading the files of a public data set that the user does not have."""

import os
import tempfile
from collections.abc import Iterable
from fnmatch import fnmatch
from pathlib import Path

from retina_core.datasets.catalogue import PUBLICATIONS, Download
from retina_core.datasets.source import Shelf
from retina_core.datasets.verify import File, verified_sources
from retina_core.errors import RetinaError

TIMEOUT_S = 60


def can_download(file: File) -> bool:
    return any(fnmatch(file[1], download.holds) for download in PUBLICATIONS[file[0]].downloads)


def download_folder(data_dir: Path, spare: Path) -> Path:
    """`data_dir` if it can be made and written to, else `spare`."""
    nearest = next(folder for folder in (data_dir, *data_dir.absolute().parents) if folder.exists())
    # Root may write anywhere, so the folder's mode is asked too.
    return data_dir if os.access(nearest, os.W_OK) and nearest.stat().st_mode & 0o222 else spare


def download_files(missing: Iterable[File], folder: Path, mirror: str | None = None) -> None:
    """Fetch whatever holds the `missing` files into `folder`/PUBLICATION. Only verified downloads stay."""
    missing = list(missing)
    for publication in PUBLICATIONS.values():
        for download in publication.downloads:
            wanted = [f for f in missing if f[0] == publication.name and fnmatch(f[1], download.holds)]
            if not wanted:
                continue
            base = f"{mirror.rstrip('/')}/{publication.name}/" if mirror else download.folder_address
            target = folder / publication.name / download.name
            try:
                _download(base + download.name, download, wanted, target)
            except (OSError, ValueError, RetinaError) as error:
                raise RetinaError(
                    f"{download.name} could not be downloaded from {base}: {error}\n"
                    f"Run again, or {publication.how_to_get} yourself and put it in {target.parent}."
                ) from error


def _download(address: str, download: Download, wanted: list[File], target: Path) -> None:
    import pooch

    if target.exists():
        raise RetinaError(
            f"{target} is in the way, and is cut short, damaged or lacks {wanted[0][1]}. Remove it."
        )
    target.parent.mkdir(parents=True, exist_ok=True)
    downloader = pooch.HTTPDownloader(timeout=TIMEOUT_S)
    with tempfile.TemporaryDirectory(prefix=".partial-", dir=target.parent) as name:
        scratch = Path(name)
        downloader(address, scratch / download.name, None)
        if download.sha256 and pooch.file_hash(scratch / download.name) != download.sha256:
            raise RetinaError("its SHA-256 is not the published one.")
        try:
            verified_sources(wanted, Shelf(scratch), scratch)
        except RetinaError as error:
            raise RetinaError("it is cut short or does not hold the published files.") from error
        (scratch / download.name).replace(target)
