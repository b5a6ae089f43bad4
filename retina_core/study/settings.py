"""From the `study:` section to checked settings: presets merged, recipes filled in and cut to the limits."""

import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from retina_core.config.recipe import Recipe
from retina_core.config.root import Config, checked
from retina_core.config.study import SHIPPED, Limits, Study
from retina_core.digests import digest
from retina_core.errors import RetinaError
from retina_core.networks.card import SHIPPED_WEIGHTS, graph_path, read_card, weights_checksum

GPU_MEMORY_GB = 6
"""What a job that trains or predicts claims of a card."""
CHOSEN = {
    "papers": "A GPU is in use, so the study is the preset papers: the published schedules.",
    "papers-cpu": "No GPU is in use, so the study is the preset papers-cpu: 100 minutes of one core.",
}


def default_preset(config: Config, *, gpu: bool) -> str | None:
    """The preset that runs when the config names no experiments."""
    if config.study.keys() & {"experiments", "extends", "external"}:
        return None
    return "synthetic" if config.data_dir is None else "papers" if gpu else "papers-cpu"


def announce(preset: str | None, notice: str) -> None:
    """Say which preset was chosen for the user, and what is left out."""
    for line in filter(None, (CHOSEN.get(preset or ""), notice)):
        print(line, file=sys.stderr)


def load_study(values: Mapping[str, Any], presets: Path, default: str | None = None) -> Study:
    """Check `values` after merging them over the presets that they extend."""
    parent = values.get("extends") or default
    while parent:
        path = presets / f"{parent}.yaml"
        if not path.is_file():
            names = ", ".join(sorted(path.stem for path in presets.glob("*.yaml")))
            raise RetinaError(f"There is no preset '{parent}' to extend. Choose one of {names}.")
        preset = yaml.safe_load(path.read_text(encoding="utf-8"))["study"]
        values, parent = merged(preset, values), preset.get("extends")
    return checked(Study, values, prefix="study")


def merged(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """Mappings merge key by key, unless they are of different `kind`; anything else is replaced."""
    result = dict(base)
    for key, new in changes.items():
        old = base.get(key)
        mergeable = isinstance(old, Mapping) and isinstance(new, Mapping)
        same_kind = mergeable and new.get("kind", base[key].get("kind")) == base[key].get("kind")
        result[key] = merged(base[key], new) if same_kind else new
    return result


def weights_file(name: str) -> Path:
    """The file that `shipped` or a path stands for."""
    path = SHIPPED_WEIGHTS if name == SHIPPED else Path(name).expanduser()
    if not path.is_file():
        raise RetinaError(f"'{name}' is not an experiment of this study, 'shipped', or a weights file")
    return path


def model_checksum(weights: Path) -> str:
    """Of the weights and, if there is one, of their exported graph."""
    files = (weights, graph_path(weights), graph_path(weights).with_suffix(".bin"))
    return digest([weights_checksum(file) for file in files if file.exists()])


def resolve_recipe(study: Study, name: str, inherited: Recipe | None) -> Recipe:
    """An experiment's recipe. One that is `like` no other starts from `inherited`, its starting weights'."""
    recipe = study.experiments[name].recipe
    values: dict[str, Any] = {"like": recipe} if isinstance(recipe, str) else dict(recipe or {})
    followed = []
    while like := values.pop("like", None):
        if like in followed or like not in (*study.recipes, SHIPPED):
            raise RetinaError(f"the recipe '{like}' is not in study.recipes, or is like itself")
        followed.append(like)
        base = (
            study.recipes[like] if like in study.recipes else _handed_down(read_card(SHIPPED_WEIGHTS).recipe)
        )
        values = merged(base, values)
    if inherited and "network" not in values:
        values = merged(_handed_down(inherited), values)
    return checked(Recipe, values, prefix=f"study.experiments.{name}.recipe")


def _handed_down(recipe: Recipe) -> dict[str, Any]:
    """Without what describes the data and the teacher that the weights had, and not the new ones."""
    return recipe.model_dump(exclude={"sources": True, "stages": {"__all__": {"imitate"}}})


def within_limits(recipe: Recipe, limits: Limits) -> Recipe:
    caps = limits.model_dump(exclude={"mc_samples"}, exclude_none=True)
    stages = tuple(
        stage.model_copy(update={key: min(getattr(stage, key), cap) for key, cap in caps.items()})
        for stage in recipe.stages
    )
    return recipe.model_copy(update={"stages": stages})
