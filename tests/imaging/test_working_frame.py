import io

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from retina_core.errors import RetinaError
from retina_core.imaging import METHOD_VERSION
from retina_core.imaging.frame import Frame
from retina_core.imaging.photograph import Photograph, read_photograph
from retina_core.imaging.view import view_photograph


def spot(shape, x, y, sigma):
    rows, columns = np.indices(shape, np.float32)
    return np.exp(-((columns - x) ** 2 + (rows - y) ** 2) / np.float32(2 * sigma**2))


def centroid(weights):
    moments = cv2.moments(weights.astype(np.float32))
    return moments["m10"] / moments["m00"], moments["m01"] / moments["m00"]


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(
    scale=st.floats(0.25, 2.5) | st.sampled_from([0.5, 1, 1.001, 0.999, 2]),
    left=st.integers(-40, 40) | st.floats(-40, 40),
    top=st.integers(-40, 40),
)
def test_arrays_move_as_points_do(scale, left, top):
    frame = Frame((301, 333), (round(330 * scale), round(350 * scale)), scale, left, top)
    framed = frame.to_frame(spot((301, 333), 251.3, 220.6, 8))
    back = frame.to_photograph(framed)
    assert (framed.shape, back.shape) == (frame.shape, (301, 333))
    assert centroid(framed) == pytest.approx(frame.point_to_frame(251.3, 220.6), abs=0.06)
    assert centroid(back) == pytest.approx((251.3, 220.6), abs=0.06)


def test_reducing_does_not_alias():
    stripes = np.tile(np.float32([0, 1]), (400, 200))
    assert np.abs(Frame((400, 400), (64, 64), 0.23, 10, 10).to_frame(stripes) - 0.5).max() < 0.12


@pytest.mark.parametrize("orientation", [1, 3, 6])
@pytest.mark.parametrize(("shape", "radius"), [((1200, 1400), 580), ((1203, 1405), 580), ((1200, 1400), 200)])
def test_reduced_decoding_keeps_the_geometry(shape, radius, orientation):
    field = np.hypot(*(np.indices(shape) - np.array([610, 720])[:, None, None])) < radius
    rgb = np.dstack([160 * field, 200 * spot(shape, 800.4, 555.7, 9), 30 * field]).astype(np.uint8)
    exif, stream = Image.Exif(), io.BytesIO()
    exif[274] = orientation
    Image.fromarray(rgb).save(stream, "JPEG", quality=100, subsampling=0, exif=exif)
    reduced, full = (read_photograph(stream.getvalue(), working_size_px=size) for size in (256, None))
    assert reduced.shape == full.shape == full.rgb.shape[:2]
    assert reduced.reduction == (4 if orientation == 1 or shape[0] == 1200 else 1)
    view = view_photograph(reduced, 256)
    assert 256 / view.frame.scale == pytest.approx(2 * radius, rel=0.005)
    found = view.frame.point_to_photograph(*centroid(view.rgb[..., 1].clip(5) - 5))
    assert found == pytest.approx(centroid(full.rgb[..., 1].clip(5) - 5), abs=0.15)
    # A small field needs the detail that reduced decoding drops.
    assert cv2.absdiff(view.rgb, view.frame.to_frame(full.rgb))[view.fov].mean() < 0.5


def test_no_working_size_keeps_the_pixels(small):
    view = view_photograph(Photograph.from_array(small), None)
    assert view.frame == Frame.whole(small.shape[:2])
    np.testing.assert_array_equal(view.rgb, small)


def test_a_given_mask_is_used(small):
    mask = np.hypot(*(np.indices(small.shape[:2]) - 140)) < 100
    view = view_photograph(Photograph.from_array(small), 256, fov=mask)
    assert view.frame.shape == (256, 256)
    assert (view.frame.to_photograph(view.fov) != mask).mean() < 0.002
    with pytest.raises(RetinaError, match="mask of the photograph's size"):
        view_photograph(Photograph.from_array(small), 256, fov=mask[1:])


@pytest.mark.parametrize("tint", [(1, 1, 1), (0, 1, 0), (0.5, 1, 0.6), (0, 1, 1)])
def test_grey_and_red_free_photographs_become_grey(small, tint):
    stream = io.BytesIO()
    Image.fromarray((small[..., 1:2] * tint).astype(np.uint8)).save(stream, "JPEG", quality=90)
    view = view_photograph(read_photograph(stream.getvalue()), 256)
    assert view.grey
    assert not np.ptp(view.rgb, axis=2).any()
    assert cv2.absdiff(view.rgb[..., 0], view.frame.to_frame(small)[..., 1])[view.fov].mean() < 2


@pytest.mark.parametrize("scale", [0.9999, 0.73, 0.5, 0.41, 0.25, 0.17])
def test_a_reduced_picture_is_nearly_the_mean_of_areas(retina, scale):
    frame = Frame(retina.shape[:2], (192, 192), scale, 131, 150)
    off = frame.to_frame(retina) - frame.to_frame(retina.astype(np.float32))
    assert np.abs(off).mean() < 0.6 and np.percentile(np.abs(off), 99) < 3
    assert np.abs(off[-1]).mean() < 1 and np.abs(off[:, -1]).mean() < 1


def test_codes_are_enlarged_as_opencv_does_it():
    """Masks of earlier releases are told from edited ones by drawing them again."""
    rng = np.random.default_rng(0)
    codes = rng.integers(0, 5, (48, 64), np.uint8)
    for scale in (0.5, 1 / 3, 0.25, 0.2, 0.1, *rng.uniform(0.1, 0.5, 30)):
        wanted = cv2.resize(codes, None, fx=1 / scale, fy=1 / scale, interpolation=cv2.INTER_NEAREST)
        frame = Frame(wanted.shape, codes.shape, scale, 0, 0)
        np.testing.assert_array_equal(frame.to_photograph(codes, nearest=True), wanted)


def test_stored_result(retina):
    """If this fails, results have changed: raise imaging.METHOD_VERSION and store the new values."""
    view = view_photograph(Photograph.from_array(retina), 1024)
    assert not view.grey
    frame = view.frame
    assert (METHOD_VERSION, frame.shape, frame.left_px, frame.top_px) == (3, (1024, 1024), 9, 8)
    assert (1024 / frame.scale, view.fov.mean(), view.rgb.mean()) == pytest.approx(
        (1390.73, 0.78520, 91.676), rel=2e-4
    )
