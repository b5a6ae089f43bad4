import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def data_dir():
    """The public data sets, which cannot be part of the project."""
    folder = Path(os.environ.get("RETINA_TEST_DATA", Path(__file__).parents[2] / "shared" / "data"))
    if not (folder / "DRIVE").is_dir():
        pytest.skip(f"needs the public data sets in {folder}; set RETINA_TEST_DATA to use another folder")
    return folder
