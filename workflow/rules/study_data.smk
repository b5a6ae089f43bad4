# From a data set's files to samples. The files are never inputs: a token says when they have changed.

from retina_core.datasets.catalogue import ENTRIES


rule fetch_dataset:
    output:
        receipt=HOLDINGS.work / "data/{dataset}.fetched",
    log:
        RESULTS / "logs/study/fetch/{dataset}.log",
    localrule: True
    params:
        token=lambda wildcards: HOLDINGS.token(wildcards.dataset),
    shell:
        step(
            "study.fetch",
            "--dataset={wildcards.dataset}",
            "--data-dir={CONFIG.data_dir:q}",
            "--spare={HOLDINGS.spare:q}",
            "--receipt={output.receipt:q}",
            "--download={STUDY.download}",
            "--mirror={STUDY.mirror:q}",
        )


rule verify_dataset:
    input:
        lambda wildcards: (
            rules.fetch_dataset.output if wildcards.dataset in ENTRIES else []
        ),
    output:
        manifest=HOLDINGS.manifest("{dataset}"),
    log:
        RESULTS / "logs/study/verify/{dataset}.log",
    localrule: True
    params:
        token=lambda wildcards: HOLDINGS.token(wildcards.dataset),
        sheet=lambda wildcards: str(STUDY.sheets.get(wildcards.dataset, "")),
        accept_altered=list(STUDY.accept_altered),
        version=DATA_VERSION,
    shell:
        step(
            "study.verify",
            "--dataset={wildcards.dataset}",
            "--manifest={output.manifest:q}",
            "--data-dir={CONFIG.data_dir:q}",
            "--spare={HOLDINGS.spare:q}",
            "--sheet={params.sheet:q}",
            "--accept-altered {params.accept_altered:q}",
            "--token={params.token:q}",
        )


rule prepare_samples:
    input:
        manifest=rules.verify_dataset.output.manifest,
    output:
        samples=HOLDINGS.work / "samples/{dataset}.{key}.zip",
    log:
        RESULTS / "logs/study/prepare/{dataset}.{key}.log",
    resources:
        mem_mb=lambda wildcards, attempt: 4000 * attempt,
        runtime=lambda wildcards, attempt: 30 * attempt,
    params:
        preprocessing=lambda wildcards: JOBS.preprocessing(wildcards.key),
        version=JOBS.samples_version,
    shell:
        step(
            "study.prepare",
            "--manifest={input.manifest:q}",
            "--preprocessing={params.preprocessing:q}",
            "--samples={output.samples:q}",
        )
