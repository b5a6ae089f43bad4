from dataclasses import replace

import cv2
import numpy as np
import pytest
import skimage.data
import torch
from scipy.ndimage import map_coordinates

from retina_core.config.recipe import Augmentation, Preprocessing, Stage
from retina_core.datasets.example import Example
from retina_core.imaging.maps import Disc
from retina_core.training.camera import change_camera
from retina_core.training.jpeg import compress
from retina_core.training.patches import PatchSource
from retina_core.training.samples import load_samples, prepare_sample, save_samples

CPU = torch.device("cpu")
WILD = Augmentation(rotation_deg=180, scale=(0.7, 1.5), warp=0.02)


def stage(batch=8, patch_px=32, **more):
    return Stage(epochs=1, steps_per_epoch=1, batch=batch, patch_px=patch_px, learning_rate=1, **more)


@pytest.mark.parametrize("seed", range(3))
def test_a_patch_is_its_sample_at_the_points_that_it_names(lines, seed):
    torch.manual_seed(seed)
    samples = [replace(sample, fovea=(index, 0)) for index, sample in enumerate(lines)]
    batch = PatchSource(samples, CPU).draw(stage(), WILD)
    for points, vessel, fov, landmarks in zip(
        batch.points, batch.vessel, batch.fov, batch.landmarks, strict=True
    ):
        plane = samples[int(landmarks[5])].plane("vessel") / 255
        expected = map_coordinates(plane, points.flip(0).numpy(), order=1, mode="nearest")
        np.testing.assert_allclose(vessel[0], expected * fov[0].numpy(), atol=1e-4)


def test_a_whole_image_patch_holds_every_pixel_once(lines):
    torch.manual_seed(0)
    batch = PatchSource(lines[:1], CPU).draw(stage(patch_px=96, whole_image=True), Augmentation())
    assert batch.fov.sum((1, 2, 3)).tolist() == [64 * 72] * 8


def test_data_sets_are_drawn_equally_whatever_their_size(lines):
    torch.manual_seed(0)
    lone = replace(lines[0], dataset="lone", labels=("fundus",))
    other = replace(lines[0], dataset="other", labels=("vessel",))
    known = PatchSource([*lines, lone, other], CPU).draw(stage(4000, 2, non_fundus=0.2), Augmentation()).known
    assert known["fundus"].mean() == pytest.approx(0.8, abs=0.03)
    assert known["artery_vein"].mean() == pytest.approx(0.4, abs=0.03)


def test_camera_changes_leave_labels_and_keep_the_surround_black(lines):
    torch.manual_seed(0)
    batch = PatchSource(lines, CPU).draw(stage(32, 64), WILD)
    changed = change_camera(batch, 2)
    assert torch.equal(changed.vessel, batch.vessel) and (changed.fov <= batch.fov).all()
    assert changed.rgb.min() >= 0 and changed.rgb.max() <= 1 and not (changed.rgb * (1 - changed.fov)).any()
    assert (changed.rgb - batch.rgb).abs().mean() > 0.05


def test_simulated_jpeg_loses_about_what_the_real_codec_does(lines):
    torch.manual_seed(0)
    rgb = skimage.data.astronaut()[:128, 128:256]
    real = cv2.imdecode(cv2.imencode(".jpg", rgb[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 85])[1], 1)[..., ::-1]
    pictures = torch.tensor(rgb).permute(2, 0, 1).expand(16, -1, -1, -1) / 255
    batch = replace(PatchSource(lines, CPU).draw(stage(16), WILD), rgb=pictures, fov=torch.ones(16, 1, 1, 1))
    lost = (compress(batch, 1) - pictures).abs().mean().item() * 255
    assert lost == pytest.approx(np.abs(real.astype(int) - rgb).mean(), rel=0.25)


def test_labels_follow_the_photograph_into_its_frame_and_through_a_file(tmp_path):
    vessel = cv2.circle(np.zeros((1411, 1411), np.uint8), (500, 800), 60, 1, -1) > 0
    example = Example("own", "a/1", skimage.data.retina(), vessel=vessel, disc=Disc(500, 800, 120, 120))
    sample = prepare_sample(example, Preprocessing(working_size_px=256))
    moments = cv2.moments(sample.plane("vessel") / 255)
    assert sample.labels == ("vessel", "disc", "fundus")
    assert sample.disc[:2] == pytest.approx([moments[m] / moments["m00"] for m in ("m10", "m01")], abs=0.05)
    assert moments["m00"] == pytest.approx(np.pi * sample.disc[2] ** 2 / 4, rel=0.02)
    save_samples(tmp_path / "samples.zip", [sample])
    (loaded,) = load_samples(tmp_path / "samples.zip")
    assert np.array_equal(loaded.planes, sample.planes)
    assert replace(loaded, planes=None) == replace(sample, planes=None)
