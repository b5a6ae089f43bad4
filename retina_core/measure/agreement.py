"""How well repeated or rival measurements of the same eyes agree."""

from dataclasses import dataclass

import numpy as np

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
