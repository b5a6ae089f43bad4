"""Training and Monte-Carlo inference against a plain eager float32 loop, on a GPU if there is one.

python benchmarks/speed_training.py training|monte-carlo [NETWORK ...]
"""

import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import torch
from speed_runs import seconds

from retina_core.config.recipe import Recipe
from retina_core.config.study import Study
from retina_core.inference.torch_engine import TorchEngine
from retina_core.machine.processes import available_cores
from retina_core.networks.base import Network, device_for_torch, place
from retina_core.networks.card import SHIPPED_WEIGHTS, read_card
from retina_core.networks.dropout import Dropout
from retina_core.networks.weights import build_network, save_weights
from retina_core.study.settings import load_study
from retina_core.training.patches import PatchSource
from retina_core.training.samples import Sample
from retina_core.training.stepper import Stepper

FCN, DENSE_FCN, SCREENING = "fcn", "dense_fcn", "one_pass"
NOISE = np.random.default_rng(0).integers(0, 256, (1024, 1024, 8), np.uint8)
DEVICE = device_for_torch()
ON_GPU = DEVICE.type == "cuda"
CPU_PATCHES = {DENSE_FCN: {"batch": 2, "patch_px": 128}, SCREENING: {"batch": 2}}
SAMPLED_SIDES_PX = {SCREENING: 1024, DENSE_FCN: 608 if ON_GPU else 128}
DROPOUT_PASSES, LOGIT_DRAWS = 100 if ON_GPU else 10, 50


def device_seconds(work: Callable[[], object], repeats: int, warm_up: int = 1) -> float:
    return seconds(lambda: (work(), torch.get_device_module().synchronize()), repeats, warm_up)


def recipes() -> dict[str, Recipe]:
    """Those of the presets, by their kind of network."""

    def preset(name: str) -> Study:
        return load_study({"extends": name}, Path(__file__).parents[1] / "workflow" / "presets")

    named = preset("papers").recipes | preset("screening-model").recipes
    found = (Recipe(**named[name]) for name in ("araujo", "garifullin", "screening"))
    return {recipe.network.kind: recipe for recipe in found}


def untrained(recipe: Recipe, folder: Path) -> Path:
    card = read_card(SHIPPED_WEIGHTS).model_copy(update={"recipe": recipe})
    save_weights(folder / "weights.safetensors", build_network(recipe.network), card)
    return folder / "weights.safetensors"


def plain_network(recipe: Recipe) -> Network:
    """In torch's default memory order, and with torch's own dropout."""
    network = build_network(recipe.network).to(DEVICE)
    for module in network.modules():
        if isinstance(module, Dropout):
            module.__class__ = torch.nn.Dropout
    return network


def time_training(kind: str, recipe: Recipe) -> None:
    source = PatchSource([Sample("noise", "0", NOISE, ("vessel", "artery_vein", "fundus"))], DEVICE)
    stage = recipe.stages[0].model_copy(update={} if ON_GPU else CPU_PATCHES.get(kind))
    steppers = (
        Stepper(place(build_network(recipe.network), DEVICE), source, recipe, stage),
        Stepper(plain_network(recipe), source, recipe, stage, plain=True),
    )
    repeats, warm_up = (30, 5) if ON_GPU else (5, 2)
    ours, plain = (device_seconds(partial(stepper.step, 1e-4), repeats, warm_up) for stepper in steppers)
    _compare(f"{kind}, a step of {stage.batch}×{stage.patch_px}²", ours, plain)


def time_monte_carlo(kind: str, recipe: Recipe) -> None:
    if not (side := SAMPLED_SIDES_PX.get(kind)):
        return
    with tempfile.TemporaryDirectory() as scratch:
        engine = TorchEngine(untrained(recipe, Path(scratch)), mc_samples=DROPOUT_PASSES)
    rgb, fov = NOISE[:side, :side, :3].copy(), np.ones((side, side), bool)
    ours = device_seconds(partial(engine, rgb, fov), 1)
    plain = device_seconds(partial(_plain_passes, plain_network(recipe), side), 1)
    _compare(f"{kind}, {DROPOUT_PASSES} passes of {side}²", ours, plain)


@torch.inference_mode()
def _plain_passes(network: Network, side: int) -> object:
    """Run the whole network for each pass, and draw the Dense-FCN's logits."""
    rgb, fov = torch.rand(1, 3, side, side, device=DEVICE), torch.ones(1, 1, side, side, device=DEVICE)
    network.sample_dropout()
    means, variances = [], []
    for _ in range(DROPOUT_PASSES):
        outputs = network(rgb, fov)
        draws = outputs["logits"][None]
        if "sigma" in outputs:
            draws = draws + outputs["sigma"] * torch.randn(LOGIT_DRAWS, *draws.shape[1:], device=DEVICE)
        draws = draws.sigmoid()
        means.append(draws.mean(0))
        variances.append((draws - means[-1]).square().mean(0))
    return torch.var_mean(torch.stack(means), 0), torch.stack(variances).mean(0)


def _compare(name: str, ours: float, plain: float) -> None:
    print(f"  {name}: {1000 * ours:.2f} ms, plain {1000 * plain:.2f} ms, {plain / ours:.1f}× as fast")


PARTS = {"training": time_training, "monte-carlo": time_monte_carlo}

if __name__ == "__main__":
    torch.set_num_threads(available_cores())
    torch.backends.cudnn.benchmark = sys.argv[1] == "training"
    for its_kind, its_recipe in recipes().items():
        if its_kind in (sys.argv[2:] or [its_kind]):
            PARTS[sys.argv[1]](its_kind, its_recipe)
