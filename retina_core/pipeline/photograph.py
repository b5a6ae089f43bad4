"""The second half of the path: apply corrections, measure, and make the row."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from retina_core.corrections.apply import apply_corrections, summarise
from retina_core.corrections.kinds import Correction, MoveDisc, MoveFovea
from retina_core.imaging.frame import View
from retina_core.imaging.maps import Maps
from retina_core.imaging.plausibility import why_impossible_scale
from retina_core.measure.photograph import Measurements, measure_maps
from retina_core.pipeline.fingerprint import Given
from retina_core.pipeline.row import fact_values, map_values, null_reasons, sourced
from retina_core.pipeline.segmenting import Segmentation


@dataclass(frozen=True)
class Result:
    values: dict[str, Any]
    """The photograph's own columns of `images`. Nulls are left out."""
    maps: Maps | None = None
    """With the corrections made."""
    view: View | None = None
    measurements: Measurements | None = None
    """None unless the status is `ok`."""


def measure_photograph(found: Segmentation, given: Given, corrections: Sequence[Correction] = ()) -> Result:
    """A correction overrides what is `given`, that the file's own tags, and those the model."""
    facts, placed = found.facts, _given_landmarks(given)
    # A mask has no landmarks but the given ones, so they correct nothing.
    summary = summarise(corrections if given.mask_colours else [*placed, *corrections])
    maps = found.maps and apply_corrections(found.maps, [*placed, *corrections])
    eye = sourced("eye", review=summary.eye, sheet=given.eye, dicom=facts.eye)
    scale, impossible = _scale(
        maps, sheet=given.um_per_px, dicom=facts.um_per_px, config=given.default_um_per_px
    )
    values = fact_values(facts) | eye | scale | {"corrected": summary.corrected}
    if maps is None:
        return Result(_known(values | {"status": "ungradable", "reason": facts.unframed}))
    raised = {"eye_mismatch": eye and maps.eye and maps.eye != eye["eye"], "scale_impossible": impossible}
    flags = (*maps.flags, *(flag for flag, holds in raised.items() if holds))
    maps = replace(maps, flags=flags, rejected=None if given.measure_rejects else maps.rejected)
    values = map_values(maps) | values
    if values["status"] != "ok":
        return Result(_known(values), maps, found.view)
    maps = replace(maps, eye=values.get("eye"))
    rgb = found.view.rgb if found.view and not found.view.grey else None
    measured = measure_maps(maps, um_per_px=scale.get("um_per_px"), rgb=rgb, why_no_scale=impossible)
    values = measured.values | values
    return Result(_known(values | {"null_reasons": null_reasons(values)}), maps, found.view, measured)


def _scale(maps: Maps | None, **scales: float | None) -> tuple[dict[str, Any], str | None]:
    """The first scale that the disc allows, with its source; and why one before it was refused, if so."""
    disc_px = maps.disc.diameter / maps.frame.scale if maps and maps.disc else None
    refusal = None
    for source, um_per_px in scales.items():
        if um_per_px is None:
            continue
        why = why_impossible_scale(um_per_px, disc_px) if disc_px else None
        if not why:
            return sourced("um_per_px", **{source: um_per_px}), refusal
        # In `null_reasons` a semicolon parts one reason from the next.
        refusal = refusal or f"from {source}, {why.partition(';')[0]}"
    return {}, refusal


def _given_landmarks(given: Given) -> list[Correction]:
    placed: list[Correction] = []
    if given.disc_x_px is not None or given.disc_diameter_px is not None:
        placed.append(
            MoveDisc(x_px=given.disc_x_px, y_px=given.disc_y_px, diameter_px=given.disc_diameter_px)
        )
    if given.fovea_x_px is not None and given.fovea_y_px is not None:
        placed.append(MoveFovea(x_px=given.fovea_x_px, y_px=given.fovea_y_px))
    return placed


def _known(values: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}
