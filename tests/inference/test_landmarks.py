import numpy as np
import pytest
from scipy.special import expit

from retina_core.imaging.maps import Disc
from retina_core.inference.landmarks import find_disc, find_fovea, infer_eye

FOV = np.ones((1024, 1024), bool)
Y, X = np.mgrid[:128, :128] * 8 + 3.5


def blob(x, y, diameter):
    return expit((diameter / 2 - np.hypot(X - x, Y - y)) / 4).astype(np.float32)


@pytest.mark.parametrize("seed", range(5))
def test_landmarks_are_found_between_the_coarse_cells(seed):
    x, y, diameter = np.random.default_rng(seed).uniform((200, 200, 90), (800, 800, 260))
    disc = find_disc(blob(x, y, diameter), FOV)
    assert (disc.x, disc.y) == pytest.approx((x, y), abs=1)
    assert disc.diameter == pytest.approx(diameter, rel=0.015)
    heat = np.exp(-((X - x) ** 2 + (Y - y) ** 2) / (2 * 24**2)).astype(np.float32)
    assert find_fovea(heat, FOV) == pytest.approx((x, y), abs=1)


def test_a_disc_that_the_rim_cuts_keeps_its_size():
    disc = find_disc(blob(140, 500, 150), FOV & (np.arange(1024) > 100))
    assert (disc.x, disc.diameter) == pytest.approx((140, 150), abs=3)


def test_a_speck_is_no_disc_and_a_faint_peak_no_fovea():
    assert find_disc(blob(500, 500, 30), FOV) is None
    assert find_fovea(0.05 * blob(500, 500, 60), FOV) is None


@pytest.mark.parametrize(
    ("fovea", "eye"), [((150, 520), "right"), ((850, 520), "left"), ((520, 850), None), (None, None)]
)
def test_the_disc_lies_on_the_side_of_the_nose(fovea, eye):
    assert infer_eye(Disc(500, 500, 140, 140), fovea) == eye
