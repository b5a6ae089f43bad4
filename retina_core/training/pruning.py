"""Thinning a trained network: its least useful channels go, and the others take over their work.

This is the optimal brain surgeon (Hassibi and Stork 1993) for whole channels, with each convolution's
curvature taken as the product of its inputs' and its gradients' covariances (Martens and Grosse 2015).
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial

import torch
from torch import Tensor, nn
from torch.nn import functional

from retina_core.networks.one_pass import OnePass
from retina_core.networks.thinning import Bundle, convolution, keep_channels, norm_after
from retina_core.training.imitation import imitation_loss
from retina_core.training.patches import Batch

PLACES = 2048
"""Of each batch, at which a convolution is watched. They are drawn where the loss depends on it most."""
RIDGE = 1e-3


@dataclass
class Curvature:
    """Sums of products: of a convolution's flattened windows, with a 1 appended, and of its gradients."""

    windows: Tensor | float = 0.0
    gradients: Tensor | float = 0.0


def prune(network: OnePass, channels: Mapping[str, int], batches: Iterable[Batch]) -> None:
    """Cut each bundle of `network` to its count in `channels`."""
    named = network.bundles()
    cut = {named[n]: count for n, count in channels.items() if count < _width(network, named[n])}
    curvatures = measure_curvatures(network, {name for bundle in cut for name in bundle.readers}, batches)
    kept = {}
    for bundle, count in cut.items():
        surgeons = [_Surgeon(network, name, curvatures[name]) for name in bundle.readers]
        kept[bundle] = next(left for left, _ in remove_channels(surgeons) if len(left) == count)
        for surgeon in surgeons:
            surgeon.write_back()
    for bundle, left in kept.items():
        keep_channels(network, bundle, torch.tensor(left))


def _width(network: nn.Module, bundle: Bundle) -> int:
    return convolution(network, bundle.readers[0]).in_channels


def measure_curvatures(network: OnePass, names: set[str], batches: Iterable[Batch]) -> dict[str, Curvature]:
    """The gradients are those of imitating the network's own outputs with noise added."""
    curvatures = {name: Curvature() for name in names}

    def watch(name: str, layer: nn.Conv2d, inputs: tuple[Tensor], output: Tensor) -> None:
        output.register_hook(partial(_add_places, curvatures[name], layer, inputs[0].detach()))

    hooks = [convolution(network, name).register_forward_hook(partial(watch, name)) for name in names]
    network.eval()
    for batch in batches:
        outputs = network.decode(network.encode(batch.rgb, batch.fov))
        noisy = {name: layer.detach() + torch.randn_like(layer) for name, layer in outputs.items()}
        imitation_loss(outputs, noisy, batch).backward()
    network.zero_grad()
    for hook in hooks:
        hook.remove()
    return curvatures


def _add_places(curvature: Curvature, layer: nn.Conv2d, x: Tensor, gradient: Tensor) -> None:
    gradient = gradient.permute(0, 2, 3, 1)
    by_place = gradient.flatten(0, 2)
    drawn = torch.multinomial(by_place.square().sum(1) + 1e-30, PLACES, replacement=True)
    item, row, column = torch.unravel_index(drawn, gradient.shape[:3])
    side, step = layer.kernel_size[0], layer.stride[0]
    padded = functional.pad(x, (side // 2,) * 4).unfold(2, side, step).unfold(3, side, step)
    windows = functional.pad(padded[item, :, row, column].flatten(1), (0, 1), value=1)
    curvature.windows += windows.T @ windows
    curvature.gradients += by_place.T @ by_place


class _Surgeon:
    """Takes input channels from one convolution, and corrects the weights and the offset that are left."""

    def __init__(self, network: nn.Module, name: str, curvature: Curvature) -> None:
        self.layer = convolution(network, name)
        self.offset, self.sign = self.layer.bias, 1
        if self.offset is None:
            self.offset, self.sign = norm_after(network, name).get_buffer("running_mean"), -1
        windows = torch.as_tensor(curvature.windows).double()
        windows = windows / windows[-1, -1]
        ridge = RIDGE * windows.diagonal().mean() * torch.eye(len(windows), device=windows.device)
        self.inverse = torch.linalg.inv(windows + ridge)
        self.gradients = torch.as_tensor(curvature.gradients).double()
        self.weights = functional.pad(self.layer.weight.detach().flatten(1).double(), (0, 1))
        self.taps = torch.arange(len(windows) - 1).view(self.layer.in_channels, -1)

    def costs(self, channels: list[int]) -> Tensor:
        """What the loss would gain without each."""
        taps = self.taps[channels]
        weights = self.weights[:, taps].transpose(0, 1)
        blocks = self.inverse[taps[:, :, None], taps[:, None]]
        return torch.linalg.solve(blocks, weights.mT @ self.gradients @ weights).diagonal(0, 1, 2).sum(1)

    def remove(self, channel: int) -> None:
        taps = self.taps[channel]
        shares = torch.linalg.solve(self.inverse[taps][:, taps], self.inverse[taps])
        self.weights -= self.weights[:, taps] @ shares
        self.inverse.addmm_(self.inverse[:, taps], shares, alpha=-1)

    @torch.no_grad()
    def write_back(self) -> None:
        assert self.offset is not None
        self.layer.weight.copy_(self.weights[:, :-1].reshape(self.layer.weight.shape))
        self.offset += self.sign * self.weights[:, -1]


def remove_channels(surgeons: list[_Surgeon]) -> Iterator[tuple[list[int], float]]:
    """One at a time, the cheapest first. Gives the channels that are left, and the last one's cost."""
    left = list(range(len(surgeons[0].taps)))
    while len(left) > 1:
        costs = torch.stack([surgeon.costs(left) for surgeon in surgeons]).sum(0)
        channel = left.pop(int(costs.argmin()))
        for surgeon in surgeons:
            surgeon.remove(channel)
        yield left, float(costs.min())
