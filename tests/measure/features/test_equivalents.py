"""CRAE, CRVE and AVR."""

from dataclasses import replace

import numpy as np
import pytest

from retina_core.measure.features.equivalents import circles
from retina_core.measure.features.equivalents import knudtson as formula
from retina_core.measure.photograph import measure_maps
from tests.measure.drawing import (
    ANGLES,
    ARTERY_WIDTHS,
    VEIN_WIDTHS,
    ZOOMS,
    draw,
    line,
    star,
    turned,
)
from tests.measure.example import example_maps


@pytest.mark.parametrize("zoom", [*ZOOMS, 3.6])
def test_crae_crve_and_avr_of_the_worked_example(zoom):
    for angle in ANGLES[:: 1 if zoom == 1 else 3]:
        values = measure_maps(
            draw(star(), turn_deg=angle, zoom=zoom, disc_px=100), um_per_px=10 / zoom
        ).values
        assert values["crae_px"] == pytest.approx(15.153 * zoom, rel=0.01)
        assert values["crve_um"] == pytest.approx(229.53, rel=0.01)
        assert values["crve_dd_zone_c"] == pytest.approx(0.22953, rel=0.01)
        assert values["avr"] == pytest.approx(151.53 / 229.53, rel=0.015)
        assert (values["crae_count"], values["crve_count"]) == (6, 6)


def knudtson(widths, kind):
    return formula.knudtson(np.array([widths], float), formula.BRANCHING_COEFFICIENT[kind])[0, -1]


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


def test_two_arteries_give_no_crae_and_no_avr():
    values = measure_maps(draw(star()[:3] + star()[3::2], turn_deg=23, disc_px=100)).values
    assert (values["crae_count"], values["crae_px"], values["avr"]) == (2, None, None)
    assert values["crve_px"] == pytest.approx(22.953, rel=0.01)
    assert "fewer than 3 arteries cross zone B" in values["null_reasons"]


def hiding(maps, hidden):
    """`hidden` takes places as x + iy, in disc diameters from the disc's centre."""
    rows, columns = np.indices(maps.fov.shape)
    places = (columns - maps.disc.x + 1j * (rows - maps.disc.y)) / maps.disc.diameter
    return replace(maps, visible=maps.fov & ~hidden(places))


def beyond_rim(maps, hidden):
    return replace(maps, fov=hiding(maps, hidden).visible)


HIDDEN = {
    "a rim": (beyond_rim, lambda places: places.real > 0.8),
    "a rim all round": (beyond_rim, lambda places: abs(places) > 1.35),
    "a lid": (hiding, lambda places: places.imag < -0.9),
    "glare that vessels come out of again": (hiding, lambda places: abs(places - 1.1j) < 0.2),
    "two lashes": (hiding, lambda places: (abs(places.imag - 0.9) < 0.03) | (abs(places.imag - 1.4) < 0.03)),
}


@pytest.mark.parametrize("name", HIDDEN)
def test_vessels_that_are_seen_nearer_the_disc_count_once_where_the_zone_is_hidden(name):
    for angle in (2, 23, 100):
        hide, where = HIDDEN[name]
        values = measure_maps(hide(draw(star(), turn_deg=angle, disc_px=100), where)).values
        assert values["visible_share_zone_b"] < 0.98
        assert (values["crae_px"], values["crve_px"]) == pytest.approx((15.153, 22.953), rel=0.02)
        assert (values["crae_count"], values["crve_count"]) == (6, 6)


def test_vessels_that_run_slantwise_into_the_rim_count_once():
    slant = 1 + line(0, 4) * np.exp(0.6j)
    swirled = [(kind, spoke[0] * slant, width) for kind, spoke, width in star()]
    maps = draw(swirled, turn_deg=23, disc_px=100)
    values = measure_maps(beyond_rim(maps, HIDDEN["a rim"][1])).values
    assert (values["crae_px"], values["crve_px"]) == pytest.approx((15.153, 22.953), rel=0.03)


def test_a_sector_that_is_hidden_from_the_disc_on_is_estimated_without_bias():
    maps = draw(star(), turn_deg=2, disc_px=100)
    found = [
        measure_maps(
            beyond_rim(maps, lambda places, to=to: abs(np.angle(turned(places, to), deg=True)) < 45)
        ).values
        for to in range(15, 360, 60)
    ]
    assert np.mean([values["crae_px"] for values in found]) == pytest.approx(15.153, rel=0.04)
    assert np.mean([values["crve_px"] for values in found]) == pytest.approx(22.953, rel=0.04)


def test_a_real_tree_keeps_its_equivalents_under_a_lid_from_above_or_below():
    maps = example_maps()
    whole = measure_maps(maps).values
    for way in (1, -1):
        values = measure_maps(hiding(maps, lambda places, way=way: way * places.imag > 1)).values
        for name in ("crae_px", "crve_px"):
            assert values[name] == pytest.approx(whole[name], abs=2 * values[f"{name}_sd"])
            assert values[f"{name}_sd"] > whole[f"{name}_sd"]


def test_half_a_zone_gives_null_with_its_reason():
    values = measure_maps(
        beyond_rim(draw(star(), turn_deg=23, disc_px=100), lambda places: places.real > 0)
    ).values
    assert (values["crae_px"], values["crve_px"], values["avr"], values["crae_count"]) == (
        None,
        None,
        None,
        3,
    )
    assert "too little of zone B is visible" in values["null_reasons"]


@pytest.mark.parametrize("angle", [2, 163])
def test_temporal_equivalents_are_of_the_four_widest_vessels_on_the_foveas_side(angle):
    narrow = [("artery", turned(line(55, 270), bearing), 4) for bearing in (75, 105)]
    maps = draw(star() + narrow, turn_deg=angle, disc_px=100)
    fovea = turned(260, angle + 45)
    maps = replace(maps, fovea=(maps.disc.x + fovea.real, maps.disc.y + fovea.imag))
    crae, crve = (
        knudtson([*ARTERY_WIDTHS[:3], 4], "artery"),
        knudtson(np.take(VEIN_WIDTHS, [0, 1, 5]), "vein"),
    )
    nasal_hidden = beyond_rim(maps, lambda places: (places / fovea * 260).real < -0.45)
    for values in (measure_maps(maps).values, measure_maps(nasal_hidden).values):
        assert (values["crae_px_temporal"], values["crve_px_temporal"]) == pytest.approx(
            (crae, crve), rel=0.015
        )
        assert values["avr_temporal"] == pytest.approx(crae / crve, rel=0.02)
        assert (values["crae_count_temporal"], values["crve_count_temporal"]) == (4, 3)
    values = measure_maps(hiding(maps, lambda places: (places / fovea * 260).imag > 0.5)).values
    assert values["crae_px_temporal"] is None
    assert measure_maps(replace(maps, fovea=None)).values["avr_temporal"] is None


@pytest.mark.parametrize("sureness", np.linspace(0, 1, 11))
def test_a_trace_of_artery_on_a_vein_is_no_artery(sureness):
    area, trace = 15.0, 0.01
    variance = 2 * trace * (1 - sureness)
    sums = np.array([area, trace, area - trace, variance, variance, 1, 0, 1, 0])[:, None]
    cuts = circles._cuts(np.zeros(1, int), np.ones(1), *sums)
    assert cuts.presence["artery"] < 0.001
    assert (cuts.presence["vein"], cuts.width["vein"]) == pytest.approx((1, 15), rel=0.001)
