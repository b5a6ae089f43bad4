"""What a run has to do, decided from the input and the output folder alone."""

import os
import secrets
import shutil
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from retina_core.cohort.entry import Entry, Listing, write_entries
from retina_core.cohort.job import Job, Request, Stage
from retina_core.cohort.listing import MISSING
from retina_core.cohort.receipts import doubt_mark, receipts_folder, stands
from retina_core.cohort.shards import divide, shard_path
from retina_core.cohort.store import DRAWN, RECORDS, Store
from retina_core.cohort.tables import LONG_TABLES, last_run, tables_key
from retina_core.config.root import Config
from retina_core.corrections.journal import Journal
from retina_core.digests import digest
from retina_core.errors import RetinaError
from retina_core.inference.engines import engine_for
from retina_core.networks.card import SHIPPED_WEIGHTS, read_card

_FOLDERS = (
    "maps",
    "masks",
    "masks/visible",
    DRAWN,
    "tables",
    RECORDS,
    *(f"tables/{n}.parquet" for n in LONG_TABLES),
)


class Plan:
    """`weights` are those that a rule trains. Without `writes`, as in a dry run, nothing on disk changes."""

    def __init__(
        self,
        config: Config,
        listing: Listing,
        *,
        weights: Path | None = None,
        gpu: bool = False,
        apart: bool = False,
        writes: bool = True,
        keeps_maps: bool = True,
    ) -> None:
        self.store, self._writes, self._run = Store(config.results), writes, secrets.token_hex(6)
        self.shards = divide(listing.entries, config.shards)
        self.stages: tuple[Stage, ...] = ("segmented", "measured") if apart else ("screened",)
        self._masks = False
        _refuse_a_lost_source(self.store, listing)
        request = replace(_request(config, listing, weights, gpu), keeps_maps=keeps_maps)
        self.request = self._keeping_the_engine(request)
        if writes:
            self._save(listing)
        if config.masks:
            self.want_masks()

    def want_masks(self) -> None:
        """Call it before asking for a receipt."""
        self._masks = not self.request.mask_colours
        if self._masks and self._writes:
            (self.store.results / DRAWN).mkdir(parents=True, exist_ok=True)

    def receipt(self, shard: str, stage: str) -> Path:
        """The one that stands, or else the one that this run has to write."""
        name = f"{shard}.{stage}"
        return self._standing.get(name) or receipts_folder(self.store) / self._run / name

    def last_receipts(self) -> list[Path]:
        return [self.receipt(shard, self.stages[-1]) for shard in self.shards]

    def tables_receipt(self) -> Path:
        return self.receipt("tables", "merged")

    @cached_property
    def _standing(self) -> dict[str, Path]:
        found = {path.name: path for path in receipts_folder(self.store).glob("*/*")}
        standing: dict[str, Path] = {}

        def keep(name: str, key: str | None) -> bool:
            if name in found and stands(found[name], key, self._on_disk):
                standing[name] = found[name]
            return name in standing

        keys = {stage: self._key(self.request, stage) for stage in self.stages}
        # A stage counts only after those before it, and the tables only after every shard.
        done = [all(keep(f"{shard}.{stage}", key) for stage, key in keys.items()) for shard in self.shards]
        if all(done):
            edits = Journal(self.store.results).stamps(), self.store.touched_masks()
            keep("tables.merged", tables_key(self.request, *edits))
        if self._writes:
            self._discard(set(found.values()) - set(standing.values()))
        return standing

    def _key(self, request: Request, stage: Stage) -> str | None:
        if doubt_mark(self.store).exists() or not request.weights_path.exists():
            return None
        job = Job.of(self.store, request, stage)
        return replace(job, masks=job.masks or (self._masks and job.measures)).key()

    def _keeping_the_engine(self, request: Request) -> Request:
        """A cohort that is wholly segmented stays so on a machine that has, or lacks, a GPU."""
        run = last_run(self.store)
        engines = run.get("engines", [])
        if len(engines) != 1 or run["settings"].get("engine") != request.engine:
            return request
        if engines[0].endswith("cuda") == request.planned_engine.endswith("cuda"):
            return request
        kept = replace(request, planned_engine=engines[0])
        if not kept.weights_path.exists():
            return request
        job, key = Job.of(self.store, kept, "segmented"), self._key(kept, self.stages[0])
        for shard, entries in self.shards.items():
            receipts = receipts_folder(self.store).glob(f"*/{shard}.{self.stages[0]}")
            if not any(stands(path, key, self._on_disk) for path in receipts) and any(
                _needs_the_network(job, entry) for entry in entries
            ):
                return request
        return kept

    def _save(self, listing: Listing) -> None:
        """Always anew, so that no damaged list can outlive a run."""
        for folder in ("shards", "listing"):
            shutil.rmtree(self.store.work / folder, ignore_errors=True)
        (self.store.work / "request.json").unlink(missing_ok=True)
        for shard, entries in self.shards.items():
            write_entries(shard_path(self.store, shard), entries)
        write_entries(self.store.listing, listing.entries)
        self.request.save(self.store)

    @cached_property
    def _on_disk(self) -> set[str]:
        """The names of the stored files, once the half-written ones of a killed run are removed."""
        stored = set()
        for folder in _FOLDERS:
            with suppress(FileNotFoundError, NotADirectoryError):
                for name in os.listdir(self.store.results / folder):  # noqa: PTH208
                    if self._writes and name.startswith(".partial-"):
                        _remove(self.store.results / folder / name)
                    stored.add(f"{folder}/{name}")
        return stored

    def _discard(self, receipts: set[Path]) -> None:
        for path in receipts:
            path.unlink()
        for folder in receipts_folder(self.store).glob("*/"):
            if not any(folder.iterdir()):
                folder.rmdir()
        doubt_mark(self.store).unlink(missing_ok=True)


