"""Disc and fovea labels of the public data sets.

`landmarks.csv` is model-labelled: good for training, not a reference standard. IDRiD's published
centres are read from the user's copy, and replace the model-labelled centre of the disc.
"""

import csv
import io
from dataclasses import replace
from pathlib import Path

from retina_core.datasets.catalogue import PUBLICATIONS, photographs_of
from retina_core.datasets.source import Shelf, Source
from retina_core.errors import RetinaError
from retina_core.imaging.maps import Disc

Point = tuple[float, float]
Landmarks = tuple[Disc | None, Point | None]

_MARKUPS = ("IDRiD_OD_Center_Testing Set_Markups.csv", "IDRiD_Fovea_Center_Testing Set_Markups.csv")


def read_landmarks(dataset: str, shelf: Shelf) -> dict[str, Landmarks]:
    """The disc and fovea by image id; None where unknown or outside the picture."""
    landmarks: dict[str, Landmarks] = {}
    for row in csv.DictReader(Path(__file__).with_suffix(".csv").read_text().splitlines()):
        if row["dataset"] == photographs_of(dataset):
            disc = [row[f"disc_{name}"] for name in ("x_px", "y_px", "width_px", "height_px", "angle_deg")]
            fovea = (float(row["fovea_x_px"]), float(row["fovea_y_px"])) if row["fovea_x_px"] else None
            landmarks[row["image_id"]] = (Disc(*map(float, disc)) if disc[0] else None, fovea)
    return _with_published_centres(landmarks, shelf) if dataset == "idrid" else landmarks


def _with_published_centres(landmarks: dict[str, Landmarks], shelf: Shelf) -> dict[str, Landmarks]:
    discs, foveae = _published_centres(shelf)
    published: dict[str, Landmarks] = {}
    for image_id, (disc, _) in landmarks.items():
        if disc is None or image_id not in discs or image_id not in foveae:
            raise RetinaError(
                f"IDRiD's disc and fovea centres are missing for IDRiD_{image_id}. They are in "
                f"'{_MARKUPS[0]}' and '{_MARKUPS[1]}': {PUBLICATIONS['IDRiD'].how_to_get}."
            )
        published[image_id] = (replace(disc, x=discs[image_id][0], y=discs[image_id][1]), foveae[image_id])
    return published


def _published_centres(shelf: Shelf) -> tuple[dict[str, Point], dict[str, Point]]:
    for source in shelf.find("centres.csv"):
        if discs := _points(source, 1):
            return discs, _points(source, 3)
    # The publisher numbers these files ("b. IDRiD_OD_…"), and some copies drop the number.
    found = [
        next((s for number in ("b. ", "") for s in shelf.find(number + name)), None) for name in _MARKUPS
    ]
    return (_points(found[0], 1), _points(found[1], 1)) if found[0] and found[1] else ({}, {})


def _points(source: Source, column: int) -> dict[str, Point]:
    """x and y from `column` and the next, in the rows that name an IDRiD image."""
    try:
        rows = csv.reader(io.StringIO(source.read().decode("utf-8-sig"), newline=""))
        return {
            row[0].removeprefix("IDRiD_"): (float(row[column]), float(row[column + 1]))
            for row in rows
            if row and row[0].startswith("IDRiD_")
        }
    except (ValueError, IndexError) as error:
        raise RetinaError(
            f"{source} is not IDRiD's table of centres ({error}). Use it as published."
        ) from error
