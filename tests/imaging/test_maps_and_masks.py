import io
import json
from dataclasses import fields, replace
from pathlib import Path

import cv2
import numpy as np
import pytest
import tifffile
from PIL import Image

from retina_core.errors import RetinaError
from retina_core.imaging.frame import Frame
from retina_core.imaging.labels import read_classes, read_fov
from retina_core.imaging.mapfile import as_stored, read_maps, write_maps
from retina_core.imaging.maps import Disc, Maps
from retina_core.imaging.masks import (
    RITE_COLOURS,
    classify,
    mask_indices,
    mask_png,
    write_mask,
    write_visible_mask,
)


@pytest.fixture
def maps():
    vessel, share, doubt = np.random.default_rng(0).random((3, 64, 128), np.float32)
    vessel[0, :3] = 0.4999, 0.5, 0
    return Maps(
        Frame((150, 301), (64, 128), 0.4321, -2.0, 3.0),
        np.ones((64, 128), bool),
        *(vessel, vessel * share, vessel * (1 - share), doubt / 4, doubt / 400),
        disc=Disc(np.float32(20.5), 30.25, 10.0, 12.0, 45.0),
        fovea=(80.5, 31.0),
        quality=np.float32(0.75),
        eye="left",
    )


def test_exact_maps_come_back(maps, tmp_path):
    write_maps(tmp_path / "maps.tif", maps, exact=True)
    read = read_maps(tmp_path / "maps.tif")
    for field in fields(Maps):
        before, after = getattr(maps, field.name), getattr(read, field.name)
        assert (
            np.allclose(before, after, rtol=0, atol=1e-5)
            if isinstance(before, np.ndarray)
            else before == after
        )


def test_compact_maps_keep_each_vessel_pixel(maps, tmp_path):
    written = write_maps(tmp_path / "maps.tif", maps)
    read = read_maps(tmp_path / "maps.tif")
    np.testing.assert_array_equal(read.vessel >= 0.5, maps.vessel >= 0.5)
    assert np.abs(read.vessel - maps.vessel)[maps.vessel > 0.101].max() < 0.035
    assert np.abs(read.artery - maps.artery)[maps.vessel > 0.101].max() < 0.135
    assert not read.vein[maps.vessel < 0.099].any()
    for name, half_step in (("aleatoric", 0.018), ("epistemic", 0.006)):
        off = np.sqrt(getattr(read, name)) - np.sqrt(getattr(maps, name))
        assert np.abs(off)[maps.vessel >= 0.5].max() < half_step
    for name in ("vessel", "artery", "vein", "aleatoric", "epistemic", "fov"):
        np.testing.assert_array_equal(getattr(read, name), getattr(as_stored(maps), name))
        np.testing.assert_array_equal(getattr(read, name), getattr(written, name))
    np.testing.assert_allclose(tifffile.imread(tmp_path / "maps.tif")[0] / 255, read.vessel, atol=1e-6)


@pytest.fixture
def celled(maps):
    """Class and uncertainty are given for cells of 2 × 2 pixels."""
    cells = np.random.default_rng(1).random((2, 32, 64), np.float32)
    share, doubt = cells.repeat(2, axis=1).repeat(2, axis=2)
    classes = {"artery": share, "vein": 1 - share, "aleatoric": doubt / 4, "epistemic": doubt / 400}
    layers = {name: layer * maps.vessel for name, layer in classes.items()}
    return replace(maps, visible=maps.fov, class_cell_px=2, **layers)


def test_cells_keep_the_classes_and_the_mean_uncertainty(celled, tmp_path):
    written, on_vessel = write_maps(tmp_path / "maps.tif", celled), celled.vessel >= 0.5
    read = read_maps(tmp_path / "maps.tif")
    assert read.class_cell_px == 2
    np.testing.assert_array_equal(read.artery > read.vein, (celled.artery > celled.vein) & (read.vessel > 0))
    for name in ("aleatoric", "epistemic"):
        before, after = getattr(celled, name), getattr(read, name)
        np.testing.assert_array_equal(after, getattr(written, name))
        assert after[on_vessel].mean() == pytest.approx(before[on_vessel].mean(), rel=0.02)
        assert not after[~on_vessel].any()


