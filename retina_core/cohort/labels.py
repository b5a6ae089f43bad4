"""What the sheet says of its rows that changes no measure. Each merge puts it into `images` anew."""

from collections.abc import Sequence

import pyarrow as pa
import pyarrow.compute as pc

from retina_core.cohort.entry import Entry

OVERRULED = ("camera", "camera_source", "excluded", "exclusion_reason", "exclusion_source")
"""The columns in which the sheet comes before a row's own value."""


def label_columns(
    rows: pa.Table, entries: Sequence[Entry], extra_names: Sequence[str]
) -> dict[str, pa.Array]:
    """The columns that the `entries` add to their `rows`, or replace in them."""
    cells = zip(*((e.subject, e.visit, e.camera, e.exclusion, *e.extra) for e in entries), strict=True)
    subject, visit, camera, exclusion, *extra = (pa.array(column, pa.string()) for column in cells)
    return {
        "subject": subject,
        "visit": visit,
        "camera": pc.coalesce(camera, rows["camera"]),
        "camera_source": pc.if_else(camera.is_valid(), "sheet", rows["camera_source"]),
        "excluded": pc.or_(exclusion.is_valid(), rows["excluded"]),
        "exclusion_reason": pc.coalesce(exclusion, rows["exclusion_reason"]),
        "exclusion_source": pc.if_else(exclusion.is_valid(), "sheet", rows["exclusion_source"]),
        **dict(zip(extra_names, extra, strict=True)),
    }
