"""From a framed photograph to its maps, landmarks and quality."""

from dataclasses import replace
from pathlib import Path

from retina_core.config import EngineName
from retina_core.imaging.frame import View
from retina_core.imaging.maps import Disc, Maps
from retina_core.imaging.plausibility import why_not_one_field
from retina_core.inference.disc_outlines import eye_from_vessels, find_outlines
from retina_core.inference.engines import open_engine
from retina_core.inference.enhance import enhance
from retina_core.inference.gradability import why_no_fundus, why_no_vessels
from retina_core.inference.halves import has_one_sided_classes
from retina_core.inference.landmarks import find_disc, find_fovea, infer_eye, is_plausible, landmark_flags
from retina_core.inference.mirroring import Mirrored
from retina_core.inference.quality import graded
from retina_core.inference.tiling import CLASS_LAYERS, Layers, class_cell_px, pixel_maps, run_engine
from retina_core.inference.visible import find_visible
from retina_core.networks.card import SHIPPED_WEIGHTS, read_card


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
        self.engine = open_engine(weights, engine, threads, mc_samples, batch)
        if flips:
            self.engine = Mirrored(self.engine)
        self.engine_name = self.engine.name
        self.working_size_px = self.card.field_diameter_px

    def predict(self, view: View) -> Maps:
        layers = run_engine(self.engine, enhance(view.rgb, self.card.recipe.preprocessing), view.fov)
        return read_layers(layers, view, self.card.learnt)


def read_layers(layers: Layers, view: View, learnt: tuple[str, ...]) -> Maps:
    """What a network's layers say of a view. Outputs that it has not `learnt` mean nothing."""
    maps = _vessel_maps(layers, view, learnt)
    disc = find_disc(layers["disc"], view.fov) if "disc" in learnt else None
    cropped = why_not_one_field(view, disc, layers["disc"]) if disc else None
    if reason := why_no_fundus(layers, view, learnt) or cropped:
        return replace(maps, ungradable=reason)
    maps = graded(_with_landmarks(maps, disc, layers, learnt), view.rgb)
    return replace(maps, ungradable=None if maps.rejected else why_no_vessels(maps))


def _vessel_maps(layers: Layers, view: View, learnt: tuple[str, ...]) -> Maps:
    unfounded = "artery" in layers and (view.grey or "artery_vein" not in learnt)
    visible = find_visible(layers["visible"], view.fov) if "visible" in learnt else None
    arrays = pixel_maps(layers, view.fov if visible is None else visible, () if unfounded else CLASS_LAYERS)
    return Maps(view.frame, view.fov, visible=visible, class_cell_px=class_cell_px(layers), **arrays)  # type: ignore[arg-type]


def _with_landmarks(maps: Maps, disc: Disc | None, layers: Layers, learnt: tuple[str, ...]) -> Maps:
    fovea = find_fovea(layers["fovea"], maps.fov) if "fovea" in learnt else None
    implausible = bool(disc and fovea and not is_plausible(disc, fovea))
    fovea = None if implausible else fovea
    maps = replace(maps, disc=disc, fovea=fovea, eye=infer_eye(disc, fovea))
    flags = landmark_flags(maps) | {
        "fovea_implausible": implausible,
        "classes_one_sided": has_one_sided_classes(maps),
    }
    maps = replace(maps, flags=tuple(name for name, holds in flags.items() if holds))
    if disc is None or flags["disc_cut"] or "disc_stage" not in learnt:
        return maps
    rim, cup = find_outlines(layers, disc)
    eye = maps.eye if fovea or rim is None else eye_from_vessels(layers)
    return replace(maps, disc_outline=rim, cup_outline=cup, eye=eye)
