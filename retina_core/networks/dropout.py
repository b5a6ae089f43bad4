"""Dropout whose masks are cheap to draw on the CPU."""

import numpy as np
import torch
from torch import Tensor, nn

LEVELS = 2**16


class Dropout(nn.Dropout):
    """torch draws a CPU mask one number at a time, which takes a third of a small network's step.

    This cuts four from each 64-bit word of NumPy's generator, seeded from torch's.
    """

    def forward(self, x: Tensor) -> Tensor:
        if x.is_cuda or not self.training or not 0 < self.p < 1:
            return super().forward(x)
        words = np.random.SFC64(int(torch.randint(2**62, ()))).random_raw(x.numel() // 4 + 1)
        kept = words.view(np.uint16)[: x.numel()] >= int(self.p * LEVELS)
        mask = torch.empty_like(x)
        mask.as_strided(kept.shape, (1,)).copy_(torch.from_numpy(kept.view(np.uint8)))
        # In bfloat16 the factor itself would be rounded, and every kept value with it the same way.
        return (x * mask).div_(1 - self.p)
