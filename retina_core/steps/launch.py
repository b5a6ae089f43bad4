"""What `retina screen`, `measure` and `score` run. It stays light, since a worker starts from here."""

import os
from functools import partial
from pathlib import Path
from typing import Any

from retina_core.cohort.pool import Pool
from retina_core.errors import RetinaError
from retina_core.machine.home import keep_caches_writable


def launch(workflow: Path, out: Path, settings: dict[str, Any], cores: int, *, report: bool) -> None:
    """Make the tables of `out`, and perhaps the report. `settings` override the config.yaml in `workflow`."""
    if out.exists() and not out.is_dir():
        raise RetinaError(f"{out} is a file. Give --out a folder.")
    out.mkdir(parents=True, exist_ok=True)
    keep_caches_writable(out)
    # No step of these commands multiplies large matrices, and starting OpenBLAS's threads delays each.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"

    with Pool(meanwhile=partial(_prepare_last_steps, report)) as pool:
        if cores > 1 and "study" not in settings:
            pool.start_early("retina_core.cohort.worker")
        from retina_core.config.as_typed import read_config
        from retina_core.config.root import load_config

        config = load_config(read_config(workflow / "config.yaml") | settings | {"results": out})
        if not (config.studies or config.weights_from):
            from retina_core.steps.local_run import run_cohort

            return run_cohort(config, pool, cores, report=report)
    from retina_core.steps.quiet_run import run_quietly

    run_quietly(workflow / "Snakefile", out, ["tables", "report"] if report else ["tables"], settings, cores)


def _prepare_last_steps(report: bool) -> None:
    from retina_core.cohort import finishing

    finishing.prepare()
    if report:
        from retina_core.report import page

        page.prepare()
