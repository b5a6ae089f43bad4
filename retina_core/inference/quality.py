"""How well a photograph shows its vessels, and whether anything can be measured."""

import cv2
import numpy as np

LEAST_VESSEL_SHARE = 0.005
LEAST_FUNDUS = 0.55
"""Between the highest of held-out pictures that are none, and the lowest of degraded validation ones."""
REGIONS = 8
HALF_QUALITY_DETAIL = 0.1
"""A quarter of what a clear training photograph has."""


def photograph_quality(rgb: np.ndarray, fov: np.ndarray, vessel: np.ndarray) -> float:
    """0 to 1: how much vessel detail can be seen, over the whole field.

    Detail is how much darker, in grey levels of green, the found vessels are than their close
    surroundings. Blur, darkness and haze each lower it, and hide vessels besides. Its square root is
    averaged over regions, so one clear corner cannot make up for the rest.
    """
    scale = 512 / max(fov.shape)
    green, inside, found = (
        cv2.resize(layer, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA).astype(np.float32)
        for layer in (cv2.extractChannel(rgb, 1), fov.view(np.uint8), vessel)
    )
    core = cv2.erode(inside, np.ones((11, 11)), borderValue=0)
    darkness = (cv2.GaussianBlur(green, (0, 0), 2) - green) * found * core
    detail, area = (cv2.resize(x, (REGIONS, REGIONS), interpolation=cv2.INTER_AREA) for x in (darkness, core))
    typical = (np.sqrt(detail.clip(min=0) * area).sum() / max(area.sum(), 1e-6)) ** 2
    return float(typical / (typical + HALF_QUALITY_DETAIL))


def why_ungradable(fov: np.ndarray, vessel: np.ndarray, fundus: np.ndarray | None) -> str | None:
    """`fundus` is the network's coarse map of whether it sees one, if it has learnt that."""
    if fundus is not None:
        cover = cv2.resize(fov.view(np.uint8), fundus.shape[::-1], interpolation=cv2.INTER_NEAREST)
        if cv2.mean(fundus, cover)[0] < LEAST_FUNDUS:
            return "no fundus can be recognised: the picture is of something else, or far too dark"
    if np.count_nonzero(vessel >= 0.5) <= LEAST_VESSEL_SHARE * np.count_nonzero(fov):
        return "no vessels can be seen: the picture is too dark, hazy or blurred"
    return None
