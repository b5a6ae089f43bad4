"""Muon (Jordan et al. 2024) for convolution kernels. torch's own takes matrices alone, one at a time."""

from collections import defaultdict
from collections.abc import Iterable

import torch
from torch import Tensor

MOMENTUM = 0.95
NEWTON_SCHULZ = (3.4445, -4.7750, 2.0315)


class Muon(torch.optim.AdamW):
    """Steps the groups marked `orthogonal` along their orthogonalised momentum, and the rest as AdamW.

    The mark is the precision in which to orthogonalise.
    Orthogonal steps are scaled to the size of AdamW's (Liu et al. 2025), so that one rate serves both.
    """

    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        for group in self.param_groups:
            if group.get("orthogonal"):
                for kernels in _by_shape(p for p in group["params"] if p.grad is not None):
                    self._step_kernels(kernels, group["lr"], group["weight_decay"], group["orthogonal"])
        super().step()

    def _step_kernels(
        self, kernels: list[Tensor], rate: Tensor, weight_decay: float, precision: torch.dtype
    ) -> None:
        gradients = torch.stack([kernel.grad for kernel in kernels if kernel.grad is not None]).flatten(2)
        momentum = self.state[kernels[0]].setdefault("momentum", torch.zeros_like(gradients))
        # Optimizer.load_state_dict expects every state to count steps.
        self.state[kernels[0]].setdefault("step", torch.zeros(()))
        momentum.lerp_(gradients, 1 - MOMENTUM)
        direction = _orthogonalise(gradients.lerp(momentum, MOMENTUM), precision)
        steps = direction * (0.2 * max(direction.shape[1:]) ** 0.5 * rate)
        for kernel, step in zip(kernels, steps, strict=True):
            kernel.mul_(1 - rate * weight_decay).sub_(step.view(kernel.shape))
            kernel.grad = None  # AdamW passes over it.


def _by_shape(kernels: Iterable[Tensor]) -> list[list[Tensor]]:
    groups = defaultdict(list)
    for kernel in kernels:
        groups[kernel.shape].append(kernel)
    return list(groups.values())


def _orthogonalise(matrices: Tensor, precision: torch.dtype) -> Tensor:
    """Bring every singular value of each of (N, rows, columns) near to 1."""
    x = matrices / (torch.linalg.matrix_norm(matrices, keepdim=True) + 1e-12)
    x = x.to(precision)
    a, b, c = NEWTON_SCHULZ
    for _ in range(5):
        gram = x @ x.mT
        x = torch.baddbmm(x, torch.baddbmm(gram, gram, gram, beta=b, alpha=c), x, beta=a)
    return x.float()
