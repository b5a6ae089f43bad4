"""Running an engine on a picture of any size, in bounded memory where the network allows it."""

import math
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
    """The layers of `run_engine`, with those of the vessels as `pixel_maps` gives them."""
    layers = run_engine(engine, rgb, fov, tile_px=tile_px)
    return layers | pixel_maps(layers, fov)


def run_engine(engine: Engine, rgb: np.ndarray, fov: np.ndarray, *, tile_px: int = TILE_PX) -> Layers:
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
    cells_px = dict.fromkeys(CLASS_LAYERS, class_cell_px(layers))

    def unpadded(layer: np.ndarray, cell_px: int) -> np.ndarray:
        return np.ascontiguousarray(layer[: math.ceil(height / cell_px), : math.ceil(width / cell_px)])

    return {name: unpadded(layer, cells_px.get(name, 1)) for name, layer in layers.items()}


def class_cell_px(layers: Layers) -> int:
    """The side of a cell of the `CLASS_LAYERS`, in pixels."""
    return math.ceil(len(layers["vessel"]) / len(layers["artery"])) if "artery" in layers else 1


def pixel_maps(layers: Layers, within: np.ndarray, classes: tuple[str, ...] = CLASS_LAYERS) -> Layers:
    """`vessel`, and those of `classes` that there are, for each pixel. They are zero outside `within`."""
    mask, cell_px = np.ascontiguousarray(within).view(np.uint8), class_cell_px(layers)
    maps = {"vessel": cv2.copyTo(layers["vessel"], mask)}
    for name in filter(layers.__contains__, classes):
        if cell_px == 1:
            maps[name] = cv2.copyTo(layers[name], mask)
        else:
            enlarged = cv2.resize(layers[name], None, fx=cell_px, fy=cell_px)[: len(mask), : mask.shape[1]]
            maps[name] = np.ascontiguousarray(np.multiply(enlarged, maps["vessel"], out=enlarged))
    return maps
