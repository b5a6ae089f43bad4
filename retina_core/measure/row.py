"""Features × regions: each cell's value in its own unit, or else the reason for its null."""

import math
from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from retina_core.measure.columns import CELLS, FIXED_MEASURES, MEASURE_COLUMNS
from retina_core.measure.declarations import TOO_FEW, Cell, Feature, Measure, Null
from retina_core.measure.graph.table import Value
from retina_core.measure.regions import Region
from retina_core.measure.scene import Scene

_TYPES = {"float64": float, "int64": int, "string": str}
_NAMES = tuple(column.name for column in MEASURE_COLUMNS)
_OF_PATTERN: dict[str, set[str]] = defaultdict(set)
for _name, _cell in CELLS.items():
    _OF_PATTERN[_cell.pattern].add(_name)


def cell_value(scene: Scene, cell: Cell) -> Value | Null:
    for need in cell.needs:
        if need in scene.lacks:
            return scene.lacks[need]
    value = scene.shared(_computed, cell.feature, cell.region)[cell.measure]
    if cell.kind and not isinstance(value, Null):
        value = value[cell.measure.kinds.index(cell.kind)]
    if isinstance(value, (Null, str)):
        return value
    if cell.ruler:
        value = float(value) / cell.ruler.length(scene) ** cell.measure.power
    return _TYPES[cell.measure.type](value) if math.isfinite(value) else TOO_FEW


def _computed(scene: Scene, feature: Feature, region: Region) -> Mapping[Measure, Any]:
    return feature.compute(scene, region)


def full_row(
    scene: Scene, values: dict[str, Value | Null], bars: dict[str, float] | Null
) -> dict[str, Value]:
    """A value for each of MEASURE_COLUMNS. `values` are of CELLS, and `bars` by headline measure."""
    row: dict[str, Value] = dict.fromkeys(_NAMES)
    row |= {name: value for name, value in values.items() if not isinstance(value, Null)}
    nulls = {name: value for name, value in values.items() if isinstance(value, Null)}
    columns_by_reason = _name_nulls(scene, nulls)
    if isinstance(bars, Null):
        columns_by_reason[bars.reason].append("*_sd")
    else:
        for name in FIXED_MEASURES:
            if name not in nulls and math.isfinite(bars.get(name, math.nan)):
                row[f"{name}_sd"] = bars[name]
            else:
                columns_by_reason[nulls.get(name, TOO_FEW).reason].append(f"{name}_sd")
    return row | {"null_reasons": reasons_text(columns_by_reason)}


def reasons_text(columns_by_reason: dict[str, list[str]]) -> str | None:
    reasons = (f"{', '.join(dict.fromkeys(names))}: {why}" for why, names in columns_by_reason.items())
    return "; ".join(reasons) or None


def _name_nulls(scene: Scene, nulls: dict[str, Null]) -> dict[str, list[str]]:
    """The null columns by reason: as wildcards where a need is unmet or all of a measure is null."""
    columns_by_reason = defaultdict(list)
    for name, null in nulls.items():
        cell = CELLS[name]
        unmet = (pattern for need, pattern in cell.needs.items() if need in scene.lacks)
        wholly_null = _OF_PATTERN[cell.pattern] <= nulls.keys()
        columns_by_reason[null.reason].append(next(unmet, cell.pattern if wholly_null else name))
    return columns_by_reason


def empty_row(reason: str) -> dict[str, Value]:
    return {**dict.fromkeys(_NAMES), "null_reasons": f"all: {reason}"}
