"""Building a network, and its weights file."""

from pathlib import Path
from typing import get_args

from safetensors.torch import load_file, save
from torch import Tensor, nn

from retina_core.config import recipe
from retina_core.files import atomic_path
from retina_core.networks.base import Network
from retina_core.networks.card import METADATA_KEY, Card, read_card
from retina_core.networks.dense_fcn import DenseFcn
from retina_core.networks.fcn import Fcn
from retina_core.networks.one_pass import OnePass


def build_network(settings: recipe.Network) -> Network:
    match settings:
        case recipe.Fcn():
            return Fcn(settings)
        case recipe.DenseFcn():
            return DenseFcn(settings)
        case recipe.OnePass():
            return OnePass(settings)


def compact(module: nn.Module) -> dict[str, Tensor]:
    """Kernels in half precision, which halves a file; all else as it is."""
    return {
        name: (tensor.half() if tensor.ndim == 4 else tensor).cpu().contiguous()
        for name, tensor in module.state_dict().items()
    }


def save_weights(path: Path, network: Network, card: Card) -> None:
    with atomic_path(path) as scratch:
        scratch.write_bytes(save(compact(network), metadata={METADATA_KEY: card.model_dump_json()}))


def take_weights(network: Network, path: Path) -> set[str]:
    """Start `network` from a file, and name what it held. Optional parts that it lacks stay as they are."""
    theirs, optional = load_file(path), tuple(f"{part}." for part in get_args(recipe.Part))
    network.load_state_dict(
        {n: t for n, t in network.state_dict().items() if n.startswith(optional)} | theirs
    )
    return set(theirs)


def load_network(path: Path) -> Network:
    network = build_network(read_card(path).recipe.network)
    network.load_state_dict(load_file(path))
    return network.eval()
