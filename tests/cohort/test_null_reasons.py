import pytest

from retina_core.cohort.null_reasons import null_reasons

WHOLE = {"status": "ok", "engine": "x", "disc_x_px": 0.0, "fovea_x_px": 0.0, "eye": "left", "uncertainty": 0}


def named(row):
    return [cause.partition(":")[0] for cause in null_reasons(row).split("; ")]


def test_a_whole_row_and_a_failed_one_need_no_reasons():
    assert null_reasons(WHOLE) is None
    assert null_reasons({"status": "failed"}) is None


@pytest.mark.parametrize(
    ("column", "label"),
    [("disc_x_px", "disc_*"), ("fovea_x_px", "fovea_*"), ("eye", "eye"), ("uncertainty", "*uncertainty")],
)
def test_each_null_is_explained_beside_those_of_the_measures(column, label):
    assert named(WHOLE | {column: None, "null_reasons": "*_um*: no scale given"}) == [label, "*_um*"]


def test_a_given_mask_is_not_said_to_have_been_searched():
    assert named({"status": "ok", "eye": "left"}) == ["quality, fovea_*, *uncertainty", "disc_*"]
