import cv2
import numpy as np
import pytest

from retina_core.training.samples import Sample


@pytest.fixture
def lines():
    """Pictures of dark lines, of different sizes. The lines are labelled as arteries."""
    random, samples = np.random.default_rng(0), []
    for index, side in enumerate((64, 80, 72)):
        mask = np.zeros((side, side + 8), np.uint8)
        for start, end in random.integers(0, side, (5, 2, 2)).tolist():
            cv2.line(mask, start, end, 255, 3)
        grey, full = 200 - mask // 2, np.full_like(mask, 255)
        planes = np.dstack([grey, grey, grey, full, mask, mask, 0 * mask, mask])
        samples.append(Sample("lines", str(index), planes, ("vessel", "artery_vein", "fundus")))
    return samples
