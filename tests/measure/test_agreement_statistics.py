import numpy as np
import pytest

from retina_core.measure.agreement import compare, intraclass_correlation


def test_icc_of_shrout_and_fleiss_example():
    ratings = np.array([[9, 2, 5, 8], [6, 1, 3, 2], [8, 4, 6, 8], [7, 1, 2, 6], [10, 5, 6, 9], [6, 2, 4, 7]])
    assert intraclass_correlation(ratings) == pytest.approx(0.29, abs=0.005)
    assert intraclass_correlation(ratings, absolute=False) == pytest.approx(0.71, abs=0.005)


def test_bias_spread_and_coverage_leave_out_unpaired_values():
    reference = np.array([10, 20, 30, 40, np.nan])
    found = compare(reference + np.array([1, 1, 1, 5, 0]), reference, np.ones(5))
    assert (found.n_pairs, found.bias, found.spread, found.mean_sd, found.coverage) == (4, 2, 2, 1, 0.75)


def test_two_pairs_give_no_figures():
    found = compare(np.array([1.0, 2]), np.array([1.0, 3]), np.ones(2))
    assert found.n_pairs == 2
    assert np.isnan([found.icc, found.bias, found.coverage]).all()
