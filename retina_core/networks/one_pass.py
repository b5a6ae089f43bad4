"""The screening network: a fine branch for edges, a ResNet branch for context, and one decoder.

Level n is 1/2ⁿ of the working size. Vessels come at level 0, their class and its uncertainty at level 1,
disc and fovea at level 3, the visible retina at level 4, and "is this a fundus" from the top of the context
branch. Two small stages may go with it: an overview of the picture, and a closer look at the disc.
"""

from collections.abc import Callable

import torch
from torch import Tensor, nn
from torch.nn import functional

from retina_core.config import recipe
from retina_core.errors import RetinaError
from retina_core.networks.base import Network, Outputs, damping
from retina_core.networks.context import Context
from retina_core.networks.disc_stage import DiscStage, cut_crop, locate_crop
from retina_core.networks.layers import Hourglass, Up, conv_block, local_contrast, reduce, sharpen
from retina_core.networks.outputs import UNPLACED
from retina_core.networks.overview import REDUCTION, Overview
from retina_core.networks.thinning import Bundle, bundles, convolution, keep_channels
from retina_core.networks.visible import VisibleHead

DEEPEST = 6
LIGHT = 0
"""Among the levels, the picture's own brightness, which `local_contrast` hides from all the others."""
LANDMARKS = ("disc", "fovea")


class OnePass(Network):
    multiple_px = 2**DEEPEST

    def __init__(self, settings: recipe.OnePass) -> None:
        super().__init__()
        half, quarter, eighth, deep = settings.widths
        width, dropout = {1: half, 2: quarter, 3: eighth, 4: deep, 5: deep}, settings.dropout
        self.reduction, self.sharpening = settings.context_reduction, settings.sharpening
        self.context_levels = range(1 + self.reduction, 4 + self.reduction)
        top = self.context_levels[-1]
        self.stem = nn.Sequential(conv_block(3, half, 4, 2), conv_block(half, half))
        self.fine = nn.Sequential(conv_block(half, quarter, stride=2), conv_block(quarter, quarter))
        self.carry = conv_block(quarter, eighth, stride=2)
        self.context = Context()
        self.sides = nn.ModuleList(
            conv_block(before, width[level], 1)
            for before, level in zip(Context.widths, self.context_levels, strict=True)
        )
        self.bottom = Hourglass(deep, DEEPEST - top, dropout)
        self.ups = nn.ModuleDict(
            {
                str(level): Up(
                    width[level + 1],
                    width[level],
                    dropout * (level > 1),
                    residual=level > 1,
                )
                for level in range(1, top)
            }
        )
        self.hourglasses = nn.Sequential(
            *(Hourglass(eighth, 2, dropout) for _ in range(settings.hourglasses))
        )
        self.last = conv_block(half, half)
        self.head = nn.Conv2d(half, 4 + 2, 1)
        self.draft = nn.Conv2d(eighth, 2, 1)
        self.landmarks = nn.Conv2d(eighth, len(LANDMARKS), 3, padding=1)
        self.fundus = nn.Sequential(nn.Conv2d(deep, 32, 3, padding=1), nn.ReLU(), nn.Conv2d(32, 1, 1))
        self.spread = nn.Sequential(nn.Conv2d(half, 16, 1), nn.ReLU(inplace=True), nn.Conv2d(16, 2, 1))
        self.visible = VisibleHead(deep) if "visible" in settings.parts else None
        self.overview = Overview() if "overview" in settings.parts else None
        self.disc_stage = DiscStage() if "disc_stage" in settings.parts else None
        named = self.bundles()
        for name, count in settings.thinned.items():
            if name not in named or count > convolution(self, named[name].writers[0]).out_channels:
                raise RetinaError(
                    f"`channels` cannot give {count} to '{name}'. It only lowers those of {', '.join(named)}."
                )
            keep_channels(self, named[name], torch.arange(count))

    def bundles(self) -> dict[str, Bundle]:
        return bundles(self, self.context_levels)

    def encode(self, rgb: Tensor, fov: Tensor) -> dict[int, Tensor]:
        """Features by level. No dropout acts here."""
        with torch.autocast(rgb.device.type, enabled=False):
            x = local_contrast(rgb, fov).contiguous(memory_format=torch.channels_last)
            reduced = functional.avg_pool2d(x, self.reduction)
        levels = {1: self.stem(x)}
        if self.visible:
            levels[LIGHT] = self.visible.light(rgb, fov)
        levels[2] = self.fine(levels[1])
        levels[3] = self.carry(levels[2])
        context = self.context(reduced)
        for level, side, features in zip(self.context_levels, self.sides, context, strict=True):
            levels[level] = levels[level] + side(features) if level in levels else side(features)
        return levels

    def decode(self, levels: dict[int, Tensor]) -> Outputs:
        top = self.context_levels[-1]
        x = self.bottom(levels[top])
        for level in range(top - 1, 3, -1):
            x = self.ups[str(level)](x, levels[level])
        seen = {"visible": self.visible(x, levels[LIGHT])} if self.visible else {}
        x = self.ups["3"](x, levels[3])
        draft, eighth = self.draft(x).float(), self.hourglasses(x)
        x = self.last(self.ups["1"](self.ups["2"](eighth, levels[2]), levels[1]))
        # OpenVINO splits three dimensions without a copy, and four slowly.
        parts = self.head(x).float().flatten(2).split([4, 2], 1)
        vessel, logits = (part.unflatten(2, x.shape[2:]) for part in parts)
        return seen | {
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
        outputs = self.decode(self.encode(rgb, fov))
        return outputs | self._small_stages(rgb * fov, outputs["landmarks"][:, :1])

    def _small_stages(self, rgb: Tensor, disc: Tensor) -> Outputs:
        """Their maps, each (B, rows, columns); see `outputs.UNPLACED`."""
        maps = {}
        with torch.autocast(rgb.device.type, enabled=False):
            if self.overview:
                thumbnail = reduce(reduce(rgb, 4), REDUCTION // 4)
                maps["kinds"] = self.overview(thumbnail).softmax(1)[:, None]
            if self.disc_stage:
                crop = locate_crop(disc.sigmoid(), 8)
                found = self.disc_stage(cut_crop(rgb, crop))
                maps["crop"], maps["temporal_right"] = (
                    crop[:, None],
                    found["temporal_right"].sigmoid()[:, None],
                )
                maps["crop_disc"], maps["crop_cup"] = found["outlines"].sigmoid().unbind(1)
        return maps

    def sampler(self, rgb: Tensor, fov: Tensor) -> Callable[[int], Outputs]:
        levels = self.encode(rgb, fov)
        steady: Outputs = {}

        def draw(count: int) -> Outputs:
            outputs = self.decode({level: x.expand(count, -1, -1, -1) for level, x in levels.items()})
            if not steady:
                steady.update(self._small_stages(rgb * fov, outputs["landmarks"][:1, :1]))
            outputs |= {name: layer.expand(count, -1, -1) for name, layer in steady.items()}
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
            "vessel": sharpen(outputs["vessel"][:, 0].sigmoid(), self.sharpening),
            **{name: layer.unflatten(1, outputs["logits"].shape[2:]) for name, layer in classes.items()},
            **dict(zip(LANDMARKS, outputs["landmarks"].sigmoid().unbind(1), strict=True)),
            **{name: outputs[name][:, 0].sigmoid() for name in ("fundus", "visible") if name in outputs},
            **{name: outputs[name] for name in UNPLACED if name in outputs},
        }
