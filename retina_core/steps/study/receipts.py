"""What the predicting and scoring jobs hand on."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel

from retina_core.datasets.folds import Member


@dataclass(frozen=True)
class Predicted:
    member: Member
    fold: str
    maps: Path
    engine: str
    seen_in_training: bool


class Predictions(BaseModel):
    format_version: Literal[1] = 1
    images: list[Predicted]


class Scored(BaseModel):
    format_version: Literal[1] = 1
    rows: dict[str, list[dict[str, Any]]]
    """By the name of their table."""
