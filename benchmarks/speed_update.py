"""Time adding 10 photographs to a large cohort, and correcting one.

    python benchmarks/speed_update.py DATA_DIR [--rows 20000] [--folder DIR]

The cohort is made up: 20 photographs are screened, and their results are copied to the other rows with some
noise. With --folder it is kept, and is made again only if the weights or a method have changed.
"""

import argparse
import sys
import tempfile
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from types import SimpleNamespace

import numpy as np
from speed import HEADER, RETINA, line
from speed_inputs import make_input
from speed_runs import run_command

from retina_core.cohort.entry import Entry
from retina_core.cohort.listing import list_photographs
from retina_core.cohort.parts import pack_parts, unpack_parts
from retina_core.cohort.store import Record, Store
from retina_core.corrections.journal import Journal
from retina_core.corrections.kinds import MoveDisc
from retina_core.digests import checksum

REAL, ADDED = 20, 10
VARIANTS = 10
"""Of each photograph's segments: enough that no compressor sees one twice."""


def write_sheet(sheet: Path, photos: dict[int, Path]) -> list[Entry]:
    """Two photographs to a subject, with a column of the user's own."""
    lines = (f"{path},s{n // 2},1,{40 + n // 2 % 30}\n" for n, path in photos.items())
    sheet.write_text("path,subject,visit,age\n" + "".join(lines))
    return list_photographs(sheet, sheet.parent / "out").entries


def noisy(values: list, random: np.random.Generator) -> list:
    factors = random.normal(1, 0.002, len(values)).tolist()
    return [x * factor if isinstance(x, float) else x for x, factor in zip(values, factors, strict=True)]


def with_noisy_parts(record: Record, random: np.random.Generator) -> Record:
    tables = {
        name: {column: noisy(values, random) for column, values in rows.drop("image_id").to_pydict().items()}
        for name, rows in unpack_parts([""], [record.parts]).items()
    }
    return replace(record, parts=pack_parts(SimpleNamespace(**tables)))


def copy_results(real: Store, screened: list[Entry], store: Store, entries: list[Entry]) -> None:
    """Each copy has a checksum of its own, so the report draws its vessels without the photograph."""
    first, last = real.read(screened[0]).fingerprint, store.read(entries[-1])
    if last and replace(last.fingerprint, content=first.content) == first:
        return
    random = np.random.default_rng(0)
    results = [(with_noisy_parts(real.read(e), random), e) for _ in range(VARIANTS) for e in screened]
    (store.results / "maps").mkdir(parents=True, exist_ok=True)
    for entry, (record, original) in zip(entries, cycle(results)):
        made = record.fingerprint
        made = made if entry == original else replace(made, content=checksum(entry.image_id.encode()))
        values = dict(zip(record.values, noisy(list(record.values.values()), random), strict=True))
        maps = store.results / store.maps_name(entry)
        maps.unlink(missing_ok=True)
        maps.hardlink_to(real.results / real.maps_name(original))
        store.write(entry, replace(record, stamp=entry.stamp, fingerprint=made, values=values))


def time_updates(data_dir: Path, rows: int, folder: Path) -> None:
    def timed(name: str, *command: str | Path) -> None:
        print(line(name, rows, run_command(command, folder)), flush=True)

    if not (folder / "photos").exists():
        make_input(data_dir, "mixed", rows + ADDED, folder)
    photos = dict(enumerate(sorted((folder / "photos").iterdir())))
    # Spread over the sheet, they cost more than at its end.
    added = set(np.linspace(REAL, rows, ADDED, dtype=int).tolist())
    sheet, real, store = folder / "sheet.csv", Store(folder / "real"), Store(folder / "out")
    screened = write_sheet(sheet, {n: photos[n] for n in range(REAL)})
    run_command([*RETINA, "screen", sheet, "--out", real.results], folder)
    copy_results(real, screened, store, write_sheet(sheet, {n: photos[n] for n in photos if n not in added}))

    print(HEADER)
    screen = [*RETINA, "screen", sheet, "--out", store.results]
    timed("first tables", *screen)
    timed("nothing new", *screen)
    for number, entry in enumerate(write_sheet(sheet, photos)):
        if number in added:
            store.forget(entry)
    timed(f"{ADDED} added", *screen)
    update = [sys.executable, "-m", "retina_core.steps.update", f"--results={store.results}"]
    content, image_id = real.read(screened[0]).fingerprint.content, screened[0].image_id
    for name, command, diameter_px in (("one corrected", screen, 200), ("the same, in review", update, 210)):
        Journal(store.results).add(content, MoveDisc(diameter_px=diameter_px), image_id=image_id)
        timed(name, *command)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data_dir", type=Path)
    parser.add_argument("--rows", type=int, default=20_000)
    parser.add_argument("--folder", type=Path)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        kept = (options.folder or Path(temporary)).absolute()
        kept.mkdir(parents=True, exist_ok=True)
        time_updates(options.data_dir.absolute(), options.rows, kept)
