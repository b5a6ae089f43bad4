"""One optimiser step: eager on the CPU, replayed as a CUDA graph on a GPU."""

from dataclasses import replace

import torch
from torch import Tensor

from retina_core.config.recipe import Augmentation, Recipe, Screening, Stage
from retina_core.errors import RetinaError
from retina_core.networks.base import Network
from retina_core.training.camera import change_camera
from retina_core.training.jpeg import compress
from retina_core.training.muon import Muon
from retina_core.training.objectives import batch_loss
from retina_core.training.patches import PatchSource

EAGER_STEPS = 3
"""Before capture, cuDNN must have chosen its kernels and the optimiser must have made its state."""
VALIDATION_BATCHES = 8
COMPILE_FROM_PX = 4e10
"""Compiling takes over two minutes and saves a third of each step: worth it from this many pixels."""


def has_bfloat16(device: torch.device) -> bool:
    """Whether the hardware has it; emulated, it is slower than float32."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))


class Stepper:
    """Steps through one stage. `plain` turns mixed precision and graphs off, for benchmarks."""

    def __init__(
        self, network: Network, source: PatchSource, recipe: Recipe, stage: Stage, *, plain: bool = False
    ) -> None:
        self.network, self.source, self.recipe, self.stage = network, source, recipe, stage
        self.device = source.pixels.device
        self.mixed = has_bfloat16(self.device) and not plain
        self.replays = self.device.type == "cuda" and not plain
        self.rate = torch.zeros((), device=self.device)
        self._choose_what_learns()
        self.optimizer = self._optimizer()
        pixels = stage.epochs * stage.steps_per_epoch * stage.batch * stage.patch_px**2
        compiles = self.replays and isinstance(recipe.objective, Screening) and pixels >= COMPILE_FROM_PX
        self.training_loss = torch.compile(self._loss, dynamic=False) if compiles else self._loss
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
            # Shown fundi alone, this head would learn that everything is one.
            learns &= name != "fundus" or self.stage.non_fundus > 0
            part.train(learns).requires_grad_(learns)

    def _loss(self, source: PatchSource, augmentation: Augmentation) -> Tensor:
        batch = source.draw(self.stage, augmentation)
        if augmentation.camera:
            batch = change_camera(batch, augmentation.camera)
        if augmentation.jpeg:
            batch = replace(batch, rgb=compress(batch, augmentation.jpeg))
        with torch.autocast(self.device.type, torch.bfloat16, enabled=self.mixed, cache_enabled=False):
            return batch_loss(self.network, batch, self.recipe.objective)

    def _step(self) -> Tensor:
        self.optimizer.zero_grad()
        loss = self.training_loss(self.source, self.recipe.augmentation)
        loss.backward()
        if isinstance(self.recipe.objective, Screening):
            torch.nn.utils.clip_grad_norm_(self.network.parameters(), 1.0)
        self.optimizer.step()
        return loss.detach()

    def _optimizer(self) -> torch.optim.Optimizer:
        parameters = [parameter for parameter in self.network.parameters() if parameter.requires_grad]
        decay = self.recipe.weight_decay
        # A head has few outputs, and those of unequal scale, which orthogonal steps do not suit.
        groups: list[dict] = [
            {"params": [p for p in parameters if p.ndim > 1 and len(p) > 8], "orthogonal": True},
            {"params": [p for p in parameters if p.ndim > 1 and len(p) <= 8]},
            {"params": [p for p in parameters if p.ndim <= 1], "weight_decay": 0},
        ]
        if self.recipe.optimizer == "adadelta":
            return torch.optim.Adadelta(groups, self.rate, 0.95, weight_decay=decay, capturable=self.replays)
        adam = {"adam": torch.optim.Adam, "adamw": torch.optim.AdamW, "muon": Muon}[self.recipe.optimizer]
        return adam(groups, self.rate, weight_decay=decay, capturable=self.replays, fused=True)
