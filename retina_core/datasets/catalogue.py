"""The public data sets: their images, files, splits and publishers. Light, so that planning can use it."""

from collections.abc import Callable
from dataclasses import dataclass, field

from retina_core.config.study import Split


@dataclass(frozen=True)
class Download:
    """A file that a publisher serves to anyone. Unless it has this `sha256`, each file in it is verified."""

    name: str
    folder_address: str
    holds: str = "*"
    """A pattern for the names of the files that it gives."""
    sha256: str | None = None


@dataclass(frozen=True)
class Publication:
    """What one publisher gives out. Its name is also its folder under `data_dir`."""

    name: str
    how_to_get: str
    downloads: tuple[Download, ...] = ()


@dataclass(frozen=True)
class Entry:
    """One image of a public data set. `files` gives, by role, the publication and the end of the path."""

    image_id: str
    subject: str
    split: Split
    files: dict[str, tuple[str, str]] = field(default_factory=dict)


HRF_IDS = [f"{number:02}_{group}" for number in range(1, 16) for group in ("dr", "g", "h")]
STARE_NUMBERS = (1, 2, 3, 4, 5, 44, 77, 81, 82, 139, 162, 163, 235, 236, 239, 240, 255, 291, 319, 324)

_STARE = "https://cecas.clemson.edu/~ahoover/stare/probing/"
_STARE_IMAGES_SUM = "5f7b509b6067cad4f1be84933145d783de9ec087b3eaaf4db0103dd0144dd433"
_STARE_LABELS_SUM = "ebf2f1e17ca955f24579d9edd990e2dae79a5c82def69f0985d8e24f826ddd2f"
_CHASE = "https://researchdata.kingston.ac.uk/96/1/"
_HRF = "https://www5.cs.fau.de/fileadmin/research/datasets/fundus-images/"
_HRF_SUM = "a914d02cda161b7f33f25d0397c276d50e9a6cbc705e9b364a54f0adafed57e4"
_HRF_AV = "https://raw.githubusercontent.com/rubenhx/av-segmentation/41415f1879/HRF_AV_GT/"

PUBLICATIONS = {
    publication.name: publication
    for publication in (
        Publication(
            "DRIVE",
            "get training.zip and test.zip from https://drive.grand-challenge.org/ (needs an account)",
        ),
        Publication(
            "RITE", "request AV_groundTruth.zip at https://medicine.uiowa.edu/eye/rite-dataset (by form)"
        ),
        Publication(
            "STARE",
            f"get stare-images.tar and labels-ah.tar from {_STARE}",
            (
                Download("stare-images.tar", _STARE, "im????.ppm", _STARE_IMAGES_SUM),
                Download("labels-ah.tar", _STARE, "*.ah.ppm", _STARE_LABELS_SUM),
            ),
        ),
        Publication(
            "CHASE_DB1",
            f"get CHASEDB1.zip from {_CHASE}",
            (Download("CHASEDB1.zip", _CHASE),),
        ),
        Publication("HRF", f"get all.zip from {_HRF}", (Download("all.zip", _HRF, sha256=_HRF_SUM),)),
        Publication(
            "HRF-AV",
            "get the folder HRF_AV_GT from https://github.com/rubenhx/av-segmentation",
            tuple(Download(f"{id_}_AVmanual.png", _HRF_AV, f"{id_}_AVmanual.png") for id_ in HRF_IDS),
        ),
        Publication("IDRiD", "get 'C. Localization.zip' of IDRiD from IEEE DataPort (needs an account)"),
    )
}


def _split(is_test: bool, is_validation: bool) -> Split:
    return "test" if is_test else "validation" if is_validation else "train"


def _drive(rite: bool = False) -> list[Entry]:
    entries = []
    for number in range(1, 41):
        id_, part = f"{number:02}", "test" if number <= 20 else "training"
        files = {"photograph": ("DRIVE", f"{id_}_{part}.tif"), "fov": ("DRIVE", f"{id_}_{part}_mask.gif")}
        if rite:
            files["vessel"] = ("RITE", f"vessel/{id_}_{part}.png")
            files["artery_vein"] = ("RITE", f"av/{id_}_{part}.png")
        else:
            files["vessel"] = ("DRIVE", f"{id_}_manual1.gif")
        entries.append(Entry(id_, id_, _split(number <= 20, number >= 38), files))
    return entries


def _stare() -> list[Entry]:
    ids = [f"{number:04}" for number in STARE_NUMBERS]
    return [
        Entry(
            id_,
            id_,
            "test",
            {"photograph": ("STARE", f"im{id_}.ppm"), "vessel": ("STARE", f"im{id_}.ah.ppm")},
        )
        for id_ in ids
    ]


def _chase() -> list[Entry]:
    entries = []
    for child in range(1, 15):
        for id_ in (f"{child:02}L", f"{child:02}R"):
            files = {
                "photograph": ("CHASE_DB1", f"Image_{id_}.jpg"),
                "vessel": ("CHASE_DB1", f"Image_{id_}_1stHO.png"),
            }
            entries.append(Entry(id_, f"{child:02}", _split(child >= 11, child == 10), files))
    return entries


def _hrf(artery_vein: bool = False) -> list[Entry]:
    entries = []
    for id_ in HRF_IDS:
        files = {
            "photograph": ("HRF", f"{id_}.jpg"),
            "vessel": ("HRF", f"{id_}.tif"),
            "fov": ("HRF", f"{id_}_mask.tif"),
        }
        if artery_vein:
            files["artery_vein"] = ("HRF-AV", f"{id_}_AVmanual.png")
        entries.append(Entry(id_, id_, _split(int(id_[:2]) <= 5, int(id_[:2]) == 15), files))
    return entries


def _idrid() -> list[Entry]:
    return [
        Entry(f"{n:03}", f"{n:03}", _split(n >= 46, n >= 41), {"photograph": ("IDRiD", f"IDRiD_{n:03}.jpg")})
        for n in range(1, 61)
    ]


ENTRIES: dict[str, Callable[[], list[Entry]]] = {
    "drive": _drive,
    "rite": lambda: _drive(rite=True),
    "stare": _stare,
    "chase": _chase,
    "hrf": _hrf,
    "hrf_av": lambda: _hrf(artery_vein=True),
    "idrid": _idrid,
}
SYNTHETIC = "synthetic"
"""The data set that the workflow draws itself."""
SYNTHETIC_IDS = ("1", "2", "3", "4")
IDRID_CENTRES = "IDRiD/centres.csv"
"""A sheet that may stand in for the publisher's two tables of centres."""
FOV_MASK_FOLDERS = {"stare": "STARE", "chase": "CHASE_DB1"}
"""Data sets that come without masks, and where under `fov_masks/` given ones are looked for."""


def photographs_of(dataset: str) -> str:
    """The data set whose photographs this one labels: RITE's are DRIVE's, HRF-AV's are HRF's."""
    return {"rite": "drive", "hrf_av": "hrf"}.get(dataset, dataset)


def photograph_name(image: str) -> str:
    """The name that "dataset/image_id" shares with every other labelling of the same photograph."""
    dataset, _, image_id = image.partition("/")
    return f"{photographs_of(dataset)}/{image_id}"


def fov_mask_tail(dataset: str, image_id: str) -> str:
    """Where a given mask lies for an image whose publisher gives none."""
    return f"fov_masks/{FOV_MASK_FOLDERS.get(dataset, dataset)}/mask_{image_id}.png"
