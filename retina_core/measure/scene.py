"""All that features may know of one photograph."""

import math
from collections.abc import Callable, Hashable
from functools import cached_property
from typing import Any, TypeVar

import numpy as np

from retina_core.imaging.maps import Maps
from retina_core.measure.declarations import Null
from retina_core.measure.graph import trace_vessels
from retina_core.measure.graph.grid import Grid
from retina_core.measure.landmarks import Landmarks
from retina_core.measure.needs import Need
from retina_core.measure.regions import RETINA, Region
from retina_core.measure.sectors import Sector

_T = TypeVar("_T")
LEAST_PART_OF_FIELD = 0.5
"""A hemifield or quadrant counts as at least this much of its even share of the field of view. So one that
lies mostly outside the photograph is little seen, though all that is inside is clear."""
_UNKNOWN = complex(math.nan, math.nan)


class Scene:
    """Lengths and places are in the pixels of `grid`, but for those of `maps` and `rgb`."""

    def __init__(
        self,
        maps: Maps,
        um_per_px: float | None = None,
        rgb: np.ndarray | None = None,
        why_no_scale: str | None = None,
    ) -> None:
        self.maps, self.um_per_px, self.rgb, self._why_no_scale = maps, um_per_px, rgb, why_no_scale
        self.graph = trace_vessels(maps)
        self.grid: Grid = self.graph.grid
        self._shared: dict[Hashable, Any] = {}

    @cached_property
    def landmarks(self) -> Landmarks:
        disc, frame, fovea = self.grid.disc, self.grid.frame, self.maps.fovea
        return Landmarks(
            disc_centre=complex(disc.x, disc.y) if disc else _UNKNOWN,
            disc_diameter=disc.diameter if disc else math.nan,
            fovea=complex(*frame.point_to_frame(*self.maps.frame.point_to_photograph(*fovea)))
            if fovea
            else _UNKNOWN,
            px_per_um=frame.scale / self.um_per_px if self.um_per_px else math.nan,
        )

    @cached_property
    def lacks(self) -> dict[Need, Null]:
        """The needs that are not met, each with its reason."""
        met = {
            Need.CLASSES: self.grid.artery is not None,
            Need.DISC: self.grid.disc is not None,
            Need.FOVEA: self.maps.fovea is not None and self.landmarks.disc_to_fovea != 0,
            Need.DISC_OUTLINE: self.maps.disc_outline is not None,
            Need.CUP: self.maps.cup_outline is not None,
            Need.COLOUR: self.rgb is not None,
            Need.SCALE: bool(self.um_per_px),
        }
        reasons = {Need.SCALE: self._why_no_scale}
        return {need: Null(reasons.get(need) or need.value) for need in Need if not met[need]}

    def shared(self, work: Callable[..., _T], *arguments: Hashable) -> _T:
        """`work(self, *arguments)`, done once for all the regions and features that ask."""
        key = (work, *arguments)
        try:
            return self._shared[key]
        except KeyError:
            pass
        self._shared[key] = done = work(self, *arguments)
        return done

    def sector(self, region: Region) -> Sector:
        return self.shared(_sector, region)

    def inside(self, region: Region) -> np.ndarray:
        """Which points of the centrelines lie in a region."""
        return self.shared(_inside, region)

    def visible_area(self, region: Region) -> float:
        return self.shared(_visible_area, region)

    def visible_share(self, region: Region) -> float:
        return self.shared(_visible_share, region)


def _sector(scene: Scene, region: Region) -> Sector:
    return region.place(scene.landmarks)


def _inside(scene: Scene, region: Region) -> np.ndarray:
    return scene.sector(region).contains(scene.graph.lines.curves.points)


def _visible_area(scene: Scene, region: Region) -> float:
    return scene.sector(region).area_of(scene.grid.visible)


def _field_area(scene: Scene, region: Region) -> float:
    is_all_visible = scene.maps.visible is None
    return scene.visible_area(region) if is_all_visible else scene.sector(region).area_of(scene.grid.fov)


def _visible_share(scene: Scene, region: Region) -> float:
    sector = scene.sector(region)
    if math.isinf(whole := sector.area):
        least = LEAST_PART_OF_FIELD * sector.sweep * scene.shared(_field_area, RETINA)
        whole = max(scene.shared(_field_area, region), least)
    return min(scene.visible_area(region) / whole, 1.0) if whole else 0.0
