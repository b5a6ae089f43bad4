# results/report: one page on whatever the run made, and its aggregate-only form.

from retina_core.report import METHOD_VERSION as REPORT_VERSION


def made_table(name):
    """The file of that name among the run's tables, if it makes one."""
    return [file for file in TARGETS["tables"] if Path(file).name == name][:1]


rule write_report:
    input:
        images=made_table("images.parquet"),
        run=made_table("run.json"),
        benchmarks=made_table("benchmarks.parquet"),
    output:
        RESULTS / "report/index.html",
        RESULTS / "report/aggregate.html",
    log:
        RESULTS / "logs/report.log",
    localrule: True
    threads: min(4, available_cores())
    params:
        pictures=CONFIG.report_pictures,
        version=REPORT_VERSION,
    shell:
        step(
            "report",
            "--results={RESULTS:q}",
            "--images={input.images:q}",
            "--run={input.run:q}",
            "--benchmarks={input.benchmarks:q}",
            "--pictures={params.pictures}",
            "--threads={threads}",
        )


TARGETS["report"] += rules.write_report.output
