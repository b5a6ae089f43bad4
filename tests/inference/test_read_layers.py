"""From drawn layers, whose right reading is known, to maps."""

from dataclasses import replace

import cv2
import numpy as np
import pytest
from scipy.special import expit

from retina_core.imaging.flags import FLAGS
from retina_core.imaging.frame import Frame, View
from retina_core.inference.predictor import read_layers
from retina_core.inference.quality import ADVICE, NO_DISC
from retina_core.networks.outputs import CROP_DD, KINDS

SIDE, DISC, DIAMETER = 1024, (700, 500), 130
LEARNT = ("vessel", "artery_vein", "disc", "fovea", "visible", "overview", "disc_stage")
Y, X = np.mgrid[:SIDE, :SIDE].astype(np.float32)
FOV = np.hypot(X - 511.5, Y - 511.5) < 512


def spokes(angles_deg, width_px=11):
    picture = np.zeros((SIDE, SIDE), np.uint8)
    for angle in np.radians(angles_deg):
        end = (round(DISC[0] + 900 * np.cos(angle)), round(DISC[1] + 900 * np.sin(angle)))
        cv2.line(picture, DISC, end, 255, width_px, cv2.LINE_AA)
    return picture / np.float32(255) * FOV


ARTERY, VEIN = spokes([70, 130, 230, 290]), spokes([50, 150, 210, 310])
VESSEL = np.maximum(ARTERY, VEIN)


def view_of(vessel=VESSEL, blur_px=1.2):
    green = cv2.GaussianBlur(110 - 30 * vessel, (0, 0), blur_px)
    rgb = np.dstack([1.8 * green, green, 0.5 * green]) * FOV[..., None]
    return View(Frame.whole(FOV.shape), rgb.astype(np.uint8), FOV)


def peak(x, y):
    return np.exp(-((X - x) ** 2 + (Y - y) ** 2) / (2 * 24**2))[4::8, 4::8]


def read(view=None, learnt=LEARNT, **changes):
    from_centre_dd = np.hypot(*(np.mgrid[:40, :40] - 19.5)) / 40 * CROP_DD
    layers = {
        "vessel": VESSEL,
        "artery": ARTERY,
        "vein": VEIN,
        "disc": expit((DIAMETER / 2 - np.hypot(X - DISC[0], Y - DISC[1])) / 4)[4::8, 4::8],
        "fovea": peak(360, 540),
        "visible": np.ones((64, 64)),
        "kinds": np.eye(5)[:1],
        "crop": np.array([[DISC[0] + 0.5, DISC[1] + 0.5, CROP_DD * DIAMETER]]),
        "crop_disc": expit((0.5 - from_centre_dd) * 80),
        "crop_cup": expit((0.2 - from_centre_dd) * 80),
        "temporal_right": np.zeros((1, 1)),
    }
    layers = {name: np.ascontiguousarray(layer, np.float32) for name, layer in (layers | changes).items()}
    maps = read_layers(layers, view or view_of(), learnt)
    assert set(maps.flags) <= FLAGS.keys()
    return maps


def test_a_clear_eye_is_good_and_has_its_outlines():
    maps = read()
    assert (maps.quality_grade, maps.flags, maps.eye, maps.ungradable) == ("good", (), "right", None)
    for outline, diameter in ((maps.disc_outline, DIAMETER), (maps.cup_outline, 0.4 * DIAMETER)):
        assert np.linalg.norm(outline - DISC, axis=1) == pytest.approx(diameter / 2, abs=0.7)


def test_an_eye_with_few_vessels_is_as_good_as_one_with_many():
    few = spokes([130, 230])
    maps = read(view_of(few), vessel=few, artery=few / 2, vein=few / 2)
    assert maps.quality_grade == "good" and maps.quality == pytest.approx(read().quality, abs=0.03)


def test_a_picture_out_of_focus_is_rejected_with_advice_and_keeps_its_maps():
    maps = read(view_of(blur_px=9))
    assert maps.quality_grade == "reject" and ADVICE["blurred"] in maps.rejected
    assert maps.ungradable is None and maps.vessel.any()


def test_no_vessel_is_claimed_under_a_lid_and_a_speck_hides_nothing():
    visible = np.ones((64, 64))
    visible[:14], visible[40:42, 20:22] = 0, 0
    maps = read(visible=visible)
    assert not maps.retina[:210].any() and np.array_equal(maps.retina[240:], FOV[240:])
    assert not maps.vessel[~maps.retina].any() and not maps.vein[~maps.retina].any()
    assert (maps.quality_grade, maps.flags) == ("usable", ("partly_hidden",))


def test_classes_that_come_in_cells_are_shares_of_the_visible_vessels():
    visible, cells = np.ones((64, 64)), np.ones((SIDE // 2, SIDE // 2))
    visible[:14] = 0
    maps = read(visible=visible, artery=0.75 * cells, vein=0.25 * cells)
    assert (maps.class_cell_px, read().class_cell_px) == (2, 1)
    np.testing.assert_allclose(maps.artery, 0.75 * VESSEL * maps.retina, atol=1e-6)


def test_a_disc_that_is_cut_or_unclear_has_no_cup():
    cut = read(replace(view_of(), fov=FOV & (DISC[0] + 45 > X)))
    assert "disc_cut" in cut.flags and cut.disc_outline is cut.cup_outline is None
    unclear = read(crop_cup=np.full((40, 40), 0.55))
    assert unclear.cup_outline is None and unclear.disc_outline is not None
    assert read(crop=np.array([[400, 500, CROP_DD * DIAMETER]])).disc_outline is None


def test_a_picture_without_a_disc_is_rejected_unless_it_is_grey():
    assert read(disc=np.zeros((128, 128))).rejected == NO_DISC
    assert read(replace(view_of(), grey=True), disc=np.zeros((128, 128))).quality_grade == "good"


@pytest.mark.parametrize(("to_the_right", "eye"), [(0.95, "left"), (0.05, "right"), (0.6, None)])
def test_an_impossible_fovea_is_dropped_and_the_eye_comes_from_the_vessels(to_the_right, eye):
    maps = read(fovea=peak(60, 520), temporal_right=np.full((1, 1), to_the_right))
    assert (maps.fovea, maps.flags, maps.eye) == (None, ("fovea_implausible",), eye)


def test_a_fovea_above_the_disc_suggests_an_inverted_picture():
    assert read(fovea=peak(360, 450)).flags == ("inverted",)


def test_a_half_without_veins_is_flagged():
    below = DISC[1] < Y
    assert read(artery=np.where(below, VESSEL, ARTERY), vein=VEIN * ~below).flags == ("classes_one_sided",)


@pytest.mark.parametrize("kind", ["widefield", "angiogram", "external_eye"])
def test_the_reason_names_the_kind_of_picture(kind):
    assert kind.replace("_", " ") in read(kinds=np.eye(5)[[KINDS.index(kind)]]).ungradable


def test_weights_without_the_new_parts_give_none_of_their_outputs():
    maps = read(learnt=LEARNT[:4])
    assert maps.visible is maps.cup_outline is maps.quality_grade is maps.rejected is None
    assert maps.disc and maps.quality > 0.9
