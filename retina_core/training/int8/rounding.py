"""Rounding a convolution's weights so that its output changes least (GPTQ: Frantar et al. 2023)."""

import numpy as np

LARGEST = 63
"""Seven bits. With eight, sums of two products overflow on processors that lack VNNI."""
DAMPING = 0.003


def round_weights(weights: np.ndarray, covariances: list[np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
    """Whole numbers for (filters, inputs) weights, and the (filters, 1) steps that they count.

    `covariances` are those of successive groups of the inputs.
    """
    steps = np.abs(weights).max(axis=1, keepdims=True) / LARGEST + 1e-12
    groups = np.split(weights / steps, np.cumsum([len(group) for group in covariances])[:-1], axis=1)
    return np.hstack([_round_group(*pair) for pair in zip(groups, covariances, strict=True)]), steps


def _round_group(weights: np.ndarray, covariance: np.ndarray) -> np.ndarray:
    """Round one input's weights at a time, the liveliest first. Later ones make up for the errors so far."""
    order = np.argsort(-covariance.diagonal(), kind="stable")
    damped = covariance + (DAMPING * np.abs(covariance.diagonal()).mean() + 1e-6) * np.eye(len(order))
    root = np.linalg.cholesky(damped[np.ix_(order[::-1], order[::-1])])[::-1, ::-1]
    shares, exact = (root / root.diagonal()).T.copy(), weights.T[order]
    errors = np.zeros_like(exact)
    for index, row in enumerate(exact):
        errors[index] = row - np.rint(row + shares[index, :index] @ errors[:index]).clip(-LARGEST, LARGEST)
    return np.rint(exact - errors)[np.argsort(order)].T.astype(np.int8)
