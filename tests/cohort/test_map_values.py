from dataclasses import replace

import numpy as np
import pytest

from retina_core.cohort import METHOD_VERSION
from retina_core.cohort.map_values import map_values, sourced
from retina_core.imaging.frame import Frame
from retina_core.imaging.maps import Disc, Maps

VESSEL = np.array([[0.9, 0.6, 0.4, 0]], np.float32)
MAPS = Maps(
    Frame((100, 100), (1, 4), 0.5, 10, 20),
    np.ones((1, 4), bool),
    VESSEL,
    aleatoric=np.array([[0.01, 0.03, 0.2, 0]], np.float32),
    epistemic=np.array([[0.02, 0.06, 0.2, 0]], np.float32),
    disc=Disc(1, 2, 4, 9),
    fovea=(3, 0),
    quality=0.5,
    eye="left",
)
STORED = {
    1: {
        "status": "ok",
        "quality": 0.5,
        "disc_x_px": 12.5,
        "disc_y_px": 24.5,
        "disc_diameter_px": 12,
        "fovea_x_px": 16.5,
        "fovea_y_px": 20.5,
        "eye": "left",
        "eye_source": "inferred",
        "uncertainty": 0.06,
        "epistemic_uncertainty": 0.04,
    }
}


def test_values_change_only_with_the_method_version():
    assert map_values(MAPS) == pytest.approx(STORED[METHOD_VERSION])


def test_an_ungradable_photograph_keeps_only_its_quality():
    assert map_values(replace(MAPS, ungradable="dark")) == {
        "status": "ungradable",
        "reason": "dark",
        "quality": 0.5,
    }


def test_the_first_known_source_wins():
    assert sourced("x", sheet=None, dicom=4, config=5) == {"x": 4, "x_source": "dicom"}
    assert sourced("x", sheet=None) == {}
