"""Filling in the labels that a sample lacks with a teacher's predictions."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from retina_core.config.recipe import Preprocessing
from retina_core.errors import RetinaError
from retina_core.inference.tiling import run_in_tiles
from retina_core.inference.torch_engine import TorchEngine
from retina_core.networks.card import read_card
from retina_core.training.samples import PLANES, Sample

TAUGHT = {"vessel", "artery_vein"}


def fill_labels(samples: list[Sample], teacher: Path, preprocessing: Preprocessing) -> list[Sample]:
    """Given labels are kept; the rest are model-labelled, as the mean over four mirror images."""
    card = read_card(teacher)
    if card.recipe.preprocessing != preprocessing or not TAUGHT.issubset(card.learnt):
        raise RetinaError(
            f"{teacher} cannot teach: it must give arteries and veins, with the student's preprocessing."
        )
    engine = TorchEngine(teacher)
    return [sample if TAUGHT.issubset(sample.labels) else _fill(sample, engine) for sample in samples]


def _fill(sample: Sample, engine: TorchEngine) -> Sample:
    predictions = []
    for axes in ((), (0,), (1,), (0, 1)):
        maps = run_in_tiles(engine, np.flip(sample.rgb, axes), np.flip(sample.plane("fov"), axes) > 0)
        predictions.append([np.flip(maps[name], axes) for name in ("vessel", "artery", "vein")])
    vessel, artery, vein = np.mean(predictions, axis=0)
    label = sample.plane("vessel") if "vessel" in sample.labels else 255 * vessel
    shares = np.dstack([vessel, artery, vein, vessel]) / np.maximum(vessel, 1e-12)[..., None]
    planes = sample.planes.copy()
    planes[..., PLANES.index("vessel") :] = np.rint(shares.clip(0, 1) * label[..., None])
    return replace(sample, planes=planes, labels=tuple(sorted(TAUGHT.union(sample.labels))))
