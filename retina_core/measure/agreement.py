"""How well repeated or rival measurements of the same eyes agree."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

NAN = float("nan")
FEWEST_EYES = 3


@dataclass(frozen=True)
class Agreement:
    """Differences are measured minus reference. Figures are NaN with too few pairs or no error bars."""

    n_pairs: int
    icc: float = NAN
    icc_consistency: float = NAN
    mean_reference: float = NAN
    bias: float = NAN
    spread: float = NAN
    """Standard deviation of the differences."""
    mean_sd: float = NAN
    coverage: float = NAN
    """Share of the differences that lie within two of their own error bars of the bias."""


@dataclass(frozen=True)
class Repeatability:
    """How a measure varies between retakes of the same eyes. Figures are NaN with too few eyes."""

    n_eyes: int
    n_photographs: int
    """Of the eyes that have a value from two photographs or more."""
    mean: float = NAN
    within_sd: float = NAN
    """Pooled standard deviation of an eye's values, in the measure's unit."""
    within_cv: float = NAN
    """Within-eye variation: `within_sd` over `mean`. NaN for a measure that can be negative."""
    icc: float = NAN
    """Shrout and Fleiss's ICC(1,1): retakes have no order, so the model is the one-way one."""
    icc_low: float = NAN
    icc_high: float = NAN
    """Its 95% confidence interval."""
    sd_ratio: float = NAN
    """Root mean square of the error bars over `within_sd`: 1 if they are right. NaN without error bars."""


def repeatability(values: ArrayLike, eyes: ArrayLike, sd: ArrayLike | None = None) -> Repeatability:
    """One-way analysis of variance. Each argument has an entry per photograph.

    `eyes` are labels, equal for retakes; an eye may have any number of them. NaN values are left out.
    """
    # Screening imports this module's package, and is spared this import.
    from scipy.special import fdtri as f_quantile

    values, eye = np.asarray(values, float), np.unique(np.asarray(eyes), return_inverse=True)[1]
    kept = np.isfinite(values)
    sizes = np.bincount(eye, kept)
    is_retaken = sizes >= 2
    kept &= is_retaken[eye]
    eye, sizes = (np.cumsum(is_retaken) - 1)[eye[kept]], sizes[is_retaken]
    values, n_eyes, n = values[kept], len(sizes), len(eye)
    if n_eyes < FEWEST_EYES:
        return Repeatability(n_eyes, n)
    mean, means = float(values.mean()), np.bincount(eye, values) / sizes
    within = float(((values - means[eye]) ** 2).sum() / (n - n_eyes))
    between = float((sizes * (means - mean) ** 2).sum() / (n_eyes - 1))
    size = float(n - (sizes**2).sum() / n) / (n_eyes - 1)
    icc, low, high = (
        float((between - f * within) / (between + (size - 1) * f * within)) if np.ptp(values) else NAN
        for f in (1, *f_quantile(n_eyes - 1, n - n_eyes, [0.975, 0.025]))
    )
    bars = np.full(n, NAN) if sd is None else np.asarray(sd, float)[kept]
    bars = bars[np.isfinite(bars)]
    return Repeatability(
        *(n_eyes, n, mean, within**0.5),
        within_cv=within**0.5 / mean if mean > 0 and values.min() >= 0 else NAN,
        icc=icc,
        icc_low=low,
        icc_high=high,
        sd_ratio=float(np.sqrt(np.mean(bars**2) / within)) if len(bars) and within > 0 else NAN,
    )


def intraclass_correlation(ratings: np.ndarray, *, absolute: bool = True) -> float:
    """Shrout and Fleiss's ICC(2,1) of (eyes, raters); if not `absolute` ICC(3,1), which forgives a bias."""
    n, k = ratings.shape
    centred = ratings - ratings.mean()
    by_eye, by_rater = centred.mean(1, keepdims=True), centred.mean(0)
    eyes, raters = k * (by_eye**2).sum() / (n - 1), n * (by_rater**2).sum() / (k - 1)
    error = ((centred - by_eye - by_rater) ** 2).sum() / ((n - 1) * (k - 1))
    total = eyes + (k - 1) * error + absolute * k * (raters - error) / n
    return float((eyes - error) / total) if total > 0 else NAN


def compare(measured: np.ndarray, reference: np.ndarray, sd: np.ndarray) -> Agreement:
    """Bland and Altman's figures and the ICC, over the pairs in which neither value is NaN."""
    paired = ~np.isnan(measured + reference)
    measured, reference, sd = measured[paired], reference[paired], sd[paired]
    if len(measured) < FEWEST_EYES:
        return Agreement(len(measured))
    ratings, difference = np.column_stack([measured, reference]), measured - reference
    bias = float(difference.mean())
    return Agreement(
        n_pairs=len(measured),
        icc=intraclass_correlation(ratings),
        icc_consistency=intraclass_correlation(ratings, absolute=False),
        mean_reference=float(reference.mean()),
        bias=bias,
        spread=float(difference.std(ddof=1)),
        mean_sd=float(sd.mean()),
        coverage=NAN if np.isnan(sd).any() else float((np.abs(difference - bias) <= 2 * sd).mean()),
    )
