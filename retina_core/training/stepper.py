"""One optimiser step: eager on the CPU, replayed as a CUDA graph on a GPU."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

import torch
from torch import Tensor

from retina_core.config.recipe import SMALL_STAGES, Augmentation, Recipe, Screening, Stage
from retina_core.errors import RetinaError
from retina_core.networks.base import Network, has_bfloat16
from retina_core.networks.one_pass import OnePass
from retina_core.training.camera import change_camera
from retina_core.training.discs import DiscSource
from retina_core.training.imitation import imitate
from retina_core.training.jpeg import compress
from retina_core.training.muon import Muon
from retina_core.training.objectives import batch_loss
from retina_core.training.overviews import OverviewSource
from retina_core.training.patches import Batch, PatchSource
from retina_core.training.spoiling import hide, spoil

Source = PatchSource | DiscSource | OverviewSource
EAGER_STEPS = 3
"""Before capture, cuDNN must have chosen its kernels and the optimiser must have made its state."""
VALIDATION_BATCHES = 8


class Stepper:
    """Steps through one stage. `plain` turns mixed precision and graphs off, for benchmarks.

    On a GPU a long stage is compiled, and with `compiled` any stage is.
    """

    def __init__(
        self,
        network: Network,
        source: Source,
        recipe: Recipe,
        stage: Stage,
        *,
        teacher: OnePass | None = None,
        plain: bool = False,
        compiled: bool = False,
    ) -> None:
        self.network, self.source, self.recipe, self.stage = network, source, recipe, stage
        self.device, self.teacher = source.device, teacher
        self.mixed = has_bfloat16(self.device) and not plain
        self.replays = self.device.type == "cuda" and not plain
        self.rate = torch.zeros((), device=self.device)
        self._choose_what_learns()
        self.optimizer = self._optimizer()
        self.compiled = self.replays and (compiled or stage.pixels >= network.compile_from_px)
        self.side_stream = torch.cuda.Stream() if self.replays else None
        self.steps_taken = 0
        self.graph: torch.cuda.CUDAGraph | None = None

    def step(self, rate: float) -> Tensor:
        """Returns the loss without waiting for the device."""
        self.rate.fill_(rate)
        self.steps_taken += 1
        if not self.replays:
            return self._step()
        if self.steps_taken <= EAGER_STEPS:
            torch.cuda.synchronize()
            with torch.cuda.stream(self.side_stream):
                loss = self._step()
            torch.cuda.synchronize()
            return loss
        if self.graph is None:
            self.graph = torch.cuda.CUDAGraph()
            with torch.cuda.graph(self.graph, stream=self.side_stream):
                self.replayed_loss = self._step()
        self.graph.replay()
        return self.replayed_loss

    @torch.no_grad()
    def validation_loss(self, source: PatchSource) -> float:
        """On the same unchanged patches each time."""
        torch.manual_seed(0)
        self.network.eval()
        losses = [self._loss(source, Augmentation()).item() for _ in range(VALIDATION_BATCHES)]
        self._choose_what_learns()
        return sum(losses) / len(losses)

    def load_optimizer(self, state: dict) -> None:
        """Keeps this device's options, so a checkpoint moves between CPU and GPU."""
        groups = self.optimizer.state_dict()["param_groups"]
        self.optimizer.load_state_dict({"state": state, "param_groups": groups})
        for group in self.optimizer.param_groups:
            group["lr"] = self.rate
        # Fused Adam ignores strides, so its moments must lie in memory as their parameters do.
        for parameter, moments in self.optimizer.state.items():
            for name, moment in moments.items():
                if moment.shape == parameter.shape:
                    moments[name] = torch.empty_like(parameter).copy_(moment)

    def _choose_what_learns(self) -> None:
        parts = dict(self.network.named_children())
        if unknown := set(self.stage.only) - parts.keys():
            raise RetinaError(f"The network has no part '{min(unknown)}'. `only` takes {', '.join(parts)}.")
        for name, part in parts.items():
            learns = name in self.stage.only or not self.stage.only
            learns &= name == self.stage.part or (not self.stage.part and name not in SMALL_STAGES.values())
            # Shown fundi alone, this head would learn that everything is one.
            learns &= name != "fundus" or self.stage.non_fundus > 0
            part.train(learns).requires_grad_(learns)
        for module in self.network.modules():
            if self.stage.frozen_norm and isinstance(module, torch.nn.BatchNorm2d):
                module.eval()
            if self.stage.imitate and isinstance(module, torch.nn.Dropout2d):
                module.eval()

    def _loss(self, source: Source, augmentation: Augmentation, *, compiled: bool = False) -> Tensor:
        mixed = torch.autocast(self.device.type, torch.bfloat16, enabled=self.mixed, cache_enabled=False)
        if not isinstance(source, PatchSource):
            shown = source.draw(self.stage, augmentation)
            with mixed:
                return shown.loss(getattr(self.network, str(self.stage.part)))
        # Compiled apart, so that folds with other images share the network's code.
        draw, loss = (_compile(augmented), _compile(batch_loss)) if compiled else (augmented, batch_loss)
        batch = draw(source, self.stage, augmentation)
        with mixed:
            if self.stage.imitate:
                assert self.teacher and isinstance(self.network, OnePass)
                return imitate(self.network, self.teacher, batch)
            return loss(self.network, batch, self.recipe.objective)

    def _step(self) -> Tensor:
        self.optimizer.zero_grad()
        loss = self._loss(self.source, self.recipe.augmentation, compiled=self.compiled)
        loss.backward()
        if isinstance(self.recipe.objective, Screening):
            torch.nn.utils.clip_grad_norm_(self.network.parameters(), 1.0)
        self.optimizer.step()
        return loss.detach()

    def _optimizer(self) -> torch.optim.Optimizer:
        parameters = [parameter for parameter in self.network.parameters() if parameter.requires_grad]
        decay = self.recipe.weight_decay
        precision = torch.bfloat16 if self.mixed else torch.float32
        # A head has few outputs, and those of unequal scale, which orthogonal steps do not suit.
        groups: list[dict] = [
            {"params": [p for p in parameters if p.ndim > 1 and len(p) > 8], "orthogonal": precision},
            {"params": [p for p in parameters if p.ndim > 1 and len(p) <= 8]},
            {"params": [p for p in parameters if p.ndim <= 1], "weight_decay": 0},
        ]
        if self.recipe.optimizer == "adadelta":
            return torch.optim.Adadelta(groups, self.rate, 0.95, weight_decay=decay, capturable=self.replays)
        adam = {"adam": torch.optim.Adam, "adamw": torch.optim.AdamW, "muon": Muon}[self.recipe.optimizer]
        return adam(groups, self.rate, weight_decay=decay, capturable=self.replays, fused=True)


def augmented(source: PatchSource, stage: Stage, augmentation: Augmentation) -> Batch:
    batch = source.draw(stage, augmentation)
    if augmentation.camera:
        batch = change_camera(batch, augmentation.camera)
    if augmentation.hide:
        rgb, seen = hide(batch.rgb, augmentation.hide)
        batch = replace(batch, rgb=rgb * batch.fov, visible=batch.visible * seen)
    if augmentation.spoil:
        batch = replace(batch, rgb=spoil(batch.rgb, augmentation.spoil) * batch.fov)
    if augmentation.jpeg:
        batch = replace(batch, rgb=compress(batch, augmentation.jpeg))
    return batch


@cache
def _compile(function: Callable) -> Callable:
    # Where there is no C compiler, or Triton does not know the card, torch then runs it uncompiled.
    torch._dynamo.config.suppress_errors = True
    return torch.compile(function, dynamic=False)
