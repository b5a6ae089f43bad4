"""The columns of `images` that come straight from a photograph's maps."""

from typing import Any

import cv2

from retina_core.imaging.maps import Maps


def sourced(column: str, **candidates: Any) -> dict[str, Any]:
    """The first value that is known, and where it came from."""
    source = next((source for source, value in candidates.items() if value is not None), None)
    return {column: candidates[source], f"{column}_source": source} if source else {}


def map_values(maps: Maps) -> dict[str, Any]:
    """Status, quality, landmarks in the photograph's pixels, eye and uncertainty. Nulls are left out."""
    numbers = {"quality": maps.quality}
    if not maps.ungradable:
        numbers |= _landmarks(maps) | _uncertainty(maps)
    values = {name: float(number) for name, number in numbers.items() if number is not None}
    if maps.ungradable:
        return values | {"status": "ungradable", "reason": maps.ungradable}
    return values | {"status": "ok"} | sourced("eye", inferred=maps.eye)


def _landmarks(maps: Maps) -> dict[str, float]:
    values = {}
    if maps.disc:
        values["disc_x_px"], values["disc_y_px"] = maps.frame.point_to_photograph(maps.disc.x, maps.disc.y)
        values["disc_diameter_px"] = maps.disc.diameter / maps.frame.scale
    if maps.fovea:
        values["fovea_x_px"], values["fovea_y_px"] = maps.frame.point_to_photograph(*maps.fovea)
    return values


def _uncertainty(maps: Maps) -> dict[str, float]:
    vessel = (maps.vessel >= 0.5).view("uint8")
    if maps.aleatoric is None or maps.epistemic is None or not vessel.any():
        return {}
    aleatoric, epistemic = (cv2.mean(variance, vessel)[0] for variance in (maps.aleatoric, maps.epistemic))
    return {"uncertainty": aleatoric + epistemic, "epistemic_uncertainty": epistemic}