def test_a_frame_that_whole_cells_do_not_fill_is_stored_by_pixel(celled):
    arrays = {name: value for name, value in vars(celled).items() if isinstance(value, np.ndarray)}
    odd = replace(celled, **{name: array[:63, :127].copy() for name, array in arrays.items()})
    np.testing.assert_array_equal(
        as_stored(odd).aleatoric, as_stored(replace(odd, class_cell_px=1)).aleatoric
    )


def test_each_page_is_a_picture_that_reads_as_the_manual_says(celled, tmp_path):
    read = write_maps(tmp_path / "maps.tif", celled)
    with tifffile.TiffFile(tmp_path / "maps.tif") as tiff:
        names = json.loads(tiff.pages.first.description)["pages"]
    page = dict(zip(names, tifffile.imread(tmp_path / "maps.tif") / 255, strict=True))
    on_vessel = page["vessel"] >= 0.5
    for kind in ("artery", "vein"):
        np.testing.assert_allclose(
            page[f"{kind}_given_vessel"] * page["vessel"], getattr(read, kind), atol=1e-6
        )
    for part in ("aleatoric", "epistemic"):
        np.testing.assert_allclose(
            (page[f"{part}_twice_sd"] / 2) ** 2 * on_vessel, getattr(read, part), atol=1e-6
        )
    assert page["fov"].all() and page["visible"].all()


@pytest.mark.parametrize("name", ["compact", "exact"])
def test_format_2_keeps_what_it_added(name):
    read = read_maps(Path(__file__).with_name("format_2") / f"{name}.tif")
    assert (read.visible.sum(), read.quality_grade, read.flags) == (7, "usable", ("hazy",))
    assert read.disc_outline.tolist() == [[0, 1], [1, 0], [2, 1]]


@pytest.mark.parametrize("folder", ["format_1", "format_2"])
@pytest.mark.parametrize("name", ["compact", "exact"])
def test_maps_of_earlier_formats_open_whole(folder, name):
    read, vessel = read_maps(Path(__file__).with_name(folder) / f"{name}.tif"), np.array([0, 0.6, 1, 1])
    for layer, share in {
        "vessel": 1,
        "artery": 0.8,
        "vein": 0.2,
        "aleatoric": 0.16,
        "epistemic": 0.04,
    }.items():
        assert getattr(read, layer)[0] == pytest.approx(share * vessel, rel=0.15)
    assert (read.frame, read.disc) == (Frame((4, 8), (2, 4), 0.5, 0, 0), Disc(1, 1, 2, 2, 0))
    assert (read.fovea, read.quality, read.eye) == ((3, 1), 0.75, "left")


def test_what_a_model_lacks_stays_none(maps, tmp_path):
    write_maps(tmp_path / "maps.tif", Maps(maps.frame, maps.fov, maps.vessel, ungradable="dark"))
    read = read_maps(tmp_path / "maps.tif")
    assert (read.artery, read.epistemic, read.disc, read.fovea, read.ungradable) == (*[None] * 4, "dark")


