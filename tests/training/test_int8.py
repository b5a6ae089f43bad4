import numpy as np
import pytest

from retina_core.inference.openvino_engine import OPTIONS, openvino
from retina_core.training.int8.calibration import calibrate
from retina_core.training.int8.nodes import convolutions, ops
from retina_core.training.int8.quantise import quantise
from retina_core.training.int8.rounding import round_weights

RANDOM = np.random.default_rng(0)


def convolve(node, weights):
    padding = [weights.shape[2] // 2] * 2
    return ops.convolution(node, weights.astype(np.float32), [1, 1], padding, padding, [1, 1])


def run(model, picture):
    return openvino.Core().compile_model(model, "CPU", OPTIONS)(picture)[0]


def test_rounding_fits_seven_bits_and_beats_the_nearest_numbers_on_related_inputs():
    inputs = RANDOM.normal(size=(40, 6)) @ RANDOM.normal(size=(6, 2000)) + RANDOM.normal(0, 0.1, (40, 2000))
    weights = RANDOM.normal(size=(16, 40))
    whole, steps = round_weights(weights, [np.cov(inputs[:24]), np.cov(inputs[24:])])
    ours, nearest = (((each * steps - weights) @ inputs).std() for each in (whole, np.rint(weights / steps)))
    assert np.abs(whole).max() == 63 and ours < 0.7 * nearest


def test_calibration_finds_ranges_and_orders_patches_as_the_weights_are():
    picture = ops.parameter([1, 2, -1, -1], np.float32)
    lifted = ops.relu(picture)
    model = openvino.Model([convolve(lifted, np.ones((1, 2, 3, 3)))], [picture])
    ramp = np.tile(np.arange(400, dtype=np.float32), (400, 1))
    inputs = [[np.stack([ramp, ramp.T + 1000])[None]], [np.full((1, 2, 8, 8), 1500, np.float32)]]
    (ranges,) = calibrate(model, [lifted], [], inputs).ranges.values()
    assert ranges.tolist() == [[0, 1000], [1500, 1500]]
    (patches,) = calibrate(model, [], convolutions(model), inputs[:1]).patches.values()
    across, down = patches.mean.reshape(2, 3, 3)
    assert np.diff(across, axis=1) == pytest.approx(1) and np.diff(down, axis=0) == pytest.approx(1)


def test_a_faint_channel_beside_a_strong_one_keeps_its_detail():
    picture, gains = ops.parameter([1, 4, -1, -1], np.float32), np.array([1000, 1, 1, 1])
    hidden = ops.relu(convolve(picture, RANDOM.normal(size=(4, 4, 3, 3)) * gains[:, None, None, None]))
    model = openvino.Model([convolve(hidden, (np.eye(4) / gains)[..., None, None])], [picture])
    values = RANDOM.random((1, 4, 64, 64), np.float32) - 0.5
    exact = run(model, values)
    quantise(model, [[values]])
    assert 0 < np.abs(run(model, values) - exact).mean() < 0.02 * exact.std()
