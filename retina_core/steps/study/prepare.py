"""Decode and frame a data set once, for every fold that trains on it."""

from pathlib import Path

from retina_core.config.recipe import Preprocessing
from retina_core.datasets.manifest import read_manifests
from retina_core.datasets.record import Record
from retina_core.datasets.registry import read_example
from retina_core.errors import RetinaError
from retina_core.imaging.fov import NoFieldOfView
from retina_core.steps.entry import run_step
from retina_core.training.samples import Sample, prepare_sample, save_samples


def prepare(manifest: Path, preprocessing: Preprocessing, samples: Path) -> None:
    records = [image.record for image in read_manifests([manifest]).values()]
    save_samples(samples, [_sample(record, preprocessing) for record in records])


def _sample(record: Record, preprocessing: Preprocessing) -> Sample:
    try:
        return prepare_sample(read_example(record), preprocessing)
    except NoFieldOfView as error:
        raise RetinaError(f"{record.photograph}: {error}. Give it a fov_path, or leave it out.") from error


if __name__ == "__main__":
    run_step(prepare)
