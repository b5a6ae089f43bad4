# Retinal photographs to maps, measurements and scores. Settings are in config.yaml.

import sys
from pathlib import Path

from retina_core.cohort.lock import lock_results
from retina_core.config.as_typed import as_typed
from retina_core.config.root import load_config
from retina_core.machine.cluster import (
    gpu_gres,
    jobs_have_gpus,
    on_cluster,
    prepare_jobs,
)
from retina_core.machine.processes import available_cores
from retina_core.steps.workflow import (
    plain_errors,
    rule_folder,
    set_step_environment,
    step,
    table_files,
)


configfile: Path(workflow.basedir) / "config.yaml"


set_step_environment()
PYTHON = sys.executable
WRITES = workflow.is_main_process and not workflow.output_settings.dryrun
ON_CLUSTER = on_cluster(workflow)
with plain_errors():
    GIVEN = workflow.config_settings
    CONFIG = load_config(
        as_typed(config, GIVEN.configfiles, GIVEN.config_args), typed=GIVEN.config
    )
    RESULTS = rule_folder(CONFIG.results)
    GPU = CONFIG.may_use_gpu and jobs_have_gpus(CONFIG.gpu, cluster=ON_CLUSTER)
    if WRITES:
        lock_results(RESULTS)
        if ON_CLUSTER:
            prepare_jobs()

# Each rule file adds to these lists what the config asks of it.
TARGETS = {"tables": [], "figures": [], "report": [], "masks": []}
COHORT_TABLES = []

if CONFIG.studies or CONFIG.weights_from:

    include: "workflow/rules/study.smk"


if CONFIG.screens or CONFIG.measure_sheet:

    include: "workflow/rules/cohort.smk"


include: "workflow/rules/report.smk"
include: "workflow/rules/targets.smk"


rule all:
    default_target: True
    input:
        TARGETS["tables"],
        TARGETS["figures"],
        TARGETS["report"],
    localrule: True
