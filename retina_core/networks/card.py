"""What a weights file says of itself. Reading it needs no torch."""

import hashlib
import json
from pathlib import Path

from safetensors import SafetensorError, safe_open

from retina_core.config.base import Settings
from retina_core.config.recipe import Recipe
from retina_core.errors import RetinaError

FORMAT_VERSION = 3
"""Format 2 added the screening network's optional parts, and 3 `channels`. Older ones are read as is."""
METADATA_KEY = "retina_core"
SHIPPED_WEIGHTS = Path(__file__).parents[1] / "weights" / "screening.safetensors"


class Card(Settings):
    """Preprocessing and provenance, stored as JSON in the safetensors header."""

    format_version: int = FORMAT_VERSION
    recipe: Recipe
    trained_on: tuple[str, ...]
    """Each photograph as "dataset/image_id", with those that the teacher or the starting weights saw."""
    learnt: tuple[str, ...]
    """Which of vessel, artery_vein, disc, fovea, fundus and the parts had labels. Others mean nothing."""
    field_diameter_px: int
    """The usual diameter of the field of view in training, to which screening scales each photograph."""
    trained_with: str
    """Device and torch version."""


def read_card(weights: Path) -> Card:
    try:
        with safe_open(weights, framework="numpy") as file:
            values = json.loads((file.metadata() or {})[METADATA_KEY])
        if values["format_version"] > FORMAT_VERSION:
            raise RetinaError(f"{weights} was written by a newer retina_core. Upgrade to use it.")
        return Card(**values)
    except (OSError, SafetensorError, KeyError, ValueError) as error:
        raise RetinaError(
            f"{weights} is not a weights file of retina_core ({type(error).__name__}). "
            "Give the shipped weights, or those of a trained fold."
        ) from error


def graph_path(weights: Path) -> Path:
    """Where the exported OpenVINO graph lies; its constants are in the .bin file beside it."""
    return weights.with_suffix(".xml")


def weights_checksum(weights: Path) -> str:
    with weights.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
