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
    visible: np.ndarray | None = None
    """(H, W) bool, within `fov`: where a vessel would be seen if one were there."""
    quality_grade: str | None = None
    """"good", "usable" or "reject"."""
    rejected: str | None = None
    """With the grade "reject", what a photographer could do. The maps are whole, and can be measured."""
    flags: tuple[str, ...] = ()
    """Names from `flags.FLAGS`."""
    disc_outline: np.ndarray | None = None
    cup_outline: np.ndarray | None = None
    """(N, 2) points (x, y) of a closed polygon. None where the disc is cut or unclear."""
    class_cell_px: int = 1
    """The side of the cells for which the model gave class and uncertainty."""

    @property
    def retina(self) -> np.ndarray:
        """(H, W) bool: the visible retina. Without a `visible` map, it is the field of view."""
        return self.fov if self.visible is None else self.visible
