"""Time the GPU paths. Needs neither Snakemake nor OpenVINO.

python benchmarks/gpu.py PHOTOS [--count 2000]
"""

import argparse
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import torch

from retina_core.cohort.listing import list_photographs
from retina_core.cohort.shards import plan_shards, save_plan
from retina_core.cohort.store import Store
from retina_core.config.recipe import Augmentation, Fcn, Focal, Recipe, Stage
from retina_core.inference.torch_engine import TorchEngine
from retina_core.networks.base import device_for_torch, place
from retina_core.networks.card import SHIPPED_WEIGHTS, read_card
from retina_core.networks.weights import build_network, save_weights
from retina_core.steps.screen import screen
from retina_core.steps.workflow import available_cores
from retina_core.training.patches import PatchSource
from retina_core.training.samples import Sample
from retina_core.training.stepper import Stepper

ARAUJO = Recipe(
    network=Fcn(),
    objective=Focal(),
    augmentation=Augmentation(rotation_deg=90),
    stages=(Stage(epochs=1, steps_per_epoch=1, batch=16, patch_px=64, learning_rate=1e-4),),
)


def milliseconds(work: Callable[[], object], repeats: int, warm_up: int = 5) -> float:
    for done in range(warm_up + repeats):
        if done == warm_up:
            torch.get_device_module().synchronize()
            started = time.perf_counter()
        work()
    torch.get_device_module().synchronize()
    return (time.perf_counter() - started) / repeats * 1000


def time_cohort(photos: Path, count: int, scratch: Path) -> None:
    """From files to stored maps, on links to the photographs."""
    files, folder, store = sorted(photos.iterdir()), scratch / "photos", Store(scratch / "results")
    folder.mkdir()
    for number in range(count):
        (folder / f"{number}.jpg").symlink_to(files[number % len(files)].absolute())
    plan = plan_shards(list_photographs(folder, store.results), 1)
    save_plan(plan, store, {})
    shard, started = store.work / "shards" / f"{next(iter(plan.shards))}.jsonl", time.perf_counter()
    screen(shard, store.results, shard.with_suffix(".segmented"), ["segment"], threads=available_cores())
    seconds = time.perf_counter() - started
    written = [path.stat().st_mtime for path in (store.results / "maps").rglob("*.tif*")]
    steady = len(written) / 2 / (max(written) - np.median(written))
    print(f"{len(written)} of {count} maps in {seconds:.1f} s; {steady:.0f} a second over the second half")


def time_networks(scratch: Path, repeats: int) -> None:
    noise = np.random.default_rng(0).integers(0, 256, (1024, 1024, 8), np.uint8)
    rgb, fov = noise[..., :3].copy(), np.ones((1024, 1024), bool)
    device, fcn = device_for_torch(), scratch / "fcn.safetensors"
    save_weights(fcn, build_network(Fcn()), read_card(SHIPPED_WEIGHTS).model_copy(update={"recipe": ARAUJO}))
    passes = {
        "first paper's network, 565×584": partial(TorchEngine(fcn), rgb[:584, :565], fov[:584, :565].copy()),
        "screening network, 1024×1024": partial(TorchEngine(SHIPPED_WEIGHTS), rgb, fov),
    }
    for name, work in passes.items():
        print(f"{name}: {milliseconds(work, repeats):.1f} ms")
    source = PatchSource([Sample("noise", "0", noise, ("vessel", "fundus"))], device)
    for plain in (True, False):
        network = build_network(Fcn()).to(device) if plain else place(build_network(Fcn()), device)
        step = partial(Stepper(network, source, ARAUJO, ARAUJO.stages[0], plain=plain).step, 1e-4)
        kind = "plain" if plain else "ours"
        print(f"first paper's training step, {kind}: {milliseconds(step, repeats):.2f} ms")
    sampled = partial(TorchEngine(SHIPPED_WEIGHTS, mc_samples=repeats), rgb, fov)
    print(f"{repeats} dropout passes of the screening network: {milliseconds(sampled, 1, 1):.0f} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=Path, help="a folder of JPEG photographs")
    parser.add_argument("--count", type=int, default=2000)
    parser.add_argument("--repeats", type=int, default=100)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        time_cohort(options.photos, options.count, Path(temporary))
        time_networks(Path(temporary), options.repeats)
