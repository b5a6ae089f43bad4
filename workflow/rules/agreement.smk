# Measures from predicted maps against measures from reference labels.

from retina_core import measure

COMPARED = JOBS.artery_vein_experiments


rule measure_against_labels:
    input:
        manifests=lambda wildcards: JOBS.manifests(wildcards.experiment),
        predictions=rules.predict_experiment.output.receipt,
    output:
        **table_files(JOBS.work / "agreement" / STUDY.name, "{experiment}"),
    log:
        RESULTS / "logs/study" / STUDY.name / "agreement/{experiment}.log",
    resources:
        mem_mb=lambda wildcards, attempt: 2000 * attempt,
        runtime=lambda wildcards, attempt: 15 * attempt,
    params:
        version=measure.METHOD_VERSION,
    shell:
        step(
            "agreement.pairs",
            "--experiment={wildcards.experiment}",
            "--manifests {input.manifests:q}",
            "--predictions={input.predictions:q}",
            "--out={output.parquet:q}",
        )


rule gather_agreement:
    input:
        expand(rules.measure_against_labels.output.parquet, experiment=COMPARED),
    output:
        pairs=list(table_files(RESULTS, "measure_pairs").values()),
        agreement=list(table_files(RESULTS, "agreement").values()),
    log:
        RESULTS / "logs/study/agreement.log",
    localrule: True
    params:
        version=measure.METHOD_VERSION,
    shell:
        step(
            "agreement.tables",
            "--parts {input:q}",
            "--pairs={output.pairs[0]:q}",
            "--agreement={output.agreement[0]:q}",
        )


rule draw_agreement:
    input:
        pairs=rules.gather_agreement.output.pairs[0],
        agreement=rules.gather_agreement.output.agreement[0],
    output:
        multiext(str(RESULTS / "figures/bland_altman"), ".png", ".pdf"),
    log:
        RESULTS / "logs/study/bland_altman.log",
    localrule: True
    params:
        version=figures.METHOD_VERSION,
    shell:
        step(
            "agreement.figure",
            "--pairs={input.pairs:q}",
            "--agreement={input.agreement:q}",
            "--out={output[0]:q}",
        )


TARGETS["tables"] += rules.gather_agreement.output if COMPARED else []
TARGETS["figures"] += rules.draw_agreement.output if COMPARED else []
