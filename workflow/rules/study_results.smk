# From trained or given weights to maps, scores, tables and figures.

from retina_core.columns.study import STUDY_TABLES
from retina_core.report import figures


rule predict_experiment:
    input:
        manifests=lambda wildcards: JOBS.manifests(wildcards.experiment),
        weights=lambda wildcards: JOBS.finals(wildcards.experiment),
    output:
        receipt=JOBS.receipt("{experiment}", "predicted"),
    log:
        RESULTS / "logs/study" / STUDY.name / "predict/{experiment}.log",
    threads: study_cores
    resources:
        **gpu_request(CONFIG),
        mem_mb=lambda wildcards, attempt: 8000 * attempt,
        runtime=lambda wildcards, attempt: 60 * attempt,
        torch_threads=study_threads,
    params:
        selection=lambda wildcards: PLAN.experiments[
            wildcards.experiment
        ].selection.model_dump_json(),
        settings=lambda wildcards: PLAN.experiments[
            wildcards.experiment
        ].experiment.predict.model_dump_json(),
        given=lambda wildcards: JOBS.given_weights(wildcards.experiment),
        folder=lambda wildcards: JOBS.maps_folder(wildcards.experiment),
        version=lambda wildcards: JOBS.prediction_version(wildcards.experiment),
    shell:
        step(
            "study.predict",
            "--manifests {input.manifests:q}",
            "--selection={params.selection:q}",
            "--weights {input.weights:q} {params.given:q}",
            "--settings={params.settings:q}",
            "--folder={params.folder:q}",
            "--receipt={output.receipt:q}",
            "--threads={resources.torch_threads}",
        )


rule score_experiment:
    input:
        manifests=lambda wildcards: JOBS.manifests(wildcards.experiment),
        predictions=rules.predict_experiment.output.receipt,
        histories=lambda wildcards: JOBS.histories(wildcards.experiment),
    output:
        receipt=JOBS.receipt("{experiment}", "scored"),
    log:
        RESULTS / "logs/study" / STUDY.name / "score/{experiment}.log",
    resources:
        mem_mb=lambda wildcards, attempt: 2000 * attempt,
        runtime=lambda wildcards, attempt: 30 * attempt,
    params:
        selection=lambda wildcards: PLAN.experiments[
            wildcards.experiment
        ].selection.model_dump_json(),
        schedule=lambda wildcards: PLAN.experiments[wildcards.experiment].schedule,
        version=SCORING_VERSION,
    shell:
        step(
            "study.score",
            "--experiment={wildcards.experiment}",
            "--schedule={params.schedule:q}",
            "--manifests {input.manifests:q}",
            "--selection={params.selection:q}",
            "--predictions={input.predictions:q}",
            "--histories {input.histories:q}",
            "--results={RESULTS:q}",
            "--receipt={output.receipt:q}",
        )


rule gather_study_tables:
    input:
        receipts=[JOBS.receipt(name, "scored") for name in PLAN.experiments],
    output:
        [
            path
            for table in STUDY_TABLES
            for path in table_files(RESULTS, table.name).values()
        ],
    log:
        RESULTS / "logs/study/tables.log",
    localrule: True
    params:
        notice=lambda wildcards: PLAN.notice(),
        version=SCORING_VERSION,
    shell:
        step(
            "study.tables",
            "--receipts {input.receipts:q}",
            "--results={RESULTS:q}",
            "--notice={params.notice:q}",
        )


rule draw_study_figures:
    input:
        rules.gather_study_tables.output,
    output:
        [
            RESULTS / "figures" / f"{name}.{kind}"
            for name in JOBS.figures
            for kind in ("png", "pdf")
        ],
    log:
        RESULTS / "logs/study/figures.log",
    localrule: True
    params:
        names=JOBS.figures,
        networks=lambda wildcards: JOBS.networks,
        version=figures.METHOD_VERSION,
    shell:
        step(
            "study.figures",
            "--names {params.names:q}",
            "--networks={params.networks:q}",
            "--results={RESULTS:q}",
        )


TARGETS["tables"] += rules.gather_study_tables.output
TARGETS["figures"] += rules.draw_study_figures.output
