"""Drawn pictures of branching vessels, on which the study lane can run with no data at all."""

from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from retina_core.datasets.catalogue import SYNTHETIC_IDS
from retina_core.files import atomic_path
from retina_core.imaging.masks import RITE_COLOURS

SIDE_PX = 128


def draw_retina(seed: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """A picture, its labels in RITE colours and its field of view, all uint8."""
    random = np.random.default_rng(seed)
    y, x = np.mgrid[:SIDE_PX, :SIDE_PX] / (SIDE_PX - 1) * 2 - 1
    fov = np.hypot(x, y) < 0.95
    disc = np.array([random.choice([0.25, 0.75]), 0.5]) * SIDE_PX
    trees = np.zeros((2, SIDE_PX, SIDE_PX), np.uint8)
    for index, angle in enumerate(np.linspace(0, 2 * np.pi, 6, endpoint=False) + random.uniform(0, 1)):
        _grow(trees[index % 2], disc, angle, 2, random)
    artery, vein = trees * fov
    shade = 1 - 0.3 * (x**2 + y**2) - cv2.GaussianBlur(np.maximum(0.3 * artery, 0.5 * vein), (0, 0), 0.6)
    colour = np.array([200, 110, 50]) * random.uniform(0.85, 1.15, 3)
    rgb = (shade[..., None] * colour + random.normal(0, 4, (SIDE_PX, SIDE_PX, 3))) * fov[..., None]
    return rgb.clip(0, 255).astype(np.uint8), RITE_COLOURS[artery + 2 * vein], fov.astype(np.uint8) * 255


def _grow(
    tree: np.ndarray, start: np.ndarray, angle: float, width_px: int, random: np.random.Generator
) -> None:
    angles = angle + random.normal(0, 0.15, 10).cumsum()
    points = start + (SIDE_PX / 32 * np.stack([np.cos(angles), np.sin(angles)], axis=1)).cumsum(axis=0)
    cv2.polylines(tree, [np.vstack([start, points]).round().astype(np.int32)], False, (1,), width_px)
    for turn in (-0.5, 0.5) if width_px > 1 else ():
        _grow(tree, points[-1], angles[-1] + turn, width_px - 1, random)


def write_synthetic(sheet: Path) -> None:
    """Write the pictures beside `sheet`, which lists them as a user's labelled sheet would."""
    lines = ["image_id,path,artery_vein_path,fov_path"]
    for image_id in SYNTHETIC_IDS:
        names = [f"{image_id}_{kind}.png" for kind in ("picture", "labels", "fov")]
        for name, array in zip(names, draw_retina(int(image_id)), strict=True):
            with atomic_path(sheet.with_name(name)) as scratch:
                Image.fromarray(array).save(scratch)
        lines.append(",".join([image_id, *names]))
    sheet.write_text("\n".join(lines) + "\n")
