"""Folds take hours, so an upgrade must find those that a release finished."""

import pytest

from retina_core import imaging
from retina_core.datasets.folds import Fold
from retina_core.datasets.manifest import member_of, verify_records
from retina_core.datasets.record import DatasetImage
from retina_core.datasets.source import Source
from retina_core.imaging.maps import Disc
from retina_core.study.folds import WEIGHTS, fold_folder
from retina_core.study.settings import load_study, resolve_recipe

FOLDERS_OF_0_2_1 = [
    ("papers", "bayesian_excluding", "9ad0a6a6f851"),
    ("best-recipe", "best_drive", "fa82816d9c92"),
]


@pytest.fixture
def folder_of(tmp_path, presets):
    def file(name):
        (tmp_path / name).write_text(name)
        return Source(tmp_path / name)

    landmarks = {"disc": Disc(1.0, 2.0, 3.0, 4.0), "fovea": (5.0, 6.0)}
    records = [
        DatasetImage("own", n, n, split, file(f"photograph{n}"), vessel=file(f"vessel{n}"), **landmarks)
        for n, split in (("1", "train"), ("2", "validation"))
    ]
    images = {member_of(image.record): image for image in verify_records(records)}
    fold = Fold("all", *([member] for member in images), [])

    def folder_of(preset, experiment):
        recipe = resolve_recipe(load_study({"extends": preset}, presets), experiment, None)
        return fold_folder(tmp_path, recipe, fold, images, [None, None])

    return folder_of


@pytest.mark.parametrize(("preset", "experiment", "name"), FOLDERS_OF_0_2_1)
def test_a_fold_that_0_2_1_finished_is_found(folder_of, tmp_path, preset, experiment, name):
    (tmp_path / name).mkdir()
    (tmp_path / name / WEIGHTS).touch()
    assert folder_of(preset, experiment).name == name, (
        "the preset's recipe, its dump (a new setting needs exclude_if) or an image's content digest changed"
    )


def test_a_newer_method_keeps_a_finished_fold_but_resumes_no_unfinished_one(folder_of, tmp_path, monkeypatch):
    preset, experiment, name = FOLDERS_OF_0_2_1[0]
    monkeypatch.setattr(imaging, "METHOD_VERSION", 99)
    (tmp_path / name).mkdir()
    assert folder_of(preset, experiment).name != name
    (tmp_path / name / WEIGHTS).touch()
    assert folder_of(preset, experiment).name == name
