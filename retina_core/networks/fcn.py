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
            mode = "zeros" if depth else settings.padding
            convolution = nn.Conv2d(before, after, 3, padding=dilation, dilation=dilation, padding_mode=mode)
            nn.init.kaiming_normal_(convolution.weight, a=0.2)
            layers += [convolution, nn.LeakyReLU(0.2, inplace=True)]
            if depth % 2:
                layers.append(Dropout(settings.dropout))
        self.layers = nn.Sequential(*layers, nn.Conv2d(settings.widths[-1], 1, 1))
        _initialise([layer for layer in self.layers if isinstance(layer, nn.Conv2d)], settings)
        self.halo_px = sum(settings.layer_dilations)

    def forward(self, rgb: Tensor, fov: Tensor) -> Outputs:
        return {"vessel": self.layers(rgb).float()}

    def maps(self, outputs: Outputs) -> Outputs:
        return {"vessel": outputs["vessel"][:, 0].sigmoid()}


@torch.no_grad()
def _initialise(convolutions: list[nn.Conv2d], settings: recipe.Fcn) -> None:
    """Adam's steps have one size, so these scales decide how much each layer learns at the paper's rate."""
    first, *hidden, head = (convolution.weight for convolution in convolutions)
    first_gain, gain, head_gain = settings.gains
    # Raw colour is nearly all offset. Filters that start blind to it, and large, skip a long plateau.
    first.sub_(first.mean((2, 3), keepdim=True)).mul_(first_gain)
    head.mul_(head_gain)
    for kernels in hidden:
        copy = nn.init.dirac_(torch.empty_like(kernels))
        kernels.mul_((1 - settings.identity**2) ** 0.5).add_(copy, alpha=settings.identity).mul_(gain)
    if settings.identity:
        for convolution in convolutions:
            convolution.get_parameter("bias").zero_()
