# results/report: one page on whatever the run made, and its aggregate-only form.

from retina_core.steps.workflow import (
    REPORT_CORES,
    REPORT_LOG,
    report_files,
    report_mark,
)

BENCHMARKS = [
    file for file in TARGETS["tables"] if str(file).endswith("/benchmarks.parquet")
][:1]


def report_inputs(wildcards):
    cohort = [tables_receipt(wildcards)] if COHORT_TABLES else []
    return cohort + report_mark(RESULTS, CONFIG.report_pictures, cohort, writes=WRITES)


rule write_report:
    input:
        report_inputs,
        benchmarks=BENCHMARKS,
    output:
        report_files(RESULTS, cohort=bool(COHORT_TABLES)),
    log:
        RESULTS / REPORT_LOG,
    localrule: True
    threads: min(REPORT_CORES, available_cores())
    params:
        images=RESULTS / "tables/images.parquet" if COHORT_TABLES else [],
        run=RESULTS / "tables/run.json" if COHORT_TABLES else [],
        pictures=CONFIG.report_pictures,
    shell:
        step(
            "report",
            "--results={RESULTS:q}",
            "--images={params.images:q}",
            "--run={params.run:q}",
            "--benchmarks={input.benchmarks:q}",
            "--pictures={params.pictures}",
            "--threads={threads}",
        )


TARGETS["report"] += rules.write_report.output
