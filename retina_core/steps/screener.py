"""One photograph through a job's stages, inside a worker process."""

import hashlib
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any

import cv2

from retina_core.cohort.entry import Entry
from retina_core.cohort.map_values import map_values, sourced
from retina_core.cohort.store import Record, segments_json
from retina_core.errors import RetinaError
from retina_core.imaging.fov import NoFieldOfView
from retina_core.imaging.frame import View
from retina_core.imaging.mapfile import read_maps, write_maps
from retina_core.imaging.maps import Maps
from retina_core.imaging.masks import write_mask
from retina_core.imaging.photograph import read_file, read_photograph
from retina_core.imaging.view import view_photograph
from retina_core.steps.screening_job import Job


class _RowFailed(Exception):
    """This photograph cannot be done. Any other error, such as a full disk, stops the run."""


class Screener:
    """Holds what is slow to load. Called with an entry, it stores the result and gives a line for the log."""

    def __init__(self, job: Job, batch: int) -> None:
        cv2.setNumThreads(1)
        self._job = job
        if job.model:
            from retina_core.inference.predictor import Predictor

            model = job.model
            self._predictor = Predictor(
                model.weights, engine=model.engine, threads=1, mc_samples=model.mc_samples, batch=batch
            )
            # A GPU that torch turns out unable to use leaves several threads with a CPU engine.
            shared = self._predictor.engine_name.endswith("cuda")
            self._engine_turn = nullcontext() if shared else threading.Lock()
        if job.measures:
            from retina_core.measure.photograph import measure_maps

            self._measure_maps = measure_maps

    def __call__(self, entry: Entry) -> str | None:
        try:
            self._job.store.write(entry, self._advance(entry))
        except _RowFailed as failure:
            self._job.store.write(entry, Record.failure(entry, str(failure)))
            unforeseen = not isinstance(failure.__cause__, RetinaError | OSError)
            return "".join(traceback.format_exception(failure)) if unforeseen else str(failure)
        return None

    def _advance(self, entry: Entry) -> Record:
        job, maps = self._job, None
        record = job.store.read(entry)
        if record is None or not job.has_maps(entry, record) or not _is_unchanged(entry, record):
            job.store.forget(entry)  # Else a kill could leave the old record beside new maps.
            record, maps = self._read_mask(entry) if job.given_masks else self._segment(entry)
        record.stamp, record.has_mask = entry.stamp, job.has_mask(entry, record)
        if job.lacks_measures(entry, record):
            maps = maps or self._stored_maps(entry)
            with _costs_the_row("measuring"):
                self._measure(entry, record, maps)
        if job.lacks_mask(entry, record):
            write_mask(job.store.results / job.store.mask_name(entry), maps or self._stored_maps(entry))
            record.has_mask = True
        return record

    def _segment(self, entry: Entry) -> tuple[Record, Maps | None]:
        if self._job.model is None:
            raise RetinaError(f"The stored result of {entry.path} is out of date. Run again to make it anew.")
        record = Record(entry.stamp, maps_key=self._job.maps_key(entry))
        with _costs_the_row("reading"):
            record.values, view = _read_view(Path(entry.source), self._predictor.working_size_px)
        if view is None:
            return record, None
        # Engines raise RuntimeError for a failing device, which is no fault of the photograph.
        with _costs_the_row("segmenting", fatal=RuntimeError), self._engine_turn:
            maps = self._predictor.predict(view)
        name = self._job.store.maps_name(entry)
        # Go on with what a separate measuring job would read.
        maps = write_maps(self._job.store.results / name, maps)
        record.values = map_values(maps) | record.values
        record.values |= {"engine": self._predictor.engine_name, "maps_path": name}
        return record, maps

    def _read_mask(self, entry: Entry) -> tuple[Record, Maps]:
        from retina_core.steps.given_masks import read_given_maps

        with _costs_the_row("reading"):
            fov = Path(entry.fov_source) if entry.fov_source else None
            maps = read_given_maps(Path(entry.source), entry.disc_px, fov)
            values = map_values(maps) | _file_values(
                read_file(Path(entry.source)), maps.frame.photograph_shape
            )
        return Record(entry.stamp, values, maps_key=self._job.maps_key(entry)), maps

    def _stored_maps(self, entry: Entry) -> Maps:
        return read_maps(self._job.store.results / self._job.store.maps_name(entry))

    def _measure(self, entry: Entry, record: Record, maps: Maps) -> None:
        dicom = record.values.get("um_per_px")
        scale = sourced("um_per_px", sheet=entry.um_per_px, dicom=dicom, config=self._job.um_per_px)
        measured = self._measure_maps(maps, um_per_px=scale.get("um_per_px"))
        record.measures = {
            name: value for name, value in measured.values.items() if value is not None
        } | scale
        record.segments = segments_json(measured.segments)
        record.measures_key = self._job.measures_key(entry)


@contextmanager
def _costs_the_row(doing: str, fatal: type[Exception] = ImportError) -> Iterator[None]:
    try:
        yield
    except (fatal, ImportError):
        raise
    except RetinaError as error:
        raise _RowFailed(str(error)) from error
    except OSError as error:
        raise _RowFailed(f"{doing} failed: {error.strerror or type(error).__name__}") from error
    except Exception as error:
        raise _RowFailed(f"{doing} failed unexpectedly ({type(error).__name__}); see the log") from error


def _read_view(path: Path, size_px: int) -> tuple[dict[str, Any], View | None]:
    """The file and its full-size pixels are let go here, before the wait for a GPU."""
    data = read_file(path)
    photograph = read_photograph(data, working_size_px=size_px)
    values = _file_values(data, photograph.shape) | sourced("eye", dicom=photograph.eye)
    values |= sourced("um_per_px", dicom=photograph.um_per_px)
    try:
        return values, view_photograph(photograph, size_px)
    except NoFieldOfView as reason:
        return values | {"status": "ungradable", "reason": str(reason)}, None


def _is_unchanged(entry: Entry, record: Record) -> bool:
    """A file that was only touched, copied or moved keeps its result."""
    with _costs_the_row("reading"):
        return record.stamp == entry.stamp or record.values.get("sha256") == _checksum(
            read_file(Path(entry.source))
        )


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _file_values(data: bytes, shape: tuple[int, int]) -> dict[str, Any]:
    return {"sha256": _checksum(data), "image_height_px": int(shape[0]), "image_width_px": int(shape[1])}
