"""Data sets, read where they lie."""

from collections.abc import Collection
from pathlib import Path

from retina_core.datasets.catalogue import ENTRIES, fov_mask_tail, photographs_of
from retina_core.datasets.example import Example
from retina_core.datasets.landmarks import read_landmarks
from retina_core.datasets.record import Record
from retina_core.datasets.source import Shelf
from retina_core.datasets.verify import files_of, verified_sources
from retina_core.errors import RetinaError
from retina_core.imaging.masks import read_label, read_rite
from retina_core.imaging.photograph import read_photograph


def load_dataset(
    name: str,
    data_dir: Path,
    *,
    image_ids: Collection[str] | None = None,
    downloads: Path | None = None,
    accept_altered: Collection[str] = (),
) -> list[Record]:
    """The images of a public data set (all, or `image_ids`), their files verified.

    `downloads` is searched beside `data_dir`. `accept_altered` names publications whose files may differ
    from the published ones.
    """
    if name not in ENTRIES:
        raise RetinaError(f"There is no data set '{name}'. Choose one of {', '.join(ENTRIES)}.")
    shelf = Shelf(Path(data_dir), *([downloads] if downloads else []))
    entries = [entry for entry in ENTRIES[name]() if image_ids is None or entry.image_id in image_ids]
    sources = verified_sources(files_of(entries), shelf, Path(data_dir), accept_altered)
    landmarks = read_landmarks(name, shelf)
    records = []
    for entry in entries:
        files = {role: sources[file] for role, file in entry.files.items()}
        fov = files.get("fov") or next(shelf.find_unpacked(fov_mask_tail(name, entry.image_id)), None)
        labels = (files.get("vessel"), files.get("artery_vein"), fov, *landmarks[entry.image_id])
        records.append(Record(name, entry.image_id, entry.subject, entry.split, files["photograph"], *labels))
    return records


def read_example(record: Record) -> Example:
    """Decode a photograph and its labels."""
    try:
        rgb = read_photograph(record.photograph.read()).rgb
    except RetinaError as error:
        raise RetinaError(f"{record.photograph} cannot be used: {error}") from error
    vessel = artery = vein = None
    if record.artery_vein:
        vessel, artery, vein = read_rite(record.artery_vein.read())
        if photographs_of(record.dataset) == "hrf":
            # HRF-AV's green marks vessels of unknown class, such as those on the disc, as well as crossings.
            artery, vein = artery & ~vein, vein & ~artery
    if record.vessel:
        vessel = read_label(record.vessel.read())
    fov = read_label(record.fov.read()) if record.fov else None
    for source, label in ((record.artery_vein, artery), (record.vessel, vessel), (record.fov, fov)):
        if label is not None and label.shape != rgb.shape[:2]:
            raise RetinaError(
                f"{source} is {label.shape[1]}×{label.shape[0]} px, but its photograph {record.photograph} "
                f"is {rgb.shape[1]}×{rgb.shape[0]}. A label must have the upright photograph's size."
            )
    return Example(record.dataset, record.image_id, rgb, fov, vessel, artery, vein, record.disc, record.fovea)
