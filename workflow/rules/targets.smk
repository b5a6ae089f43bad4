# The folders that can be asked for by name, such as results/tables, and the last word of a run.

from retina_core.cohort.ownership import claim_outputs
from retina_core.steps.summary import NEXT_STEPS, cohort_summary

if WRITES:
    with plain_errors():
        logs = [
            log for job in workflow.rules for log in job.log if not job.has_wildcards()
        ]
        claim_outputs(
            RESULTS, TARGETS["tables"] + TARGETS["figures"] + TARGETS["report"] + logs
        )

NOTHING = {
    "figures": "this run has none. They are a study's; for photographs, ask for results/report.",
    "masks": "this run has none. They are drawn for the photographs of --config photos=PATH.",
}

for kind, files in TARGETS.items():
    for folder in {f"results/{kind}", str(RESULTS / kind)}:
        for target in (folder, f"{folder}/"):

            rule:
                name:
                    target
                input:
                    files,
                localrule: True
                message:
                    f"{kind}: {'done' if files else NOTHING.get(kind)}"


onsuccess:
    has_cohort = CONFIG.screens or CONFIG.measure_sheet
    if has_cohort and (RESULTS / "tables/run.json").exists():
        print(cohort_summary(RESULTS))
    if CONFIG.is_demo:
        print(NEXT_STEPS)
