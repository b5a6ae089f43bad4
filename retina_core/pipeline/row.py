"""The columns of `images` that are no vessel measure, and why some are null."""

from collections.abc import Iterator, Mapping
from typing import Any

import cv2

from retina_core.imaging.maps import Maps
from retina_core.pipeline.facts import Facts


def sourced(column: str, **candidates: Any) -> dict[str, Any]:
    """The first value that is known, and where it came from."""
    source = next((source for source, value in candidates.items() if value is not None), None)
    return {column: candidates[source], f"{column}_source": source} if source else {}


def fact_values(facts: Facts) -> dict[str, Any]:
    return {
        "image_height_px": facts.height_px,
        "image_width_px": facts.width_px,
        "field_shape": facts.field_shape,
        "field_share": facts.field_share,
        "engine": facts.engine,
        **sourced("camera", dicom=facts.camera, guess=_guessed_camera(facts)),
    }


def _guessed_camera(facts: Facts) -> str | None:
    """The same for a picture that was turned on its side."""
    if facts.unframed:
        return None
    short, long = sorted((facts.height_px, facts.width_px))
    shape = "" if facts.field_shape in (None, "none") else f" {facts.field_shape}"
    return f"guess: {long}x{short}{shape}"


def map_values(maps: Maps) -> dict[str, Any]:
    """Status, quality, landmarks in the photograph's pixels, eye and uncertainty. Nulls are left out."""
    reason = maps.ungradable or maps.rejected
    numbers = {"quality": maps.quality} | ({} if reason else landmarks(maps) | _uncertainty(maps))
    words = {"reason": reason, "quality_grade": maps.quality_grade, "flags": ";".join(maps.flags)}
    return (
        {"status": "ungradable" if reason else "ok"}
        | {name: float(number) for name, number in numbers.items() if number is not None}
        | {name: text for name, text in words.items() if text}
        | sourced("eye", inferred=None if reason else maps.eye)
    )


def null_reasons(row: Mapping[str, Any]) -> str | None:
    """An `ok` row's `null_reasons`: those of landmarks, eye and uncertainty, then the measures' own."""
    return "; ".join(filter(None, [*_causes(row), row.get("null_reasons")])) or None


def _causes(row: Mapping[str, Any]) -> Iterator[str]:
    def lacks(column: str) -> bool:
        return row.get(column) is None

    if lacks("engine"):
        yield "quality*, *uncertainty: a mask does not show them"
        given = {"disc_x_px": "disc_*", "fovea_x_px": "fovea_*", "eye": "eye"}
        yield from (f"{label}: not in the sheet" for column, label in given.items() if lacks(column))
        return
    if lacks("disc_x_px"):
        yield "disc_*: no optic disc was found"
    if lacks("fovea_x_px"):
        yield "fovea_*: no fovea was found"
    if lacks("eye"):
        yield "eye: not given, and no disc and fovea lie side by side to infer it from"
    if lacks("uncertainty"):
        yield "*uncertainty: it is that of arteries and veins, and there are none"


def landmarks(maps: Maps) -> dict[str, float]:
    values = {}
    if maps.disc:
        values["disc_x_px"], values["disc_y_px"] = maps.frame.point_to_photograph(maps.disc.x, maps.disc.y)
        values["disc_diameter_px"] = maps.disc.diameter / maps.frame.scale
    if maps.fovea:
        values["fovea_x_px"], values["fovea_y_px"] = maps.frame.point_to_photograph(*maps.fovea)
    return values


def _uncertainty(maps: Maps) -> dict[str, float]:
    vessel = (maps.vessel >= 0.5).view("uint8")
    if maps.aleatoric is None or maps.epistemic is None or not (count := cv2.countNonZero(vessel)):
        return {}
    # Under a mask, this sum is several times faster than `cv2.mean`.
    aleatoric, epistemic = (
        cv2.norm(variance, cv2.NORM_L1, vessel) / count for variance in (maps.aleatoric, maps.epistemic)
    )
    return {"uncertainty": aleatoric + epistemic, "epistemic_uncertainty": epistemic}
