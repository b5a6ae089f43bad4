"""Fitting a circle or an ellipse to the distances at which rays from one inner point leave the field.

About that point the outline is A x² + B xy + C y² + D x + E y = 1, which is linear in its five
coefficients, so many trial fits are solved at once.
"""

from dataclasses import dataclass

import numpy as np

TRIALS = 150
ROUNDEST_OVAL, FLATTEST_OVAL = 1.015, 1.7
_CIRCLE = np.array([[1.0, 0, 1, 0, 0], [0, 0, 0, 1, 0], [0, 0, 0, 0, 1]])
_ELLIPSE = np.eye(5)


@dataclass(frozen=True)
class Conic:
    radii: np.ndarray
    """Its distance along each ray."""
    diameter: float
    """The major axis."""
    flatness: float
    """Major over minor axis."""
    supported: np.ndarray
    """The rays whose edge lies on it."""


def fit_outline(directions: np.ndarray, radii: np.ndarray, usable: np.ndarray) -> Conic | None:
    """The circle through most of the `usable` edges, or an ellipse where that explains clearly more.

    `directions` is (N, 2) unit vectors; `radii` and `usable` are (N,).
    """
    circle = _fit(_CIRCLE, directions, radii, usable)
    on_circle = 0.0 if circle is None else circle.supported.mean()
    if on_circle > 0.85 * usable.mean():
        return circle
    oval = _fit(_ELLIPSE, directions, radii, usable)
    # Five coefficients bend to fit a short arc, or a clipped side, so an oval needs most of the way round.
    if oval and oval.flatness > ROUNDEST_OVAL and oval.supported.mean() > max(0.55, on_circle + 0.15):
        return oval
    return circle


def _fit(basis: np.ndarray, directions: np.ndarray, radii: np.ndarray, usable: np.ndarray) -> Conic | None:
    """Random sample consensus with a fixed seed, then least squares on the edges that agree."""
    rays = np.flatnonzero(usable)
    if len(rays) < 12:
        return None
    unit = float(np.median(radii[rays]))
    radii = radii / unit
    tolerance = max(0.008, 0.8 / unit)
    x, y = (directions * radii[:, None]).T
    terms = np.stack([x * x, x * y, y * y, x, y], axis=1) @ basis.T
    trials = _least_squares(terms[np.random.default_rng(0).choice(rays, (TRIALS, len(basis)))]) @ basis
    trials = trials[_is_plausible(trials)]
    if not len(trials):
        return None
    misses = np.abs(_radii(trials, directions[rays]) - radii[rays])
    best = trials[np.minimum(misses, tolerance).sum(axis=1).argmin()][None]
    for _ in range(3):
        supported = usable & (np.abs(_radii(best, directions)[0] - radii) < tolerance)
        best = _least_squares(terms[supported][None]) @ basis
        if not _is_plausible(best)[0]:
            return None
    major, minor = _axes(best)
    return Conic(_radii(best, directions)[0] * unit, major[0] * unit, major[0] / minor[0], supported)


def _least_squares(terms: np.ndarray) -> np.ndarray:
    """Solve terms @ coefficients = 1 for a stack of systems; the ridge keeps repeated points solvable."""
    normal = terms.transpose(0, 2, 1) @ terms + 1e-9 * np.eye(terms.shape[2])
    return np.linalg.solve(normal, terms.sum(axis=1)[..., None])[..., 0]


def _radii(conics: np.ndarray, directions: np.ndarray) -> np.ndarray:
    x, y = directions.T
    quadratic = conics[:, :3] @ np.stack([x * x, x * y, y * y])
    linear = conics[:, 3:] @ directions.T
    return 2 / (linear + np.sqrt(linear * linear + 4 * quadratic))


def _axes(conics: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Full major and minor axes; NaN for what is not an ellipse."""
    a, b, c, d, e = conics.T
    spread = np.hypot(a - c, b)
    with np.errstate(invalid="ignore", divide="ignore"):
        level = 1 + (c * d * d - b * d * e + a * e * e) / (4 * a * c - b * b)
        level = np.where(a + c > spread, level, np.nan)
        return np.sqrt(8 * level / (a + c - spread)), np.sqrt(8 * level / (a + c + spread))


def _is_plausible(conics: np.ndarray) -> np.ndarray:
    """Not too flat, and not so large that it is really a straight side."""
    major, minor = _axes(conics)
    return (major < FLATTEST_OVAL * minor) & (major < 4.5)