def _request(config: Config, listing: Listing, trained: Path | None, gpu: bool) -> Request:
    given_masks = config.measure_sheet is not None
    if config.weights and not given_masks:
        if not config.weights.is_file():
            raise RetinaError(f"There is no weights file at {config.weights.absolute()}. Check `weights`.")
        read_card(config.weights)
    weights = None if given_masks else trained or config.weights
    return Request(
        weights=str(weights.absolute()) if weights else None,
        engine=config.engine,
        planned_engine=engine_for(weights or SHIPPED_WEIGHTS, config.engine, config.mc_samples, gpu=gpu),
        mc_samples=config.mc_samples,
        um_per_px=config.um_per_px,
        measure_rejects=config.measure_rejects,
        mask_colours=config.mask_colours if given_masks else None,
        listing=digest(listing.entries),
        n_entries=len(listing.entries),
        extra_columns=list(listing.extra_columns),
        litter=listing.litter,
        large_csv=config.large_csv,
        report_pictures=config.report_pictures,
        settings=_recorded_settings(config),
    )


def _recorded_settings(config: Config) -> dict[str, Any]:
    """Those that shape the tables, without any path: paths may name people."""
    if config.measure_sheet:
        return {"input": "masks", **config.model_dump(include={"mask_colours", "um_per_px"})}
    names = {"weights_from", "engine", "mc_samples", "um_per_px", "measure_rejects"}
    weights = "own" if config.weights or config.weights_from else "shipped"
    return {"input": "photographs", "weights": weights, **config.model_dump(include=names)}


def _needs_the_network(job: Job, entry: Entry) -> bool:
    """A file that was copied keeps its size; the job compares its checksum."""
    record = None if entry.problem else job.store.read(entry, bulk=False)
    if record is None:
        return not entry.problem
    same_size = record.stamp.split()[:1] == entry.stamp.split()[:1]
    return not (same_size and (job.has_maps(entry, record) or (record.failure and not record.retry)))


def _refuse_a_lost_source(store: Store, listing: Listing) -> None:
    if last_run(store).get("counts", {}).get("ok") and all(e.problem == MISSING for e in listing.entries):
        raise RetinaError(
            f"Every file that the sheet names is missing, such as {listing.entries[0].source}. Check that "
            f"their drive is there. The tables in {store.results.resolve() / 'tables'} are kept as they were."
        )


def _remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
