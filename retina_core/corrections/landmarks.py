"""Moving the disc or the fovea, together with all that rests on them."""

import math
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from retina_core.corrections.kinds import MoveDisc, MoveFovea
from retina_core.imaging.maps import Disc, Maps
from retina_core.inference.landmarks import infer_eye, landmark_flags
from retina_core.inference.quality import NO_DISC

CUP_OVERHANG_DD = 0.05
"""A cup that reaches the rim may be outlined a little beyond it."""


def move_disc(maps: Maps, move: MoveDisc) -> Maps:
    """A disc that is only nudged keeps its shape. One put elsewhere is a circle, and what was read
    from the old one goes: its outline, its cup, and the eye unless a fovea tells that.

    Nothing changes if neither `move` nor `maps` gives the centre, or the diameter.
    """
    frame, old = maps.frame, maps.disc
    old_x_px, old_y_px = frame.point_to_photograph(old.x, old.y) if old else (None, None)
    x_px = old_x_px if move.x_px is None else move.x_px
    y_px = old_y_px if move.y_px is None else move.y_px
    diameter = move.diameter_px * frame.scale if move.diameter_px else old and old.diameter
    if x_px is None or y_px is None or not diameter:
        return maps
    x, y = frame.point_to_frame(x_px, y_px)
    if old and math.hypot(x - old.x, y - old.y) < max(diameter, old.diameter) / 2:
        maps = _nudged(maps, old, (x, y), diameter / old.diameter)
    else:
        disc = Disc(x, y, diameter, diameter)
        maps = replace(maps, disc=disc, disc_outline=None, cup_outline=None, eye=None)
    if maps.rejected == NO_DISC:
        maps = replace(maps, rejected=None, quality_grade="usable")
    return _reconsidered(maps)


def move_fovea(maps: Maps, move: MoveFovea) -> Maps:
    flags = tuple(flag for flag in maps.flags if flag != "fovea_implausible")
    return _reconsidered(replace(maps, fovea=maps.frame.point_to_frame(move.x_px, move.y_px), flags=flags))


def _nudged(maps: Maps, old: Disc, centre: tuple[float, float], growth: float) -> Maps:
    """The outline follows the disc. The cup stays where it was seen, unless the disc has left it."""
    disc = Disc(*centre, old.width * growth, old.height * growth, old.angle_deg)
    outline, cup = maps.disc_outline, maps.cup_outline
    if outline is not None:
        outline = (outline - (old.x, old.y)) * growth + centre
    if cup is not None and _reach_dd(cup, disc) > max(0.5 + CUP_OVERHANG_DD, _reach_dd(cup, old) + 1e-3):
        cup = None
    return replace(maps, disc=disc, disc_outline=outline, cup_outline=cup)


def _reach_dd(points: np.ndarray, disc: Disc) -> float:
    """How far the farthest point lies from the centre: 0.5 on the ellipse."""
    turned = (points @ (1, 1j) - complex(disc.x, disc.y)) * np.exp(-1j * math.radians(disc.angle_deg))
    return float(np.hypot(turned.real / disc.width, turned.imag / disc.height).max())


def _reconsidered(maps: Maps) -> Maps:
    """Without a fovea, the eye is still the one that the vessels on the disc suggest."""
    eye = infer_eye(maps.disc, maps.fovea) if maps.fovea else maps.eye
    return reflagged(replace(maps, eye=eye), landmark_flags(maps))


def reflagged(maps: Maps, holds: Mapping[str, bool]) -> Maps:
    """With these flags raised or lowered, and the others as they were."""
    flags = dict.fromkeys(flag for flag in (*maps.flags, *holds) if holds.get(flag, True))
    return replace(maps, flags=tuple(flags))
