"""The one training loop."""

import math
import time
from collections.abc import Generator, Iterator
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import torch

from retina_core.config.recipe import Recipe, Screening, Stage
from retina_core.errors import RetinaError
from retina_core.networks.base import Network, device_for_torch
from retina_core.networks.card import Card, read_card
from retina_core.networks.one_pass import OnePass
from retina_core.networks.weights import save_weights
from retina_core.training.checkpoint import Checkpoint, Epoch, write_history
from retina_core.training.discs import DiscSource
from retina_core.training.non_fundus import non_fundus_samples
from retina_core.training.overviews import OverviewSource
from retina_core.training.patches import PatchSource
from retina_core.training.rates import epoch_rate, step_factor
from retina_core.training.samples import LABELS, Sample
from retina_core.training.starting import first_network
from retina_core.training.stepper import Source, Stepper
from retina_core.training.teacher import fill_labels, load_teacher
from retina_core.training.visibility import SPARSE_SOURCE

TAUGHT_BY = {"focal": {"vessel"}, "bayesian": {"vessel", "artery_vein"}, "screening": set(LABELS)}


@dataclass(frozen=True)
class TrainingJob:
    """One model to train, in `folder`."""

    recipe: Recipe
    training: list[Sample]
    validation: list[Sample]
    folder: Path
    start_from: Path | None = None
    teacher: Path | None = None
    compiled: bool = field(default=False, kw_only=True)
    """Compile on a GPU however short the schedule, because other jobs in this process share the code."""

    @property
    def weights(self) -> Path:
        return self.folder / "weights.safetensors"


def train(job: TrainingJob, *, threads: int = 1) -> Path:
    """Train, from the checkpoint in the job's folder if there is one, and return the weights file."""
    torch.set_num_threads(threads)
    for _ in training_steps(job):
        pass
    return job.weights


def training_steps(job: TrainingJob) -> Iterator[None]:
    """Train, pausing after each step so that other jobs can share the device.

    Random numbers are seeded anew at each epoch, so on the CPU a resumed run ends as an unbroken one does.
    """
    if job.weights.exists():
        return
    _check(job)
    torch.backends.cudnn.benchmark = True
    device, recipe = device_for_torch(), job.recipe
    training = fill_labels(job.training, job.teacher, recipe) if job.teacher else job.training
    network = first_network(recipe, job.start_from, training, device)
    others = non_fundus_samples(recipe.preprocessing) if _shows_non_fundus(recipe) else []
    validation = PatchSource(job.validation, device) if job.validation else None
    teacher = load_teacher(job.teacher) if job.teacher and _imitates(recipe) else None
    run = _Run(recipe, network, teacher, training + others, validation, job.folder, job.compiled)
    yield from run.steps()
    save_weights(job.weights, network, _card(recipe, training, job.start_from, job.teacher))
    run.checkpoint_path.unlink(missing_ok=True)


