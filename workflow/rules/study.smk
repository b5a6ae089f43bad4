# The study lane: fetch → verify → prepare → train → export → predict → score → tables → figures.

from retina_core.config.study import NAME_PATTERN
from retina_core.steps.study.holdings import Holdings
from retina_core.steps.study.jobs import (
    DATA_VERSION,
    SCORING_VERSION,
    Jobs,
    external_version,
)
from retina_core.steps.study.plan import plan_study
from retina_core.steps.study.settings import announce, default_preset, load_study

with plain_errors():
    PRESET = default_preset(CONFIG, gpu=GPU)
    STUDY = load_study(
        CONFIG.study, Path(workflow.basedir) / "workflow/presets", PRESET
    )
    HOLDINGS = Holdings(STUDY, CONFIG.data_dir, RESULTS / "work/study")


wildcard_constraints:
    dataset=NAME_PATTERN,
    experiment=NAME_PATTERN,
    fold=NAME_PATTERN,


if STUDY.external:

    include: "score_external.smk"

else:
    with plain_errors():
        PLAN = plan_study(
            STUDY, HOLDINGS, () if CONFIG.studies else (CONFIG.weights_from.experiment,)
        )
        JOBS = Jobs(PLAN, RESULTS)
    experiment_weights = JOBS.final
    if workflow.is_main_process:
        announce(PRESET, PLAN.notice())

    include: "study_data.smk"
    include: "study_training.smk"

    if CONFIG.studies:

        include: "study_results.smk"
        include: "agreement.smk"
