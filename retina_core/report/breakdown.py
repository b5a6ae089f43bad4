"""A measure by camera and against quality: the two things besides the eye that move it most."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import pyarrow as pa

from retina_core.cohort.grouping import Groups, labelled, numbers
from retina_core.columns.table import Column
from retina_core.report.distributions import Distribution, describe

SHOWN_CAMERAS = 8
QUALITY_BANDS = 5
FEWEST_IN_A_BAND = 3


@dataclass(frozen=True)
class Band:
    """Photographs of like quality."""

    quality: tuple[float, float]
    count: int
    quartiles: tuple[float, ...]
    """Of the measure, in percent above the median of each photograph's own camera."""


@dataclass(frozen=True)
class Breakdown:
    overall: Distribution
    by_camera: list[tuple[str, Distribution]]
    """All on one axis."""
    by_quality: list[Band]

    @property
    def reach_percent(self) -> float:
        """How far the axis of `by_quality` goes to either side."""
        return max(abs(value) for band in self.by_quality for value in band.quartiles) or 1


@dataclass(frozen=True)
class Strata:
    """Of the photographs that count."""

    cameras: Groups
    shown: list[tuple[str, np.ndarray]]
    """The commonest cameras and then the rest, each with its rows."""
    quality: np.ndarray
    clearest_first: np.ndarray

    @classmethod
    def of(cls, rows: pa.Table) -> Self:
        camera, names = labelled(rows["camera"].fill_null("unknown"))
        commonest = np.argsort(-np.bincount(camera), kind="stable")
        own_row = commonest if len(names) <= SHOWN_CAMERAS else commonest[: SHOWN_CAMERAS - 1]
        shown = [(names[n], camera == n) for n in own_row]
        if rest := len(names) - len(shown):
            shown.append((f"{rest:,} other cameras", ~np.isin(camera, own_row)))
        # One camera at two resolutions has two factors, and two medians in pixels.
        scale = np.unique(numbers(rows["um_per_px_approx"]), return_inverse=True)[1]
        quality = numbers(rows["quality"])
        return cls(Groups.by(camera, scale), shown, quality, np.argsort(-quality, kind="stable"))

    def break_down(self, column: Column, values: np.ndarray) -> Breakdown:
        # Each camera keeps its own range: a small one may lie far from all the others.
        spans = [end for _, rows in self.shown for end in describe(column, values[rows]).span]
        span: tuple[float, ...] = ()
        if spans and np.nanmin(values) < np.nanmax(values):
            span = (max(min(spans), np.nanmin(values)), min(max(spans), np.nanmax(values)))
        by_camera = [(name, describe(column, values[rows], span)) for name, rows in self.shown]
        return Breakdown(describe(column, values, span), by_camera, self._bands(values))

    def _bands(self, values: np.ndarray) -> list[Band]:
        """Relative to the camera, since a sharper camera with more pixels would pass for an effect."""
        with np.errstate(all="ignore"):
            percent = 100 * (values / self.cameras.medians(values)[self.cameras.of_row] - 1)
        has_peers = self.cameras.count(np.isfinite(values))[self.cameras.of_row] > 1
        rows = self.clearest_first[(np.isfinite(percent + self.quality) & has_peers)[self.clearest_first]]
        count = min(QUALITY_BANDS, len(rows) // FEWEST_IN_A_BAND)
        if count < 2 or not np.ptp(self.quality[rows]):
            return []
        return [
            Band(
                (self.quality[band[-1]], self.quality[band[0]]),
                len(band),
                tuple(np.percentile(percent[band], [25, 50, 75]).tolist()),
            )
            for band in np.array_split(rows, count)
        ]
