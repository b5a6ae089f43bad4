"""The rings around the optic disc in which vessels are measured."""

import numpy as np

from retina_core.imaging.maps import Disc

ZONES_DD = {"_zone_b": (1.0, 1.5), "_zone_c": (1.0, 2.5)}
"""Inner and outer radius of each zone from the disc's centre, in disc diameters, by column suffix."""


def distance_dd(points: np.ndarray, disc: Disc) -> np.ndarray:
    """Distance of points (x + iy) from the disc's centre, in disc diameters."""
    return np.abs(points - complex(disc.x, disc.y)) / disc.diameter


def within(points: np.ndarray, disc: Disc | None, region: str) -> np.ndarray:
    """Which points (x + iy) lie in a region: "" for everywhere, or a key of ZONES_DD."""
    if not region or disc is None:
        return np.full(points.shape, not region)
    inner, outer = ZONES_DD[region]
    distance = distance_dd(points, disc)
    return (distance >= inner) & (distance < outer)


def zone_mask(shape: tuple[int, ...], disc: Disc, region: str) -> tuple[tuple[slice, slice], np.ndarray]:
    """The part of a picture that holds a zone, and the pixels of that part whose centres lie in it."""
    inner, outer = (radius * disc.diameter for radius in ZONES_DD[region])
    rows, columns = (
        slice(*np.clip([centre - outer, centre + outer + 1], 0, size).astype(int))
        for centre, size in zip((disc.y, disc.x), shape, strict=True)
    )
    dy, dx = np.arange(shape[0])[rows, None] - disc.y, np.arange(shape[1])[columns] - disc.x
    near, far, across = (part.astype(np.float32) for part in (inner**2 - dy**2, outer**2 - dy**2, dx**2))
    return (rows, columns), (across >= near) & (across < far)


def zone_area(disc: Disc, region: str) -> float:
    """A zone's whole area, seen or not, in the disc's square pixels."""
    inner, outer = ZONES_DD[region]
    return float(np.pi * (outer**2 - inner**2) * disc.diameter**2)
