"""Train a study's folds on a GPU machine that has neither Snakemake, the data sets nor a network.

    python tools/train_elsewhere.py pack CONFIG --data-dir DIR --pack PACK [--only EXPERIMENT ...]
    python tools/train_elsewhere.py train --pack PACK --out FOLDS [--at-once 3]     # on that machine

Copy FOLDS into `results/folds`, and the workflow takes those folds as done. If they are too large to copy,
take the scored images there instead, and bring back RESULTS/tables:

    python tools/train_elsewhere.py score CONFIG --data-dir DIR --folds FOLDS --results RESULTS
"""

import argparse
import json
import os
import shutil
import time
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from pathlib import Path

import yaml

from retina_core.config.recipe import Recipe
from retina_core.steps.study.holdings import Holdings
from retina_core.steps.study.plan import Plan, plan_study
from retina_core.steps.study.settings import load_study
from retina_core.training.samples import Sample, load_samples, prepare_sample, save_samples

PRESETS = Path(__file__).parents[1] / "workflow" / "presets"


def _plan(config: Path, data_dir: Path, work: Path, only: list[str]) -> Plan:
    study = load_study(yaml.safe_load(config.read_text(encoding="utf-8"))["study"], PRESETS)
    return plan_study(study, Holdings(study, data_dir, work), tuple(only))


def pack(config: Path, data_dir: Path, folder: Path, only: list[str], jpeg_quality: int | None) -> None:
    """Write `jobs.json`, and the images that those jobs train and validate on."""
    from retina_core.datasets.registry import load_dataset, read_example

    plan = _plan(config, data_dir, folder, only)
    study = plan.study
    folder.mkdir(parents=True, exist_ok=True)
    jobs, needed = [], {}
    for planned in (p for p in plan.experiments.values() if not p.experiment.weights):
        preprocessing = planned.recipe.preprocessing
        suffix = f"{preprocessing.working_size_px}-{preprocessing.enhance}.zip"
        for fold in planned.folds:
            job = {
                "folder": f"{study.name}/{planned.name}/{fold.name}",
                "recipe": planned.recipe.model_dump(),
            }
            for role, members in (("training", fold.train), ("validation", fold.validation)):
                job[role] = [(f"{m.dataset}-{suffix}", m.image_id) for m in members]
                for m in members:
                    needed.setdefault((m.dataset, suffix, preprocessing), set()).add(m.image_id)
            for role in ("start_from", "teacher"):
                name = getattr(planned.experiment, role)
                if parent := plan.experiments.get(name):
                    job[role] = f"{study.name}/{name}/{parent.fold_for(fold.name)}/weights.safetensors"
                elif name:
                    job[role] = name if name == "shipped" else Path(shutil.copy(name, folder)).name
            jobs.append(job)
    for (dataset, suffix, preprocessing), image_ids in needed.items():
        records = load_dataset(dataset, data_dir, image_ids=image_ids, accept_altered=study.accept_altered)
        examples = map(read_example, records)
        samples = [prepare_sample(example, preprocessing) for example in examples]
        save_samples(folder / f"{dataset}-{suffix}", samples, jpeg_quality=jpeg_quality)
    if any(job["recipe"]["network"].get("imagenet") and "start_from" not in job for job in jobs):
        _pack_imagenet(folder / "hub")
    (folder / "jobs.json").write_text(json.dumps(jobs))


def _pack_imagenet(hub: Path) -> None:
    """A model hub cache that holds the quarter of the ResNet that is used."""
    from safetensors.torch import save_file

    from retina_core.networks.context import IMAGENET_MODEL, Context
    from retina_core.networks.weights import compact

    context, model = Context(), hub / f"models--{IMAGENET_MODEL.replace('/', '--')}"
    context.load_imagenet()
    for part in ("refs", "snapshots/packed"):
        (model / part).mkdir(parents=True, exist_ok=True)
    (model / "refs/main").write_text("packed")
    save_file(compact(context), model / "snapshots/packed/model.safetensors")


