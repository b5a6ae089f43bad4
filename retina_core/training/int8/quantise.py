"""Rewriting a graph so that its convolutions work on integers.

Each channel of a tensor gets a step of its own, which the weights that read it take up. Whatever is not a
convolution or a copy stays in float32.
"""

import numpy as np

from retina_core.inference.openvino_engine import openvino
from retina_core.training.int8.calibration import Patches, calibrate
from retina_core.training.int8.nodes import (
    COPIES,
    Node,
    by_channel,
    convolutions,
    kind,
    ops,
    origin,
    readers,
    redirect,
    source,
)
from retina_core.training.int8.rounding import round_weights

LEAST_RANGE = 0.25
"""Of a tensor's median channel: one that the samples hardly stirred may yet wake on another camera."""
HEAD_FILTERS = 8
"""A 1×1 convolution with no more filters gives a map directly, so its rounding is not averaged away."""


def quantise(model: openvino.Model, inputs: list[list[np.ndarray]]) -> None:
    """Change `model` in place. Ranges and rounding suit `inputs`."""
    _pool_by_convolution(model)
    filters = convolutions(model)
    enlarged = [source(node) for node in model.get_ordered_ops() if kind(node) == "Interpolate"]
    read = [origin(source(node)) for node in filters]
    tensors = {n.get_friendly_name(): n for n in (*read, *(n for n in enlarged if kind(n) == "Relu"))}
    seen = calibrate(model, list(tensors.values()), filters, inputs)
    steps = {name: _count_in_steps(node, *seen.ranges[name]) for name, node in tensors.items()}
    for node, tensor in zip(filters, read, strict=True):
        _round_filters(node, steps[tensor.get_friendly_name()], seen.patches[node.get_friendly_name()])
    model.validate_nodes_and_infer_types()


def _pool_by_convolution(model: openvino.Model) -> None:
    """Averaging three channels of integers takes OpenVINO eight times as long as convolving them."""
    for pool in (source(node) for node in convolutions(model) if kind(source(node)) == "AvgPool"):
        kernel, channels = pool.get_attributes()["kernel"], pool.get_output_partial_shape(0)[1].get_length()
        weights = np.multiply.outer(np.eye(channels), np.full(kernel, 1 / np.prod(kernel))).astype(np.float32)
        redirect(readers(pool), ops.convolution(pool.input_value(0), weights, kernel, [0, 0], [0, 0], [1, 1]))


def _count_in_steps(node: Node, low: np.ndarray, high: np.ndarray) -> np.ndarray:
    """Make `node` give whole numbers to convolutions. Returns each channel's step."""
    reach = np.maximum(high, -low)
    # A picture's colours share its whole range, since another camera may be bright where these were dark.
    least = max(reach.max(), 1) if len(reach) == 3 else LEAST_RANGE * np.median(reach)
    bottom, top = (-128, 127) if low.min() < 0 else (0, 255)
    steps, before = np.maximum(reach, least + 1e-6) / top, readers(node)
    limits = map(by_channel, (bottom * steps, top * steps, bottom, top))
    _give_counts(before, ops.fake_quantize(node.output(0), *limits, 256), steps)
    return steps


def _give_counts(inputs: list[openvino.Input], counts: Node, steps: np.ndarray) -> None:
    for reader in inputs:
        node = reader.get_node()
        takes_counts = kind(node) in (*COPIES, "Convolution", "ShapeOf")
        redirect([reader], counts if takes_counts else ops.multiply(counts.output(0), by_channel(steps)))
        if kind(node) in COPIES:
            _give_counts(readers(node), node, steps)


def _round_filters(convolution: Node, steps: np.ndarray, patches: Patches) -> None:
    """Give it whole weights, and a bias that undoes the mean of their error."""
    shape, before = source(convolution, 1).get_data().shape, readers(convolution)
    steps = steps.repeat(shape[2] * shape[3]).astype(np.float64)
    left = source(convolution, 1).get_data().reshape(shape[0], -1) * steps
    covariances = patches.covariances()
    groups = np.split(steps, np.cumsum([len(group) for group in covariances])[:-1])
    covariances = [matrix / np.outer(step, step) for matrix, step in zip(covariances, groups, strict=True)]
    terms = []
    # A head's second term makes up for the rounding of its first.
    for _ in range(2 if shape[0] <= HEAD_FILTERS and shape[2] == 1 else 1):
        whole, size = round_weights(left, covariances)
        left = left - whole * size
        weights = ops.convert(ops.constant(whole.reshape(shape)), "f32")
        weights = ops.multiply(weights, size.astype(np.float32).reshape(-1, 1, 1, 1))
        terms.append(ops.convolution(convolution.input_value(0), weights, **convolution.get_attributes()))
    result = ops.add(terms[0], by_channel(left @ (patches.mean / steps)))
    redirect(before, ops.add(result, terms[1]) if terms[1:] else result)
