"""One photograph along the pipeline, from wherever its stored work ends."""

import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path

import cv2

from retina_core.cohort.entry import Entry
from retina_core.cohort.job import Job, unfinished
from retina_core.cohort.masks import MaskFolder
from retina_core.cohort.parts import pack_parts
from retina_core.cohort.sources import read_unchanged
from retina_core.cohort.store import Record
from retina_core.corrections.apply import corrections_key
from retina_core.corrections.journal import Journal
from retina_core.digests import checksum, digest
from retina_core.errors import RetinaError
from retina_core.imaging.frame import View
from retina_core.imaging.mapfile import as_stored, read_maps, write_maps
from retina_core.imaging.maps import Maps
from retina_core.imaging.photograph import read_file
from retina_core.machine.gpus import GpuIsFull
from retina_core.measure.photograph import warm_up
from retina_core.pipeline.facts import Facts
from retina_core.pipeline.fingerprint import Fingerprint
from retina_core.pipeline.photograph import measure_photograph
from retina_core.pipeline.segmenting import Segmentation, Segmenter, frame_photograph, read_given_mask


class _RowFailed(Exception):
    """This photograph cannot be done. Any other error, such as a full disk, stops the run."""


class Worker:
    """Called with an entry, it stores the result and gives a line for the log. Threads may share it."""

    def __init__(self, job: Job, batch: int = 1, *, preload: bool = False) -> None:
        cv2.setNumThreads(1)
        self._job, self._store, self._batch = job, job.store, batch
        self._masks, self._journal = MaskFolder(job.store), Journal(job.store.results)
        self._loaded: Segmenter | None = None
        self._loading = threading.Lock()
        if preload:
            if job.measures:  # OpenVINO loads its graph outside the interpreter's lock, so the two overlap.
                threading.Thread(target=warm_up, daemon=True).start()
            self._segmenter()

    def __call__(self, entry: Entry) -> str | None:
        try:
            self._advance(entry)
        except _RowFailed as failure:
            cause = failure.__cause__
            out_of_reach = isinstance(cause, OSError) or isinstance(cause and cause.__context__, OSError)
            keep = out_of_reach or not self._job.segments
            self._store.write_failure(entry, str(failure), keep=keep, retry=out_of_reach)
            unforeseen = not isinstance(cause, RetinaError | OSError)
            return "".join(traceback.format_exception(failure)) if unforeseen else str(failure)
        return None

    def _advance(self, entry: Entry) -> None:
        record, found = self._store.read(entry), None
        if self._job.request.mask_colours:
            record, found = self._read_mask(entry)
        elif self._job.segments:
            record, found = self._current_maps(entry, record)
        elif record and record.failure and (record.retry or not record.fingerprint):
            return  # Only a job that segments can try again.
        elif record is None or not self._job.has_maps(entry, record):
            raise unfinished(self._store)
        if self._job.measures:
            try:
                record = self._measure(entry, record, found)
            except _DamagedMaps:
                if not self._job.segments:
                    raise unfinished(self._store) from None
                record = self._measure(entry, *self._current_maps(entry, None))
        self._store.write(entry, record)

    def _segmenter(self) -> Segmenter:
        with self._loading:
            if self._loaded is None:
                request = self._job.request
                self._loaded = Segmenter(
                    request.weights_path,
                    engine=request.engine,
                    mc_samples=request.mc_samples,
                    batch=self._batch,
                )
                self._job = replace(self._job, model=self._loaded.model)
        return self._loaded

    def _current_maps(self, entry: Entry, record: Record | None) -> tuple[Record, Segmentation | None]:
        """Segments unless the stored maps will do. A file that was only touched or moved keeps them."""
        if not self._job.has_maps(entry, record):
            self._segmenter()  # The engine that really runs may be the record's after all.
        kept = record if self._job.has_maps(entry, record) else None
        if kept and kept.stamp == entry.stamp:
            return replace(kept, failure=None), None
        with _costs_the_row("reading"):
            data = read_file(Path(entry.source))
        content = checksum(data)
        if kept and kept.fingerprint and kept.fingerprint.content == content:
            return replace(kept, stamp=entry.stamp, failure=None), None
        segmenter = self._segmenter()
        with _costs_the_row("reading"):
            framed = frame_photograph(data, segmenter.working_size_px)
        del data
        return self._segment(entry, framed, Fingerprint(content, segmenter.model))

    def _segment(self, entry: Entry, framed: Segmentation, made: Fingerprint) -> tuple[Record, Segmentation]:
        self._masks.adopt(entry)
        self._store.forget(entry)  # Else a kill could leave the old record beside new maps.
        path = self._store.results / self._store.maps_name(entry)
        path.unlink(missing_ok=True)
        keeps = self._job.request.keeps_maps
        segmenter = self._segmenter()
        # A failing or full device, or a full disk, is not the photograph's fault.
        with _costs_the_row("segmenting", fatal=(RuntimeError, GpuIsFull, OSError)):
            found = segmenter.segment(framed, partial(write_maps, path) if keeps else as_stored)
        return Record(entry.stamp, made, found.facts, has_maps=keeps and found.maps is not None), found

    def _read_mask(self, entry: Entry) -> tuple[Record, Segmentation]:
        with _costs_the_row("reading"):
            content = checksum(read_file(Path(entry.source)))
            fov = Path(entry.fov_source) if entry.fov_source else None
            found = read_given_mask(Path(entry.source), fov, self._job.request.given(entry))
        return Record(entry.stamp, Fingerprint(content, None), found.facts), found

    def _measure(self, entry: Entry, record: Record, found: Segmentation | None) -> Record:
        assert record.fingerprint and record.facts
        content, model, given = (
            record.fingerprint.content,
            record.fingerprint.model,
            self._job.request.given(entry),
        )
        if self._job.masks:
            self._masks.take_edit(entry.stem)
        corrections = self._journal.read(content)
        wanted = Fingerprint(content, model, given, corrections_key(corrections))
        if record.fingerprint == wanted and self._job.is_done(entry, record):
            return record
        if found is None:
            view = stored_view(Path(entry.source), content, record.facts)
            found = Segmentation(record.facts, view, self._stored_maps(entry) if record.has_maps else None)
        with _costs_the_row("measuring"):
            result = measure_photograph(found, given, corrections)
        masks_key = None
        if self._job.masks and result.maps and result.measurements:
            masks_key = digest(content, model and asdict(model), wanted.corrections)
            self._masks.draw(entry, content, result.maps, again=masks_key != record.masks_key)
        elif self._job.masks:
            self._masks.clear(entry, content)
        return replace(
            record,
            fingerprint=wanted,
            values=result.values,
            masks_key=masks_key,
            failure=None,
            retry=record.has_maps and found.view is None,
            parts=pack_parts(result.measurements),
        )

    def _stored_maps(self, entry: Entry) -> Maps:
        path = self._store.results / self._store.maps_name(entry)
        try:
            return read_maps(path)
        except RetinaError as error:
            path.unlink()
            raise _DamagedMaps from error


class _DamagedMaps(Exception):
    """They are deleted, so that the next job that can segment makes them anew."""


def stored_view(source: Path, content: str, facts: Facts) -> View | None:
    """A screened photograph in its frame again; None if the file is gone, or is another by now."""
    data = facts.working_size_px and read_unchanged(source, content)
    return frame_photograph(data, facts.working_size_px).view if data else None


@contextmanager
def _costs_the_row(doing: str, fatal: tuple[type[Exception], ...] = ()) -> Iterator[None]:
    try:
        yield
    except ImportError:
        raise
    except fatal:
        raise
    except RetinaError as error:
        raise _RowFailed(str(error)) from error
    except OSError as error:
        raise _RowFailed(f"{doing} failed: {error.strerror or type(error).__name__}") from error
    except Exception as error:
        raise _RowFailed(f"{doing} failed unexpectedly ({type(error).__name__}); see the log") from error
