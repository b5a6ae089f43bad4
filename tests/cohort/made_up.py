"""Tables from made-up records, or from made-up rows of `images` by the code that a merge ends with."""

from types import SimpleNamespace

import pyarrow as pa
import pyarrow.parquet as pq

from retina_core.cohort.conventional_scale import write_images
from retina_core.cohort.entry import write_entries
from retina_core.cohort.finishing import write_tables
from retina_core.cohort.job import Request
from retina_core.cohort.merging import write_derived
from retina_core.cohort.parts import PARTS, pack_parts
from retina_core.cohort.store import Record
from retina_core.cohort.tables import last_run
from retina_core.columns.writing import to_arrow
from retina_core.corrections.apply import corrections_key
from retina_core.pipeline.columns import with_sheet_columns
from retina_core.pipeline.fingerprint import Fingerprint, Given

USUAL = {"status": "ok", "eye": "left", "camera": "Topcon", "camera_source": "sheet", "field_share": 0.7}
USUAL |= {"image_width_px": 2000, "image_height_px": 1500}
USUAL |= {"disc_x_px": 0, "disc_y_px": 0, "disc_diameter_px": 180, "fovea_x_px": 475, "fovea_y_px": 0}


def parts(widths):
    """A segment of each width, and as many regions."""
    measured = {table.name: {c.name: [None] * len(widths) for c in table.columns[1:]} for table in PARTS}
    measured["segments"]["width_px"] = measured["regions"]["calibre_px"] = widths
    return pack_parts(SimpleNamespace(**measured))


def write_record(store, entry, checksum, values, widths, model=None):
    made = Fingerprint(checksum, model, Given(), corrections_key(()))
    store.write(entry, Record(entry.stamp, made, values={"status": "ok"} | values, parts=parts(widths)))


def merge_listed(store, entries, own=(), **request):
    """Gives the contents of run.json."""
    write_entries(store.listing, entries)
    Request(n_entries=len(entries), extra_columns=list(own), **request).save(store)
    write_tables(store)
    return last_run(store)


def write_made_up(folder, rows, own=()):
    """Each row holds only what differs from a usual photograph. `own` names the sheet's columns."""
    if isinstance(rows, list):
        rows = [{"image_id": f"i{n}", "sha256": f"{n}"} | USUAL | row for n, row in enumerate(rows)]
    images = with_sheet_columns(own)
    table = to_arrow(images, rows)
    folder.mkdir(exist_ok=True)
    with pa.ipc.new_file(str(folder / "rows.arrow"), table.schema) as file:
        file.write_table(table, max_chunksize=max(3, len(table) // 200))
    write_images(folder / "rows.arrow", folder / "images.parquet", images)
    write_derived(folder, images, [])


def made_up(folder, name, rows, own=()):
    write_made_up(folder, rows, own)
    return stored(folder, name)


def stored(folder, name):
    return pq.read_table(folder / f"{name}.parquet").to_pylist()


def column(rows, name):
    return [row[name] for row in rows]
