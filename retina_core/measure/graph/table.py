"""The table of a photograph's segments."""

import numpy as np

from retina_core.columns.table import Column
from retina_core.imaging.frame import Frame
from retina_core.measure.graph.bends import Shapes
from retina_core.measure.graph.centrelines import Centrelines

Value = float | int | str | None

SEGMENT_COLUMNS = (
    Column("segment", "int64", "", "Number of the segment within its photograph, from 0."),
    Column("kind", "string", "", "`artery`, `vein`, or `vessel` where the class is unknown."),
    Column("length_px", "float64", "px", "Length of the smoothed centreline."),
    Column("width_px", "float64", "px", "Median width, away from junctions."),
    Column("tortuosity", "float64", "ratio", "Arc over chord. Null for a closed loop."),
    Column("tortuosity_density", "float64", "1/px", "Grisan's tortuosity density."),
    Column("curvature_per_px", "float64", "1/px", "Mean absolute curvature."),
    Column("squared_curvature_per_px2", "float64", "1/px²", "Mean squared curvature."),
    Column("artery_probability", "float64", "probability", "That the segment is an artery and not a vein."),
    Column("start_x_px", "float64", "px", "First end of the centreline, to the right."),
    Column("start_y_px", "float64", "px", "First end of the centreline, down."),
    Column("end_x_px", "float64", "px", "Other end of the centreline, to the right."),
    Column("end_y_px", "float64", "px", "Other end of the centreline, down."),
)
"""What `measure_maps` gives for each segment: SEGMENTS without `image_id`."""


def _listed(column: np.ndarray) -> list[Value]:
    values = column.tolist()
    for row in np.isnan(column).nonzero()[0]:
        values[row] = None
    return values


def segment_table(lines: Centrelines, whole: Shapes, frame: Frame) -> dict[str, list[Value]]:
    curves, scale = lines.curves, frame.scale
    corner = complex(*frame.point_to_photograph(0, 0))
    start, end = (corner + curves.points[ends] / scale for ends in (curves.first, curves.last))
    columns = {
        "length_px": whole.length / scale,
        "width_px": lines.width / scale,
        "tortuosity": whole.tortuosity,
        "tortuosity_density": whole.density * scale,
        "curvature_per_px": whole.curvature * scale,
        "squared_curvature_per_px2": whole.squared_curvature * scale**2,
        "artery_probability": lines.artery_probability,
        "start_x_px": start.real,
        "start_y_px": start.imag,
        "end_x_px": end.real,
        "end_y_px": end.imag,
    }
    return {
        "segment": list(range(len(start))),
        "kind": lines.kinds.tolist(),
        **{name: _listed(column) for name, column in columns.items()},
    }
