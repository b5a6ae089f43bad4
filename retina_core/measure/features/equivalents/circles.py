"""The vessels that cut circles around the optic disc, read straight from the maps.

Going round a circle meets each vessel once, however its skeleton was split or joined, and everything
read here changes smoothly with the probabilities.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from retina_core.imaging.maps import Disc
from retina_core.imaging.masks import CROSSING_PROBABILITY
from retina_core.measure.graph.curves import clipped
from retina_core.measure.graph.grid import Grid, given_vessel
from retina_core.measure.graph.profiles import sample_points
from retina_core.measure.kernels import Floats2D, Ints, Singles, Singles2D, kernel, subroutine

STEP_PX = 0.7
MOST_STEPS = 16_000
PARTING = 0.6
"""Two vessels are told apart where the coverage between them dips below this."""
FIRMNESS = 3.0
"""Classes are made this much steeper about their thresholds. Else a wide vein that is an artery by one chance
in ten would widen CRAE, and a written mask would not agree with its maps."""
_FAINT = 0.04
_BLUR_PX = 11


@dataclass(frozen=True)
class Cuts:
    """One entry for each time that a circle cuts vessel. Widths are across the vessel, in grid pixels."""

    circle: np.ndarray
    outward: np.ndarray
    """The unit vector, x + iy, from the disc's centre to the cut."""
    course: np.ndarray
    """The unit vector along the vessel, away from the disc."""
    width: dict[str, np.ndarray]
    presence: dict[str, np.ndarray]
    """By kind: how far the cut counts as one artery, and as one vein. A touching pair counts as both."""
    whole_width: np.ndarray
    doubt: np.ndarray
    """The variance of its class."""

    def followed_by(self, outer: "Cuts", first_circle: int) -> "Cuts":
        """With the cuts of more circles, which are numbered on from `first_circle`."""
        width, presence = (
            {kind: np.append(ours[kind], theirs[kind]) for kind in ours}
            for ours, theirs in ((self.width, outer.width), (self.presence, outer.presence))
        )
        return Cuts(
            np.append(self.circle, outer.circle + first_circle),
            np.append(self.outward, outer.outward),
            np.append(self.course, outer.course),
            width,
            presence,
            np.append(self.whole_width, outer.whole_width),
            np.append(self.doubt, outer.doubt),
        )


@dataclass(frozen=True)
class Blurred:
    """The coverage about the disc, rid of the steps of the pixel grid."""

    coverage: np.ndarray
    corner: np.complex64

    def gradient(self, points: np.ndarray, outward: np.ndarray) -> np.ndarray:
        """(2, N): away from the disc, and along the circle."""
        points, ways = points - self.corner, np.array([outward, 1j * outward])
        return sample_points(self.coverage, points + ways) - sample_points(self.coverage, points - ways)


def blur_about(grid: Grid, disc: Disc, radius_px: float) -> Blurred:
    """Enough for circles up to this radius."""
    reach, middles = radius_px + _BLUR_PX, zip((disc.y, disc.x), grid.coverage.shape, strict=True)
    top, left = (min(max(int(middle - reach), 0), size - 1) for middle, size in middles)
    part = grid.coverage[top : max(int(disc.y + reach), top) + 1, left : max(int(disc.x + reach), left) + 1]
    return Blurred(cv2.GaussianBlur(part, (_BLUR_PX, _BLUR_PX), 2), np.complex64(complex(left, top)))


def find_cuts(grid: Grid, disc: Disc, blurred: Blurred, radii_px: np.ndarray) -> Cuts:
    # A multiple of four, gone round as in the orientation: so quarter turns and mirrors meet the same points.
    steps = 4 * int(min(max(2 * np.pi * radii_px.max() / STEP_PX, 64), MOST_STEPS) / 4)
    outward = np.exp(2j * np.pi * grid.orientation.sense * np.arange(steps) / steps).astype(np.complex64)
    points = (radii_px.astype(np.float32)[:, None] * outward.view(np.float32)).view(np.complex64)
    points += np.complex64(complex(disc.x, disc.y))
    coverage = sample_points(grid.coverage, points)
    wrapped = cv2.copyMakeBorder(coverage, 0, 0, 3, 3, cv2.BORDER_WRAP)
    on, bounds = _runs(np.ascontiguousarray(cv2.GaussianBlur(wrapped, (5, 1), 1)[:, 2:-2]))
    points, outward, circles = points.take(on), outward.take(on % steps), on[bounds[:-1]] // steps
    classes, gradient = _classes(grid, points), blurred.gradient(points, outward)
    sums = _sums(bounds, coverage.take(on), classes, gradient, outward.view(np.float32))
    return _cuts(circles, 2 * np.pi * radii_px[circles] / steps, *sums)


