"""What a run asks of every photograph, and what of that one still needs."""

import json
import re
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any, Literal, Self

from retina_core.cohort.entry import LANDMARKS, Entry
from retina_core.cohort.store import DRAWN, Record, Store
from retina_core.config import EngineName
from retina_core.config.mask_colours import MaskColours
from retina_core.digests import digest
from retina_core.errors import RetinaError
from retina_core.files import atomic_path
from retina_core.networks.card import SHIPPED_WEIGHTS
from retina_core.pipeline.fingerprint import Given, Model, maps_method, row_method

FORMAT_VERSION = 1
Stage = Literal["screened", "segmented", "measured"]
"""How far a job takes its photographs. `screened` is the other two in one job."""


@dataclass(frozen=True)
class Request:
    """A run's settings. They lie in the output folder, where every job reads them."""

    weights: str | None = None
    engine: EngineName = "auto"
    planned_engine: str = "openvino-int8"
    """The engine whose maps are current. Only a job finds out which one really runs."""
    mc_samples: int = 0
    um_per_px: float | None = None
    measure_rejects: bool = False
    mask_colours: MaskColours | None = None
    """Set if the files are masks."""
    keeps_maps: bool = True
    listing: str = ""
    """A digest of the entries."""
    n_entries: int = 0
    extra_columns: list[str] = field(default_factory=list)
    litter: int = 0
    large_csv: bool = False
    report_pictures: int = 48
    settings: dict[str, Any] = field(default_factory=dict)
    """As run.json gives them."""

    @property
    def weights_path(self) -> Path:
        return Path(self.weights or SHIPPED_WEIGHTS)

    def model(self) -> Model | None:
        return (
            None if self.mask_colours else Model.of(self.weights_path, self.planned_engine, self.mc_samples)
        )

    def given(self, entry: Entry) -> Given:
        return Given(
            entry.um_per_px,
            self.um_per_px,
            entry.eye,
            **dict(zip(LANDMARKS, entry.landmarks_px, strict=False)),
            measure_rejects=self.measure_rejects,
            mask_colours=self.mask_colours,
        )

    def save(self, store: Store) -> None:
        with atomic_path(store.work / "request.json") as scratch:
            scratch.write_text(json.dumps({"format": FORMAT_VERSION, **vars(self)}, indent=2))

    @classmethod
    def load(cls, store: Store) -> Self:
        try:
            fields = json.loads((store.work / "request.json").read_bytes())
            if fields.pop("format") == FORMAT_VERSION:
                return cls(**fields)
        except (FileNotFoundError, ValueError, KeyError, TypeError):
            pass
        raise unfinished(store)


def unfinished(store: Store) -> RetinaError:
    return RetinaError(
        f"The work behind the tables of {store.results.resolve()} is unfinished, damaged, deleted or of "
        "another version. Run the command that made them again; corrections are kept."
    )


def wants_masks(store: Store) -> bool:
    """Once asked for, masks are kept up to date until their folder is deleted."""
    ours = (path for path in store.results.glob("masks/*.png") if re.search(r"-[0-9a-f]{12}$", path.stem))
    return (store.results / DRAWN).is_dir() or any(ours)


@dataclass(frozen=True)
class Job:
    store: Store
    request: Request
    stage: Stage
    model: Model | None
    """Whose maps are wanted. None if the files are masks, or if any stored maps will do."""
    masks: bool = False

    @classmethod
    def of(cls, store: Store, request: Request, stage: Stage) -> Self:
        masks = stage != "segmented" and not request.mask_colours and wants_masks(store)
        return cls(store, request, stage, None if stage == "measured" else request.model(), masks)

    @property
    def segments(self) -> bool:
        return self.model is not None

    @property
    def measures(self) -> bool:
        return self.stage != "segmented"

    def key(self) -> str:
        """A digest of all that decides the job's results, but for its entries and their corrections."""
        settings = [asdict(self.request.given(Entry("", "", ""))), maps_method(), row_method(), self.masks]
        return digest(self.model and asdict(self.model), settings if self.measures else None)

    def has_maps(self, entry: Entry, record: Record | None) -> bool:
        """Whether the record's maps are there and are the wanted ones, if the file is unchanged."""
        if record is None or record.fingerprint is None or self.request.mask_colours:
            return False
        if record.fingerprint.model is None or (self.model and record.fingerprint.model != self.model):
            return False
        return not record.has_maps or self.store.holds(self.store.maps_name(entry))

    def has_row(self, entry: Entry, record: Record) -> bool:
        """Whether it is measured as asked. Corrections can come at any time, so the merge sees to them."""
        made = record.fingerprint
        return made is not None and made == replace(
            made, given=self.request.given(entry), method=row_method()
        )

    def has_masks(self, entry: Entry, record: Record) -> bool:
        """Whether it has them if it should, and else claims none."""
        if not (self.masks and record.status == "ok"):
            return record.masks_key is None
        names = (self.store.mask_name(entry), self.store.visible_mask_name(entry))
        return record.masks_key is not None and all(map(self.store.holds, names))

    def is_done(self, entry: Entry, record: Record | None) -> bool:
        if record is None or record.stamp != entry.stamp or record.failure or record.retry:
            return False
        if not (self.request.mask_colours or self.has_maps(entry, record)):
            return False
        return not self.measures or (self.has_row(entry, record) and self.has_masks(entry, record))
