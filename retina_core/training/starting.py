"""The network with which a run starts: new, or from other weights, which are pruned if they are wider."""

from collections.abc import Iterator
from pathlib import Path

import torch

from retina_core.config import recipe as recipes
from retina_core.config.recipe import Recipe
from retina_core.errors import RetinaError
from retina_core.networks.base import Network, place
from retina_core.networks.card import read_card
from retina_core.networks.context import Context
from retina_core.networks.one_pass import OnePass
from retina_core.networks.weights import build_network, take_weights
from retina_core.training.patches import Batch, PatchSource
from retina_core.training.pruning import prune
from retina_core.training.samples import Sample
from retina_core.training.stepper import augmented

PRUNING_BATCHES = 32


def first_network(
    recipe: Recipe, start_from: Path | None, samples: list[Sample], device: torch.device
) -> Network:
    torch.manual_seed(recipe.seed)
    network = build_network(recipe.network)
    if any(stage.patch_px % network.multiple_px for stage in recipe.stages if not stage.part):
        raise RetinaError(f"patch_px must be a multiple of {network.multiple_px} for this network.")
    if not start_from:
        return place(_with_imagenet(network, recipe, set()), device)
    ours, theirs = recipe.network, read_card(start_from).recipe.network
    to_prune = _narrower(ours, theirs)
    if to_prune:
        network = build_network(
            ours.model_copy(update={"thin": False, "channels": getattr(theirs, "thinned", {})})
        )
    try:
        taken = take_weights(network, start_from)
    except RuntimeError as error:
        raise RetinaError(
            f"{start_from} holds another network. Set the recipe's to {theirs.model_dump_json()}."
        ) from error
    network = place(_with_imagenet(network, recipe, taken), device)
    if isinstance(network, OnePass) and to_prune:
        prune(network, to_prune, _batches(recipe, PatchSource(samples, device, recipe.sources.shares)))
    return place(network, device)


def _batches(recipe: Recipe, source: PatchSource) -> Iterator[Batch]:
    stage = next((stage for stage in recipe.stages if not stage.part), None)
    if stage is None:
        raise RetinaError("Fewer channels than the starting weights have need a stage that shows patches.")
    return (augmented(source, stage, recipe.augmentation) for _ in range(PRUNING_BATCHES))


def _narrower(ours: recipes.Network, theirs: recipes.Network) -> dict[str, int]:
    """Our counts of channels, if pruning makes our network from theirs."""
    if not isinstance(ours, recipes.OnePass) or not isinstance(theirs, recipes.OnePass):
        return {}
    fits = all(ours.thinned.get(name, count + 1) <= count for name, count in theirs.thinned.items())
    return ours.thinned if fits and ours.thinned != theirs.thinned else {}


def _with_imagenet(network: Network, recipe: Recipe, taken: set[str]) -> Network:
    """Each context branch that took no weights starts from ImageNet's, if the recipe says so."""
    if getattr(recipe.network, "imagenet", False):
        for name, module in network.named_modules():
            if isinstance(module, Context) and f"{name}.conv1.weight" not in taken:
                module.load_imagenet()
    return network
