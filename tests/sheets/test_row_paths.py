import random
from pathlib import Path

import pytest

from retina_core.sheets.row import Row


@pytest.mark.parametrize("sheet", [Path("/data/my site/visit.csv"), Path("/visit.csv")])
def test_a_paths_text_is_what_pathlib_writes(sheet):
    pick = random.Random(0).choices
    for _ in range(2000):
        text = "".join(pick(["/", "\\", ".", "..", "a", "b.jpg", "C:", " "], k=5))
        assert Row(sheet, 2, {"path": text}).path_text("path") == str(sheet.parent / text.replace("\\", "/"))
