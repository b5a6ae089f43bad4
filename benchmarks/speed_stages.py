"""The parts of speed.py that are timed inside one process.

python benchmarks/speed_stages.py DATA_DIR stages|analyze|training|monte-carlo
"""

import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

import cv2

from retina_core.analysis import analyze
from retina_core.config.recipe import Augmentation, Bayesian, DenseFcn, Fcn, Focal, Recipe, Stage
from retina_core.datasets.registry import load_dataset, read_example
from retina_core.imaging.mapfile import write_maps
from retina_core.imaging.masks import write_mask
from retina_core.imaging.photograph import read_photograph
from retina_core.imaging.view import view_photograph
from retina_core.inference.predictor import Predictor
from retina_core.measure.photograph import measure_maps
from retina_core.networks.card import SHIPPED_WEIGHTS, read_card
from retina_core.steps.workflow import available_cores

CAMERAS = ("chase", "hrf", "idrid")
PHOTOGRAPHS = 7
"""Of each camera. The figures are medians, which leave out the first, cold one."""
DROPOUT_PASSES, LOGIT_DRAWS = 10, 50


def seconds(work: Callable[[], object], repeats: int, warm_up: int = 1) -> float:
    times = []
    for _ in range(warm_up + repeats):
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return median(times[warm_up:])


def time_stages(data_dir: Path, scratch: Path) -> None:
    cv2.setNumThreads(1)
    predictor, spent = Predictor(), defaultdict(list)
    size = predictor.working_size_px

    def timed(stage: str, work: Callable[..., Any], *arguments: Any) -> Any:
        started = time.perf_counter()
        result = work(*arguments)
        spent[stage].append(1000 * (time.perf_counter() - started))
        return result

    for camera in CAMERAS:
        spent.clear()
        for record in load_dataset(camera, data_dir)[:PHOTOGRAPHS]:
            stored, data = scratch / f"{record.image_id}.tif", record.photograph.read()
            photograph = timed("decode", partial(read_photograph, working_size_px=size), data)
            view = timed("frame", view_photograph, photograph, size)
            maps = timed("segment", predictor.predict, view)
            maps = timed("store", write_maps, stored, maps)
            timed("measure", measure_maps, maps)
            timed("mask", write_mask, stored.with_suffix(".png"), maps)
        print(f"  {camera}, ms on one core:", ", ".join(f"{s} {median(t):.0f}" for s, t in spent.items()))


def time_analyze(data_dir: Path, scratch: Path) -> None:
    for camera in CAMERAS:
        record = load_dataset(camera, data_dir)[0]
        path = scratch / record.photograph.name
        path.write_bytes(record.photograph.read())
        print(f"  {camera}, warm: {seconds(partial(analyze, path), PHOTOGRAPHS):.3f} s")


def training_recipes() -> dict[str, Recipe]:
    def stages(batch: int, patch_px: int) -> tuple[Stage]:
        return (Stage(epochs=1, steps_per_epoch=1, batch=batch, patch_px=patch_px, learning_rate=1e-4),)

    turned = Augmentation(rotation_deg=90)
    return {
        "first paper's network": Recipe(
            network=Fcn(), objective=Focal(), augmentation=turned, stages=stages(16, 64)
        ),
        "Dense-FCN": Recipe(network=DenseFcn(), objective=Bayesian(), stages=stages(2, 128)),
        "screening network": read_card(SHIPPED_WEIGHTS).recipe.model_copy(update={"stages": stages(2, 512)}),
    }


def time_training(data_dir: Path, scratch: Path) -> None:
    import torch

    from retina_core.networks.base import place
    from retina_core.networks.weights import build_network
    from retina_core.training.patches import PatchSource
    from retina_core.training.samples import prepare_sample
    from retina_core.training.stepper import Stepper

    torch.set_num_threads(available_cores())
    cpu, example = torch.device("cpu"), read_example(load_dataset("rite", data_dir)[-1])
    for name, recipe in training_recipes().items():
        source, (stage,) = PatchSource([prepare_sample(example, recipe.preprocessing)], cpu), recipe.stages
        steppers = (
            Stepper(build_network(recipe.network), source, recipe, stage, plain=True),
            Stepper(place(build_network(recipe.network), cpu), source, recipe, stage),
        )
        plain, ours = (seconds(partial(stepper.step, 1e-4), 5, warm_up=2) for stepper in steppers)
        _compare(f"{name}, a step of {stage.batch}×{stage.patch_px}²", ours, plain)


def time_monte_carlo(data_dir: Path, scratch: Path) -> None:
    """The plain loop runs the whole network for each pass, and draws the Dense-FCN's logits."""
    import torch

    from retina_core.inference.sampling import sample_maps
    from retina_core.networks.base import Network, place
    from retina_core.networks.weights import build_network, load_network

    def plain_loop(network: Network, rgb: torch.Tensor, fov: torch.Tensor) -> object:
        network.sample_dropout()
        means, variances = [], []
        for _ in range(DROPOUT_PASSES):
            outputs = network(rgb, fov)
            draws = outputs["logits"][None]
            if "sigma" in outputs:
                draws = draws + outputs["sigma"] * torch.randn(LOGIT_DRAWS, *draws.shape[1:])
            draws = draws.sigmoid()
            means.append(draws.mean(0))
            variances.append((draws - means[-1]).square().mean(0))
        return torch.var_mean(torch.stack(means), 0), torch.stack(variances).mean(0)

    torch.set_num_threads(available_cores())
    builders = {
        "screening network": (partial(load_network, SHIPPED_WEIGHTS), 1024),
        "Dense-FCN": (partial(build_network, DenseFcn()), 128),
    }
    for name, (build, side) in builders.items():
        rgb, fov = torch.rand(1, side, side, 3).permute(0, 3, 1, 2), torch.ones(1, 1, side, side)
        placed, unplaced = place(build(), torch.device("cpu")), build()
        with torch.inference_mode():
            ours = seconds(partial(sample_maps, placed, rgb, fov, DROPOUT_PASSES), 1)
            plain = seconds(partial(plain_loop, unplaced, rgb.contiguous(), fov), 1)
        _compare(f"{name}, {DROPOUT_PASSES} passes of {side}²", ours, plain)


def _compare(name: str, ours: float, plain: float) -> None:
    print(f"  {name}: {ours:.3f} s, plain {plain:.3f} s, {plain / ours:.1f}× as fast")


PARTS = {
    "stages": time_stages,
    "analyze": time_analyze,
    "training": time_training,
    "monte-carlo": time_monte_carlo,
}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        PARTS[sys.argv[2]](Path(sys.argv[1]), Path(temporary))
