"""Training and exporting one fold, and the folder in which a fold is found finished."""

import shutil
import sys
from pathlib import Path

from retina_core import datasets, imaging, training
from retina_core.config.recipe import Recipe
from retina_core.config.study import ImageChoice
from retina_core.datasets.catalogue import photograph_name
from retina_core.datasets.folds import Fold, Member
from retina_core.datasets.manifest import Verified, read_folds
from retina_core.digests import digest
from retina_core.errors import RetinaError
from retina_core.files import atomic_path
from retina_core.machine.gpus import claim_card
from retina_core.networks.card import read_card, weights_checksum
from retina_core.study.plan import refuse_leak
from retina_core.study.settings import GPU_MEMORY_GB, weights_file
from retina_core.training.samples import Sample, load_samples

WEIGHTS = "weights.safetensors"
RELEASED_VERSIONS = {"0.3.0": (1, 2, 2), "0.2.1": (1, 1, 2)}
"""The method versions (data sets, imaging, training) of the releases whose finished folds are still good."""


def train_fold(
    manifests: list[Path],
    samples: list[Path],
    selection: ImageChoice,
    fold: str,
    recipe: Recipe,
    store: Path,
    weights: Path,
    history: Path,
    start_from: str | None = None,
    teacher: str | None = None,
    threads: int = 1,
) -> None:
    """Training happens under `store`, in a folder named by a digest of all that decides the result."""
    images, folds = read_folds(manifests, selection)
    chosen = next(candidate for candidate in folds if candidate.name == fold)
    parents = [weights_file(name) if name else None for name in (start_from, teacher)]
    inherited = _inherited(parents, chosen, images)
    if (store / WEIGHTS).exists():
        folder = store
        _check_dropped_in(store / WEIGHTS, recipe, chosen, inherited)
    else:
        folder = fold_folder(store, recipe, chosen, images, parents)
    if not (folder / WEIGHTS).exists():
        claim_card(needs_gb=GPU_MEMORY_GB)
        from retina_core.training.loop import TrainingJob, train

        used, held_out = pick_samples(samples, chosen.train, chosen.validation)
        train(TrainingJob(recipe, used, held_out, folder, *parents), threads=threads)
    with atomic_path(weights) as scratch:
        shutil.copyfile(folder / WEIGHTS, scratch)
    history.write_bytes((folder / "history.csv").read_bytes() if (folder / "history.csv").exists() else b"")


def export_fold(
    manifests: list[Path],
    samples: list[Path],
    selection: ImageChoice,
    fold: str,
    trained: Path,
    weights: Path,
) -> None:
    """`weights` is a copy of `trained`, with the int8 graph beside it, calibrated on the training images."""
    from retina_core.training.export import export_graph

    chosen = next(candidate for candidate in read_folds(manifests, selection)[1] if candidate.name == fold)
    shutil.copyfile(trained, weights)
    export_graph(weights, pick_samples(samples, chosen.train)[0])


def pick_samples(paths: list[Path], *groups: list[Member]) -> list[list[Sample]]:
    by_name = {(sample.dataset, sample.image_id): sample for path in paths for sample in load_samples(path)}
    return [[by_name[member.dataset, member.image_id] for member in group] for group in groups]


def fold_folder(
    store: Path, recipe: Recipe, fold: Fold, images: dict[Member, Verified], parents: list[Path | None]
) -> Path:
    """Its name holds no path and no time, so that it is the same on another machine."""
    data = [
        [(member.name, images[member].content) for member in group] for group in (fold.train, fold.validation)
    ]
    checksums = [weights_checksum(parent) if parent else None for parent in parents]

    def folder(versions: tuple[int, ...]) -> Path:
        return store / digest(versions, recipe.model_dump(mode="json"), data, checksums)[:12]

    current = folder((datasets.METHOD_VERSION, imaging.METHOD_VERSION, training.METHOD_VERSION))
    for release, versions in RELEASED_VERSIONS.items():
        if not (current / WEIGHTS).exists() and (folder(versions) / WEIGHTS).exists():
            print(
                f"Using {folder(versions)}, trained by {release}. Delete it to train anew.", file=sys.stderr
            )
            return folder(versions)
    return current


def _inherited(parents: list[Path | None], fold: Fold, images: dict[Member, Verified]) -> set[str]:
    """What the starting weights and the teacher saw.

    Planning has compared names. A public photograph that a sheet lists under another shows only here.
    """
    seen: set[str] = set()
    for parent in filter(None, parents):
        theirs = set(map(photograph_name, read_card(parent).trained_on))
        held_out = {images[m].photograph for m in fold.scored} - {images[m].photograph for m in fold.train}
        refuse_leak(str(parent), theirs & held_out)
        seen |= theirs
    return seen


def _check_dropped_in(weights: Path, recipe: Recipe, fold: Fold, inherited: set[str]) -> None:
    card = read_card(weights)
    expected = inherited | {photograph_name(member.name) for member in fold.train}
    differing = [name for name in Recipe.model_fields if getattr(card.recipe, name) != getattr(recipe, name)]
    if set(map(photograph_name, card.trained_on)) != expected:
        differing.append("training images")
    if differing:
        raise RetinaError(
            f"{weights} differs from this fold in its {', '.join(differing)}. "
            "Use the config that trained it, or move it away."
        )
