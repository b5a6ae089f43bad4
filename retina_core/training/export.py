"""Exporting a network as an int8 OpenVINO graph, which runs on the CPU without torch."""

import logging
import warnings
from pathlib import Path

import numpy as np
import torch

from retina_core.files import atomic_path
from retina_core.inference.openvino_engine import openvino
from retina_core.inference.torch_engine import PicturesToMaps
from retina_core.networks.card import graph_path, weights_checksum
from retina_core.networks.weights import load_network
from retina_core.training.samples import Sample

CALIBRATION_SAMPLES = 16


def export_graph(weights: Path, samples: list[Sample]) -> None:
    """Write the graph beside the weights. Ranges for int8 come from `samples`: give training images."""
    network = load_network(weights)
    chosen = samples[:: max(len(samples) // CALIBRATION_SAMPLES, 1)]
    inputs = [_inputs(sample, network.multiple_px) for sample in chosen]
    module = PicturesToMaps(network).eval()
    example = tuple(torch.zeros(1, 128, 128, *rest, dtype=torch.uint8) for rest in ((3,), ()))
    with warnings.catch_warnings(action="ignore"), torch.no_grad():
        model = openvino.convert_model(module, example_input=example, input=[[1, -1, -1, 3], [1, -1, -1]])
        model = _quantise(model, inputs)
        layers = ",".join(module(*example))
    model.set_rt_info(layers, "layers")
    model.set_rt_info(weights_checksum(weights), "weights_sha256")
    model.set_rt_info(str(network.multiple_px), "multiple_px")
    model.set_rt_info(str(network.halo_px or 0), "halo_px")
    graph = graph_path(weights)
    with atomic_path(graph) as scratch:
        openvino.save_model(model, scratch, compress_to_fp16=False)
        scratch.with_suffix(".bin").replace(graph.with_suffix(".bin"))


def _inputs(sample: Sample, multiple_px: int) -> list[np.ndarray]:
    height, width = (side // multiple_px * multiple_px for side in sample.planes.shape[:2])
    return [array[None, :height, :width].copy() for array in (sample.rgb, sample.plane("fov") // 255)]


def _quantise(model: openvino.Model, inputs: list[list[np.ndarray]]) -> openvino.Model:
    """What comes before the first convolution and after the last ones stays in float32."""
    import nncf

    nncf.set_log_level(logging.ERROR)
    operations = model.get_ordered_ops()
    follows, leads = set(), set()
    for op in operations:
        if op.get_type_name().startswith("Convolution") or any(
            source.get_node().get_friendly_name() in follows for source in op.input_values()
        ):
            follows.add(op.get_friendly_name())
    for op in reversed(operations):
        if op.get_type_name().startswith("Convolution") or op.get_friendly_name() in leads:
            leads.add(op.get_friendly_name())
            leads.update(source.get_node().get_friendly_name() for source in op.input_values())
    outside = [op.get_friendly_name() for op in operations if op.get_friendly_name() not in follows & leads]
    return nncf.quantize(
        model,
        nncf.Dataset(inputs),
        subset_size=len(inputs),
        preset=nncf.QuantizationPreset.MIXED,
        ignored_scope=nncf.IgnoredScope(names=outside, validate=False),
        # Without this, 8-bit products overflow on processors that lack VNNI.
        advanced_parameters=nncf.AdvancedQuantizationParameters(overflow_fix=nncf.OverflowFix.ENABLE),
    )
