"""The folders that can be asked for by name, such as results/tables."""


rule all:
    default_target: True
    localrule: True
    input:
        TARGETS["tables"],
        TARGETS["figures"],
        TARGETS["report"],


for kind, files in TARGETS.items():
    for folder in {f"results/{kind}", str(RESULTS / kind)}:
        for target in (folder, f"{folder}/"):

            rule:
                name:
                    target
                localrule: True
                input:
                    files,
