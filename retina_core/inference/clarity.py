"""How clearly a photograph shows its main vessels, however many of them the eye has."""

from dataclasses import dataclass

import cv2
import numpy as np

SIDE_PX = 512
LARGEST_DISC_PX = 72
"""A narrower field is reduced further. Else its wider vessels would read as blurred."""
FINE_PX, COARSE_PX = 0.8, 3.0
"""σ of the two bands in which picture and vessel map are compared, at `SIDE_PX`."""
MIDDLE_SHARE = 0.34
"""Of the frame's side: the radius within which a small pupil casts its shadow."""
MAIN_SHARE = 0.03
"""Of the retina: a fixed area about the widest vessels, so that a sparse tree is judged as a rich one is."""


@dataclass(frozen=True)
class Clarity:
    brightness: float
    """Green about the main vessels, in grey levels."""
    depth: float
    """How much darker those vessels are, in grey levels."""
    sharpness: float
    """How much of that depth their edges keep: about 0.55 if crisp, and 0 if wholly blurred."""
    evenness: float
    """The light in the dim parts of the middle, over that in the bright parts of the whole."""

    @property
    def contrast(self) -> float:
        return self.depth / max(self.brightness, 1)


def measure_clarity(
    rgb: np.ndarray, retina: np.ndarray, vessel: np.ndarray, disc_px: float | None = None
) -> Clarity:
    """Regress the picture's detail on the vessel map's, so that noise counts for nothing."""
    scale = min(SIDE_PX / max(retina.shape), LARGEST_DISC_PX / (disc_px or 1))
    # Two channels are averaged in little more time than one.
    both = cv2.merge([cv2.extractChannel(rgb, 1), (vessel > 0.5).view(np.uint8) * np.uint8(255)])
    green, found = cv2.split(cv2.resize(both, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA))
    inside = cv2.resize(retina.view(np.uint8), None, fx=scale, fy=scale)
    core = cv2.erode(inside, np.ones((15, 15), np.uint8), borderValue=0).view(bool)
    if not core[::2, ::2].any():
        return Clarity(0.0, 0.0, 0.0, 1.0)
    green, found = green.astype(np.float32), found / np.float32(255)
    (fine_green, ground), (fine_found, width) = (
        [cv2.GaussianBlur(layer, (0, 0), sigma) for sigma in (FINE_PX, COARSE_PX)] for layer in (green, found)
    )
    widest = (width >= np.quantile(width[::2, ::2][core[::2, ::2]], 1 - MAIN_SHARE)).view(np.uint8)
    main = np.flatnonzero(cv2.dilate(widest, np.ones((5, 5), np.uint8)).view(bool) & core)

    def depth(smooth_green: np.ndarray, smooth_found: np.ndarray) -> float:
        darker, expected = (
            smooth_green.take(main) - green.take(main),
            found.take(main) - smooth_found.take(main),
        )
        return max(float(darker @ expected / (expected @ expected + 1e-3)), 0.0)

    coarse = depth(ground, width)
    sharpness = depth(fine_green, fine_found) / max(coarse, 1e-3)
    return Clarity(float(ground.take(main).mean()), coarse, sharpness, _evenness(rgb, retina))


def _evenness(rgb: np.ndarray, retina: np.ndarray) -> float:
    red, green, blue = rgb[4::8, 4::8].transpose(2, 0, 1)
    light, inside = red.astype(np.uint16) + green + blue, retina[4::8, 4::8]
    rows, columns = (np.arange(side) - side / 2 for side in inside.shape)
    middle = inside & (rows[:, None] ** 2 + columns**2 < (MIDDLE_SHARE * max(inside.shape)) ** 2)
    if not middle.any():
        return 1.0
    return float(np.quantile(light[middle], 0.2) / max(np.quantile(light[inside], 0.75), 1))
