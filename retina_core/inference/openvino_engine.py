"""Running an exported graph on the CPU, without torch. Import OpenVINO from here and nowhere else."""

import sys
from pathlib import Path

import numpy as np

from retina_core.errors import RetinaError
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
        model = core.read_model(graph_path(weights))
        if model.get_rt_info("weights_sha256").astype(str) != weights_checksum(weights):
            raise RetinaError(
                f"{graph_path(weights)} was exported from other weights. Delete it or export again."
            )
        self.layers = model.get_rt_info("layers").astype(str).split(",")
        self.multiple_px = model.get_rt_info("multiple_px").astype(int)
        self.halo_px: int | None = model.get_rt_info("halo_px").astype(int) or None
        options = OPTIONS | {"INFERENCE_NUM_THREADS": threads}
        self.request = core.compile_model(model, "CPU", options).create_infer_request()

    def __call__(self, rgb: np.ndarray, fov: np.ndarray) -> Layers:
        outputs = self.request.infer([rgb[None], fov.view(np.uint8)[None]], share_inputs=True)
        return {name: layer[0] for name, layer in zip(self.layers, outputs.to_tuple(), strict=True)}
