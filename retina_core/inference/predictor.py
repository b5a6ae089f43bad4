"""From a framed photograph to its maps, landmarks and quality."""

import ctypes
from pathlib import Path

from retina_core.config import EngineName
from retina_core.errors import RetinaError
from retina_core.imaging.frame import View
from retina_core.imaging.maps import Maps
from retina_core.inference.batching import Batched
from retina_core.inference.enhance import enhance
from retina_core.inference.landmarks import find_disc, find_fovea, infer_eye
from retina_core.inference.mirroring import Mirrored
from retina_core.inference.quality import photograph_quality, why_ungradable
from retina_core.inference.tiling import CLASS_LAYERS, Engine, run_in_tiles
from retina_core.networks.card import SHIPPED_WEIGHTS, graph_path, read_card


class Predictor:
    """A model in an engine.

    `auto` is torch on a GPU, and on the CPU the exported graph where the weights have one. With
    `mc_samples`, uncertainty comes from that many passes with dropout, in torch. `flips` averages the
    maps of the four mirror images. On a GPU, up to `batch` threads that predict at once share a pass.
    """

    def __init__(
        self,
        weights: Path | None = None,
        *,
        engine: EngineName = "auto",
        threads: int = 1,
        mc_samples: int = 0,
        flips: bool = False,
        batch: int = 1,
    ) -> None:
        weights = weights or SHIPPED_WEIGHTS
        self.card = read_card(weights)
        self.engine = _open_engine(weights, engine, threads, mc_samples, batch)
        if flips:
            self.engine = Mirrored(self.engine)
        self.engine_name = self.engine.name
        self.working_size_px = self.card.field_diameter_px

    def predict(self, view: View) -> Maps:
        layers = run_in_tiles(self.engine, enhance(view.rgb, self.card.recipe.preprocessing), view.fov)
        learnt, vessel = self.card.learnt, layers["vessel"]
        unfounded = "artery" in layers and (view.grey or "artery_vein" not in learnt)
        artery, vein, aleatoric, epistemic = (None if unfounded else layers.get(n) for n in CLASS_LAYERS)
        ungradable = why_ungradable(view.fov, vessel, layers["fundus"] if "fundus" in learnt else None)
        disc = find_disc(layers["disc"], view.fov) if "disc" in learnt and not ungradable else None
        fovea = find_fovea(layers["fovea"], view.fov) if "fovea" in learnt and not ungradable else None
        return Maps(
            *(view.frame, view.fov, vessel, artery, vein, aleatoric, epistemic),
            disc=disc,
            fovea=fovea,
            quality=photograph_quality(view.rgb, view.fov, vessel),
            eye=infer_eye(disc, fovea),
            ungradable=ungradable,
        )


def has_cuda() -> bool:
    """Whether torch can use a GPU. Asks for the driver first, since importing torch takes seconds."""
    for driver in ("libcuda.so.1", "nvcuda.dll"):
        try:
            ctypes.CDLL(driver)
        except OSError:
            continue
        import torch

        return torch.cuda.is_available()
    return False


def _open_engine(weights: Path, name: EngineName, threads: int, mc_samples: int, batch: int) -> Engine:
    compiled = graph_path(weights).exists() and not mc_samples
    if name == "openvino" and not compiled:
        raise RetinaError(
            f"The openvino engine needs the exported graph {graph_path(weights)}, and mc_samples of 0. "
            "Set engine to auto or torch."
        )
    if name == "openvino" or (name == "auto" and compiled and not has_cuda()):
        from retina_core.inference.openvino_engine import OpenVinoEngine

        return OpenVinoEngine(weights, threads=threads)
    from retina_core.inference.torch_engine import TorchEngine

    engine = TorchEngine(weights, threads=threads, mc_samples=mc_samples)
    # Dropout passes fill batches of their own.
    return Batched(engine, batch) if batch > 1 and engine.name.endswith("cuda") and not mc_samples else engine
