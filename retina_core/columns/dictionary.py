"""The data dictionary, made from the tables' declarations."""

from collections.abc import Iterable

from retina_core.columns.table import Column, Table

DICTIONARY = Table(
    "dictionary",
    "column of another table",
    (
        Column("table", "string", "", "The table."),
        Column("name", "string", "", "The column."),
        Column("type", "string", "", "Its Arrow type."),
        Column("unit", "string", "", "Its unit, if it has one."),
        Column("meaning", "string", "", "What it holds."),
    ),
)


def dictionary_rows(tables: Iterable[Table]) -> list[dict[str, str]]:
    return [{"table": table.name, **vars(column)} for table in tables for column in table.columns]
