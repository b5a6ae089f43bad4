"""Running a network as a CUDA graph, since launching its kernels one by one takes longer than they do."""

from collections import Counter
from collections.abc import Callable

import torch
from torch import Tensor

from retina_core.networks.base import Outputs

EAGER_CALLS = 2
"""For each shape. They let cuDNN choose its kernels, and spare a shape that is rare."""
MOST_SHAPES = 16


class Replay:
    """Takes inputs in pinned memory. The next call overwrites the outputs, so copy them first."""

    def __init__(self, model: Callable[..., Outputs]) -> None:
        self.model, self.pool = model, torch.cuda.graph_pool_handle()
        self.calls: Counter[torch.Size] = Counter()
        self.graphs: dict[torch.Size, tuple[torch.cuda.CUDAGraph, list[Tensor], Outputs]] = {}

    def __call__(self, *inputs: Tensor) -> Outputs:
        shape = inputs[0].shape
        self.calls[shape] += 1
        if shape not in self.graphs:
            slots = [tensor.cuda(non_blocking=True) for tensor in inputs]
            # Also just before a capture: cuDNN and cuBLAS must have started in this very thread.
            outputs = self.model(*slots)
            if self.calls[shape] <= EAGER_CALLS or len(self.graphs) == MOST_SHAPES:
                return outputs
            graph = torch.cuda.CUDAGraph()
            # Other threads go on pinning memory and waiting for their results.
            with torch.cuda.graph(graph, self.pool, capture_error_mode="thread_local"):
                self.graphs[shape] = graph, slots, self.model(*slots)
        graph, slots, outputs = self.graphs[shape]
        for slot, tensor in zip(slots, inputs, strict=True):
            slot.copy_(tensor, non_blocking=True)
        graph.replay()
        return outputs
