from dataclasses import replace

import numpy as np
import pytest
import torch
from safetensors.torch import load_file

from retina_core.config import recipe
from retina_core.config.recipe import Augmentation, Recipe, Stage
from retina_core.errors import RetinaError
from retina_core.networks.card import read_card
from retina_core.networks.disc_stage import CROP_PX, cut_crop, locate_crop
from retina_core.networks.outputs import CROP_DD
from retina_core.training import overviews
from retina_core.training.discs import DiscSource
from retina_core.training.loop import TrainingJob, train
from retina_core.training.samples import Sample, load_samples, save_samples

CPU = torch.device("cpu")
STAGE = Stage(epochs=1, steps_per_epoch=1, batch=8, patch_px=64, learning_rate=1e-2)


def circle(radius):
    angles = np.linspace(0, 2 * np.pi, 60, endpoint=False)
    return tuple(
        zip((128 + radius * np.cos(angles)).tolist(), (128 + radius * np.sin(angles)).tolist(), strict=True)
    )


@pytest.fixture
def eye():
    """A disc of 60 px with a cup of 30, darker towards the fovea on its right."""
    rows, columns = np.indices((256, 256))
    grey = 200 - columns // 2 + 50 * (np.hypot(rows - 128, columns - 128) < 30)
    planes = np.dstack([grey, grey, grey, np.full_like(grey, 255), *[0 * grey] * 4]).astype(np.uint8)
    labels = ("vessel", "disc", "fovea", "fundus")
    return Sample(
        "drawn", "eye", planes, labels, (128, 128, 60, 60, 0), (250, 135), 1, "", circle(30), circle(15)
    )


def test_crops_keep_their_outlines_and_side_through_mirroring(eye, tmp_path):
    save_samples(tmp_path / "samples.zip", [eye])
    torch.manual_seed(0)
    batch = DiscSource(load_samples(tmp_path / "samples.zip"), CPU, {}).draw(STAGE, Augmentation())
    disc, cup = batch.outlines.sum((2, 3)).T
    assert (cup / disc).tolist() == pytest.approx([0.25] * 8, abs=0.02)
    darker_right = batch.rgb[:, 0, 30, 50] > batch.rgb[:, 0, 30, 110]
    assert torch.equal(darker_right, batch.temporal.flatten() > 0) and len(batch.temporal.unique()) == 2


def test_the_disc_stage_says_what_labels_it_lacks(eye):
    with pytest.raises(RetinaError, match="cup_path"):
        DiscSource([replace(eye, cup_outline=None)], CPU, {})


def test_the_crop_is_about_the_strongest_blob():
    rows, columns = torch.meshgrid(torch.arange(128) + 0.5, torch.arange(128) + 0.5, indexing="ij")
    disc = (torch.hypot(rows - 50, columns - 90) < 9).float() + 0.8 * (
        torch.hypot(rows - 99, columns - 20) < 5
    )
    crop = locate_crop(disc[None, None], 8)
    assert crop[0].tolist() == pytest.approx([720, 400, CROP_DD * 144], rel=0.02)
    ramp = (torch.arange(1024.0) + 0.5).expand(1, 3, 1024, 1024)
    assert cut_crop(ramp, crop)[0, 0, 0, CROP_PX // 2 - 1 : CROP_PX // 2 + 1].mean() == pytest.approx(
        720, abs=0.1
    )


def test_parts_are_added_to_starting_weights_and_each_stage_trains_its_own(eye, tmp_path, monkeypatch):
    monkeypatch.setattr(overviews, "other_pictures", lambda: {"grey": eye.rgb})
    plain = Recipe(network=recipe.OnePass(widths=(16,) * 4), objective=recipe.Screening(), stages=(STAGE,))
    start = train(TrainingJob(plain, [eye], [], tmp_path / "start"))
    grown = Recipe(
        network=recipe.OnePass(widths=(16,) * 4, parts=("visible", "overview", "disc_stage")),
        objective=recipe.Screening(),
        stages=tuple(STAGE.model_copy(update={"shows": shows}) for shows in ("overviews", "discs")),
    )
    weights = train(TrainingJob(grown, [eye], [eye], tmp_path / "grown", start))
    before, after = load_file(start), load_file(weights)
    assert all(torch.equal(tensor, after[name]) for name, tensor in before.items())
    assert set(read_card(weights).learnt) - set(read_card(start).learnt) == {"overview", "disc_stage"}
