"""A row for each camera and resolution, with its factor for approximate micrometres and how that came."""

import numpy as np
import pyarrow as pa

from retina_core.cohort.conventional_scale import SCALING, Scales
from retina_core.cohort.grouping import holds
from retina_core.cohort.stored_images import StoredImages
from retina_core.columns.table import Column, Table
from retina_core.columns.writing import Rows

CAMERAS = Table(
    "cameras",
    "camera, or each of its resolutions if it has several",
    (
        Column("camera", "string", "", "As in `images`."),
        Column(
            "camera_source", "string", "", "`sheet`, `dicom` or `guess`, as in its first row of `images`."
        ),
        Column("field_size_px", "float64", "px", "Diameter of a circle with the usual field's area."),
        Column("n_images", "int64", "images", "Its rows in `images`."),
        Column(
            "um_per_px_approx", "float64", "µm/px", "`assumed_um` over `median_px`. Null without a basis."
        ),
        Column("basis", "string", "", "`disc to fovea`, or `disc diameter` where few foveas were found."),
        Column("n_basis", "int64", "images", "Those that show the basis, and are not excluded or copies."),
        Column("median_px", "float64", "px", "The basis, as a median over them."),
        Column("assumed_um", "float64", "µm", "What the basis is taken to be in the median eye."),
    ),
)


def derive(images: StoredImages) -> tuple[Table, Rows]:
    rows = images.read(SCALING)
    scales = Scales.of(rows)
    first, has_basis = rows.take(scales.cameras.first_rows), scales.n_basis > 0
    table = {
        "camera": first["camera"],
        "camera_source": first["camera_source"],
        "field_size_px": scales.field_size_px,
        "n_images": scales.cameras.count(),
        "um_per_px_approx": scales.um_per_px,
        "basis": pa.array(np.where(scales.by_fovea, "disc to fovea", "disc diameter"), mask=~has_basis),
        "n_basis": scales.n_basis,
        "median_px": scales.median_px,
        "assumed_um": np.where(has_basis, scales.assumed_um, np.nan),
    }
    named = np.flatnonzero(holds(first["camera"].is_valid()))
    return CAMERAS, {name: values.take(named) for name, values in table.items()}
