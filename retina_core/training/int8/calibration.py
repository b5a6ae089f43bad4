"""What flows through a float32 graph on sample pictures: each channel's range, and each filter's input."""

import math
from dataclasses import dataclass, field
from itertools import groupby

import numpy as np

from retina_core.inference.openvino_engine import OPTIONS, openvino
from retina_core.training.int8.nodes import Node, ops, source

PATCHES_PER_PICTURE = 2000
GROUP_CHANNELS = 64
"""Covariances are kept within groups of so many channels, which bounds their memory."""


@dataclass
class Patches:
    """Running moments of what a convolution's filters see, in the order of their flattened weights."""

    count: int = 0
    sums: list[np.ndarray] = field(default_factory=list)
    products: list[np.ndarray] = field(default_factory=list)

    def add(self, patches: np.ndarray) -> None:
        """`patches` is (channels, pixels of the kernel, places)."""
        starts = range(0, len(patches), GROUP_CHANNELS)
        groups = [patches[start : start + GROUP_CHANNELS].reshape(-1, patches.shape[2]) for start in starts]
        if not self.count:
            self.sums = [np.zeros(len(group)) for group in groups]
            self.products = [np.zeros((len(group),) * 2, np.float32) for group in groups]
        self.count += patches.shape[2]
        for group, total, product in zip(groups, self.sums, self.products, strict=True):
            total += group.sum(axis=1)
            product += group @ group.T

    @property
    def mean(self) -> np.ndarray:
        return np.concatenate(self.sums) / self.count

    def covariances(self) -> list[np.ndarray]:
        pairs = zip(self.sums, self.products, strict=True)
        return [product / self.count - np.outer(total, total) / self.count**2 for total, product in pairs]


@dataclass(frozen=True)
class Calibration:
    """Both are by the node's friendly name."""

    ranges: dict[str, np.ndarray]
    """(2, channels): the lowest and the highest value."""
    patches: dict[str, Patches]


def calibrate(
    model: openvino.Model, tensors: list[Node], filters: list[Node], inputs: list[list[np.ndarray]]
) -> Calibration:
    """Run `model` on `inputs`, and watch the outputs of `tensors` and the inputs of `filters`."""
    ranged, filtered = ([node.get_friendly_name() for node in nodes] for nodes in (tensors, filters))
    found = Calibration({}, {name: Patches() for name in filtered})
    for shapes, alike in groupby(sorted(inputs, key=_shapes), _shapes):
        probe = _probe(model, shapes, ranged, filtered)
        request = openvino.Core().compile_model(probe, "CPU", OPTIONS).create_infer_request()
        for arrays in alike:
            outputs = request.infer(arrays, share_outputs=True).to_tuple()
            for name, extremes in zip(ranged, outputs[: len(ranged)], strict=True):
                seen = np.concatenate([found.ranges.get(name, extremes), extremes])
                found.ranges[name] = np.stack([seen.min(axis=0), seen.max(axis=0)])
            for name, patches in zip(filtered, outputs[len(ranged) :], strict=True):
                found.patches[name].add(patches.swapaxes(0, 1))
    return found


def _shapes(arrays: list[np.ndarray]) -> list[tuple[int, ...]]:
    return [array.shape for array in arrays]


def _probe(
    model: openvino.Model, shapes: list[tuple[int, ...]], ranged: list[str], filtered: list[str]
) -> openvino.Model:
    """A graph that gives the statistics alone, since all the tensors together may not fit in memory."""
    model = model.clone()
    model.reshape({index: list(shape) for index, shape in enumerate(shapes)})
    nodes = {node.get_friendly_name(): node for node in model.get_ops()}
    extremes = [
        ops.concat([reduce(nodes[name].output(0), [2, 3]) for reduce in (ops.reduce_min, ops.reduce_max)], 0)
        for name in ranged
    ]
    return openvino.Model([*extremes, *(_patches(nodes[name]) for name in filtered)], model.get_parameters())


def _patches(convolution: Node) -> Node:
    """(pixels of the kernel, channels, places), from a grid of places."""
    _, channels, height, width = convolution.get_input_shape(0)
    kernel = list(source(convolution, 1).get_output_shape(0))[2:]
    # An odd stride meets every phase of the enlarged maps.
    stride = int(math.sqrt(height * width / PATCHES_PER_PICTURE)) | 1
    gaps = convolution.get_attributes()["dilations"]
    patches = ops.extract_image_patches(convolution.input_value(0), kernel, [stride] * 2, gaps, "same_upper")
    return ops.reshape(patches, [math.prod(kernel), channels, -1], special_zero=False)
