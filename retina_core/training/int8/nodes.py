"""Finding one's way in an OpenVINO graph."""

from typing import TypeAlias

import numpy as np

from retina_core.inference.openvino_engine import openvino

ops = openvino.opset13
Node: TypeAlias = openvino.Node
COPIES = ("MaxPool", "Interpolate")
"""Between our networks' convolutions these only copy values, so they can work on integers."""


def kind(node: Node) -> str:
    return node.get_type_name()


def source(node: Node, index: int = 0) -> Node:
    return node.input_value(index).get_node()


def readers(node: Node) -> list[openvino.Input]:
    return sorted(node.output(0).get_target_inputs(), key=lambda reader: reader.get_node().get_instance_id())


def origin(node: Node) -> Node:
    """The node that computed the values which `node` gives."""
    return origin(source(node)) if kind(node) in COPIES else node


def convolutions(model: openvino.Model) -> list[Node]:
    return [node for node in model.get_ordered_ops() if kind(node) == "Convolution"]


def by_channel(values: np.ndarray | float) -> Node:
    return ops.constant(np.asarray(values, np.float32).reshape(1, -1, 1, 1))


def redirect(inputs: list[openvino.Input], node: Node) -> None:
    for reader in inputs:
        reader.replace_source_output(node.output(0))
