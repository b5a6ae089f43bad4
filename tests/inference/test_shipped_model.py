import csv
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import pytest
import skimage.data

from retina_core import analyze, inference
from retina_core.datasets.registry import load_dataset, read_example
from retina_core.imaging.masks import classify
from retina_core.imaging.photograph import Photograph
from retina_core.imaging.view import view_photograph
from retina_core.inference.predictor import Predictor
from retina_core.measure.photograph import measure_maps
from retina_core.networks.card import SHIPPED_WEIGHTS, read_card
from retina_core.scoring.image import score_maps
from retina_core.scoring.summary import summarise
from retina_core.study.settings import load_study, resolve_recipe

STORED = {
    4: {
        "vessel": 0.1241,
        "artery": 0.0603,
        "aleatoric": 0.002297,
        "epistemic": 5.501e-05,
        "quality": 0.9937,
        "disc": 141.4,
    },
}


def framed(rgb):
    return view_photograph(Photograph.from_array(rgb), 1024)


@pytest.fixture(scope="module")
def predictor():
    return Predictor(engine="openvino")


@pytest.fixture(scope="module")
def view():
    return framed(skimage.data.retina())


@pytest.fixture(scope="module")
def maps(predictor, view):
    return predictor.predict(view)


def test_results_are_those_of_the_method_version(maps):
    """If not, and the weights are the same, raise inference.METHOD_VERSION. Then store the new values."""
    found = {
        name: getattr(maps, name)[maps.fov].mean() for name in ("vessel", "artery", "aleatoric", "epistemic")
    }
    found |= {"quality": maps.quality, "disc": maps.disc.diameter}
    assert found == pytest.approx(STORED[inference.METHOD_VERSION], rel=0.02)


def test_the_example_is_a_left_eye_and_its_mirror_image_a_right_one(predictor, maps):
    assert (maps.eye, maps.ungradable) == ("left", None)
    assert predictor.predict(framed(skimage.data.retina()[:, ::-1].copy())).eye == "right"


def test_the_shipped_graph_agrees_with_the_shipped_weights(view, maps):
    exact = Predictor(engine="torch").predict(view)
    for ours, theirs in zip(classify(maps), classify(exact), strict=True):
        assert 2 * (ours & theirs).sum() / (ours.sum() + theirs.sum()) > 0.985
    assert maps.vessel.sum() == pytest.approx(exact.vessel.sum(), rel=0.003)
    assert maps.disc.diameter == pytest.approx(exact.disc.diameter, rel=0.01)
    assert sum(path.stat().st_size for path in SHIPPED_WEIGHTS.parent.glob("screening.*")) < 25e6


def test_the_preset_holds_the_recipe_of_the_shipped_weights():
    study = load_study(
        {"extends": "more-cameras", "sheets": {"cameras": "labels.csv"}},
        Path(__file__).parents[2] / "workflow/presets",
    )
    assert resolve_recipe(study, "screening", None) == read_card(SHIPPED_WEIGHTS).recipe


def test_a_grey_photograph_gets_vessels_and_no_classes(predictor, maps):
    grey = predictor.predict(framed(skimage.data.retina()[..., [1, 1, 1]]))
    assert (grey.artery, grey.vein, grey.aleatoric, grey.epistemic, grey.ungradable) == (None,) * 5
    assert grey.vessel.sum() == pytest.approx(maps.vessel.sum(), rel=0.15)


@pytest.mark.parametrize("name", ["cat", "rocket", "moon", "page"])
def test_pictures_that_training_never_saw_and_are_no_fundus_are_ungradable(predictor, name):
    maps = predictor.predict(framed(np.atleast_3d(getattr(skimage.data, name)()) * np.ones(3, np.uint8)))
    assert maps.ungradable and maps.disc is None


@pytest.mark.parametrize(
    "degrade",
    [
        lambda rgb, step: cv2.GaussianBlur(rgb, (0, 0), 2.0 * step),
        lambda rgb, step: rgb * 0.55**step,
        lambda rgb, step: rgb + (190.0 - rgb) * 0.3 * step,
    ],
    ids=["blur", "darkening", "haze"],
)
def test_quality_falls_but_the_photograph_stays_gradable(predictor, view, maps, degrade):
    pictures = ((degrade(view.rgb, step) * view.fov[..., None]).astype(np.uint8) for step in (1, 2))
    poor, poorer = (predictor.predict(replace(view, rgb=rgb)) for rgb in pictures)
    assert 1 > maps.quality > poor.quality > poorer.quality > 0
    assert poorer.ungradable is None


def test_validation_scores_hold(predictor, data_dir):
    examples = [
        read_example(record) for record in load_dataset("rite", data_dir) if record.split == "validation"
    ]
    figures = summarise([score_maps(predictor.predict(framed(e.rgb)), e) for e in examples])["vessel"]
    assert (
        figures["auc"] > 0.98 and figures["av_accuracy_found"] > 0.97 and figures["uncertainty_auroc"] > 0.9
    )


def test_calibre_holds_when_the_example_is_blurred_or_saved_small(predictor, maps):
    rgb = skimage.data.retina()
    small = cv2.imencode(
        ".jpg", cv2.resize(rgb, (700, 700), interpolation=cv2.INTER_AREA), (cv2.IMWRITE_JPEG_QUALITY, 75)
    )[1]
    clear = measure_maps(maps).values
    for spoiled in (
        cv2.GaussianBlur(rgb, (0, 0), 2 / maps.frame.scale),
        cv2.imdecode(small, cv2.IMREAD_COLOR),
    ):
        found = measure_maps(predictor.predict(framed(spoiled))).values
        for name in ("crae_px", "crve_px"):
            assert found[name] * len(rgb) / len(spoiled) == pytest.approx(clear[name], rel=0.1)


def test_a_lid_is_not_visible_and_the_rest_is(predictor, view, maps):
    covered = view.rgb.copy()
    covered[:250] = (90, 40, 25) * view.fov[:250, :, None]
    found = predictor.predict(replace(view, rgb=covered))
    assert found.retina[:220].sum() < 0.02 * view.fov[:220].sum()
    assert found.retina[300:].sum() > 0.99 * view.fov[300:].sum()
    assert maps.retina.sum() > 0.99 * view.fov.sum()


def test_other_kinds_of_picture_are_ungradable_and_infrared_is_not(data_dir):
    words = {"widefield": "widefield", "external_eye": "external eye", "angiogram": "angiogram"}
    with (data_dir / "cameras/labels.csv").open() as sheet:
        rows = [row for row in csv.DictReader(sheet) if row["modality"]]
    for row in rows:
        values = analyze(data_dir / "cameras" / row["path"]).measurements
        if row["modality"] == "infrared":
            assert values["vessel_density"] > 0.03
        else:
            assert words[row["modality"].removeprefix("widefield_")] in values["reason"]