def train(folder: Path, out: Path, only: list[str], at_once: int, compiled: bool) -> None:
    """Finished folds are skipped, and unfinished ones resume."""
    os.environ.update(HF_HUB_CACHE=str(folder.absolute() / "hub"), HF_HUB_OFFLINE="1")
    from retina_core.networks.card import SHIPPED_WEIGHTS
    from retina_core.training.loop import Job
    from retina_core.training.together import train_together

    @cache
    def samples(name: str) -> dict[str, Sample]:
        return {sample.image_id: sample for sample in load_samples(folder / name)}

    def weights(name: str | None) -> Path | None:
        if name is None:
            return None
        return SHIPPED_WEIGHTS if name == "shipped" else out / name if "/" in name else folder / name

    def built(jobs: Iterator[dict]) -> Iterator[Job]:
        for job in jobs:
            images = (
                [samples(name)[image] for name, image in job[role]] for role in ("training", "validation")
            )
            parents = (weights(job.get(role)) for role in ("start_from", "teacher"))
            yield Job(Recipe(**job["recipe"]), *images, out / job["folder"], *parents, compiled=compiled)

    jobs = json.loads((folder / "jobs.json").read_text())
    jobs = [job for job in jobs if not only or job["folder"].split("/")[1] in only]
    # Jobs are listed after those that they build on, so neighbours with the same parents can run together.
    for _, group in groupby(jobs, lambda job: (job.get("start_from"), job.get("teacher"))):
        started, group_jobs = time.perf_counter(), list(group)
        train_together(built(iter(group_jobs)), at_once)
        print(
            f"{len(group_jobs)} folds from {group_jobs[0]['folder']}: {time.perf_counter() - started:.0f} s"
        )


def score(config: Path, data_dir: Path, folds: Path, results: Path, only: list[str]) -> None:
    """The workflow's steps from trained folds to tables."""
    from retina_core.steps.study import predict, score, tables, verify
    from retina_core.steps.study.jobs import Jobs

    plan = _plan(config, data_dir, results / "work/study", only)
    jobs, holdings, receipts = Jobs(plan, results), plan.holdings, []
    for dataset in {name for planned in plan.experiments.values() for name in planned.experiment.datasets}:
        sheet, altered = plan.study.sheets.get(dataset), list(plan.study.accept_altered)
        verify.verify(dataset, holdings.manifest(dataset), holdings.spare, data_dir, sheet, altered)
    for name, planned in plan.experiments.items():
        manifests = list(map(Path, jobs.manifests(name)))
        stores = [folds / plan.study.name / name / fold for fold in planned.fold_names]
        weights = [str(store / "weights.safetensors") for store in stores]
        predicted, scored = (Path(jobs.receipt(name, kind)) for kind in ("predicted", "scored"))
        predicted.parent.mkdir(parents=True, exist_ok=True)
        settings, maps = planned.experiment.predict, Path(jobs.maps_folder(name))
        predict.predict(manifests, planned.selection, weights, settings, maps, predicted)
        histories = [store / "history.csv" for store in stores]
        score.score(
            name, planned.schedule, manifests, planned.selection, predicted, histories, results, scored
        )
        receipts.append(scored)
    tables.gather(receipts, results, plan.notice())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    commands = parser.add_subparsers(required=True)
    packing, training, scoring = map(commands.add_parser, ("pack", "train", "score"))
    for command, function in ((packing, pack), (training, train), (scoring, score)):
        command.add_argument("--only", nargs="+", default=[], metavar="EXPERIMENT")
        command.set_defaults(function=function)
    for command in (packing, training):
        command.add_argument("--pack", dest="folder", type=Path, required=True)
    for command in (packing, scoring):
        command.add_argument("config", type=Path)
        command.add_argument("--data-dir", type=Path, required=True)
    packing.add_argument(
        "--jpeg-quality", type=int, help="lossy, for a smaller pack; the default is lossless"
    )
    training.add_argument("--out", type=Path, required=True)
    training.add_argument("--at-once", type=int, default=1, help="folds that share the GPU")
    training.add_argument(
        "--compile", dest="compiled", action="store_true", help="for many short folds of one recipe"
    )
    scoring.add_argument("--folds", type=Path, required=True)
    scoring.add_argument("--results", type=Path, required=True)
    options = vars(parser.parse_args())
    options.pop("function")(**options)


if __name__ == "__main__":
    main()
