"""The single-resolution FCN of Araújo et al. 2019."""

from itertools import pairwise

import torch
from torch import Tensor, nn

from retina_core.config import recipe
from retina_core.networks.base import Network, Outputs
from retina_core.networks.dropout import Dropout


class Fcn(Network):
    """3×3 convolutions with leaky ReLU, dropout after every second one, and a 1×1 head."""

    compile_from_px = 5e8

    def __init__(self, settings: recipe.Fcn) -> None:
        super().__init__()
        layers: list[nn.Module] = []
        shapes = zip(pairwise((3, *settings.widths)), settings.layer_dilations, strict=True)
        for depth, ((before, after), dilation) in enumerate(shapes):
            convolution = nn.Conv2d(before, after, 3, padding=dilation, dilation=dilation)
            _initialise(convolution.weight, settings.identity, first=not depth)
            layers += [convolution, nn.LeakyReLU(0.2, inplace=True)]
            if depth % 2:
                layers.append(Dropout(settings.dropout))
        self.layers = nn.Sequential(*layers, nn.Conv2d(settings.widths[-1], 1, 1))
        self.halo_px = sum(settings.layer_dilations)

    def forward(self, rgb: Tensor, fov: Tensor) -> Outputs:
        return {"vessel": self.layers(rgb).float()}

    def maps(self, outputs: Outputs) -> Outputs:
        return {"vessel": outputs["vessel"][:, 0].sigmoid()}


@torch.no_grad()
def _initialise(kernels: Tensor, identity: float, *, first: bool) -> None:
    nn.init.kaiming_normal_(kernels, a=0.2)
    if first:
        # Raw colour is nearly all offset. Filters that start blind to it, and large, skip a long plateau.
        kernels.sub_(kernels.mean((2, 3), keepdim=True)).mul_(10)
    else:
        kernels.mul_((1 - identity**2) ** 0.5).add_(nn.init.dirac_(torch.empty_like(kernels)), alpha=identity)
