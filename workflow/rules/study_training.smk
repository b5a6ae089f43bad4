# A job per fold. Checkpoints live in results/folds, which is no rule's output, so a rerun resumes.


def study_threads(wildcards):
    return min(
        PLAN.experiments[wildcards.experiment].experiment.threads,
        64 if ON_CLUSTER else available_cores(),
    )


def study_cores(wildcards):
    """With more --cores than the machine has, a job claims its share of them, so that jobs do not crowd."""
    share = (
        1
        if ON_CLUSTER
        else max(1, (workflow.resource_settings.cores or 1) // available_cores())
    )
    return study_threads(wildcards) * share


FOLD_OPTIONS = (
    "--manifests {input.manifests:q}",
    "--samples {input.samples:q}",
    "--selection={params.selection:q}",
    "--fold={wildcards.fold}",
    "--weights={output.weights:q}",
)


rule train_fold:
    input:
        manifests=lambda wildcards: JOBS.manifests(
            wildcards.experiment, training_only=True
        ),
        samples=lambda wildcards: JOBS.samples(wildcards.experiment),
        parents=lambda wildcards: JOBS.trained_parents(
            wildcards.experiment, wildcards.fold
        ),
    output:
        weights=JOBS.trained("{experiment}", "{fold}"),
        history=JOBS.trained("{experiment}", "{fold}", ".history.csv"),
    log:
        RESULTS / "logs/study" / STUDY.name / "train/{experiment}.{fold}.log",
    threads: study_cores
    resources:
        **gpu_request(CONFIG),
        mem_mb=lambda wildcards, attempt: 8000 * attempt,
        runtime=lambda wildcards, attempt: JOBS.training_minutes(wildcards.experiment)
        * attempt,
        torch_threads=study_threads,
    params:
        selection=lambda wildcards: JOBS.training_selection(wildcards.experiment),
        recipe=lambda wildcards: PLAN.experiments[
            wildcards.experiment
        ].recipe.model_dump_json(),
        store=lambda wildcards: str(JOBS.store(wildcards.experiment, wildcards.fold)),
        start_from=lambda wildcards: JOBS.parent(
            wildcards.experiment, wildcards.fold, "start_from"
        ),
        teacher=lambda wildcards: JOBS.parent(
            wildcards.experiment, wildcards.fold, "teacher"
        ),
        version=lambda wildcards: JOBS.training_version(
            wildcards.experiment, wildcards.fold
        ),
    shell:
        step(
            "study.train",
            *FOLD_OPTIONS,
            "--recipe={params.recipe:q}",
            "--store={params.store:q}",
            "--history={output.history:q}",
            "--start-from={params.start_from:q}",
            "--teacher={params.teacher:q}",
            "--threads={resources.torch_threads}",
        )


rule export_fold:
    input:
        trained=rules.train_fold.output.weights,
        manifests=lambda wildcards: JOBS.manifests(
            wildcards.experiment, training_only=True
        ),
        samples=lambda wildcards: JOBS.samples(wildcards.experiment),
    output:
        weights=JOBS.trained("{experiment}", "{fold}", ".int8.safetensors"),
        graph=[
            JOBS.trained("{experiment}", "{fold}", f".int8.{kind}")
            for kind in ("xml", "bin")
        ],
    log:
        RESULTS / "logs/study" / STUDY.name / "export/{experiment}.{fold}.log",
    threads: study_cores
    resources:
        mem_mb=lambda wildcards, attempt: 8000 * attempt,
        runtime=lambda wildcards, attempt: 30 * attempt,
    params:
        selection=lambda wildcards: JOBS.training_selection(wildcards.experiment),
    shell:
        step("study.export", *FOLD_OPTIONS, "--trained={input.trained:q}")
