"""Why the columns of `images` that are no vessel measure are null."""

from collections.abc import Iterator, Mapping
from typing import Any


def null_reasons(row: Mapping[str, Any]) -> str | None:
    """A finished row's `null_reasons`: the measures' own, and those of landmarks, eye and uncertainty."""
    if row["status"] != "ok":
        return None  # `reason` says it all.
    return "; ".join(filter(None, [*_causes(row), row.get("null_reasons")])) or None


def _causes(row: Mapping[str, Any]) -> Iterator[str]:
    def lacks(column: str) -> bool:
        return row.get(column) is None

    if lacks("engine"):
        yield "quality, fovea_*, *uncertainty: a mask does not show them"
        given = {"disc_x_px": "disc_*", "eye": "eye"}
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
