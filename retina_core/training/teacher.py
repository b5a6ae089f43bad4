"""Completing the labels of samples with a teacher's predictions. What it adds is model-labelled."""

from pathlib import Path

import numpy as np

from retina_core.config.recipe import Recipe
from retina_core.errors import RetinaError
from retina_core.inference.mirroring import Mirrored
from retina_core.inference.tiling import Engine, run_in_tiles
from retina_core.inference.torch_engine import TorchEngine
from retina_core.networks.base import device_for_torch, place
from retina_core.networks.card import read_card
from retina_core.networks.one_pass import OnePass
from retina_core.networks.weights import load_network
from retina_core.training.lessons import ask, in_one_width
from retina_core.training.samples import Sample

TAUGHT = {"vessel", "artery_vein"}


def fill_labels(samples: list[Sample], teacher: Path, recipe: Recipe) -> list[Sample]:
    """Given labels are kept, but for their width if the recipe names whose to keep; the rest are added."""
    card, width_from = read_card(teacher), recipe.sources.width_from
    if card.recipe.preprocessing != recipe.preprocessing or not TAUGHT.issubset(card.learnt):
        raise RetinaError(
            f"{teacher} cannot teach: it must give arteries and veins, with the student's preprocessing."
        )
    if width_from is None:
        engine = Mirrored(TorchEngine(teacher))
        return [sample if TAUGHT.issubset(sample.labels) else _fill(sample, engine) for sample in samples]
    network = load_teacher(teacher)
    return in_one_width(samples, [ask(network, sample, card.learnt) for sample in samples], width_from)


def load_teacher(teacher: Path) -> OnePass:
    network = place(load_network(teacher), device_for_torch())
    if not isinstance(network, OnePass):
        raise RetinaError(f"{teacher} cannot teach. With width_from or imitate, give a one_pass network.")
    return network


def _fill(sample: Sample, engine: Engine) -> Sample:
    maps = run_in_tiles(engine, sample.rgb, sample.plane("fov") > 0)
    label = sample.plane("vessel") if "vessel" in sample.labels else 255 * maps["vessel"]
    classes = np.dstack([maps["artery"], maps["vein"]]) / np.maximum(maps["vessel"], 1e-12)[..., None]
    return sample.with_vessels(label, classes)
