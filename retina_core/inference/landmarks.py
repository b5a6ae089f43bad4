"""From the network's coarse maps to the optic disc, the fovea and the eye."""

import math

import cv2
import numpy as np

from retina_core.imaging.maps import Disc, Maps
from retina_core.inference.disc_outlines import is_cut

CELL_PX = 8
MARGIN_CELLS = 5
"""Around all that may be disc. The rest of the map is not looked at closely."""
LEAST_DISC_PEAK = 0.5
LEAST_FOVEA_PEAK = 0.15
LEAST_DISC_SHARE = 0.06
"""Of the field's diameter. A smaller blob is a lesion, or the edge of a disc that lies outside."""
FOVEA_DISTANCE_DD = (1.5, 4.2)
"""Adults have 2.65 ± 0.30. The limits leave room for a very large disc and a very small one."""
MOST_FOVEA_RISE_DEG = 5
"""The fovea lies 7° ± 3.5° below the disc. If it lies this far above, the picture is likelier upside down."""


def find_disc(probability: np.ndarray, fov: np.ndarray) -> Disc | None:
    """The ellipse that fits the outline of the strongest blob, less any part that the field's rim cuts."""
    # Cubic enlarging overshoots by under a half, and reaches two cells.
    x, y, width, height = cv2.boundingRect((probability > LEAST_DISC_PEAK / 2).view(np.uint8))
    left, top = max(x - MARGIN_CELLS, 0), max(y - MARGIN_CELLS, 0)
    near = probability[top : y + height + MARGIN_CELLS, left : x + width + MARGIN_CELLS]
    fine = cv2.resize(near, None, fx=4, fy=4, interpolation=cv2.INTER_CUBIC)
    step = CELL_PX // 4
    visible = fov[top * CELL_PX :: step, left * CELL_PX :: step][: fine.shape[0], : fine.shape[1]]
    if not visible.size:
        return None
    fine = fine[: visible.shape[0], : visible.shape[1]] * visible
    count, blobs = cv2.connectedComponents((fine > LEAST_DISC_PEAK).view(np.uint8))
    if count < 2:
        return None
    inside = blobs > 0
    strongest = np.bincount(blobs[inside], fine[inside] ** 4).argmax()
    contours, _ = cv2.findContours(
        (blobs == strongest).view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE
    )
    outline = contours[0][:, 0]
    interior = cv2.erode(visible.astype(np.uint8), np.ones((7, 7)), borderValue=0)
    free = outline[interior[outline[:, 1], outline[:, 0]] > 0]
    if len(free) < max(0.6 * len(outline), 12):
        return None
    return _disc_through(free + np.array([4 * left, 4 * top], np.int32), step, max(fov.shape))


def _disc_through(outline: np.ndarray, step: int, field_px: int) -> Disc | None:
    (x, y), (width, height), angle = cv2.fitEllipseDirect(outline)
    # The outline runs through the centres of the blob's outermost pixels, half a pixel inside its edge.
    disc = Disc(
        (x + 0.5) * step - 0.5, (y + 0.5) * step - 0.5, (width + 0.9) * step, (height + 0.9) * step, angle
    )
    return disc if disc.diameter >= LEAST_DISC_SHARE * field_px else None


def find_fovea(heat: np.ndarray, fov: np.ndarray) -> tuple[float, float] | None:
    """The centre of mass of the highest peak."""
    visible = fov[CELL_PX // 2 :: CELL_PX, CELL_PX // 2 :: CELL_PX]
    heat = cv2.GaussianBlur(heat[: visible.shape[0], : visible.shape[1]] * visible, (0, 0), 1)
    _, peak, _, (x, y) = cv2.minMaxLoc(heat)
    if peak < LEAST_FOVEA_PEAK:
        return None
    rows, columns = np.indices(heat.shape)
    weight = (heat - peak / 2).clip(min=0) * (np.hypot(columns - x, rows - y) <= 8)
    centre_x, centre_y = (
        (np.average(axis, weights=weight) + 0.5) * CELL_PX - 0.5 for axis in (columns, rows)
    )
    return float(centre_x), float(centre_y)


def is_plausible(disc: Disc, fovea: tuple[float, float]) -> bool:
    least, most = FOVEA_DISTANCE_DD
    return least < math.dist((disc.x, disc.y), fovea) / disc.diameter < most


def landmark_flags(maps: Maps) -> dict[str, bool]:
    """Whether each flag holds that rests only on where the disc and the fovea are."""
    return {
        "disc_cut": maps.disc is not None and is_cut(maps.disc, maps.retina),
        "inverted": seems_inverted(maps.disc, maps.fovea),
    }


def seems_inverted(disc: Disc | None, fovea: tuple[float, float] | None) -> bool:
    """Some cameras turn the picture by half a turn, which also makes a left eye look like a right one."""
    if disc is None or fovea is None or infer_eye(disc, fovea) is None:
        return False
    return math.degrees(math.atan2(disc.y - fovea[1], abs(disc.x - fovea[0]))) > MOST_FOVEA_RISE_DEG


def infer_eye(disc: Disc | None, fovea: tuple[float, float] | None) -> str | None:
    """In an upright picture the disc lies on the nose's side: right of the fovea in a right eye."""
    if disc is None or fovea is None:
        return None
    across, down = disc.x - fovea[0], disc.y - fovea[1]
    if abs(across) < max(abs(down), disc.diameter):
        return None
    return "right" if across > 0 else "left"
