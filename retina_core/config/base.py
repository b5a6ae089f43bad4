"""What every group of settings shares."""

from pydantic import BaseModel, ConfigDict


class Settings(BaseModel):
    """Closed and immutable: a misspelt key is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True)
