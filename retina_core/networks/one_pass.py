"""The screening network: a fine branch for edges, a ResNet branch for context, and one decoder.

Level n is 1/2ⁿ of the working size. Vessels come at level 0, their class and its uncertainty at level 1,
disc and fovea at level 3, and "is this a fundus" from the top of the context branch.
"""

from collections.abc import Callable

import torch
from torch import Tensor, nn
from torch.nn import functional

from retina_core.config import recipe
from retina_core.networks.base import Network, Outputs, damping
from retina_core.networks.context import Context, Residual

DEEPEST = 6
LANDMARKS = ("disc", "fovea")


def _conv(before: int, after: int, kernel: int = 3, stride: int = 1) -> nn.Sequential:
    convolution = nn.Conv2d(before, after, kernel, stride, (kernel - 1) // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(after), nn.ReLU(inplace=True))


def _reduce(x: Tensor, factor: int) -> Tensor:
    """Average pooling, in the form that OpenVINO runs fastest on so few channels."""
    rows = x.unflatten(2, (-1, factor)).mean(3)
    return rows.unflatten(3, (-1, factor)) @ torch.full((factor,), 1 / factor, device=x.device)


def _enlarge(x: Tensor, factor: int) -> Tensor:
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


def _sharpen(probability: Tensor, amount: float) -> Tensor:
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
    small, cover = _reduce(rgb, 4), _reduce(fov, 4)

    def smooth(x: Tensor) -> Tensor:
        return functional.avg_pool2d(functional.avg_pool2d(_reduce(x, 8), 5, 1, 2), 3, 1, 1)

    weight = smooth(cover) + 1e-4
    mean = smooth(small) / weight
    # Dividing by each channel's own level would blow up the noise of a nearly empty blue channel.
    level = 0.75 * mean + 0.25 * mean.mean(1, keepdim=True) + 0.02
    deviation = smooth((small - _enlarge(mean, 8) * cover).abs()) / weight / level
    gain = 1 / (level * (1.5 * deviation[:, 1:2] + 0.03))
    return ((rgb * _enlarge(gain, 32) - _enlarge(mean * gain, 32)) * fov).clamp(-6, 6)


class Up(nn.Module):
    """Add coarser features to finer ones, and refine the sum."""

    def __init__(self, coarse: int, fine: int, dropout: float, *, residual: bool = True) -> None:
        super().__init__()
        self.narrow = nn.Sequential(nn.Dropout2d(dropout), _conv(coarse, fine, 1))
        self.mix = Residual(fine, fine) if residual else _conv(fine, fine)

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
        self.down = _conv(width, width, stride=2)
        self.inner = Hourglass(width, depth - 1, dropout) if depth > 1 else _conv(width, width)
        self.up = Up(width, width, dropout)

    def forward(self, x: Tensor) -> Tensor:
        return self.up(self.inner(self.down(x)), x)


class OnePass(Network):
    multiple_px = 2**DEEPEST

    def __init__(self, settings: recipe.OnePass) -> None:
        super().__init__()
        half, quarter, eighth, deep = settings.widths
        width, dropout = {1: half, 2: quarter, 3: eighth, 4: deep, 5: deep}, settings.dropout
        self.reduction, self.sharpening = settings.context_reduction, settings.sharpening
        self.context_levels = range(1 + self.reduction, 4 + self.reduction)
        top = self.context_levels[-1]
        self.stem = nn.Sequential(_conv(3, half, 4, 2), _conv(half, half))
        self.fine = nn.Sequential(_conv(half, quarter, stride=2), _conv(quarter, quarter))
        self.carry = _conv(quarter, eighth, stride=2)
        self.context = Context()
        self.sides = nn.ModuleList(
            _conv(before, width[level], 1)
            for before, level in zip(Context.widths, self.context_levels, strict=True)
        )
        self.bottom = Hourglass(deep, DEEPEST - top, dropout)
        self.ups = nn.ModuleDict(
            {
                str(level): Up(width[level + 1], width[level], dropout * (level > 1), residual=level > 1)
                for level in range(1, top)
            }
        )
        self.hourglasses = nn.Sequential(
            *(Hourglass(eighth, 2, dropout) for _ in range(settings.hourglasses))
        )
        self.last = _conv(half, half)
        self.head = nn.Conv2d(half, 4 + 2, 1)
        self.draft = nn.Conv2d(eighth, 2, 1)
        self.landmarks = nn.Conv2d(eighth, len(LANDMARKS), 3, padding=1)
        self.fundus = nn.Sequential(nn.Conv2d(deep, 32, 3, padding=1), nn.ReLU(), nn.Conv2d(32, 1, 1))
        self.spread = nn.Sequential(nn.Conv2d(half, 16, 1), nn.ReLU(inplace=True), nn.Conv2d(16, 2, 1))

    def encode(self, rgb: Tensor, fov: Tensor) -> dict[int, Tensor]:
        """Features by level. No dropout acts here."""
        with torch.autocast(rgb.device.type, enabled=False):
            x = local_contrast(rgb, fov).contiguous(memory_format=torch.channels_last)
            reduced = functional.avg_pool2d(x, self.reduction)
        levels = {1: self.stem(x)}
        levels[2] = self.fine(levels[1])
        levels[3] = self.carry(levels[2])
        context = self.context(reduced)
        for level, side, features in zip(self.context_levels, self.sides, context, strict=True):
            levels[level] = levels[level] + side(features) if level in levels else side(features)
        return levels

    def decode(self, levels: dict[int, Tensor]) -> Outputs:
        top = self.context_levels[-1]
        x = self.bottom(levels[top])
        for level in range(top - 1, 2, -1):
            x = self.ups[str(level)](x, levels[level])
        draft, eighth = self.draft(x).float(), self.hourglasses(x)
        x = self.last(self.ups["1"](self.ups["2"](eighth, levels[2]), levels[1]))
        # OpenVINO splits three dimensions without a copy, and four slowly.
        parts = self.head(x).float().flatten(2).split([4, 2], 1)
        vessel, logits = (part.unflatten(2, x.shape[2:]) for part in parts)
        return {
            "vessel": functional.pixel_shuffle(vessel, 2),
            # Of artery and of vein, given that the pixel is a vessel.
            "logits": logits,
            # The same before the hourglasses. It is only trained on, and speeds up learning.
            "draft": draft,
            # The log standard deviation that dropout would give those logits, so that one pass is enough.
            "spread": self.spread(x.detach()).float(),
            "landmarks": self.landmarks(eighth).float(),
            "fundus": self.fundus(levels[top].detach()).float(),
        }

    def forward(self, rgb: Tensor, fov: Tensor) -> Outputs:
        return self.decode(self.encode(rgb, fov))

    def sampler(self, rgb: Tensor, fov: Tensor) -> Callable[[int], Outputs]:
        levels = self.encode(rgb, fov)

        def draw(count: int) -> Outputs:
            outputs = self.decode({level: x.expand(count, -1, -1, -1) for level, x in levels.items()})
            # One draw has no spread of its own: the draws together give it.
            return outputs | {"spread": torch.full_like(outputs["spread"], -torch.inf)}

        return draw

    def maps(self, outputs: Outputs) -> Outputs:
        # Three dimensions keep OpenVINO from padding two channels to sixteen.
        share, spread = outputs["logits"].flatten(2).sigmoid(), outputs["spread"].flatten(2).exp()
        # The class's variance, p(1 − p), is the sum of equations 9 and 10. Of that, logits that vary by τ
        # account for the share 1 − κ(τ) (Daunizeau 2017).
        total = share * (1 - share)
        aleatoric = total * damping(spread)
        classes = {
            "artery": share[:, 0],
            "vein": share[:, 1],
            "aleatoric": aleatoric.mean(1),
            "epistemic": (total - aleatoric).mean(1),
        }
        return {
            "vessel": _sharpen(outputs["vessel"][:, 0].sigmoid(), self.sharpening),
            **{name: layer.unflatten(1, outputs["logits"].shape[2:]) for name, layer in classes.items()},
            **dict(zip(LANDMARKS, outputs["landmarks"].sigmoid().unbind(1), strict=True)),
            "fundus": outputs["fundus"][:, 0].sigmoid(),
        }
