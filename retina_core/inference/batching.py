"""Gathering the pictures of several threads into one pass of a network."""

import threading
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import numpy as np

from retina_core.inference.tiling import Layers

if TYPE_CHECKING:
    from retina_core.inference.torch_engine import TorchEngine

BATCH_PX = 5_000_000
"""Bounds the device's memory: larger pictures go in smaller batches."""


@dataclass
class _Batch:
    pictures: list[tuple[np.ndarray, np.ndarray]] = field(default_factory=list)
    full: threading.Event = field(default_factory=threading.Event)
    layers: Future[list[Layers]] = field(default_factory=Future)


class Batched:
    """An engine that runs up to `size` pictures of one shape at once.

    The thread that opens a batch runs it, once it is full or `patience_s` have passed and the device is free.
    Empty places are left blank: a GPU picks its kernels by the batch's size, and a picture's maps must not
    depend on what else was in hand.
    """

    def __init__(self, engine: "TorchEngine", size: int, *, patience_s: float = 0.1) -> None:
        self.engine, self.name = engine, engine.name
        self.multiple_px, self.halo_px = engine.multiple_px, engine.halo_px
        self.size, self.patience_s = size, patience_s
        self._open: dict[tuple[int, ...], _Batch] = {}
        self._joining, self._device = threading.Lock(), threading.Lock()

    def __call__(self, rgb: np.ndarray, fov: np.ndarray) -> Layers:
        places = max(1, min(self.size, BATCH_PX // fov.size))
        with self._joining:
            batch = self._open.setdefault(fov.shape, _Batch())
            place = len(batch.pictures)
            batch.pictures.append((rgb, fov))
            if place + 1 == places:
                self._open.pop(fov.shape).full.set()
        if place == 0:
            self._run(batch, fov.shape, places)
        return batch.layers.result()[place]

    def _run(self, batch: _Batch, shape: tuple[int, ...], places: int) -> None:
        batch.full.wait(self.patience_s)
        with self._device:
            with self._joining:
                if not batch.full.is_set():
                    del self._open[shape]
            try:
                batch.layers.set_result(self.engine.run(batch.pictures, places))
            except BaseException as error:  # Else the other threads would wait for ever.
                batch.layers.set_exception(error)
