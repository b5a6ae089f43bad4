"""Background colour: the retina without its vessels and disc, in CIE L*a*b*.

It follows the pigment of the choroid, but also the camera's flash and white balance.
"""

import cv2
import numpy as np

from retina_core.measure.declarations import Feature, Measure, Null
from retina_core.measure.graph.grid import RAMP
from retina_core.measure.needs import Need
from retina_core.measure.regions import Region
from retina_core.measure.scene import Scene

SAMPLES_ACROSS = 100
"""A median of some thousands of pixels is as good as that of all."""
DISC_MARGIN = 0.75
"""The radius that is left out about the disc's centre, in its longer axis: the disc and its halo."""

LAB = tuple(
    Measure(name, f"Median {axis} of the retina without vessels and disc, from {runs}.", "CIELAB")
    for name, axis, runs in (
        ("background_l", "L*", "black at 0 to white at 100"),
        ("background_a", "a*", "green to red"),
        ("background_b", "b*", "blue to yellow"),
    )
)


def _colour(scene: Scene, _: Region) -> dict[Measure, float | Null]:
    maps, step = scene.maps, max(max(scene.maps.fov.shape) // SAMPLES_ACROSS, 1)
    assert scene.rgb is not None
    background = np.logical_and(maps.retina[::step, ::step], maps.vessel[::step, ::step] <= RAMP[0])
    if disc := maps.disc:
        rows, columns = (step * np.arange(size) for size in background.shape)
        squared = (columns - disc.x) ** 2 + (rows[:, None] - disc.y) ** 2
        background &= squared > (DISC_MARGIN * max(disc.width, disc.height)) ** 2
    rgb = scene.rgb[::step, ::step].reshape(-1, 3).compress(background.ravel(), axis=0)
    if not len(rgb):
        return dict.fromkeys(LAB, Null("no background is visible"))
    if (rgb == rgb[:, :1]).all():
        return dict.fromkeys(LAB, Null(Need.COLOUR.value))
    lab = cv2.cvtColor(rgb[None].astype(np.float32) / 255, cv2.COLOR_RGB2Lab)[0]
    # Sorting is several times faster than `np.median`.
    middle = np.sort(lab.T)[:, [(len(lab) - 1) // 2, len(lab) // 2]]
    return dict(zip(LAB, middle.mean(1).tolist(), strict=True))


FEATURES = (Feature(_colour, LAB, needs=(Need.COLOUR,)),)
