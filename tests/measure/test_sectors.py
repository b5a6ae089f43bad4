import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retina_core.measure.sectors import Sector

SHARES = np.random.default_rng(0).integers(0, 256, (70, 90), np.uint8)
PIXELS = np.arange(90) + 1j * np.arange(70)[:, None]


@settings(max_examples=100, derandomize=True, deadline=None)
@given(
    centre=st.tuples(st.integers(-60, 150), st.integers(-60, 150)),
    inner=st.integers(0, 40),
    across=st.sampled_from([3, 30, 500, np.inf]),
    sides_deg=st.sampled_from([(), (0, 0), (90, 90), (0, 90), (225, 135), (17, 160), (270, 200)]),
)
def test_sums_over_a_sector_are_those_of_the_pixels_that_it_contains(centre, inner, across, sides_deg):
    sides = tuple(np.exp(1j * np.radians(sides_deg)))
    sector = Sector(complex(*centre) + 0.3183 + 0.1415j, inner, inner + across, sides)
    expected = SHARES * sector.contains(PIXELS)
    assert sector.area_of(SHARES) == pytest.approx(expected.sum() / 255)
    assert np.array_equal(sector.cut_from(SHARES), expected)


@pytest.mark.parametrize("sides", [(), (1j, 1j), (1, 1j), (1, np.exp(2j))])
def test_the_area_of_a_sector(sides):
    sector = Sector(45.3 + 35.1j, 10, 30, sides)
    assert sector.area == pytest.approx(sector.contains(PIXELS).sum(), rel=0.02)
