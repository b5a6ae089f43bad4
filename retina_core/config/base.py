"""What every group of settings shares."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

EngineName = Literal["auto", "openvino", "torch"]


class Settings(BaseModel):
    """Closed and immutable: a misspelt key is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True)
