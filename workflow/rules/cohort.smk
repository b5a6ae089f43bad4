# The cohort lane: list → shards → segment → measure → tables.

from retina_core.steps import cohort_plan

COHORT = RESULTS / "work/cohort"
SHARD_THREADS = 4 if ON_CLUSTER else available_cores()
LISTING, RECEIPTS, TRAINED = COHORT / "listing/unknown", [], []

with plain_errors():
    CHECKSUM = cohort_plan.given_checksum(CONFIG)
    masks = cohort_plan.wants_masks(CONFIG, save=WRITES)
    JOB_PARAMS = cohort_plan.job_params(CONFIG, CHECKSUM, masks=masks)
    if CONFIG.weights_from:
        source = CONFIG.weights_from
        TRAINED = [experiment_weights(source.experiment, source.fold)]
    # A cluster job reads this file again, but is told its shard and need not list the cohort.
    if workflow.is_main_process:
        apart = CONFIG.measure_apart
        if apart is None:
            apart = ON_CLUSTER or GPU
        LISTING, RECEIPTS = cohort_plan.plan_cohort(
            CONFIG, JOB_PARAMS, apart=apart, save=WRITES
        )

SHARD_OPTIONS = (
    "--shard={COHORT:q}/shards/{wildcards.shard}.jsonl",
    "--results={RESULTS:q}",
    "--receipt={output.receipt:q}",
    "--stages {params.stages}",
    "--threads={threads}",
    "--workers={CONFIG.workers}",
)
MODEL_OPTIONS = (
    "--weights={WEIGHTS:q}",
    "--checksum={params.checksum}",
    "--engine={params.engine}",
    "--mc-samples={params.mc_samples}",
)
WEIGHTS = TRAINED or CONFIG.weights


wildcard_constraints:
    shard=r"\d+-\d+-[0-9a-f]+",


# Each photograph's result is kept outside these rules' outputs, which are only receipts.
rule screen_shard:
    """Segment and measure in one job, so that each photograph is decoded once."""
    input:
        TRAINED,
    output:
        receipt=COHORT / "shards/{shard}.screened",
    log:
        RESULTS / "logs/screen/{shard}.log",
    threads: SHARD_THREADS
    resources:
        mem_mb=lambda wildcards, threads, attempt: 1000 * (threads + 1) * attempt,
        runtime=lambda wildcards, attempt: 60 * attempt,
    params:
        **JOB_PARAMS["screened"],
    shell:
        step("screen", *SHARD_OPTIONS, *MODEL_OPTIONS, "--um-per-px={params.um_per_px}")


rule segment_shard:
    input:
        TRAINED,
    output:
        receipt=COHORT / "shards/{shard}.segmented",
    log:
        RESULTS / "logs/segment/{shard}.log",
    threads: SHARD_THREADS
    resources:
        **gpu_request(CONFIG),
        mem_mb=lambda wildcards, threads, attempt: 1000 * (threads + 3) * attempt,
        runtime=lambda wildcards, attempt: 60 * attempt,
    params:
        **JOB_PARAMS["segmented"],
    shell:
        step("screen", *SHARD_OPTIONS, *MODEL_OPTIONS)


rule measure_shard:
    input:
        rules.segment_shard.output.receipt,
    output:
        receipt=COHORT / "shards/{shard}.measured",
    log:
        RESULTS / "logs/measure/{shard}.log",
    threads: SHARD_THREADS
    resources:
        mem_mb=lambda wildcards, threads, attempt: 1000 * threads * attempt,
        runtime=lambda wildcards, attempt: 60 * attempt,
    params:
        **JOB_PARAMS["measured"],
    shell:
        step("screen", *SHARD_OPTIONS, "--um-per-px={params.um_per_px}")


rule measure_given_masks:
    output:
        receipt=COHORT / "shards/{shard}.given",
    log:
        RESULTS / "logs/measure/{shard}.log",
    threads: SHARD_THREADS
    resources:
        mem_mb=lambda wildcards, threads, attempt: 1000 * threads * attempt,
        runtime=lambda wildcards, attempt: 60 * attempt,
    params:
        **JOB_PARAMS["given"],
    shell:
        step("screen", *SHARD_OPTIONS, "--um-per-px={params.um_per_px}")


rule merge_tables:
    input:
        receipts=RECEIPTS,
        weights=TRAINED,
        listing=[LISTING] if LISTING.exists() else [],
    output:
        images=RESULTS / "tables/images.parquet",
        run=RESULTS / "tables/run.json",
        others=[
            RESULTS / "tables/images.csv",
            *table_files(RESULTS, "segments").values(),
            *table_files(RESULTS, "subjects").values(),
            *table_files(RESULTS, "dictionary").values(),
        ],
    log:
        RESULTS / "logs/merge.log",
    localrule: True
    threads: min(2, available_cores())
    params:
        listing=str(LISTING),
        # A function, because Snakemake would read braces in a path as wildcards.
        settings=lambda _: cohort_plan.recorded_settings(CONFIG, CHECKSUM),
    shell:
        step(
            "merge",
            "--listing={params.listing:q}",
            "--results={RESULTS:q}",
            "--settings={params.settings:q}",
            "--weights={input.weights:q}",
        )


TARGETS["tables"] += rules.merge_tables.output
if CONFIG.screens:
    TARGETS["masks"] += RECEIPTS + [rules.merge_tables.output.images]
