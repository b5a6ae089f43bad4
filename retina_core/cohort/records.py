"""Reading a finished cohort's records, with every correction made that has come since they were written."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from retina_core.cohort.blocks import Block, BlockRows, divide_into_blocks
from retina_core.cohort.entry import Entry, read_entries
from retina_core.cohort.job import Job, Request, unfinished
from retina_core.cohort.parts import unpack_parts
from retina_core.cohort.receipts import doubt_mark
from retina_core.cohort.rows import image_row
from retina_core.cohort.store import Record, Store
from retina_core.columns.writing import to_arrow
from retina_core.corrections.apply import corrections_key
from retina_core.corrections.journal import Journal
from retina_core.corrections.kinds import Correction
from retina_core.errors import RetinaError
from retina_core.pipeline.columns import IMAGES
from retina_core.pipeline.fingerprint import Model

if TYPE_CHECKING:
    from retina_core.cohort.worker import Worker


class Finished(NamedTuple):
    entry: Entry
    record: Record
    corrections: tuple[Correction, ...] = ()


def take_mask_edits(store: Store) -> tuple[list[str], dict[str, int]]:
    """Save what users have painted as corrections.

    Gives a line for each mask that cannot be read, and the `touched_masks` that remain.
    """
    if not (touched := store.touched_masks()):
        return [], touched
    from retina_core.cohort.masks import MaskFolder

    problems = [problem for stem in touched if (problem := MaskFolder(store).take_edit(stem))]
    return problems, store.touched_masks()


class Records:
    """Refuses any that are not this request's."""

    def __init__(self, store: Store, request: Request) -> None:
        self._job, self._journal = Job.of(store, request, "measured"), Journal(store.results)
        self._corrected = self._journal.checksums()
        self.key = self._job.key()
        """Of what is asked of every record."""
        self.model: Model | None = None
        """What made all that have passed `check_model`."""

    def blocks(self) -> Iterator[Block]:
        """In the listing's order."""
        store, count = self._job.store, 0
        with self._doubted_on_error():
            for block in divide_into_blocks(store, read_entries(store.listing)):
                count += len(block.entries)
                yield block
            if count != self._job.request.n_entries:
                raise unfinished(store)

    def rows(self, block: Block) -> BlockRows:
        with self._doubted_on_error():
            finished = [self._finished(entry) for entry in block.entries]
        made = (record.fingerprint for _, record, _ in finished if not record.failure)
        packed = [b"" if record.failure else record.parts for _, record, _ in finished]
        return BlockRows(
            to_arrow(IMAGES, [image_row(self._job.store, *item) for item in finished]),
            unpack_parts([entry.image_id for entry in block.entries], packed),
            next((fingerprint.model for fingerprint in made if fingerprint), None),
        )

    def check_model(self, model: Model | None) -> None:
        if self.model and model and model != self.model:
            doubt_mark(self._job.store).touch()
            raise RetinaError(
                f"Some photographs were segmented by {self.model.engine} and others by {model.engine}, or "
                "with other weights, and a table takes only one model. Run the same command again. If the "
                "jobs run on unlike machines, set `engine` to one that all of them have."
            )
        self.model = model or self.model

    @contextmanager
    def _doubted_on_error(self) -> Iterator[None]:
        try:
            yield
        except RetinaError:
            doubt_mark(self._job.store).touch()
            raise

    def _finished(self, entry: Entry) -> Finished:
        if entry.problem:
            return Finished(entry, Record(entry.stamp, failure=entry.problem))
        record = self._read(entry)
        if record.failure or not record.fingerprint:
            return Finished(entry, record)
        made = record.fingerprint
        self.check_model(made.model)
        corrections = self._journal.read(made.content) if made.content in self._corrected else ()
        if made.corrections != corrections_key(corrections):
            self._worker(entry)
            before, record = record, self._read(entry)
            if record.retry or self._job.store.files(entry, record) != self._job.store.files(entry, before):
                doubt_mark(self._job.store).touch()  # The shard's receipt knows nothing of this.
        return Finished(entry, record, corrections)

    def _read(self, entry: Entry) -> Record:
        record = self._job.store.read(entry)
        if record and (record.failure or (record.stamp == entry.stamp and self._job.has_row(entry, record))):
            return record
        raise unfinished(self._job.store)

    @cached_property
    def _worker(self) -> "Worker":
        from retina_core.cohort.worker import Worker

        return Worker(self._job)
