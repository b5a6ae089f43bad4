"""The measures of each kind of vessel over a region, in photograph pixels."""

import cv2
import numpy as np

from retina_core.columns.measures import KINDS, column_name
from retina_core.measure import fractal
from retina_core.measure.branching import Bifurcations
from retina_core.measure.canvas import Canvas
from retina_core.measure.strands import Slid
from retina_core.measure.vessels import Vessels
from retina_core.measure.winding import Winding
from retina_core.measure.zones import ZONES_DD, within, zone_area, zone_mask

NAN = float("nan")


def pooled(values: np.ndarray, weights: np.ndarray) -> float:
    """The weighted mean of the values that are not NaN."""
    known = ~np.isnan(values)
    total = weights[known].sum()
    return float((values[known] * weights[known]).sum() / total) if total > 0 else NAN


def densities(canvas: Canvas, regions: list[str]) -> dict[str, float]:
    """Covered area over visible area, and how much of each zone is visible."""
    covered = np.flatnonzero(canvas.cover > 0)
    cover = canvas.cover.ravel()[covered]
    artery, vein = canvas.classes_at(covered)
    areas = {"vessel": cover, "artery": cover * artery, "vein": cover * vein}
    values, whole = {}, cv2.norm(canvas.fov, cv2.NORM_L1)
    for region in regions:
        inside: slice | np.ndarray = slice(None)
        visible = whole
        if region and canvas.disc:
            zone = zone_mask(canvas.fov.shape, canvas.disc, region)
            inside, visible = zone.ravel()[covered], cv2.norm(canvas.fov, cv2.NORM_L1, zone.view(np.uint8))
            values[f"visible_share{region}"] = min(visible / zone_area(canvas.disc, region), 1.0)
        for kind, area in areas.items():
            values[column_name(kind, "density", region)] = (
                float(area[inside].sum()) / visible if visible else NAN
            )
    return values


def fractal_dimensions(canvas: Canvas, vessels: Vessels) -> dict[str, float]:
    points = vessels.skeleton
    values: dict[str, float] = {}
    of_kind = {"vessel": np.ones(len(points), bool), **vessels.skeleton_kinds}
    scales = (
        (("",), fractal.CELL_NOMINAL_PX, fractal.SIDES, fractal.dimension),
        (ZONES_DD, fractal.ZONE_CELL_NOMINAL_PX, fractal.ZONE_SIDES, fractal.zone_dimension),
    )
    for regions, cell, sides, dimension in scales:
        inside = {region: within(points, canvas.disc, region) for region in regions}
        names = [column_name(kind, "fractal_dimension", region) for kind in KINDS for region in regions]
        member = np.array([of_kind[kind] & inside[region] for kind in KINDS for region in regions])
        used = member.any(0)
        counts = fractal.count_boxes(points[used], member[:, used], cell * canvas.unit, sides)
        values |= dict(zip(names, map(dimension, counts), strict=True))
    return values


def shapes(
    vessels: Vessels, slid: Slid, winding: Winding, inside: np.ndarray, region: str, scale: float
) -> dict[str, float]:
    """Calibre and tortuosity, pooled by length. `scale` is canvas pixels per photograph pixel."""
    curves = vessels.curves
    first, last = curves.runs(inside)
    segment, length = curves.owner[first], curves.travelled[last] - curves.travelled[first]
    width = vessels.width_within(inside)[segment] / scale
    per_point = {
        "curvature_per_px": winding.curvature * scale,
        "squared_curvature_per_px2": (winding.curvature * scale) ** 2,
        "tortuosity_density_per_px": winding.density * scale,
    }
    values = {}
    present = np.unique(segment)
    for kind, membership in vessels.membership.items():
        count = len(present) if kind == "vessel" else int((vessels.kinds[present] == kind).sum())
        share = membership * (count > 0)
        trust = vessels.trust * share[curves.owner]
        weights = trust[winding.source] * winding.belief
        values[column_name(kind, "count", region)] = float(count)
        values[column_name(kind, "calibre_px", region)] = pooled(width, length * share[segment])
        values[column_name(kind, "tortuosity", region)] = slid.pooled(trust)
        values |= {column_name(kind, name, region): pooled(v, weights) for name, v in per_point.items()}
    return values


def branchings(bifurcations: Bifurcations, inside: np.ndarray, region: str) -> dict[str, float]:
    values = {}
    for kind in KINDS:
        chosen = inside & ((bifurcations.kinds == kind) | (kind == "vessel"))
        angles = bifurcations.angle_deg[chosen & ~np.isnan(bifurcations.angle_deg)]
        values[column_name(kind, "bifurcations", region)] = float(bifurcations.count[chosen].sum())
        values[column_name(kind, "branching_angle_deg", region)] = (
            float(np.median(angles)) if len(angles) else NAN
        )
    return values
