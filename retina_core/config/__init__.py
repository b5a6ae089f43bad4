"""The typed, closed model of config.yaml."""

from typing import Literal

EngineName = Literal["auto", "openvino", "torch"]
"""Here, so that a step can name it without loading pydantic."""
