"""The whole of config.yaml. Each setting is explained there."""

import difflib
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Self, TypeVar

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    NonNegativeInt,
    PositiveInt,
    ValidationError,
    model_validator,
)

from retina_core.config import EngineName
from retina_core.config.base import Settings
from retina_core.config.mask_colours import MaskColours
from retina_core.errors import RetinaError

UM_PER_PX_RANGE = (0.5, 100.0)
"""Fundus cameras give about 2 to 25 µm a pixel; millimetres or nanometres fall far outside."""

Model = TypeVar("Model", bound=Settings)


def _user_path(value: Any) -> Any:
    # Snakemake turns `--config photos=2024` into a number; `as_typed` has undone what changes its digits.
    return Path(str(value)).expanduser() if type(value) in (str, int, float) else value


UserPath = Annotated[Path, BeforeValidator(_user_path)]
_ANY_CASE = BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)


def checked_scale(um_per_px: float) -> float:
    low, high = UM_PER_PX_RANGE
    if not low <= um_per_px <= high:
        raise ValueError(f"outside {low:g} to {high:g}. Give micrometres per pixel: 0.0065 mm is 6.5")
    return um_per_px


class TrainedWeights(Settings):
    """The weights that an experiment of the study trains."""

    experiment: str
    fold: Annotated[str, Field(coerce_numbers_to_str=True)] | None = None
    """Needed if the experiment has several."""


class Config(Settings):
    results: UserPath = Path("results")

    photos: UserPath | None = None
    measure_sheet: UserPath | None = None
    data_dir: UserPath | None = None

    masks: bool = False
    weights: UserPath | None = None
    weights_from: TrainedWeights | None = None
    engine: Annotated[EngineName, _ANY_CASE] = "auto"
    mc_samples: NonNegativeInt = 0
    um_per_px: Annotated[float, AfterValidator(checked_scale)] | None = None
    measure_rejects: bool = False
    mask_colours: Annotated[MaskColours, _ANY_CASE] = "rite"
    large_csv: bool = False
    report_pictures: Annotated[int, Field(ge=0, le=1000)] = 48

    gpu: bool | None = None
    shards: Annotated[int, Field(ge=1, le=4096)] | None = None
    workers: PositiveInt | None = None
    measure_apart: bool | None = None

    study: dict[str, Any] = Field(default_factory=dict)
    """Checked against `config.study.Study` once the presets that it extends are merged in."""

    @property
    def is_demo(self) -> bool:
        """Nothing was asked for: screen the example photograph and run the synthetic study."""
        return not (self.photos or self.measure_sheet or self._asks_for_study)

    @property
    def screens(self) -> bool:
        return self.photos is not None or self.is_demo

    @property
    def studies(self) -> bool:
        """With `weights_from` and photographs, the study only supplies that one model."""
        return self.is_demo or (self._asks_for_study and not (self.photos and self.weights_from))

    @property
    def may_use_gpu(self) -> bool:
        """Looking for a GPU takes seconds where there is one."""
        trains = self.weights_from or (self.studies and self.study.keys() != {"external"})
        return bool(trains or (self.screens and self.engine != "openvino"))

    def measures_apart(self, *, by_default: bool) -> bool:
        """Whether measuring gets jobs of its own."""
        return self.screens and (by_default if self.measure_apart is None else self.measure_apart)

    @property
    def _asks_for_study(self) -> bool:
        return self.data_dir is not None or bool(self.study.keys() & {"experiments", "extends", "external"})

    @model_validator(mode="after")
    def _one_of_each(self) -> Self:
        if self.weights and self.weights_from:
            raise ValueError("give 'weights' or 'weights_from', not both")
        if self.photos and self.measure_sheet:
            raise ValueError("'photos' and 'measure_sheet' both fill the images table, so give only one")
        written = ((self.results / name).resolve() for name in ("", "maps", "masks"))
        if self.photos and self.photos.resolve() in written:
            raise ValueError(
                f"the results would mix with the photographs in {self.photos}; use another folder"
            )
        return self


def load_config(values: Mapping[str, Any], typed: Mapping[str, Any] | None = None) -> Config:
    """`typed` is the part of `values` that stood after `--config`."""
    config = checked(Config, values)
    # As from `photos=$UNSET`. The example's tables would replace the user's.
    if config.is_demo and (empty := {"photos", "measure_sheet", "data_dir"} & set(typed or {})):
        raise RetinaError(f"--config {min(empty)}= is empty. Write a path straight after the = sign.")
    return config


def checked(model: type[Model], values: Mapping[str, Any], prefix: str = "") -> Model:
    """Check settings, naming every wrong key in one message. `prefix` is where they stand in the config."""
    try:
        return model.model_validate(values)
    except ValidationError as error:
        problems = "; ".join(_describe(problem, model, prefix) for problem in error.errors()[:10])
        raise RetinaError(f"The config is not valid: {problems}.") from None


def _describe(problem: Mapping[str, Any], model: type[Settings], prefix: str) -> str:
    key = ".".join(map(str, problem["loc"]))
    key = f"{prefix}.{key}".strip(".") if prefix else key
    if problem["type"] == "extra_forbidden":
        close = difflib.get_close_matches(str(problem["loc"][-1]).lower(), model.model_fields, n=1)
        return f"'{key}' is not a setting" + (f" (did you mean '{close[0]}'?)" if close else "")
    message = problem["msg"].removeprefix("Value error, ")
    if problem["type"] == "missing" or isinstance(problem["input"], Mapping):
        return f"{key}: {message}" if key else message
    return f"{key} is {problem['input']!r}: {message}"
