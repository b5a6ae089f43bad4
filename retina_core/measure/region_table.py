"""The `regions` table: every measure that is declared for it, in every region and for each kind of vessel."""

from dataclasses import replace

from retina_core.columns.table import Column, Table
from retina_core.measure.declarations import KINDS, Cell, Null
from retina_core.measure.features import FEATURES
from retina_core.measure.graph.table import Value
from retina_core.measure.regions import REGIONS, RETINA, Region
from retina_core.measure.row import cell_value, reasons_text
from retina_core.measure.scene import Scene

LEAST_SEEN = 0.5
"""With a smaller visible share, a value would describe the part that happens to show, and not the region."""
_UNSEEN = Null("less than half of the region is visible")


def _cells(region: Region, kind: str) -> dict[str, Cell]:
    """By column. Measures of the region itself come first."""
    cells = [cell for feature in FEATURES for cell in feature.cells(region) if cell.kind in (None, kind)]
    return {
        cell.measure.in_regions.format(unit=cell.ruler and cell.ruler.symbol): cell
        for cell in sorted(cells, key=lambda cell: cell.kind is not None)
        if cell.measure.in_regions
    }


_ROWS = {(region, kind): _cells(region, kind) for region in REGIONS for kind in KINDS}

REGION_COLUMNS = (
    Column("region", "string", "", f"One of {', '.join(f'`{region.name}`' for region in REGIONS)}."),
    Column("kind", "string", "", "`vessel` (all vessels), `artery` or `vein`."),
    *(
        replace(
            cell.column,
            name=name,
            meaning=cell.measure.meaning.format(kinds="that kind", region="the region"),
        )
        for name, cell in _ROWS[RETINA, "vessel"].items()
    ),
    Column(
        "null_reasons", "string", "", "Why values are null, as `columns: reason`, separated by semicolons."
    ),
)
"""What `measure_maps` gives for each region and kind: REGION_TABLE without `image_id`."""

REGION_TABLE = Table(
    "regions",
    "measured photograph, region and kind of vessel",
    (Column("image_id", "string", "", "The photograph's id in `images`."), *REGION_COLUMNS),
)


def region_table(scene: Scene) -> dict[str, list[Value]]:
    """A list for each of REGION_COLUMNS."""
    table: dict[str, list[Value]] = {column.name: [] for column in REGION_COLUMNS}
    for (region, kind), cells in _ROWS.items():
        row = {"region": region.name, "kind": kind, **_row(scene, cells, scene.shared(_is_unseen, region))}
        for name, column in table.items():
            column.append(row.get(name))
    return table


def _row(scene: Scene, cells: dict[str, Cell], is_unseen: bool) -> dict[str, Value]:
    row: dict[str, Value] = {}
    columns_by_reason: dict[str, list[str]] = {}
    for name, cell in cells.items():
        value = _UNSEEN if is_unseen and cell.measure.needs_sight else cell_value(scene, cell)
        if isinstance(value, Null):
            columns_by_reason.setdefault(value.reason, []).append(name)
        else:
            row[name] = value
    return row | {"null_reasons": reasons_text(columns_by_reason)}


def _is_unseen(scene: Scene, region: Region) -> bool:
    judged = region is not RETINA and scene.lacks.keys().isdisjoint(region.needs)
    return judged and scene.visible_share(region) < LEAST_SEEN
