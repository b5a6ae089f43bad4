"""Retinal photographs to maps, measurements and scores. Settings are in config.yaml."""

import sys
from pathlib import Path

from retina_core.config.root import load_config
from retina_core.steps.workflow import (
    available_cores,
    lock_results,
    plain_errors,
    step,
    table_files,
)


configfile: Path(workflow.basedir) / "config.yaml"


PYTHON = sys.executable
with plain_errors():
    CONFIG = load_config(config)
    RESULTS = CONFIG.results
    if workflow.is_main_process and not workflow.output_settings.dryrun:
        lock_results(RESULTS)

# Each rule file adds to these lists what the config asks of it.
TARGETS = {"tables": [], "figures": [], "report": [], "masks": []}

if CONFIG.studies or CONFIG.weights_from:

    include: "workflow/rules/study.smk"


if CONFIG.screens:

    include: "workflow/rules/cohort.smk"


if CONFIG.measure_sheet:

    include: "workflow/rules/measure_masks.smk"


if CONFIG.screens:

    include: "workflow/rules/report.smk"


include: "workflow/rules/targets.smk"
