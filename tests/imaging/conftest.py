import cv2
import numpy as np
import pytest
import skimage.data

from retina_core.imaging.formats.decoded import UnreadablePhotograph
from retina_core.imaging.photograph import read_photograph


@pytest.fixture(scope="session")
def retina():
    """The example photograph, 1411 px square."""
    return skimage.data.retina()


@pytest.fixture(scope="session")
def small(retina):
    """A small copy that is not square, so that a wrong turn shows."""
    return np.ascontiguousarray(cv2.resize(retina, (320, 320), interpolation=cv2.INTER_AREA)[20:300])


@pytest.fixture
def reason_for():
    def refuse(source):
        with pytest.raises(UnreadablePhotograph) as refusal:
            read_photograph(source)
        return str(refusal.value)

    return refuse