def _cuts(circles: np.ndarray, step_px: np.ndarray, *sums: np.ndarray) -> Cuts:
    area, artery, vein, firm_variance, variance, doubled_x, doubled_y, outward_x, outward_y = sums
    slant, areas = np.arctan2(doubled_y, doubled_x) / 2, {"artery": artery, "vein": vein}
    px_per_step = np.cos(slant) * step_px
    share = {kind: areas[kind] / np.maximum(artery + vein, 1e-9) for kind in areas}
    # A cut of mixed class is two vessels if each pixel is sure of its class, and one doubtful vessel if not.
    unsure, doubt = (total / np.maximum(2 * area, 1e-9) for total in (firm_variance, variance))
    pair = (1.5 - 2 * unsure / np.maximum(share["artery"] * share["vein"], 1e-9)).clip(0, 1)
    whole_px, width, presence = area * px_per_step, {}, {}
    for kind, own_px in ((kind, areas[kind] * px_per_step) for kind in areas):
        # Each reading counts by its own width, so that a trace of artery on a vein never takes the vein's.
        as_pair, as_one = pair * _seen(own_px), (1 - pair) * share[kind] * _seen(whole_px)
        presence[kind] = as_pair + as_one
        width[kind] = (as_pair * own_px + as_one * whole_px) / np.maximum(presence[kind], 1e-9)
    middle = np.exp(1j * np.arctan2(outward_y, outward_x))
    return Cuts(circles, middle, middle * np.exp(1j * slant), width, presence, whole_px, doubt)


def _seen(width_px: np.ndarray) -> np.ndarray:
    return (2 * width_px - 0.5).clip(0, 1)


@kernel
def _runs(smooth: Singles2D) -> tuple[Ints, Ints]:
    """The flat numbers of the samples that lie on vessel, and where among them each cut starts and stops.

    `smooth` is (circles, steps + 2): each circle's coverage, wrapped round by one step at both ends.
    """
    steps, count, cuts = smooth.shape[1] - 2, 0, 0
    on, bounds = np.empty(smooth.size, np.intp), np.empty(smooth.size, np.intp)
    for circle in range(len(smooth)):
        # Each circle is read from its first start, so that no cut straddles the seam.
        ring, first = smooth[circle], 0
        while first < steps and not _starts_cut(ring[first], ring[first + 1], ring[first + 2]):
            first += 1
        for turned in range(first, first + steps):
            step = turned if turned < steps else turned - steps
            if ring[step + 1] > _FAINT:
                on[count] = circle * steps + step
                bounds[cuts] = count
                cuts += turned == first or _starts_cut(ring[step], ring[step + 1], ring[step + 2])
                count += 1
    bounds[cuts] = count
    return on[:count], bounds[: cuts + 1]


@subroutine
def _starts_cut(before: float, here: float, after: float) -> bool:
    return (here > _FAINT) & ((before <= _FAINT) | ((here < before) & (here <= after) & (here < PARTING)))


def _classes(grid: Grid, points: np.ndarray) -> np.ndarray:
    assert grid.artery is not None and grid.vein is not None
    vessel, artery, vein = (sample_points(part, points) for part in (grid.vessel, grid.artery, grid.vein))
    return given_vessel(vessel, artery, vein, np.arange(len(points)))


@kernel
def _sums(
    bounds: Ints, coverage: Singles, classes: Singles2D, gradient: Singles2D, outward: Singles
) -> Floats2D:
    """Over each cut, as `_cuts` names them. `outward` has x and y by turns."""
    sums = np.zeros((9, len(bounds) - 1))
    for cut in range(len(bounds) - 1):
        for i in range(bounds[cut], bounds[cut + 1]):
            area, artery, vein = coverage[i], classes[0, i], classes[1, i]
            firm_artery, firm_vein = _firmed(artery, vein)
            sums[0, cut] += area
            sums[1, cut] += area * firm_artery
            sums[2, cut] += area * firm_vein
            sums[3, cut] += area * (firm_artery * (1 - firm_artery) + firm_vein * (1 - firm_vein))
            sums[4, cut] += area * (artery * (1 - artery) + vein * (1 - vein))
            # Doubling a gradient's angle makes both walls agree; its half is the slant from the radius.
            radial, along = gradient[0, i], gradient[1, i]
            sums[5, cut] += along * along - radial * radial
            sums[6, cut] -= 2 * along * radial
            sums[7, cut] += area * outward[2 * i]
            sums[8, cut] += area * outward[2 * i + 1]
    return sums


@subroutine
def _firmed(artery: float, vein: float) -> tuple[float, float]:
    """The classes of the written mask, but for a ramp about each threshold."""
    lean = clipped(0.5 + FIRMNESS * (artery - vein) / 2, 0.0, 1.0)
    crossing = clipped(0.5 + FIRMNESS * (min(artery, vein) - CROSSING_PROBABILITY), 0.0, 1.0)
    classed = min(2.0 * (artery + vein), 1.0)
    return max(lean, crossing) * classed, max(1 - lean, crossing) * classed
