from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import torch

from retina_core.inference.torch_engine import TorchEngine
from retina_core.networks.card import SHIPPED_WEIGHTS


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")
def test_replayed_graphs_give_each_thread_the_maps_of_its_own_picture():
    rng = np.random.default_rng(0)
    pictures = [rng.integers(0, 256, (side, 256, 3), np.uint8) for side in (256, 320, 256, 384)]
    pairs = [(rgb, np.ones(rgb.shape[:2], bool)) for rgb in pictures]
    eager = [TorchEngine(SHIPPED_WEIGHTS)(*pair)["vessel"] for pair in pairs]
    engine = TorchEngine(SHIPPED_WEIGHTS)
    with ThreadPoolExecutor(4) as pool:
        replayed = list(pool.map(lambda pair: engine(*pair)["vessel"], pairs * 10))
    assert len(engine.run.graphs) == 3
    for found, expected in zip(replayed, eager * 10, strict=True):
        np.testing.assert_allclose(found, expected, atol=0.01)