@dataclass
class _Run:
    recipe: Recipe
    network: Network
    teacher: OnePass | None
    samples: list[Sample]
    validation: PatchSource | None
    folder: Path
    compiled: bool

    @property
    def checkpoint_path(self) -> Path:
        return self.folder / "checkpoint.safetensors"

    def _source(self, stage: Stage) -> Source:
        device, shares = device_for_torch(), self.recipe.sources.shares
        fundi = [sample for sample in self.samples if "fundus" in sample.labels]
        if stage.shows == "discs":
            return DiscSource(fundi, device, shares)
        if stage.shows == "overviews":
            return OverviewSource(fundi, device, stage.epochs * stage.steps_per_epoch * stage.batch)
        return PatchSource(self.samples, device, shares)

    def steps(self) -> Iterator[None]:
        resumed = Checkpoint.load(self.checkpoint_path) if self.checkpoint_path.exists() else Checkpoint()
        history = resumed.history
        if history:
            self.network.load_state_dict(resumed.network)
        first_stage = history[-1].stage if history else 0
        for index in range(first_stage, len(self.recipe.stages)):
            stage = self.recipe.stages[index]
            source = self._source(stage)
            stepper = Stepper(
                self.network, source, self.recipe, stage, teacher=self.teacher, compiled=self.compiled
            )
            if index == first_stage and history:
                stepper.load_optimizer(resumed.optimizer)
            while epoch := (yield from self._epoch(stepper, index, history)):
                history.append(epoch)
                state = stepper.optimizer.state_dict()["state"]
                Checkpoint(history, self.network.state_dict(), state).save(self.checkpoint_path)
                write_history(self.folder / "history.csv", history)
        write_history(self.folder / "history.csv", history)

    def _epoch(
        self, stepper: Stepper, index: int, history: list[Epoch]
    ) -> Generator[None, None, Epoch | None]:
        """Run the next epoch of stage `index`, unless that stage is over."""
        stage, past = stepper.stage, [epoch for epoch in history if epoch.stage == index]
        rate = epoch_rate(stage, [e.loss for e in past], [e.validation_loss or 0 for e in past])
        if rate is None:
            return None
        started, total = time.perf_counter(), torch.zeros((), device=stepper.device)
        torch.manual_seed(int(np.random.SeedSequence([self.recipe.seed, len(history)]).generate_state(1)[0]))
        for step in range(len(past) * stage.steps_per_epoch, (len(past) + 1) * stage.steps_per_epoch):
            step_rate = rate * step_factor(stage, step)
            total += stepper.step(step_rate)
            yield
        loss = total.item() / stage.steps_per_epoch
        if not math.isfinite(loss):
            raise RetinaError(f"Training diverged in epoch {len(past) + 1}. Lower the stage's learning_rate.")
        checked = stepper.validation_loss(self.validation) if self.validation and not stage.part else None
        steps = stage.steps_per_epoch + (history[-1].step if history else 0)
        return Epoch(index, len(past) + 1, steps, step_rate, loss, checked, time.perf_counter() - started)


def _check(job: TrainingJob) -> None:
    recipe, training, validation = job.recipe, job.training, job.validation
    needed = "artery_vein" if recipe.objective.kind == "bayesian" else "vessel"
    if not any(needed in sample.labels for sample in training):
        raise RetinaError(f"No training image has {needed} labels, which this objective needs.")
    if recipe.sources.width_from is not None and not job.teacher:
        raise RetinaError("With width_from, a teacher gives the other sources' widths. Name one.")
    if _imitates(recipe) and not job.teacher:
        raise RetinaError("A stage with imitate learns from a teacher. Name one.")
    origins = {sample.origin for sample in training} | {SPARSE_SOURCE}
    if unknown := {*recipe.sources.shares, *(recipe.sources.width_from or ())} - origins:
        raise RetinaError(
            f"No training image has the source '{min(unknown)}'. There are {', '.join(sorted(origins))}."
        )
    if not validation and any(stage.rule == "araujo_tuning" for stage in recipe.stages):
        raise RetinaError("The rule araujo_tuning needs validation images. Hold some out in the folds.")


def _imitates(recipe: Recipe) -> bool:
    return any(stage.imitate for stage in recipe.stages)


def _shows_non_fundus(recipe: Recipe) -> bool:
    return any(stage.non_fundus for stage in recipe.stages)


def _card(recipe: Recipe, training: list[Sample], start_from: Path | None, teacher: Path | None) -> Card:
    seen = {f"{sample.dataset}/{sample.image_id}" for sample in training}
    for earlier in filter(None, (start_from, teacher)):
        seen.update(read_card(earlier).trained_on)
    learnt = {label for sample in training for label in sample.labels} & TAUGHT_BY[recipe.objective.kind]
    if isinstance(recipe.objective, Screening) and not recipe.objective.artery_vein:
        learnt.discard("artery_vein")
    if not _shows_non_fundus(recipe):
        learnt.discard("fundus")
    learnt.update(stage.part for stage in recipe.stages if stage.part)
    hides = recipe.augmentation.hide and not all(stage.part for stage in recipe.stages)
    if hides and "visible" in getattr(recipe.network, "parts", ()):
        learnt.add("visible")
    if start_from:
        learnt.update(read_card(start_from).learnt)
    device = torch.cuda.get_device_name() if device_for_torch().type == "cuda" else "CPU"
    return Card(
        recipe=recipe,
        trained_on=tuple(sorted(seen)),
        learnt=tuple(sorted(learnt)),
        field_diameter_px=recipe.preprocessing.working_size_px
        or int(np.median([sample.plane("fov").any(axis=0).sum() for sample in training])),
        trained_with=f"{device}, torch {torch.__version__}",
    )
