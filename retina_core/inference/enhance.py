"""The preprocessing that a recipe may ask for, the same in training and in prediction."""

import cv2
import numpy as np

from retina_core.config.recipe import Preprocessing


def enhance(rgb: np.ndarray, preprocessing: Preprocessing) -> np.ndarray:
    """(H, W, 3) uint8 in and out. `clahe` is section 2.5 of Garifullin et al. 2020."""
    if preprocessing.enhance == "none":
        return rgb
    clahe = cv2.createCLAHE(clipLimit=2, tileGridSize=(8, 8))
    channels = [clahe.apply(channel) for channel in cv2.split(rgb)]
    return cv2.merge([cv2.normalize(channel, channel, 0, 255, cv2.NORM_MINMAX) for channel in channels])
