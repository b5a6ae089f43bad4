# The cohort lane: list → shards → segment → measure → tables.
#
# Results lie outside these rules' outputs, which are only receipts; see retina_core/cohort/receipts.py.

from retina_core.cohort.listing import list_input
from retina_core.cohort.plan import Plan as CohortPlan
from retina_core.cohort.tables import table_files as cohort_tables
from retina_core.steps.workflow import job_log

RECEIPTS = RESULTS / "work/cohort/receipts/{run}"
SHARD_THREADS = 4 if ON_CLUSTER else available_cores()
# A photograph of 100 megapixels and 16 bits takes 1.7 GB, and a mask of that size 2.3 GB.
WORKER_MB = 2500 if CONFIG.measure_sheet else 2000
SHARD_STEP = step(
    "screen",
    "--results={RESULTS:q}",
    "--receipt={output.receipt:q}",
    "--threads={threads}",
    "--workers={CONFIG.workers}",
)
COHORT, TRAINED = None, []

with plain_errors():
    if source := CONFIG.weights_from:
        TRAINED = [experiment_weights(source.experiment, source.fold)]
    # A cluster job reads this file again, but is told its shard and need not list the cohort.
    if workflow.is_main_process:
        COHORT = CohortPlan(
            CONFIG,
            list_input(CONFIG),
            weights=Path(TRAINED[0]) if TRAINED else None,
            gpu=GPU,
            apart=CONFIG.measures_apart(by_default=ON_CLUSTER or GPU),
            writes=WRITES,
        )


def tables_receipt(wildcards):
    """Every target of the lane starts here, when Snakemake knows what was asked for."""
    if {"results/masks", str(RESULTS / "masks")} & {
        target.rstrip("/") for target in workflow.dag_settings.targets
    }:
        COHORT.want_masks()
    return COHORT.tables_receipt()


wildcard_constraints:
    run=r"[0-9a-f]+",
    shard=r"\d+-\d+-[0-9a-f]+",


rule screen_shard:
    """Segment and measure in one job, so that each photograph is decoded once."""
    input:
        TRAINED,
    output:
        receipt=RECEIPTS / "{shard}.screened",
    log:
        job_log(RESULTS, RECEIPTS / "{shard}.screened"),
    threads: SHARD_THREADS
    resources:
        mem_mb=lambda wildcards, threads, attempt: (WORKER_MB * threads + 1000)
        * attempt,
        runtime=lambda wildcards, attempt: 60 * attempt,
    shell:
        SHARD_STEP


rule segment_shard:
    input:
        TRAINED,
    output:
        receipt=RECEIPTS / "{shard}.segmented",
    log:
        job_log(RESULTS, RECEIPTS / "{shard}.segmented"),
    threads: SHARD_THREADS
    resources:
        gres=gpu_gres(GPU, CONFIG.engine),
        mem_mb=lambda wildcards, threads, attempt: WORKER_MB * (threads + 4) * attempt,
        runtime=lambda wildcards, attempt: 60 * attempt,
    shell:
        SHARD_STEP


rule measure_shard:
    input:
        lambda wildcards: COHORT.receipt(wildcards.shard, "segmented") if COHORT else [],
    output:
        receipt=RECEIPTS / "{shard}.measured",
    log:
        job_log(RESULTS, RECEIPTS / "{shard}.measured"),
    threads: SHARD_THREADS
    resources:
        mem_mb=lambda wildcards, threads, attempt: WORKER_MB * threads * attempt,
        runtime=lambda wildcards, attempt: 60 * attempt,
    shell:
        SHARD_STEP


rule merge_tables:
    input:
        lambda wildcards: COHORT.last_receipts(),
    output:
        receipt=RECEIPTS / "tables.merged",
    log:
        job_log(RESULTS, RECEIPTS / "tables.merged"),
    localrule: True
    threads: min(2, available_cores())
    shell:
        step("merge", "--results={RESULTS:q}", "--receipt={output.receipt:q}")


COHORT_TABLES += [str(RESULTS / name) for name in cohort_tables()]
TARGETS["tables"].append(tables_receipt)
TARGETS["report"].append(tables_receipt)
if CONFIG.screens:
    TARGETS["masks"].append(tables_receipt)
