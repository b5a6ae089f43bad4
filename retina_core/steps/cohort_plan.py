"""Planning the cohort lane, while Snakemake reads the rules."""

import importlib.util
import json
import sys
from pathlib import Path
from typing import Any

from retina_core import measure
from retina_core.cohort.listing import list_masks, list_photographs
from retina_core.cohort.shards import listing_path, plan_shards, save_plan
from retina_core.cohort.store import Store
from retina_core.config.root import Config
from retina_core.errors import RetinaError
from retina_core.networks.card import SHIPPED_WEIGHTS, read_card, weights_checksum
from retina_core.steps.screening_job import maps_version


def example_photograph() -> Path:
    """The file behind `skimage.data.retina()`, found without importing scikit-image."""
    spec = importlib.util.find_spec("skimage")
    if spec is None or spec.origin is None:
        raise RetinaError("The example photograph comes with scikit-image. Install it, or give `photos`.")
    return Path(spec.origin).parent / "data" / "retina.jpg"


def job_params(config: Config, checksum: str | None, *, masks: bool) -> dict[str, dict[str, Any]]:
    """For each kind of job, named as its receipt is, everything that its results depend on."""
    maps = {"maps_version": f"maps {maps_version()}"}
    model = {**maps, "checksum": checksum, "engine": config.engine, "mc_samples": config.mc_samples}
    measures = {"measure_version": f"measures {measure.METHOD_VERSION}", "um_per_px": config.um_per_px}
    last = ["measure", "mask"] if masks else ["measure"]
    return {
        "screened": {**model, **measures, "stages": ["segment", *last]},
        "segmented": {**model, "stages": ["segment"]},
        "measured": {**measures, "stages": last},
        "given": {**maps, **measures, "stages": ["given", "measure"]},
    }


def plan_cohort(
    config: Config, params: dict[str, dict[str, Any]], *, apart: bool, save: bool
) -> tuple[Path, list[Path]]:
    """List the cohort. Gives the listing's file and the receipts that the tables wait for."""
    if config.measure_sheet:
        listing, kinds = list_masks(config.measure_sheet, config.results), ["given"]
    else:
        listing = list_photographs(config.photos or example_photograph(), config.results)
        kinds = ["segmented", "measured"] if apart else ["screened"]
    plan, store = plan_shards(listing, config.shards), Store(config.results)
    if save:
        save_plan(plan, store, {kind: [params[kind], str(config.weights_from)] for kind in kinds})
    return listing_path(plan, store), [store.work / "shards" / f"{name}.{kinds[-1]}" for name in plan.shards]


def given_checksum(config: Config) -> str | None:
    """Of the weights to screen with, unless a rule has yet to train them."""
    if config.measure_sheet or config.weights_from:
        return None
    if config.weights:
        if not config.weights.is_file():
            raise RetinaError(f"There is no weights file at {config.weights.absolute()}. Check `weights`.")
        read_card(config.weights)
    return weights_checksum(config.weights or SHIPPED_WEIGHTS)


def wants_masks(config: Config, *, save: bool) -> bool:
    """Whether jobs write masks: once asked for, they are kept up to date until their folder is deleted.

    This must be known before any job runs, because `images` names the masks. Snakemake does not show a
    Snakefile its targets, hence the look at the command line.
    """
    marker = Store(config.results).work / "masks-wanted"
    targets = {Path("results/masks"), config.results / "masks"}
    asked = config.masks or any(Path(word) in targets for word in sys.argv[1:])
    wanted = not config.measure_sheet and (asked or (marker.exists() and (config.results / "masks").is_dir()))
    if wanted and save:
        (config.results / "masks").mkdir(exist_ok=True)
        marker.parent.mkdir(parents=True, exist_ok=True)
        marker.touch()
    return wanted


def recorded_settings(config: Config, checksum: str | None) -> str:
    """The settings that shape the tables, as JSON for run.json."""
    names = {"photos", "measure_sheet", "weights", "weights_from", "engine", "mc_samples", "um_per_px"}
    return json.dumps(config.model_dump(include=names) | {"weights_checksum": checksum}, default=str)
