"""A recipe: everything about how a model is trained, but for the data."""

from itertools import cycle, islice
from typing import Annotated, Any, Literal, Self

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt, model_validator

from retina_core.config.base import Settings

Share = Annotated[float, Field(ge=0, le=1)]
Part = Literal["visible", "overview", "disc_stage"]
SMALL_STAGES = {"overviews": "overview", "discs": "disc_stage"}
"""What a stage may show in place of patches, and the part that learns from it."""


def _later(default: Any) -> Any:
    """A setting added since the first release. If its default showed in a digest, folds would train again."""
    return Field(default, exclude_if=lambda value: value == default)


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
    sharpening: Share = _later(0.2)
    """Of the vessel map, against the blur that a working size gives the labels. Without one, 0 is best."""
    thin: bool = _later(False)
    """Short for `channels` with half as many for `ups.2.mix`."""
    channels: dict[str, PositiveInt] = _later({})
    """Fewer channels for the bundles of `networks.thinning`, by name. Starting weights are pruned to fit."""
    parts: tuple[Part, ...] = _later(())
    """Further outputs: the visible retina; the kind of picture; the disc's and the cup's outlines."""

    @property
    def thinned(self) -> dict[str, int]:
        return ({"ups.2.mix": self.widths[1] // 2} if self.thin else {}) | self.channels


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
    spoil: Share = _later(0)
    """Share of patches that are blurred, reduced, hazed or darkened, while their labels stay as they are."""
    hide: Share = _later(0)
    """Share of patches with a lid, lashes, glare, shadow or surround, which teach the `visible` part."""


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
    frozen_norm: bool = _later(False)
    """Keep batch norm's statistics, which a batch of a few patches would spoil."""
    imitate: bool = _later(False)
    """Learn the teacher's outputs on each patch, in place of the labels, and without dropout."""
    shows: Literal["patches", "overviews", "discs"] = _later("patches")
    """`overviews` train the part `overview` alone, and `discs` the part `disc_stage`, at their own sizes."""

    @property
    def part(self) -> str | None:
        return SMALL_STAGES.get(self.shows)

    @property
    def pixels(self) -> int:
        return self.epochs * self.steps_per_epoch * self.batch * self.patch_px**2


class Sources(Settings):
    """How to learn from several cameras and graders. A source is a data set, or a sheet's `source`."""

    shares: dict[str, NonNegativeFloat] = Field(default_factory=dict)
    """How often a source is drawn from, against 1 for each that is not named."""
    width_from: tuple[str, ...] | None = None
    """Keep these graders' widths, and take all others from the teacher. Null keeps every grader's own."""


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
    sources: Sources = _later(Sources())

    @model_validator(mode="after")
    def _objective_fits_network(self) -> Self:
        needed = {"fcn": "focal", "dense_fcn": "bayesian", "one_pass": "screening"}[self.network.kind]
        if self.objective.kind != needed:
            raise ValueError(f"the {self.network.kind} network trains with the objective kind '{needed}'")
        if needed != "screening" and any(stage.non_fundus or stage.imitate for stage in self.stages):
            raise ValueError("non_fundus and imitate are for the one_pass network")
        for stage in self.stages:
            if stage.part and stage.part not in getattr(self.network, "parts", ()):
                raise ValueError(
                    f"a stage that shows {stage.shows} needs '{stage.part}' among the network's parts"
                )
        return self
