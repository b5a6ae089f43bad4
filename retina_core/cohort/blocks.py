"""Dividing the listing into blocks: stretches of rows that are merged, or kept, together."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa

from retina_core.cohort.entry import Entry
from retina_core.cohort.store import Store
from retina_core.digests import digest
from retina_core.pipeline.fingerprint import Model

BLOCK_SIZE = 256
"""Photographs, on average. One that changes costs the reading of about twice as many records."""


@dataclass(frozen=True)
class Block:
    entries: list[Entry]
    key: str
    """A digest of the entries, without their labels, and of their records' stamps before they are read."""


@dataclass(frozen=True)
class BlockRows:
    """What a block's records and corrections give."""

    images: pa.Table
    """As `rows.image_row` makes them."""
    parts: Mapping[str, pa.Table | Path]
    """For each of `parts.PARTS`, by name: its rows, or a file that holds just those."""
    model: Model | None


def divide_into_blocks(store: Store, entries: Iterable[Entry]) -> Iterator[Block]:
    """An id's hash decides whether it ends a block, so adding or removing a row shifts no other block."""
    stretch: list[Entry] = []
    stamps: list[str | None] = []
    for entry in entries:
        id_hash = entry.id_hash
        stretch.append(entry)
        stamps.append(store.record_stamp(id_hash))
        if int(id_hash[:8], 16) % BLOCK_SIZE == 0:
            yield _block(stretch, stamps)
            stretch, stamps = [], []
    if stretch:
        yield _block(stretch, stamps)


def _block(entries: list[Entry], stamps: list[str | None]) -> Block:
    return Block(entries, digest([entry.without_labels() for entry in entries], stamps))
