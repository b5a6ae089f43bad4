import numpy as np
import pytest

from retina_core.columns.table import Column
from retina_core.report.distributions import BINS, describe


@pytest.mark.parametrize("count", [2, 3, 10, 1001])
def test_quartiles_and_bars_are_numpys(count):
    known = np.random.default_rng(count).standard_cauchy(count)
    found = describe(Column("x", "float64", "", ""), np.append(known, [np.nan, np.inf]))
    assert (found.count, found.missing, found.extremes) == (count, 2, (known.min(), known.max()))
    assert found.quartiles == pytest.approx(np.percentile(known, [25, 50, 75]))
    assert list(found.bars) == list(np.histogram(known.clip(*found.span), BINS, found.span)[0])
