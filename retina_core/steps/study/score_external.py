"""Score another method's maps on a public data set: the step behind `retina score`."""

import sys
from dataclasses import replace
from pathlib import Path

from retina_core.columns.study import EXTERNAL_TABLES
from retina_core.datasets.catalogue import ENTRIES, FOV_MASK_FOLDERS, photographs_of
from retina_core.datasets.external import read_external_maps
from retina_core.datasets.matching import match_files
from retina_core.datasets.record import Record
from retina_core.datasets.registry import load_dataset, read_example
from retina_core.datasets.source import Source
from retina_core.errors import RetinaError
from retina_core.imaging.photograph import Photograph
from retina_core.imaging.view import view_photograph
from retina_core.scoring.image import score_maps
from retina_core.steps.entry import run_step
from retina_core.steps.study.rows import ScoredImage, table_rows
from retina_core.steps.study.tables import write_tables


def score_external(
    maps: Path,
    dataset: str,
    data_dir: Path,
    results: Path,
    fov_masks: Path | None = None,
    accept_altered: list[str] = [],  # noqa: B006
) -> None:
    """Downloads nothing. Only the images that have a map are read and verified."""
    image_ids = [entry.image_id for entry in ENTRIES[dataset]()]
    files, unmatched = match_files(maps, image_ids)
    records = load_dataset(dataset, data_dir, image_ids=files, accept_altered=accept_altered)
    if fov_masks:
        records = _with_masks(records, fov_masks, image_ids)
    images = [_score_image(record, files[record.image_id]) for record in records]
    rows = table_rows(images, {"experiment": maps.absolute().name, "schedule": "given maps"})
    write_tables(results, EXTERNAL_TABLES, rows)
    lines = [f"Protocol: {rows['benchmarks'][0]['protocol']}."]
    if unmatched:
        lines.append(
            f"Not scored, as they name no image: {len(unmatched)} pictures, such as {unmatched[0].name}."
        )
    print("\n".join(lines), file=sys.stderr)


def _with_masks(records: list[Record], folder: Path, image_ids: list[str]) -> list[Record]:
    own = folder / FOV_MASK_FOLDERS.get(records[0].dataset, "")
    masks, _ = match_files(own if own.is_dir() else folder, image_ids)
    if lacking := [record.image_id for record in records if record.image_id not in masks]:
        raise RetinaError(
            f"{folder} has no mask for image {', '.join(lacking)}. Add one for each scored image."
        )
    return [replace(record, fov=Source(masks[record.image_id])) for record in records]


def _score_image(record: Record, path: Path) -> ScoredImage:
    example = read_example(record)
    if example.fov is None:
        example = replace(example, fov=view_photograph(Photograph.from_array(example.rgb), None).fov)
    # Only DRIVE has a split that other methods keep to.
    is_training = photographs_of(record.dataset) == "drive" and record.split != "test"
    facts = {
        "fold": None,
        "role": "train" if is_training else "test",
        "fov": "given" if record.fov else "found",
        "seen_in_training": None,
        "maps_path": str(path),
    }
    maps = read_external_maps(path, (example.rgb.shape[0], example.rgb.shape[1]))
    return ScoredImage(record, score_maps(maps, example), facts)


if __name__ == "__main__":
    run_step(score_external)
