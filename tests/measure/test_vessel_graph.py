"""Bifurcations, crossings, spurs and classes."""

import cv2
import numpy as np
import pytest
from skimage import morphology

from retina_core.imaging.frame import Frame
from retina_core.imaging.maps import Maps
from retina_core.measure.chains import find_chains
from retina_core.measure.equivalents import knudtson
from retina_core.measure.photograph import measure_maps
from retina_core.measure.thinning import thin
from tests.measure.drawing import ARTERY_WIDTHS, arc, draw, line, star


def turned(curve, degrees):
    return curve * np.exp(1j * np.radians(degrees))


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


@pytest.mark.parametrize("angle", [35, 70, 100, 140])
def test_a_bifurcation_and_its_angle(angle):
    daughters = [("vein", turned(line(0, 120), side * angle / 2), 7) for side in (1, -1)]
    for turn in (0, 23, 71):
        values = measure_maps(draw([("vein", line(-120, 0), 10), *daughters], size=300, turn_deg=turn)).values
        assert (values["vein_count"], values["vein_bifurcations"], values["artery_bifurcations"]) == (3, 1, 0)
        assert values["vein_branching_angle_deg"] == pytest.approx(angle, abs=2)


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


@pytest.mark.parametrize("grain", [0.3, 1.5, 6])
def test_thinning_agrees_with_scikit_image(grain):
    solid = np.pad(cv2.GaussianBlur(np.random.default_rng(0).normal(size=(90, 120)), (0, 0), grain) > 0, 1)
    assert np.array_equal(thin(solid.view(np.uint8))[0], np.flatnonzero(morphology.thin(solid)))


@pytest.mark.parametrize("grain", [0.8, 2, 5])
def test_chains_hold_each_plain_pixel_once_and_in_order(grain):
    noise = cv2.GaussianBlur(np.random.default_rng(1).normal(size=(90, 120)), (0, 0), grain)
    solid = np.pad(abs(noise) < noise.std() / 3, 1)
    flat, neighbours = thin(solid.view(np.uint8))
    pixels, sizes, _ = find_chains(neighbours)
    chains = np.split(pixels, np.cumsum(sizes)[:-1])
    assert all((neighbours[chain[:-1]] == chain[1:, None]).any(1).all() for chain in chains)
    inner = np.concatenate([chain[1:-1] for chain in chains])
    assert len(set(inner)) == len(inner) > len(flat) / 4
    assert set(np.flatnonzero((neighbours >= 0).sum(1) == 2)) <= set(pixels)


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


def test_knudtson_gives_the_worked_examples():
    assert knudtson([110, 100, 90, 80, 70, 60], "artery") == pytest.approx(151.53, abs=0.005)
    assert knudtson([75, 140, 85, 125, 110, 95], "vein") == pytest.approx(229.53, abs=0.005)
    assert knudtson([3, 12, 4], "vein") == pytest.approx(0.95 * np.hypot(0.95 * np.hypot(12, 3), 4))


EXTRAS = {
    "a vein across the widest artery": [("vein", line(110 - 22j, 140 + 22j), 5)],
    "a twig on the widest artery": [("artery", line(120, 200 + 45j), 4)],
    "a seventh, narrower artery": [("artery", turned(line(70, 250), 15), 4)],
    "a wide artery outside the zone": [("artery", turned(line(180, 280), 15), 16)],
}


@pytest.mark.parametrize("name", EXTRAS)
def test_crae_takes_one_width_from_each_of_the_six_widest(name):
    values = measure_maps(draw(star() + EXTRAS[name], turn_deg=23, disc_px=100)).values
    assert values["crae_px"] == pytest.approx(knudtson(ARTERY_WIDTHS, "artery"), rel=0.01)


def test_an_artery_that_forks_in_the_zone_counts_once_as_its_trunk():
    others = [stroke for stroke in star() if stroke[0] == "artery"][1:4]
    forked = [("artery", line(55, 122), 11), *(("artery", line(122, 230 + y), 9) for y in (50j, -50j))]
    values = measure_maps(draw(others + forked, turn_deg=23, disc_px=100)).values
    assert values["crae_count"] == 4
    assert values["crae_px"] == pytest.approx(knudtson(ARTERY_WIDTHS[:4], "artery"), rel=0.02)


def test_an_artery_and_a_vein_that_run_side_by_side_keep_their_own_widths():
    strokes = star()
    strokes[1] = ("vein", line(55, 270) + 12j, strokes[1][2])
    values = measure_maps(draw(strokes, turn_deg=23, disc_px=100)).values
    assert (values["crae_px"], values["crve_px"]) == pytest.approx((15.153, 22.953), rel=0.02)
