"""Which channels of the screening network belong together, and cutting them down."""

from dataclasses import dataclass
from typing import cast

import torch
from torch import Tensor, nn

from retina_core.config.recipe import SMALL_STAGES
from retina_core.networks.context import Residual


@dataclass(frozen=True)
class Bundle:
    """Channels that stand or fall together, with the convolutions that write and that read them."""

    writers: tuple[str, ...]
    readers: tuple[str, ...]


def bundles(network: nn.Module, context_levels: range) -> dict[str, Bundle]:
    """By the names that a recipe's `channels` takes. A residual block's stands for its inner channels."""
    small_stages = tuple(SMALL_STAGES.values())
    modules = {name: module for name, module in network.named_modules() if not name.startswith(small_stages)}
    side = {level: [f"sides.{index}.0"] for index, level in enumerate(context_levels)}
    trips = [f"hourglasses.{index}" for index in range(len(cast(nn.Sequential, network.hourglasses)))]
    ups = ["ups.3", *(f"{trip}.up" for trip in trips)]
    found = {
        "stem": (["stem.0.0"], ["stem.1.0"]),
        "level1": (["stem.1.0", "ups.1.narrow.1.0"], ["fine.0.0", "ups.1.mix.0"]),
        "ups.1.mix": (["ups.1.mix.0"], ["last.0"]),
        "last": (["last.0"], ["head", "spread.0"]),
        "fine": (["fine.0.0"], ["fine.1.0"]),
        "level2": (
            ["fine.1.0", *side.get(2, []), "ups.2.narrow.1.0", "ups.2.mix.conv2"],
            ["carry.0", "ups.2.mix.conv1", "ups.1.narrow.1.0"],
        ),
        "level3": (
            ["carry.0", *side[3], *(f"{up}.{end}" for up in ups for end in ("narrow.1.0", "mix.conv2"))],
            [
                *(f"{up}.mix.conv1" for up in ups),
                *(f"{trip}.down.0" for trip in trips),
                *("draft", "landmarks", "ups.2.narrow.1.0"),
            ],
        ),
    }
    for index in (1, 2, 3):
        stage, after = f"context.layer{index}", f"context.layer{index + 1}.0"
        first = "context.conv1" if index == 1 else f"{stage}.0.downsample.0"
        readers = [f"{stage}.0.conv1"] if index == 1 else []
        readers += [f"{after}.conv1", f"{after}.downsample.0"] if after in modules else []
        found[stage] = (
            [first, f"{stage}.0.conv2", f"{stage}.1.conv2"],
            [*readers, f"{stage}.1.conv1", f"sides.{index - 1}.0"],
        )
    found |= {n: ([f"{n}.conv1"], [f"{n}.conv2"]) for n, m in modules.items() if isinstance(m, Residual)}
    return {name: Bundle(tuple(writers), tuple(readers)) for name, (writers, readers) in found.items()}


def convolution(network: nn.Module, name: str) -> nn.Conv2d:
    return cast(nn.Conv2d, network.get_submodule(name))


def norm_after(network: nn.Module, name: str) -> nn.BatchNorm2d:
    """The batch norm of a convolution that has no bias."""
    parent, _, last = name.rpartition(".")
    sibling = "1" if last == "0" else last.replace("conv", "bn")
    return cast(nn.BatchNorm2d, network.get_submodule(f"{parent}.{sibling}"))


@torch.no_grad()
def keep_channels(network: nn.Module, bundle: Bundle, kept: Tensor) -> None:
    """Drop from `network` the bundle's channels whose index is not in `kept`."""
    for name in bundle.writers:
        writer, norm = convolution(network, name), norm_after(network, name)
        writer.out_channels = norm.num_features = len(kept)
        writer.weight = nn.Parameter(writer.weight[kept])
        norm.weight, norm.bias = nn.Parameter(norm.weight[kept]), nn.Parameter(norm.bias[kept])
        for statistic in ("running_mean", "running_var"):
            setattr(norm, statistic, norm.get_buffer(statistic)[kept])
    for name in bundle.readers:
        reader = convolution(network, name)
        reader.in_channels, reader.weight = len(kept), nn.Parameter(reader.weight[:, kept])
