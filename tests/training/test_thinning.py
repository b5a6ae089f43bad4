import pytest
import torch

from retina_core.config import recipe
from retina_core.config.recipe import Augmentation, Recipe, Stage
from retina_core.errors import RetinaError
from retina_core.networks.card import read_card
from retina_core.networks.thinning import convolution, norm_after
from retina_core.networks.weights import build_network, load_network, save_weights
from retina_core.training import starting
from retina_core.training.imitation import imitate
from retina_core.training.loop import TrainingJob, train
from retina_core.training.patches import PatchSource
from retina_core.training.pruning import prune

STAGE = Stage(epochs=1, steps_per_epoch=1, batch=2, patch_px=64, learning_rate=1e-3, frozen_norm=True)
SMALL = recipe.OnePass(widths=(16,) * 4)


@pytest.fixture
def batch(lines):
    torch.manual_seed(0)
    return PatchSource(lines, torch.device("cpu")).draw(STAGE, Augmentation(rotation_deg=90))


@pytest.mark.parametrize("changes", [{}, {"context_reduction": 1, "hourglasses": 2}, {"hourglasses": 0}])
def test_every_bundle_can_be_cut(changes, batch):
    settings = SMALL.model_copy(update=changes)
    names = build_network(settings).bundles()
    # Counts of their own, so that a convolution in the wrong bundle does not fit.
    channels = {name: 3 + index % 11 for index, name in enumerate(names)}
    network = build_network(settings.model_copy(update={"channels": channels})).eval()
    assert network(batch.rgb, batch.fov)["vessel"].shape == (2, 1, 64, 64)
    assert {n: convolution(network, b.readers[0]).in_channels for n, b in names.items()} == channels


@pytest.mark.parametrize("channels", [{"stem": 17}, {"stalk": 8}, {"overview.context.layer1.0": 8}])
def test_channels_that_the_network_lacks_are_refused(channels):
    with pytest.raises(RetinaError, match="only lowers those of stem, level1"):
        build_network(SMALL.model_copy(update={"channels": channels, "parts": ("overview",)}))


def test_copied_channels_are_pruned_without_a_change_in_the_outputs(batch):
    network = build_network(SMALL).eval()
    for name in ("stem.0.0", "last.0"):
        convolution(network, name).weight.data[8:] = 2 * convolution(network, name).weight.data[:8]
        norm_after(network, name).bias.data.copy_(torch.tensor([0.1] * 8 + [0.2] * 8))
    before = network(batch.rgb, batch.fov)["vessel"]
    prune(network, {"stem": 8, "last": 8}, [batch] * 2)
    assert network.head.in_channels == 8
    assert (network(batch.rgb, batch.fov)["vessel"] - before).std() < 0.1 * before.std()


def test_wider_starting_weights_are_pruned_and_the_student_learns_the_teacher_s_outputs(
    lines, batch, tmp_path, monkeypatch
):
    monkeypatch.setattr(starting, "PRUNING_BATCHES", 1)
    wide = Recipe(network=SMALL, objective=recipe.Screening(), stages=(STAGE,))
    start = train(TrainingJob(wide, lines, [], tmp_path / "wide"))
    teacher = load_network(start)
    teacher.head.bias.data += 1
    save_weights(tmp_path / "teacher.safetensors", teacher, read_card(start))
    stage = {"steps_per_epoch": 12, "learning_rate": 0.05, "imitate": True, "only": ("head",)}
    thin = Recipe(
        network=SMALL.model_copy(update={"channels": {"last": 12}}),
        objective=recipe.Screening(),
        stages=(STAGE.model_copy(update=stage),),
    )
    job = TrainingJob(thin, lines, [], tmp_path / "thin", start, tmp_path / "teacher.safetensors")
    student = load_network(train(job))
    assert student.head.in_channels == 12
    assert imitate(teacher, teacher, batch).item() == pytest.approx(0, abs=1e-6)
    assert imitate(student, teacher, batch) < 0.5 * imitate(load_network(start), teacher, batch)


def test_imitating_needs_a_teacher(lines, tmp_path):
    stages = (STAGE.model_copy(update={"imitate": True}),)
    with pytest.raises(RetinaError, match="teacher"):
        train(
            TrainingJob(
                Recipe(network=SMALL, objective=recipe.Screening(), stages=stages), lines, [], tmp_path
            )
        )
