"""Tables that follow from `images`. A module here is a table of its name, unless that starts with `_`.

Each has a function `derive(images: StoredImages) -> tuple[Table, Rows]`. The declaration `images.table`
includes the sheet's own columns.
"""
