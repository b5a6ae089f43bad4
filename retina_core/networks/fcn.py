"""The single-resolution FCN of Araújo et al. 2019."""

from itertools import pairwise

import torch
from torch import Tensor, nn

from retina_core.config import recipe
from retina_core.networks.base import Network, Outputs


class Fcn(Network):
    """3×3 convolutions with leaky ReLU, dropout after every second one, and a 1×1 head."""

    def __init__(self, settings: recipe.Fcn) -> None:
        super().__init__()
        layers: list[nn.Module] = []
        for depth, (before, after) in enumerate(pairwise((3, *settings.widths))):
            convolution = nn.Conv2d(before, after, 3, padding=1)
            nn.init.kaiming_normal_(convolution.weight, a=0.2)
            layers += [convolution, nn.LeakyReLU(0.2, inplace=True)]
            if depth % 2:
                layers.append(nn.Dropout(settings.dropout))
        self.layers = nn.Sequential(*layers, nn.Conv2d(settings.widths[-1], 1, 1))
        with torch.no_grad():
            # Raw colour is nearly all offset. Filters that start blind to it, and large, skip a long plateau.
            first = self.get_parameter("layers.0.weight")
            first.sub_(first.mean((2, 3), keepdim=True)).mul_(10)
        self.halo_px = len(settings.widths)

    def forward(self, rgb: Tensor, fov: Tensor) -> Outputs:
        return {"vessel": self.layers(rgb).float()}

    def maps(self, outputs: Outputs) -> Outputs:
        return {"vessel": outputs["vessel"][:, 0].sigmoid()}
