"""How each measure is spread over a cohort, in a size that does not grow with it."""

from dataclasses import dataclass

import numpy as np

from retina_core.columns.table import Column

BINS = 32


@dataclass(frozen=True)
class Distribution:
    column: Column
    count: int
    missing: int
    quartiles: tuple[float, ...] = ()
    span: tuple[float, ...] = ()
    """The histogram's two ends. Its outer bars also count the values beyond them."""
    bars: tuple[int, ...] = ()
    extremes: tuple[float, ...] = ()

    @property
    def path(self) -> str:
        """The bars as an SVG path, one unit wide each and at most 100 high."""
        tallest = max(self.bars)
        heights = (max(2, round(100 * count / tallest)) if count else 0 for count in self.bars)
        return "".join(f"M{x} 100v-{height}h.9v{height}z" for x, height in enumerate(heights) if height)


def describe(column: Column, values: np.ndarray, span: tuple[float, ...] = ()) -> Distribution:
    """`values` holds NaN where a photograph has no value. Give a `span` to share another histogram's axis."""
    known = np.sort(values[np.isfinite(values)])
    if not len(known):
        return Distribution(column, 0, len(values))
    places = np.linspace(0, len(known) - 1, 5)
    below, above = known[np.floor(places).astype(int)], known[np.ceil(places).astype(int)]
    least, lower, median, upper, most = (below + (above - below) * (places % 1)).tolist()
    low, high = span or _span(least, lower, upper, most)
    inner_edges = np.linspace(low, high, BINS + 1)[1:-1]
    bars = tuple(np.diff([0, *np.searchsorted(known, inner_edges), len(known)]).tolist())
    missing = len(values) - len(known)
    return Distribution(column, len(known), missing, (lower, median, upper), (low, high), bars, (least, most))


def _span(least: float, lower: float, upper: float, most: float) -> tuple[float, float]:
    # One wild value must not squeeze all the others into a single bar.
    reach = 4 * (upper - lower) or np.inf
    low, high = max(least, lower - reach), min(most, upper + reach)
    margin = (0.1 * abs(low) or 1) if np.isclose(low, high, rtol=1e-9, atol=0) else 0
    return low - margin, high + margin