def test_other_files_are_refused(maps, tmp_path):
    path = tmp_path / "maps.tif"
    write_maps(path, maps)
    data = path.read_bytes()
    for broken in (b"", data[:100], data[: len(data) // 2]):
        path.write_bytes(broken)
        with pytest.raises(RetinaError, match="delete it"):
            read_maps(path)
    path.write_bytes(data.replace(b'_maps": 3', b'_maps": 9'))
    with pytest.raises(RetinaError, match=r"format 9.*upgrade"):
        read_maps(path)


def test_classes():
    vessel, artery, vein = np.float32(
        [[[0.4, 0.9, 0.6, 0.9, 0.9]], [[0.4, 0.8, 0.2, 0.55, 0.8]], [[0, 0.1, 0.4, 0.5, 0.85]]]
    )
    maps = Maps(Frame.whole((1, 5)), np.ones((1, 5), bool), vessel, artery, vein)
    assert np.vstack(classify(maps)).tolist() == [[0, 1, 1, 1, 1], [0, 1, 0, 1, 1], [0, 0, 1, 0, 1]]
    assert np.vstack(classify(replace(maps, artery=None, vein=None))).sum(axis=1).tolist() == [4, 0, 0]


@pytest.mark.parametrize("width", [400, 401])
@pytest.mark.parametrize("scale", [0.4, 1, 1.7])
def test_a_mask_has_the_photographs_size_and_rite_colours(tmp_path, width, scale):
    artery, vein = np.zeros((2, 300, width), np.float32)
    artery[100:120, 30:], vein[20:280, 200:230] = 1, 1
    frame = Frame((300, width), (round(330 * scale), round(420 * scale)), scale, 10, -15)
    layers = [frame.to_frame(layer) for layer in (np.maximum(artery, vein), artery, vein)]
    maps = Maps(frame, np.ones(frame.shape, bool), *layers)
    write_mask(tmp_path / "mask.png", maps)
    rgb = np.asarray(Image.open(io.BytesIO((tmp_path / "mask.png").read_bytes())).convert("RGB"))
    np.testing.assert_array_equal(cv2.imread(str(tmp_path / "mask.png"))[..., ::-1], rgb)
    assert rgb[[5, 110, 50, 110], [5, 50, 215, 215]].tolist() == [
        [0, 0, 0],
        [255, 0, 0],
        [0, 0, 255],
        [0, 255, 0],
    ]
    read = read_classes(tmp_path / "mask.png")
    assert (read.vessel != (artery + vein > 0)).sum() < 30
    assert (read.artery != (artery > 0)).sum() < 150
    write_mask(tmp_path / "mask.png", replace(maps, artery=None, vein=None))
    assert colours_in(tmp_path / "mask.png") == {(0, 0, 0), (255, 255, 255)}


@pytest.mark.parametrize("width", range(8, 17))
def test_packing_keeps_every_pixel_at_any_width(width):
    codes = np.random.default_rng(width).integers(0, 5, (9, width))
    for most in (3, 4):  # Undecided vessels need a longer palette.
        kept = codes * (codes <= most)
        vessel, artery, vein = np.float32([kept > 0, kept & 1, kept & 2]).clip(max=1)
        maps = Maps(Frame.whole(kept.shape), np.ones(kept.shape, bool), vessel, artery, vein)
        for drawn, wanted in ((maps, kept), (replace(maps, artery=None, vein=None), 4 * (kept > 0))):
            np.testing.assert_array_equal(mask_indices(drawn), wanted)
            with Image.open(io.BytesIO(mask_png(drawn))) as image:
                assert image.mode == "P"
                np.testing.assert_array_equal(image.convert("RGB"), RITE_COLOURS[wanted])


def colours_in(path):
    with Image.open(path) as image:
        return {colour for _, colour in image.convert("RGB").getcolors()}


def test_the_visible_retina_is_written_at_the_photographs_size(maps, tmp_path):
    frame, left = Frame((128, 256), (64, 128), 0.5, 0, 0), np.tile(np.arange(128) < 40, (64, 1))
    write_visible_mask(tmp_path / "visible.png", replace(maps, frame=frame, visible=left))
    np.testing.assert_array_equal(read_fov(tmp_path / "visible.png"), np.tile(np.arange(256) < 80, (128, 1)))
    assert colours_in(tmp_path / "visible.png") == {(0, 0, 0), (255, 255, 255)}


@pytest.mark.parametrize("exact", [False, True])
def test_the_visible_retina_the_grade_and_the_outlines_are_stored(maps, exact, tmp_path):
    visible, outline = maps.fov & (np.arange(maps.fov.shape[1]) < 70), np.array([[1.25, 2], [9, 2], [5, 8.5]])
    graded = {"quality_grade": "reject", "rejected": "too dark", "flags": ("dark", "inverted")}
    write_maps(
        tmp_path / "maps.tif", replace(maps, visible=visible, disc_outline=outline, **graded), exact=exact
    )
    back = read_maps(tmp_path / "maps.tif")
    assert np.array_equal(back.retina, visible) and np.array_equal(back.fov, maps.fov)
    assert np.array_equal(back.disc_outline, outline) and back.cup_outline is None
    assert {name: getattr(back, name) for name in graded} == graded
