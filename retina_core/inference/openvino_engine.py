"""Running an exported graph on the CPU, without torch. Import OpenVINO from here and nowhere else."""

import sys
from contextlib import suppress
from pathlib import Path

import numpy as np

from retina_core.digests import checksum
from retina_core.errors import RetinaError
from retina_core.inference.compiled_graphs import cached_path, keep_compiled, read_compiled
from retina_core.inference.known_answer import answer_of, check_answer, drawn_picture
from retina_core.inference.tiling import Layers
from retina_core.networks.card import graph_path, weights_checksum

# OpenVINO reports usage over the network unless this package cannot be imported.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]

import openvino  # noqa: E402

OPTIONS: dict[str, object] = {
    "NUM_STREAMS": 1,
    # Pinned, every worker would choose the same core.
    "ENABLE_CPU_PINNING": False,
    # Left alone, what is not int8 would be bfloat16 on some processors, and results would differ.
    "INFERENCE_PRECISION_HINT": "f32",
}


class OpenVinoEngine:
    """One picture at a time: give each thread or process its own."""

    name = "openvino-int8"

    def __init__(self, weights: Path, *, threads: int = 1) -> None:
        core = openvino.Core()
        graph = [graph_path(weights).with_suffix(suffix).read_bytes() for suffix in (".xml", ".bin")]
        model = core.read_model(*graph)
        if model.get_rt_info("weights_sha256").astype(str) != weights_checksum(weights):
            raise RetinaError(
                f"{graph_path(weights)} was exported from other weights. Delete it or export again."
            )
        self.layers = model.get_rt_info("layers").astype(str).split(",")
        self.multiple_px = model.get_rt_info("multiple_px").astype(int)
        self.halo_px: int | None = model.get_rt_info("halo_px").astype(int) or None
        options = OPTIONS | {"INFERENCE_NUM_THREADS": threads}
        self.request = _compiled(core, model, options, list(map(checksum, graph))).create_infer_request()
        self._model = model

    def prove(self) -> None:
        """Raises `WrongAnswer` where int8 does not work, as is reported of some ARM processors."""
        if self._model.has_rt_info("known_answer"):
            known = np.array(self._model.get_rt_info("known_answer").astype(str).split(","), float)
        else:
            known = _answer_in_floats(self._model)
        check_answer(self.name, answer_of(self(*drawn_picture(self.multiple_px))["vessel"]), known)

    def __call__(self, rgb: np.ndarray, fov: np.ndarray) -> Layers:
        outputs = self.request.infer([rgb[None], fov.view(np.uint8)[None]], share_inputs=True)
        return {name: layer[0] for name, layer in zip(self.layers, outputs.to_tuple(), strict=True)}


def _compiled(
    core: openvino.Core, model: openvino.Model, options: dict[str, object], checksums: list[str]
) -> openvino.CompiledModel:
    path = cached_path(checksums, options, openvino.get_version())
    if stored := path and read_compiled(path):
        with suppress(RuntimeError):
            return core.import_model(stored, "CPU", options)
    compiled = core.compile_model(model, "CPU", options)
    if path:
        with suppress(RuntimeError):
            keep_compiled(path, compiled.export_model().getvalue())
    return compiled


def record_known_answer(model: openvino.Model) -> None:
    """Store in a finished graph what it must give on the test picture, which spares each start 0.6 s."""
    model.set_rt_info(",".join(f"{value:.3f}" for value in _answer_in_floats(model)), "known_answer")


def _answer_in_floats(model: openvino.Model) -> np.ndarray:
    """With each quantiser spelt out as arithmetic, OpenVINO uses none of its int8 kernels."""
    ops, model = openvino.opset13, model.clone()
    for node in model.get_ordered_ops():
        if node.get_type_name() == "FakeQuantize":
            values, low, high, bottom, top = node.input_values()
            steps = ops.constant(np.float32(node.get_attributes()["levels"] - 1))
            share = ops.subtract(ops.minimum(ops.maximum(values, low), high), low) / ops.subtract(high, low)
            counts = ops.add(ops.round(share * steps) * (ops.subtract(top, bottom) / steps), bottom)
            node.output(0).replace(counts.output(0))
    rgb, fov = drawn_picture(model.get_rt_info("multiple_px").astype(int))
    compiled = openvino.Core().compile_model(model, "CPU", OPTIONS | {"INFERENCE_NUM_THREADS": 1})
    outputs = compiled([rgb[None], fov.view(np.uint8)[None]]).to_tuple()
    return answer_of(outputs[model.get_rt_info("layers").astype(str).split(",").index("vessel")][0])
