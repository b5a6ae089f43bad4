"""Building a network, and its weights file."""

from pathlib import Path

from safetensors.torch import load_file, save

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


def save_weights(path: Path, network: Network, card: Card) -> None:
    """Kernels are stored in half precision, which halves the file; all else is kept as it is."""
    tensors = {
        name: (tensor.half() if tensor.ndim == 4 else tensor).cpu().contiguous()
        for name, tensor in network.state_dict().items()
    }
    with atomic_path(path) as scratch:
        scratch.write_bytes(save(tensors, metadata={METADATA_KEY: card.model_dump_json()}))


def load_network(path: Path) -> Network:
    network = build_network(read_card(path).recipe.network)
    network.load_state_dict(load_file(path))
    return network.eval()
