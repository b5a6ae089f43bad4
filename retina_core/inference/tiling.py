"""Running an engine on a picture of any size, in bounded memory where the network allows it."""

from itertools import product
from typing import Protocol

import cv2
import numpy as np

Layers = dict[str, np.ndarray]
TILE_PX = 1024
CLASS_LAYERS = ("artery", "vein", "aleatoric", "epistemic")


class Engine(Protocol):
    """(H, W, 3) uint8 and (H, W) bool in; float32 layers by name out.

    `CLASS_LAYERS` that are smaller than `vessel` hold values given that the pixel is a vessel.
    """

    name: str
    multiple_px: int
    halo_px: int | None

    def __call__(self, rgb: np.ndarray, fov: np.ndarray) -> Layers: ...


def run_in_tiles(engine: Engine, rgb: np.ndarray, fov: np.ndarray, *, tile_px: int = TILE_PX) -> Layers:
    """Tiles overlap by the network's reach, so they give the result of one pass.

    A network that sees the whole picture is run on it whole.
    """
    halo, (height, width) = engine.halo_px, fov.shape
    if halo is None or max(height, width) <= tile_px:
        return _run_padded(engine, rgb, fov)
    layers: Layers = {}
    for top, left in product(range(0, height, tile_px), range(0, width, tile_px)):
        above, before = min(top, halo), min(left, halo)
        seen = np.s_[top - above : top + tile_px + halo, left - before : left + tile_px + halo]
        for name, tile in _run_padded(engine, rgb[seen], fov[seen]).items():
            layer = layers.setdefault(name, np.empty(fov.shape, np.float32))
            layer[top : top + tile_px, left : left + tile_px] = tile[above:, before:][:tile_px, :tile_px]
    return layers


def _run_padded(engine: Engine, rgb: np.ndarray, fov: np.ndarray) -> Layers:
    height, width = fov.shape
    padding = ((0, -height % engine.multiple_px), (0, -width % engine.multiple_px))
    if padding != ((0, 0), (0, 0)):
        rgb, fov = np.pad(rgb, (*padding, (0, 0))), np.pad(fov, padding)
    layers = engine(np.ascontiguousarray(rgb), np.ascontiguousarray(fov))
    vessel = layers["vessel"] = layers["vessel"] * fov
    for name in layers.keys() & CLASS_LAYERS:
        if layers[name].shape == fov.shape:
            layers[name] = layers[name] * fov
        else:
            layers[name] = cv2.resize(layers[name], fov.shape[::-1])
            layers[name] *= vessel
    return {name: np.ascontiguousarray(layer[:height, :width]) for name, layer in layers.items()}
