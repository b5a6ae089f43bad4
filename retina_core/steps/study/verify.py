"""Check a data set's files and list them in its manifest."""

from pathlib import Path

from retina_core.datasets.catalogue import ENTRIES, SYNTHETIC
from retina_core.datasets.manifest import Manifest, verify_records
from retina_core.datasets.own import read_labelled_sheet
from retina_core.datasets.registry import load_dataset
from retina_core.datasets.source import Shelf
from retina_core.datasets.synthetic import write_synthetic
from retina_core.datasets.verify import missing_files
from retina_core.files import atomic_path
from retina_core.steps.entry import run_step
from retina_core.steps.study.holdings import public_stamp


def verify(
    dataset: str,
    manifest: Path,
    spare: Path,
    data_dir: Path | None = None,
    sheet: Path | None = None,
    accept_altered: list[str] = [],  # noqa: B006
    token: str = "",
) -> None:
    """A public data set lists the images that are whole: planning has refused to need any other."""
    stamp = ""
    if dataset == SYNTHETIC:
        sheet = manifest.with_suffix("") / "sheet.csv"
        write_synthetic(sheet)
    if sheet:
        records = read_labelled_sheet(dataset, sheet)
    else:
        assert data_dir, "a public data set needs data_dir"
        shelf = Shelf(data_dir, spare)
        whole = [e.image_id for e in ENTRIES[dataset]() if not missing_files(e.files.values(), shelf)]
        records = load_dataset(
            dataset, data_dir, image_ids=whole, downloads=spare, accept_altered=accept_altered
        )
        stamp = public_stamp(dataset, shelf)
    with atomic_path(manifest) as scratch:
        listed = Manifest(token=token, stamp=stamp, images=verify_records(records))
        scratch.write_text(listed.model_dump_json(), encoding="utf-8")


if __name__ == "__main__":
    run_step(verify)
