"""How each measure is spread over a cohort, in a size that does not grow with it."""

from dataclasses import dataclass

import numpy as np

from retina_core.columns.table import Column

BINS = 24


@dataclass(frozen=True)
class Distribution:
    column: Column
    count: int
    missing: int
    quartiles: tuple[float, ...] = ()
    span: tuple[float, ...] = ()
    """The histogram's two ends. Its outer bars also count the values beyond them."""
    bars: tuple[int, ...] = ()

    @property
    def path(self) -> str:
        """The bars as an SVG path, one unit wide each and at most 100 high."""
        tallest = max(self.bars)
        heights = (max(2, round(100 * count / tallest)) if count else 0 for count in self.bars)
        return "".join(f"M{x} 100v-{height}h.9v{height}z" for x, height in enumerate(heights) if height)


def describe(column: Column, values: np.ndarray) -> Distribution:
    """`values` holds NaN where a photograph has no value."""
    known = values[np.isfinite(values)]
    if not len(known):
        return Distribution(column, 0, len(values))
    least, lower, median, upper, most = np.percentile(known, [0, 25, 50, 75, 100])
    # One wild value must not squeeze all the others into a single bar.
    reach = 4 * (upper - lower) or np.inf
    low, high = max(least, lower - reach), min(most, upper + reach)
    if np.isclose(low, high, rtol=1e-9, atol=0):
        margin = 0.1 * abs(median) or 1
        low, high = low - margin, high + margin
    bars, _ = np.histogram(known.clip(low, high), BINS, (low, high))
    quartiles = (float(lower), float(median), float(upper))
    return Distribution(
        column, len(known), len(values) - len(known), quartiles, (low, high), tuple(bars.tolist())
    )
