"""The first three stages of ResNet-18, named as in `timm/resnet18.a1_in1k` so that its weights load."""

from torch import Tensor, nn
from torch.nn import functional

IMAGENET_MODEL = "timm/resnet18.a1_in1k"


class Residual(nn.Module):
    def __init__(self, before: int, after: int, stride: int = 1) -> None:
        super().__init__()
        self.conv1, self.bn1 = nn.Conv2d(before, after, 3, stride, 1, bias=False), nn.BatchNorm2d(after)
        self.conv2, self.bn2 = nn.Conv2d(after, after, 3, 1, 1, bias=False), nn.BatchNorm2d(after)
        self.downsample: nn.Module = nn.Identity()
        if stride > 1:
            self.downsample = nn.Sequential(
                nn.Conv2d(before, after, 1, stride, bias=False), nn.BatchNorm2d(after)
            )

    def forward(self, x: Tensor) -> Tensor:
        change = self.bn2(self.conv2(self.bn1(self.conv1(x)).relu_()))
        return (change + self.downsample(x)).relu_()


class Context(nn.Module):
    """Gives features at 1/4, 1/8 and, with three stages, 1/16 of its input."""

    widths = (64, 128, 256)

    def __init__(self, stages: int = 3) -> None:
        super().__init__()
        self.conv1, self.bn1 = nn.Conv2d(3, 64, 7, 2, 3, bias=False), nn.BatchNorm2d(64)
        self.layer1 = nn.Sequential(Residual(64, 64), Residual(64, 64))
        self.layer2 = nn.Sequential(Residual(64, 128, 2), Residual(128, 128))
        self.layer3 = nn.Sequential(Residual(128, 256, 2), Residual(256, 256)) if stages > 2 else None

    def forward(self, x: Tensor) -> list[Tensor]:
        first = self.layer1(functional.max_pool2d(self.bn1(self.conv1(x)).relu_(), 3, 2, 1))
        second = self.layer2(first)
        return [first, second, self.layer3(second)] if self.layer3 else [first, second]

    def load_imagenet(self) -> None:
        from huggingface_hub import hf_hub_download
        from safetensors.torch import load_file

        published = load_file(hf_hub_download(IMAGENET_MODEL, "model.safetensors"))
        # A thinned branch takes the first channels.
        ours = self.state_dict().items()
        self.load_state_dict({name: published[name][tuple(map(slice, own.shape))] for name, own in ours})
