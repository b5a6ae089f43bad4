"""Bifurcations, crossings, spurs and classes."""

import cv2
import numpy as np
import pytest
from skimage import morphology

from retina_core.imaging.frame import Frame
from retina_core.imaging.maps import Maps
from retina_core.measure.graph.chains import find_chains
from retina_core.measure.graph.thinning import thin
from retina_core.measure.photograph import measure_maps
from tests.measure.drawing import arc, draw, line, turned


@pytest.mark.parametrize("kinds", [("artery", "vein"), ("vessel", "vessel")])
@pytest.mark.parametrize("angle", [30, 55, 90])
def test_vessels_are_followed_through_a_crossing(kinds, angle):
    strokes = [(kinds[0], line(-120, 120), 6), (kinds[1], turned(line(-120, 120), angle), 10)]
    for turn in (0, 23, 71):
        found = measure_maps(draw(strokes, size=300, turn_deg=turn))
        by_width = sorted(zip(found.segments["width_px"], found.segments["kind"], strict=True))
        assert by_width == [(pytest.approx(6, rel=0.03), kinds[0]), (pytest.approx(10, rel=0.03), kinds[1])]
        assert found.segments["length_px"] == pytest.approx([240, 240], abs=3)
        assert found.values["vessel_bifurcations"] == 0
        assert found.values["vessel_tortuosity"] < 1.001


def test_an_artery_that_ends_on_a_vein_is_no_bifurcation():
    found = measure_maps(draw([("vein", line(-120, 120), 10), ("artery", line(0, 30 + 110j), 6)], size=300))
    assert sorted(found.segments["kind"]) == ["artery", "vein"]
    assert found.values["vessel_bifurcations"] == 0


def test_bumps_on_the_wall_are_no_branches():
    bumps = [("artery", line(x, x + 7j), 4) for x in (-60, 0, 70)]
    found = measure_maps(draw([("artery", line(-120, 120), 10), *bumps], size=300, turn_deg=23))
    assert found.segments["width_px"] == [pytest.approx(10, rel=0.03)]


def test_a_vessel_has_one_class():
    strokes = [("artery", line(-120, 20), 8), ("vein", line(20, 45), 8), ("artery", line(45, 120), 8)]
    segments = measure_maps(draw(strokes, size=300)).segments
    assert (segments["kind"], segments["artery_probability"]) == (["artery"], [1.0])


def test_a_close_neighbour_does_not_widen_a_vessel():
    strokes = [("artery", line(-120, 120), 6), ("vein", line(-120, 120) + 11j, 10)]
    segments = measure_maps(draw(strokes, size=300, turn_deg=23)).segments
    assert sorted(segments["width_px"]) == pytest.approx([6, 10], rel=0.03)


def test_a_ring_has_a_length_and_no_arc_over_chord():
    found = measure_maps(draw([("vein", arc(80, 360), 6)], size=300))
    assert found.segments["length_px"] == [pytest.approx(2 * np.pi * 80, rel=0.02)]
    assert found.segments["tortuosity"] == [None]


def thinned(solid):
    return thin(solid.view(np.uint8), np.flatnonzero(solid))


@pytest.mark.parametrize("grain", [0.3, 1.5, 6])
def test_thinning_agrees_with_scikit_image(grain):
    solid = np.pad(cv2.GaussianBlur(np.random.default_rng(0).normal(size=(90, 120)), (0, 0), grain) > 0, 1)
    assert np.array_equal(thinned(solid).flat, np.flatnonzero(morphology.thin(solid)))


@pytest.mark.parametrize("grain", [0.8, 2, 5])
def test_chains_hold_each_plain_pixel_once_and_in_order(grain):
    noise = cv2.GaussianBlur(np.random.default_rng(1).normal(size=(90, 120)), (0, 0), grain)
    solid = np.pad(abs(noise) < noise.std() / 3, 1)
    skeleton = thinned(solid)
    flat, (pixels, sizes, _) = skeleton.flat, find_chains(skeleton)
    chains = np.split(pixels, np.cumsum(sizes)[:-1])
    assert all(np.isin(np.diff(flat[chain]), skeleton.offsets).all() for chain in chains)
    inner = np.concatenate([chain[1:-1] for chain in chains])
    assert len(set(inner)) == len(inner) > len(flat) / 4
    assert set(np.flatnonzero(np.isin(flat[:, None] + skeleton.offsets, flat).sum(1) == 2)) <= set(pixels)


def test_a_skeleton_of_many_pixels_keeps_every_vessel():
    vessel = np.zeros((1000, 1000), np.float32)
    vessel[5::10, 10:990] = 1
    segments = measure_maps(Maps(Frame.whole(vessel.shape), np.ones(vessel.shape, bool), vessel)).segments
    assert segments["length_px"] == pytest.approx([980] * 100, abs=2)


@pytest.mark.parametrize("diagonals", range(1, 9))
def test_an_exactly_diagonal_vessel_keeps_its_length(diagonals):
    rows, columns = np.indices((120, 120))
    vessel = np.float32((rows >= columns) & (rows < columns + diagonals))
    for picture in (vessel, vessel[::-1].copy()):
        segments = measure_maps(Maps(Frame.whole((120, 120)), np.ones((120, 120), bool), picture)).segments
        assert segments["length_px"] == [pytest.approx(120 * np.sqrt(2), abs=12)]


def test_two_arteries_that_touch_one_vein_far_apart_do_not_run_along_it():
    arteries = [("artery", line(-120 - 60j, -45), 8), ("artery", line(45, 120 + 60j), 8)]
    segments = measure_maps(draw([("vein", line(-140, 140), 12), *arteries], size=320, turn_deg=23)).segments
    assert sorted(segments["kind"]) == ["artery", "artery", "vein"]
