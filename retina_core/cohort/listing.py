"""What to screen or measure: every file of a folder, one file, or the rows of a sheet."""

import importlib.util
import os
import re
import stat
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from retina_core.cohort.entry import LANDMARKS, Entry, Listing, file_stamp
from retina_core.cohort.ownership import OUTPUTS, holds_results
from retina_core.config.root import Config, checked_scale
from retina_core.errors import RetinaError
from retina_core.sheets.sheet import SHEET_SUFFIXES, Row, read_sheet

_LITTER = re.compile(
    r"(\._|~\$|\.~lock\.|\.Trash|\.nfs).*|(eh)?thumbs\.db|desktop\.ini|\.DS_Store|\.localized|\.directory|Icon\r"
    r"|\.?picasa\.ini|DICOMDIR|.*:Zone\.Identifier|__MACOSX|\$RECYCLE\.BIN|System Volume Information|@eaDir"
    r"|lost\+found|\.(git|gitkeep|gitignore|snakemake|ipynb_checkpoints|fseventsd|Spotlight-V100|thumbnails)",
    re.IGNORECASE,
)
_EYES = {
    **dict.fromkeys(("l", "le", "os", "left", "lefteye"), "left"),
    **dict.fromkeys(("r", "re", "od", "right", "righteye"), "right"),
    **dict.fromkeys(("u", "unknown"), None),
}
MISSING = "the file is missing"
_OPTIONAL = ("image_id", "subject", "visit", "eye", "camera", "exclude", "um_per_px")
_DISC, _FOVEA = LANDMARKS[:3], LANDMARKS[3:]


def list_input(config: Config) -> Listing:
    """What the config names, or else the example photograph."""
    if config.measure_sheet:
        return list_masks(config.measure_sheet, config.results)
    return list_photographs(config.photos or example_photograph(), config.results)


def example_photograph() -> Path:
    """The file behind `skimage.data.retina()`, found without importing scikit-image."""
    spec = importlib.util.find_spec("skimage")
    if spec is None or spec.origin is None:
        raise RetinaError("The example photograph comes with scikit-image. Install it, or give `photos`.")
    return Path(spec.origin).parent / "data" / "retina.jpg"


def list_photographs(photos: Path, results: Path) -> Listing:
    """List a folder (recursively), a sheet or one file. What runs have written is not searched."""
    photos = Path(os.path.abspath(photos))  # noqa: PTH100 (resolving would rename a link)
    if photos.is_dir():
        return _list_folder(photos)
    if not photos.exists():
        raise RetinaError(f"There is nothing at {photos}. Give a folder, a photograph or a sheet.")
    if photos.suffix.lower() in SHEET_SUFFIXES:
        return _list_sheet(photos, results, ("path",), (*_OPTIONAL, *LANDMARKS))
    return Listing([_file_entry(_printable(photos.name), str(photos))])


def list_files(files: Iterable[tuple[str, Path]]) -> Listing:
    """List files, each with its name, in the order given."""
    entries = [_file_entry(_printable(name), str(path.absolute())) for name, path in files]
    return Listing(_with_distinct_ids(entries))


def list_masks(sheet: Path, results: Path) -> Listing:
    """List a sheet of masks, each with its disc and perhaps its field of view."""
    return _list_sheet(sheet, results, ("path", *_DISC), (*_OPTIONAL, *_FOVEA, "fov_path"))


def _list_folder(folder: Path) -> Listing:
    found = list(_walk(str(folder), "", frozenset()))
    entries = sorted(entry for entry in found if entry)
    if not entries:
        raise RetinaError(f"There are no photographs in {folder} or below it. Check the path.")
    return Listing(_with_distinct_ids(entries), litter=len(found) - len(entries))


def _walk(folder: str, prefix: str, above: frozenset[str]) -> Iterator[Entry | None]:
    """An entry for each file, and None for each piece of litter. Links are followed, but not in circles."""
    real = os.path.realpath(folder)
    if real in above:
        return
    try:
        with os.scandir(folder) as listed:
            items = list(listed)
    except OSError as error:
        name = prefix or "./"
        yield Entry(name, name, folder, problem=f"the folder cannot be read: {error.strerror}")
        return
    for item in items:
        name = prefix + _printable(item.name)
        if item.name in OUTPUTS and holds_results(Path(folder)):
            continue
        if _LITTER.fullmatch(item.name):
            yield None
        elif not (os.path.isdir(item.path) if item.is_symlink() else item.is_dir()):  # noqa: PTH112
            yield _file_entry(name, item.path)
        else:
            yield from _walk(item.path, f"{name}/", above | {real})


