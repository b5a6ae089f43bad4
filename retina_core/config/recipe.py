"""A recipe: everything about how a model is trained, but for the data."""

from itertools import cycle, islice
from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt, model_validator

from retina_core.config.base import Settings

Share = Annotated[float, Field(ge=0, le=1)]
SHARPENING = 0.2


class Fcn(Settings):
    """Araújo 2019: 3×3 convolutions at one resolution. Gives vessels."""

    kind: Literal["fcn"] = "fcn"
    widths: tuple[PositiveInt, ...] = (64,) * 10
    dilations: Annotated[tuple[PositiveInt, ...], Field(min_length=1)] = (1,)
    """Spacing of each layer's kernel; the list repeats along the layers."""
    padding: Literal["zeros", "replicate"] = "zeros"
    """Of the picture, in the first layer. Zeros give each patch a rim far sharper than any vessel."""
    gains: tuple[PositiveFloat, PositiveFloat, PositiveFloat] = (10, 1, 1)
    """Scale of the starting weights of the first layer, of the others, and of the head."""
    identity: Share = 0
    """Start each layer after the first as this much of a copy of its input, and the rest at random."""
    dropout: Share = 0.05

    @property
    def layer_dilations(self) -> tuple[int, ...]:
        return tuple(islice(cycle(self.dilations), len(self.widths)))


class DenseFcn(Settings):
    """Garifullin 2020: FC-DenseNet with a σ head. Gives arteries and veins, and vessels from them."""

    kind: Literal["dense_fcn"] = "dense_fcn"
    depths: tuple[PositiveInt, ...] = (4, 5, 7, 10, 12, 15)
    """Layers of each block on the way down; the last is the bottleneck."""
    growth: PositiveInt = 16
    stem: PositiveInt = 48
    dropout: Share = 0.5


class OnePass(Settings):
    """The screening network: vessels, arteries, veins, disc, fovea and uncertainty at once."""

    kind: Literal["one_pass"] = "one_pass"
    widths: tuple[PositiveInt, PositiveInt, PositiveInt, PositiveInt] = (32, 64, 96, 128)
    """Channels at 1/2, 1/4, 1/8 and, from there down, of the working size."""
    context_reduction: Literal[1, 2] = 2
    """The ResNet context branch sees the picture reduced by this factor."""
    hourglasses: NonNegativeInt = 1
    """Further trips down and up from 1/8, which carry a class along a whole vessel."""
    imagenet: bool = False
    """Start the context branch from `timm/resnet18.a1_in1k`, which training then downloads."""
    dropout: Share = 0.1
    # A default that showed in the recipe's digest would train existing folds again.
    sharpening: Annotated[Share, Field(exclude_if=lambda value: value == SHARPENING)] = SHARPENING
    """Of the vessel map, against the blur that a working size gives the labels. Without one, 0 is best."""


Network = Annotated[Fcn | DenseFcn | OnePass, Field(discriminator="kind")]


class Preprocessing(Settings):
    """What is done to a photograph before the network sees it. Travels with the weights."""

    working_size_px: PositiveInt | None = None
    """Diameter to which the field of view is scaled; null keeps the photograph's own pixels."""
    enhance: Literal["none", "clahe"] = "none"


class Focal(Settings):
    """Focal loss on vessels. `gamma: 0` with `alpha: null` is plain binary cross entropy."""

    kind: Literal["focal"] = "focal"
    gamma: NonNegativeFloat = 2.0
    alpha: Share | None = 0.5


class Bayesian(Settings):
    """Artery, vein and vessel cross entropy, averaged over sampled logits."""

    kind: Literal["bayesian"] = "bayesian"
    uncertain: Literal["exclude", "include"] = "exclude"
    logit_samples: PositiveInt = 50


class Screening(Settings):
    """Every output of the one-pass network, each where a label for it exists."""

    kind: Literal["screening"] = "screening"
    dice: NonNegativeFloat = 0.3
    artery_vein: NonNegativeFloat = 0.3
    vessel_weight: PositiveFloat = 1
    """Of a vessel pixel in the cross entropy. Above 1, the maps favour Dice at 0.5 over calibration."""


Objective = Annotated[Focal | Bayesian | Screening, Field(discriminator="kind")]


class Augmentation(Settings):
    """Random changes to each patch. Flips are always on."""

    rotation_deg: Annotated[float, Field(ge=0, le=180)] = 0
    scale: tuple[PositiveFloat, PositiveFloat] = (1, 1)
    warp: NonNegativeFloat = 0
    """Smooth elastic displacement, as a share of the patch's side."""
    camera: Annotated[float, Field(ge=0, le=2)] = 0
    """Strength of changes to colour, lighting, haze, sharpness and noise."""
    jpeg: Share = 0
    """Share of patches that are compressed."""


class Stage(Settings):
    """A stretch of training with one patch size and a fresh optimiser."""

    epochs: PositiveInt
    steps_per_epoch: PositiveInt
    batch: PositiveInt
    patch_px: PositiveInt
    whole_image: bool = False
    """Place the whole picture at random within the patch, in place of cropping."""
    non_fundus: Annotated[float, Field(ge=0, lt=1)] = 0
    """Share of patches cut from pictures that show no fundus. With none, the head that tells them is kept."""
    only: tuple[str, ...] = ()
    """Parts of the network that learn, by name. The rest stays exactly as prediction runs it."""
    learning_rate: PositiveFloat
    rule: Literal["cosine", "araujo_final", "araujo_tuning", "garifullin"] = "cosine"
    """How the rate changes; see `training.rates`. `araujo_tuning` needs validation images."""

    @property
    def pixels(self) -> int:
        return self.epochs * self.steps_per_epoch * self.batch * self.patch_px**2


class Recipe(Settings):
    """Network, objective and schedule."""

    network: Network
    objective: Objective
    stages: Annotated[tuple[Stage, ...], Field(min_length=1)]
    preprocessing: Preprocessing = Preprocessing()
    augmentation: Augmentation = Augmentation()
    optimizer: Literal["adam", "adamw", "adadelta", "muon"] = "adam"
    weight_decay: NonNegativeFloat = 0
    seed: int = 0

    @model_validator(mode="after")
    def _objective_fits_network(self) -> Self:
        needed = {"fcn": "focal", "dense_fcn": "bayesian", "one_pass": "screening"}[self.network.kind]
        if self.objective.kind != needed:
            raise ValueError(f"the {self.network.kind} network trains with the objective kind '{needed}'")
        if needed != "screening" and any(stage.non_fundus for stage in self.stages):
            raise ValueError("non_fundus is for the one_pass network")
        return self
