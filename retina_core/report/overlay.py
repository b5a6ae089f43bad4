"""A photograph with what was found in it drawn on top."""

import cv2
import numpy as np

from retina_core.imaging.frame import View
from retina_core.imaging.maps import Maps
from retina_core.imaging.masks import classify
from retina_core.measure.regions import ZONES

COLOURS = {
    "artery": (255, 40, 40),
    "vein": (40, 120, 255),
    "crossing": (0, 220, 110),
    "vessel of unknown kind": (0, 230, 230),
    "uncertain": (255, 230, 0),
    "disc, fovea and zones": (255, 255, 255),
    "cup": (255, 170, 60),
    "not visible": (170, 90, 220),
}
UNCERTAIN_VARIANCE = (0.10, 0.20)
"""Total variance at which a pixel starts to turn yellow, and at which it is wholly yellow."""

_SHIFT = 4
"""Fractional bits of the coordinates that OpenCV draws with."""


def draw_overlay(view: View, maps: Maps, *, uncertainty: bool = True) -> np.ndarray:
    """(H, W, 3) uint8 in the frame that `view` and `maps` share, black outside the field of view.

    Colours are those of `COLOURS`. The rings are the edges of zones B and C.
    """
    picture = _backdrop(view)
    pixels, hidden = picture.reshape(-1, 3), np.flatnonzero(maps.fov & ~maps.retina)
    pixels[hidden] = 0.55 * pixels[hidden] + 0.45 * np.array(COLOURS["not visible"])
    vessel, artery, vein = classify(maps)
    layers = {"vessel of unknown kind": vessel, "artery": artery, "vein": vein, "crossing": artery & vein}
    for name, mask in layers.items():
        pixels[np.flatnonzero(mask)] = COLOURS[name]
    if uncertainty:
        _tint_uncertain(picture, maps)
    _draw_landmarks(picture, maps)
    return cv2.copyTo(picture, maps.fov.view(np.uint8))


def _backdrop(view: View) -> np.ndarray:
    """The green channel as even grey: red arteries would be lost on the photograph's own red."""
    green = cv2.extractChannel(view.rgb, 1)
    level = cv2.mean(green, view.fov.view(np.uint8))[0]
    return cv2.cvtColor(cv2.convertScaleAbs(green, alpha=85 / max(level, 10)), cv2.COLOR_GRAY2RGB)


def _tint_uncertain(picture: np.ndarray, maps: Maps) -> None:
    parts = [part for part in (maps.aleatoric, maps.epistemic) if part is not None]
    if not parts:
        return
    low, high = UNCERTAIN_VARIANCE
    variance = sum(parts[1:], parts[0]).ravel()
    where = np.flatnonzero(variance > low)
    weight = np.minimum((variance[where, None] - low) / (high - low), 1)
    pixels = picture.reshape(-1, 3)
    pixels[where] = (1 - weight) * pixels[where] + weight * np.array(COLOURS["uncertain"])


def _draw_landmarks(picture: np.ndarray, maps: Maps) -> None:
    white = COLOURS["disc, fovea and zones"]
    line_px = max(1, round(max(picture.shape) / 1000))
    if (disc := maps.disc) is not None:
        centre, axes = _fixed(disc.x, disc.y), _fixed(disc.width / 2, disc.height / 2)
        cv2.ellipse(picture, centre, axes, disc.angle_deg, 0, 360, white, 3 * line_px, cv2.LINE_AA, _SHIFT)
        for radius_dd in {radius for zone in ZONES for radius in zone.radii}:
            (radius,) = _fixed(radius_dd * disc.diameter)
            cv2.circle(picture, centre, radius, white, line_px, cv2.LINE_AA, _SHIFT)
    if maps.cup_outline is not None:
        points = np.rint(maps.cup_outline * 2**_SHIFT).astype(np.int32)
        cv2.polylines(picture, [points], True, COLOURS["cup"], 2 * line_px, cv2.LINE_AA, _SHIFT)
    if maps.fovea is not None:
        x, y = maps.fovea
        cv2.drawMarker(picture, (round(x), round(y)), white, cv2.MARKER_CROSS, 28 * line_px, 3 * line_px)


def _fixed(*values: float) -> tuple[int, ...]:
    return tuple(round(value * 2**_SHIFT) for value in values)
