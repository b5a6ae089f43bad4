"""Photographs in, rows out."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import numpy as np

from retina_core.analysis.inputs import FilePath, array_photograph, checked_given, segmented
from retina_core.analysis.result import Analysis
from retina_core.cohort.entry import Listing
from retina_core.cohort.listing import list_files, list_photographs
from retina_core.cohort.plan import Plan
from retina_core.cohort.pool import Pool
from retina_core.cohort.screening import Machine, open_jobs, screen_shard
from retina_core.config import EngineName
from retina_core.config.root import load_config
from retina_core.errors import RetinaError
from retina_core.machine.processes import available_cores
from retina_core.pipeline.photograph import measure_photograph

if TYPE_CHECKING:
    import pandas as pd


def analyze(
    photograph: FilePath | np.ndarray,
    *,
    disc: Sequence[float] | None = None,
    fovea: Sequence[float] | None = None,
    eye: str | None = None,
    um_per_px: float | None = None,
    measure_rejects: bool = False,
    weights: FilePath | None = None,
    engine: EngineName = "auto",
    mc_samples: int = 0,
) -> Analysis:
    """Segment and measure one photograph, with the numbers that `retina screen` gives.

    Parameters
    ----------
    photograph
        A file, or an (H, W, 3) RGB or (H, W) grey array.
    disc, fovea
        (x, y, diameter) and (x, y) in the photograph's pixels, in place of the model's.
    eye
        "left" or "right", in place of the file's tag and the inferred eye.
    um_per_px
        Micrometres per pixel. It fills the `_um` measures, and overrides a DICOM file's scale.
    measure_rejects
        Measure the photograph even if its grade is `reject`.
    weights, engine, mc_samples
        As in the config. The model stays loaded between calls.

    Returns
    -------
    Analysis
        A picture that cannot be measured has the status `ungradable` and a reason.

    Raises
    ------
    RetinaError
        If the file cannot be read, or an option is wrong.

    Examples
    --------
    >>> import retina_core, skimage.data
    >>> found = retina_core.analyze(skimage.data.retina())
    >>> found.measurements["status"], found.measurements["eye"]
    ('ok', 'left')
    >>> 0.5 < found.measurements["avr"] < 0.9
    True
    """
    given = checked_given(disc, fovea, eye, um_per_px, measure_rejects=measure_rejects)
    found = segmented(photograph, weights, engine, mc_samples)
    if um_per_px:
        found = replace(found, facts=replace(found.facts, um_per_px=None))
    return Analysis.of(measure_photograph(found, given))


def analyze_many(
    photos: FilePath | Iterable[FilePath | np.ndarray],
    *,
    um_per_px: float | None = None,
    measure_rejects: bool = False,
    weights: FilePath | None = None,
    engine: EngineName = "auto",
    mc_samples: int = 0,
    cores: int | None = None,
) -> "pd.DataFrame":
    """Screen many photographs on all cores, as `retina screen` does, and keep nothing on disk.

    For maps, masks, a report, or a run that can be interrupted, use `retina screen`.

    Parameters
    ----------
    photos
        A folder, a sheet or one file; or a list of files and arrays. An array's id is its place in the list.
    um_per_px
        Micrometres per pixel, where neither the sheet nor DICOM gives a scale.
    measure_rejects, weights, engine, mc_samples
        As in `analyze`.
    cores
        The most to use.

    Returns
    -------
    pandas.DataFrame
        The `images` table: a row for each photograph, in order. One that cannot be read is `failed`.

    Raises
    ------
    RetinaError
        If there are no photographs, or the sheet or an option is wrong.

    Examples
    --------
    >>> import retina_core, skimage.data
    >>> images = retina_core.analyze_many([skimage.data.retina(), "lost.jpg"])
    >>> images[["image_id", "status"]].values.tolist()
    [['0', 'ok'], ['lost.jpg', 'failed']]
    """
    if cores is not None and not (isinstance(cores, int | np.integer) and cores > 0):
        raise RetinaError(f"cores is {cores!r}. Give a number from 1 up, or None for all.")
    settings = {
        "um_per_px": um_per_px,
        "measure_rejects": measure_rejects,
        "weights": weights and Path(weights).expanduser(),
    }
    with TemporaryDirectory(prefix="retina-") as folder:
        config = load_config(settings | {"engine": engine, "mc_samples": mc_samples, "results": folder})
        plan = Plan(config, _listing(photos, config.results), keeps_maps=False)
        return _images(plan, min(cores or available_cores(), available_cores()))


def _images(plan: Plan, cores: int) -> "pd.DataFrame":
    with Pool(meanwhile=_prepare_tables) as pool:
        try:
            for job, receipt in open_jobs(plan):
                screen_shard(job, receipt, Machine(pool, int(cores)))
        except OSError as error:
            raise RetinaError(f"Screening stopped: {error}. It works in {plan.store.results}.") from error
    import pandas as pd

    from retina_core.cohort.finishing import write_tables

    write_tables(plan.store)
    return pd.read_parquet(plan.store.results / "tables" / "images.parquet")


def _prepare_tables() -> None:
    from retina_core.cohort.finishing import prepare

    prepare()


def _listing(photos: FilePath | Iterable[FilePath | np.ndarray], folder: Path) -> Listing:
    if isinstance(photos, str | os.PathLike):
        return list_photographs(Path(photos).expanduser(), folder)
    if hasattr(photos, "columns") or (isinstance(photos, np.ndarray) and photos.ndim in (2, 3)):
        raise RetinaError(
            "Give a list of files or arrays, such as table['path'] or [array]; or a sheet's file."
        )
    files = []
    for place, photo in enumerate(photos):
        if isinstance(photo, str | os.PathLike):
            files.append((os.fspath(photo), Path(photo).expanduser()))
        else:
            files.append((str(place), _saved(photo, folder / f"{place}.tif")))
    if not files:
        raise RetinaError("There are no photographs in the list.")
    return list_files(files)


def _saved(array: np.ndarray, path: Path) -> Path:
    import tifffile

    tifffile.imwrite(path, array_photograph(array).rgb, photometric="rgb")
    return path
