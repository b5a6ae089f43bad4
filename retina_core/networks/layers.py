"""The blocks of the screening network, in the forms that OpenVINO runs fastest."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from retina_core.networks.context import Residual


def conv_block(before: int, after: int, kernel: int = 3, stride: int = 1) -> nn.Sequential:
    convolution = nn.Conv2d(before, after, kernel, stride, (kernel - 1) // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(after), nn.ReLU(inplace=True))


def reduce(x: Tensor, factor: int) -> Tensor:
    """Average pooling, in the form that OpenVINO runs fastest on so few channels."""
    rows = x.unflatten(2, (-1, factor)).mean(3)
    return rows.unflatten(3, (-1, factor)) @ torch.full((factor,), 1 / factor, device=x.device)


def enlarge(x: Tensor, factor: int) -> Tensor:
    """Bilinear, by an even factor from 4 up. OpenVINO's own is ten times slower on so few channels.

    Columns come from a matrix product. Rows lie on a straight line within each half of a cell.
    """
    down, across = (
        functional.interpolate(torch.eye(side, device=x.device)[None], scale_factor=factor, mode="linear")[0]
        for side in x.shape[2:]
    )
    half, wide = factor // 2, x @ across
    first, second = (down[:, row::half].T @ wide for row in (0, 1))
    steps = torch.arange(half, device=x.device, dtype=x.dtype)[:, None]
    return (steps * (second - first).unsqueeze(3) + first.unsqueeze(3)).flatten(2, 3)


def sharpen(probability: Tensor, amount: float) -> Tensor:
    """Undo the blur that resampling gave the labels, which takes thin vessels under one half."""
    edged = functional.pad(probability, (1, 1, 1, 1))
    around = edged[:, :-2, 1:-1] + edged[:, 2:, 1:-1] + edged[:, 1:-1, :-2] + edged[:, 1:-1, 2:]
    sharp = probability * (1 + 4 * amount) - amount * around
    # The floor keeps the order of unlikely pixels, on which the AUC rests.
    return torch.maximum(sharp, probability / 2).clamp(max=1)


def local_contrast(rgb: Tensor, fov: Tensor) -> Tensor:
    """Take out the local colour and contrast, over about an eighth of the field of view.

    Statistics come from a reduced picture, and from the field of view alone, so its rim makes no edge.
    """
    rgb = rgb * fov
    small, cover = reduce(rgb, 4), reduce(fov, 4)

    def smooth(x: Tensor) -> Tensor:
        return functional.avg_pool2d(functional.avg_pool2d(reduce(x, 8), 5, 1, 2), 3, 1, 1)

    weight = smooth(cover) + 1e-4
    mean = smooth(small) / weight
    # Dividing by each channel's own level would blow up the noise of a nearly empty blue channel.
    level = 0.75 * mean + 0.25 * mean.mean(1, keepdim=True) + 0.02
    deviation = smooth((small - enlarge(mean, 8) * cover).abs()) / weight / level
    gain = 1 / (level * (1.5 * deviation[:, 1:2] + 0.03))
    return ((rgb * enlarge(gain, 32) - enlarge(mean * gain, 32)) * fov).clamp(-6, 6)


class Up(nn.Module):
    """Add coarser features to finer ones, and refine the sum."""

    def __init__(self, coarse: int, fine: int, dropout: float, *, residual: bool = True) -> None:
        super().__init__()
        self.narrow = nn.Sequential(nn.Dropout2d(dropout), conv_block(coarse, fine, 1))
        self.mix = Residual(fine, fine) if residual else conv_block(fine, fine)

    def forward(self, coarse: Tensor, fine: Tensor) -> Tensor:
        coarse = self.narrow(coarse)
        # Autocast would copy pixels in float32.
        with torch.autocast(coarse.device.type, enabled=False):
            enlarged = functional.interpolate(coarse, scale_factor=2)
        # In this order OpenVINO scales, adds and rounds in one pass.
        return self.mix(fine + enlarged)


class Hourglass(nn.Module):
    """Down `depth` levels and up again."""

    def __init__(self, width: int, depth: int, dropout: float) -> None:
        super().__init__()
        self.down = conv_block(width, width, stride=2)
        self.inner = Hourglass(width, depth - 1, dropout) if depth > 1 else conv_block(width, width)
        self.up = Up(width, width, dropout)

    def forward(self, x: Tensor) -> Tensor:
        return self.up(self.inner(self.down(x)), x)
