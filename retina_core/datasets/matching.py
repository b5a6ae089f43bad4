"""Which image of a data set a file belongs to, by the id in its name."""

import re
from collections.abc import Sequence
from pathlib import Path

from retina_core.errors import RetinaError

SUFFIXES = (".png", ".tif", ".tiff", ".gif", ".ppm", ".pgm", ".pbm", ".bmp", ".jpg", ".jpeg", ".webp", ".npy")


def match_files(location: Path, image_ids: Sequence[str]) -> tuple[dict[str, Path], list[Path]]:
    """The picture under `location` for each image whose id is in a name, and the pictures left over."""
    if not location.exists():
        raise RetinaError(f"{location} does not exist. Give a folder with one picture for each image.")
    paths = [location] if location.is_file() else sorted(location.rglob("*"))
    names = {path: path.name.lower().removesuffix(".gz") for path in paths if not path.name.startswith(".")}
    stems = {path: Path(name).stem for path, name in names.items() if name.endswith(SUFFIXES)}
    matched: dict[str, Path] = {}
    unmatched = []
    for path, found in _ids_in_names(stems, image_ids).items():
        if len(found) > 1:
            raise RetinaError(
                f"{path} could be image {' or '.join(found)}. Leave only the image's id in its name."
            )
        if not found:
            unmatched.append(path)
        elif (first := matched.setdefault(found[0], path)) != path:
            raise RetinaError(f"{first} and {path} both name image {found[0]}. Keep one file for each image.")
    if not matched:
        raise RetinaError(
            f"No picture in {location} has an image's id in its name, such as {image_ids[0]}. "
            "Check the data set's name, or rename the files."
        )
    return dict(sorted(matched.items())), unmatched


def _ids_in_names(stems: dict[Path, str], image_ids: Sequence[str]) -> dict[Path, list[str]]:
    if not image_ids[0].isdigit():
        patterns = {
            id_: re.compile(rf"(?<!\d)0*{int(id_[:2])}[_ -]?{id_[2:].strip('_').lower()}(?![a-z])")
            for id_ in image_ids
        }
        return {
            path: [id_ for id_ in image_ids if patterns[id_].search(stem)] for path, stem in stems.items()
        }
    by_number = {int(id_): id_ for id_ in image_ids}
    numbers = {path: list(enumerate(re.findall(r"\d+", stem))) for path, stem in stems.items()}
    # A number that every name has in the same place, like the 2 of 01_manual2, names no image.
    shared = set.intersection(*[set(found) for found in numbers.values() if found] or [set()])
    ids = {}
    for path, found in numbers.items():
        own = [digits for place, digits in found if (place, digits) not in shared] or [d for _, d in found]
        if len(own) == 1 and int(own[0]) == 0:
            raise RetinaError(
                f"{path} is numbered 0, so the maps may each be one off. "
                f"Name them by the images' ids, which start at {image_ids[0]}."
            )
        padded = [digits for digits in own if len(digits) > 1 and int(digits) in by_number] or own
        ids[path] = list(
            dict.fromkeys(by_number[int(digits)] for digits in padded if int(digits) in by_number)
        )
    return ids
