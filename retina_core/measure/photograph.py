"""All the measures of one photograph."""

from dataclasses import dataclass

import numpy as np

from retina_core.imaging.maps import Maps
from retina_core.measure.columns import CELLS, FIXED_MEASURES, SEGMENT_COLUMNS
from retina_core.measure.error_bars import carried_errors, error_bars
from retina_core.measure.graph import VesselGraph
from retina_core.measure.graph.table import Value
from retina_core.measure.kernels import load_kernels
from retina_core.measure.region_table import REGION_COLUMNS, region_table
from retina_core.measure.row import cell_value, empty_row, full_row
from retina_core.measure.scene import Scene


@dataclass(frozen=True)
class Measurements:
    """In photograph pixels. A null is None."""

    values: dict[str, Value]
    """A value for each of MEASURE_COLUMNS; `null_reasons` says why some are null."""
    segments: dict[str, list[Value]]
    """A list for each of SEGMENT_COLUMNS, with an entry per segment."""
    regions: dict[str, list[Value]]
    """A list for each of REGION_COLUMNS, with an entry per region and kind; empty if nothing was measured."""
    graph: VesselGraph | None = None
    """It holds the maps, so a cohort's results should not keep it."""
    carried: dict[str, float] | None = None
    """What the error bars rest on, before calibration; see `error_bars`."""


def measure_maps(
    maps: Maps,
    *,
    um_per_px: float | None = None,
    rgb: np.ndarray | None = None,
    why_no_scale: str | None = None,
) -> Measurements:
    """Measure probability maps or hard masks. What they lack nulls only the measures that need it.

    `um_per_px` is the photograph's scale. `rgb` is the colour photograph in the maps' frame, (H, W, 3) uint8.
    `why_no_scale` is the null reason to give without a scale, where one was offered and refused.
    """
    if maps.ungradable or not maps.retina.any():
        return unmeasured(maps.ungradable or "no retina is visible")
    scene = Scene(maps, um_per_px, rgb, why_no_scale)
    values = {name: cell_value(scene, cell) for name, cell in CELLS.items()}
    headline = {name: value for name in FIXED_MEASURES if isinstance(value := values[name], float)}
    carried = carried_errors(scene, headline)
    row = full_row(scene, values, error_bars(headline, carried))
    return Measurements(row, scene.graph.segments, region_table(scene), scene.graph, carried)


def warm_up() -> None:
    """Load what the first `measure_maps` would, which takes about half a second. Threads may call it."""
    load_kernels()


def unmeasured(reason: str) -> Measurements:
    """Nulls with one reason, and no segments or regions."""
    return Measurements(
        empty_row(reason),
        segments={column.name: [] for column in SEGMENT_COLUMNS},
        regions={column.name: [] for column in REGION_COLUMNS},
    )
