"""What a model says of one photograph."""

from dataclasses import dataclass

import numpy as np

from retina_core.imaging.frame import Frame


@dataclass(frozen=True)
class Disc:
    """The optic disc's ellipse. Axes are full lengths; the angle turns `width` from x towards y."""

    x: float
    y: float
    width: float
    height: float
    angle_deg: float = 0.0

    @property
    def diameter(self) -> float:
        return float(np.sqrt(self.width * self.height))


@dataclass(frozen=True)
class Maps:
    """Maps are (H, W) float32 in [0, 1], zero outside `fov`; they and the landmarks are in `frame` pixels.

    What a model does not give, or a photograph does not show, is None.
    """

    frame: Frame
    fov: np.ndarray
    vessel: np.ndarray
    artery: np.ndarray | None = None
    vein: np.ndarray | None = None
    """Probabilities. A crossing is both artery and vein."""
    aleatoric: np.ndarray | None = None
    epistemic: np.ndarray | None = None
    """Variances (at most 0.25) for artery and for vein, averaged over the two; see docs/model-card.md."""
    disc: Disc | None = None
    fovea: tuple[float, float] | None = None
    quality: float | None = None
    eye: str | None = None
    """"left" or "right", inferred from the picture."""
    ungradable: str | None = None
    """Why nothing can be measured, if so."""