def _list_sheet(path: Path, results: Path, required: tuple[str, ...], optional: tuple[str, ...]) -> Listing:
    if path.resolve().parent == (results / "tables").resolve():
        raise RetinaError(f"The results could overwrite {path}. Move the sheet out of that folder.")
    sheet = read_sheet(path, required, optional)
    extra = tuple(name for name in sheet.columns if name not in required + optional)
    places: dict[str | None, str] = {}
    for row in sheet.rows:
        image_id = row.text("image_id")
        if image_id and places.setdefault(image_id, row.place) != row.place:
            raise row.error(f"image_id '{image_id}' is also on {places[image_id]}. Give each row its own.")
    entries = [_row_entry(row, extra, masks=_DISC[0] in required) for row in sheet.rows]
    return Listing(_with_distinct_ids(entries), extra)


def _row_entry(row: Row, extra: tuple[str, ...], *, masks: bool) -> Entry:
    name, cells = row.text("path"), row.cells
    source = row.path_text("path") or ""
    stamp, problem = _look_at(source) if name else ("", f"{row.place} of the sheet gives no path")
    entry = Entry(
        row.text("image_id") or name or row.place,
        name or "",
        source,
        stamp,
        problem,
        um_per_px=_scale(row) if "um_per_px" in cells else None,
        eye=_eye(row) if "eye" in cells else None,
        landmarks_px=() if cells.keys().isdisjoint(LANDMARKS) else _landmarks(row, whole_disc=masks),
        subject=row.name("subject"),
        visit=row.value("visit"),
        camera=row.value("camera"),
        exclusion=row.reason("exclude"),
        extra=tuple(map(row.text, extra)),
    )
    return _with_fov(entry, row) if masks else entry


def _landmarks(row: Row, *, whole_disc: bool) -> tuple[float | None, ...]:
    """A disc's centre or size may come without the other, if a model finds the rest."""
    values = {name: row.number(name) for name in LANDMARKS}
    for names in (_DISC if whole_disc else _DISC[:2], _FOVEA):
        if len({values[name] is None for name in names}) > 1:
            raise row.error(f"give all of {', '.join(names)}, or leave them empty.")
    if (diameter := values["disc_diameter_px"]) is not None and diameter <= 0:
        raise row.error(f"disc_diameter_px is {diameter:g}. Give a size above 0, or leave it empty.")
    return tuple(values.values()) if any(value is not None for value in values.values()) else ()


def _with_fov(entry: Entry, row: Row) -> Entry:
    if row.value("fov_path") is None:
        return entry
    source = str(row.path_text("fov_path"))
    stamp, problem = _look_at(source)
    problem = entry.problem or (problem and f"fov_path: {problem}")
    return entry._replace(fov_source=source, stamp=f"{entry.stamp} {stamp}", problem=problem)


def eye_from_text(text: str | None) -> str | None:
    """Raises ValueError for what names no eye."""
    key = re.sub(r"[\s.]", "", str(text or "unknown").lower())
    if key not in _EYES:
        raise ValueError(f"eye is '{text}'. Write left or right, L or R, OS or OD, or leave it empty.")
    return _EYES[key]


def _eye(row: Row) -> str | None:
    try:
        return eye_from_text(row.value("eye"))
    except ValueError as error:
        raise row.error(str(error)) from None


def _scale(row: Row) -> float | None:
    value = row.number("um_per_px")
    try:
        return None if value is None else checked_scale(value)
    except ValueError as error:
        raise row.error(f"um_per_px is {value:g}, {error}.") from None


def _file_entry(name: str, source: str) -> Entry:
    return Entry(name, name, source, *_look_at(source))


def _look_at(source: str) -> tuple[str, str | None]:
    """An entry's `stamp` and `problem`."""
    try:
        status = os.stat(source)  # noqa: PTH116 (a Path for each of 200,000 files takes a second)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        return "", MISSING
    except OSError as error:
        return "", f"the file cannot be read: {error.strerror}"
    if not stat.S_ISREG(status.st_mode):
        kind = "a folder" if stat.S_ISDIR(status.st_mode) else "a pipe or a device"
        return "", f"{kind}, not a file"
    return file_stamp(status), None


def _with_distinct_ids(entries: list[Entry]) -> list[Entry]:
    """A path that a sheet lists twice keeps both rows: the second becomes `path#2`."""
    taken = {entry.image_id for entry in entries}
    if len(taken) == len(entries):
        return entries
    seen: Counter[str] = Counter()
    distinct = []
    for entry in entries:
        name = image_id = entry.image_id
        seen[name] += 1
        while seen[name] > 1 and (image_id := f"{name}#{seen[name]}") in taken:
            seen[name] += 1
        distinct.append(entry._replace(image_id=image_id))
    return distinct


def _printable(name: str) -> str:
    """Tables hold UTF-8, so the other bytes of a name are spelt out as \\xe9."""
    return name if name.isascii() else os.fsencode(name).decode(errors="backslashreplace")
