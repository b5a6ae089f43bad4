"""Export a trained fold's int8 graph, calibrated on its training images."""

import shutil
from pathlib import Path

from retina_core.config.study import Selection
from retina_core.datasets.manifest import read_folds
from retina_core.steps.entry import run_step
from retina_core.steps.study.train import pick_samples
from retina_core.training.export import export_graph


def export(
    manifests: list[Path], samples: list[Path], selection: Selection, fold: str, trained: Path, weights: Path
) -> None:
    """`weights` is a copy of `trained`, with the graph beside it."""
    chosen = next(candidate for candidate in read_folds(manifests, selection)[1] if candidate.name == fold)
    shutil.copyfile(trained, weights)
    export_graph(weights, pick_samples(samples, chosen.train)[0])


if __name__ == "__main__":
    run_step(export)
