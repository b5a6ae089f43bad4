import numpy as np
import pytest
from PIL import Image

from retina_core.datasets.manifest import verify_records
from retina_core.datasets.own import read_labelled_sheet
from retina_core.datasets.registry import read_example
from retina_core.errors import RetinaError


@pytest.fixture
def read(tmp_path):
    for index, name in enumerate(["a.png", "b.png"]):
        Image.new("RGB", (96, 64), (200, 90 + index, 40)).save(tmp_path / name)
    Image.fromarray(np.eye(64, 96, dtype="u1")).save(tmp_path / "v.png")
    Image.new("L", (70, 70)).save(tmp_path / "other.png")

    def read(text):
        (tmp_path / "labels.csv").write_text(text)
        return read_labelled_sheet("own", tmp_path / "labels.csv")

    return read


def test_a_partly_labelled_sheet(read):
    first, second = read(
        "Image ID;Path;Vessel path;Split;fovea_x_px;fovea_y_px\n"
        "007;a.png;v.png;Training;;\nNA;b.png;NA;val;3,5;4\n"
    )
    assert (first.image_id, first.split, read_example(first).vessel.sum()) == ("007", "train", 64)
    assert (second.image_id, second.split, second.vessel, second.fovea) == (
        "NA",
        "validation",
        None,
        (3.5, 4),
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("path\na.png", "gives no labels"),
        ("path,vessel_path\na.png,gone.png", r"line 2: there is no file .*gone\.png"),
        ("path,vessel_path\na.png,v.png\na.png,v.png", r"line 3: 'a\.png' is listed twice"),
        ("path,vessel_path,split\na.png,v.png,trian", "split is 'trian'"),
        ("path,vessel_path,split\na.png,v.png,train\nb.png,v.png,", "line 3: split is empty"),
        ("path,vessel_path,split,subject\na.png,v.png,train,1\nb.png,v.png,test,1", "in two splits"),
        ("path,disc_x_px\na.png,4", "give all of disc_x_px, disc_y_px, disc_diameter_px"),
        ("path,vessel_path,subject\na.png,v.png,1\nb.png,v.png,", "line 3: subject is empty"),
    ],
)
def test_a_bad_sheet_is_refused_with_its_line(read, text, message):
    with pytest.raises(RetinaError, match=message):
        read(text)


def test_a_label_of_another_size_is_named(read):
    with pytest.raises(RetinaError, match=r"other\.png is 70×70 px, but its photograph .* is 96×64"):
        read_example(read("path,vessel_path\na.png,other.png")[0])


def test_one_photograph_under_two_ids_is_refused(read):
    with pytest.raises(RetinaError, match="the same photograph"):
        verify_records(read("image_id,path,vessel_path\n1,a.png,v.png\n2,a.png,v.png"))


def test_a_public_photograph_is_recognised_under_any_name(read, data_dir):
    records = read(f"image_id,path,vessel_path\nmine,{data_dir}/DRIVE/training/images/21_training.tif,v.png")
    assert verify_records(records)[0].photograph == "drive/21"
