"""Download the files of a public data set that are not at hand."""

import sys
from pathlib import Path

from filelock import FileLock

from retina_core.datasets.catalogue import ENTRIES, PUBLICATIONS
from retina_core.datasets.download import can_download, download_files, download_folder
from retina_core.datasets.source import Shelf
from retina_core.datasets.verify import files_of, missing_files
from retina_core.steps.entry import run_step


def fetch(
    dataset: str, data_dir: Path, spare: Path, receipt: Path, download: bool = True, mirror: str | None = None
) -> None:
    """Downloads go into `data_dir`, or into `spare` if that is read-only."""
    files = [file for file in files_of(ENTRIES[dataset]()) if download and can_download(file)]
    spare.mkdir(parents=True, exist_ok=True)
    for name in PUBLICATIONS:
        if wanted := [file for file in files if file[0] == name]:
            # Two data sets can need one archive.
            with FileLock(spare / f".{name}.lock"):
                if missing := missing_files(wanted, Shelf(data_dir, spare)):
                    folder = download_folder(data_dir, spare)
                    print(f"Downloading {name} into {folder / name}", file=sys.stderr)
                    download_files(missing, folder, mirror)
    receipt.touch()


if __name__ == "__main__":
    run_step(fetch)
