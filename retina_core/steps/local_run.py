"""The cohort's steps, one after another on this machine, without Snakemake.

It follows the same plan as the rules and writes the same files, so either can go on with the other's folder.
"""

from pathlib import Path

from retina_core.cohort.listing import list_input
from retina_core.cohort.lock import lock_results
from retina_core.cohort.ownership import claim_outputs
from retina_core.cohort.plan import Plan
from retina_core.cohort.pool import Pool
from retina_core.cohort.screening import Machine, open_jobs, screen_shard
from retina_core.cohort.tables import table_files
from retina_core.config.root import Config
from retina_core.machine.cluster import jobs_have_gpus
from retina_core.steps.entry import logged
from retina_core.steps.workflow import REPORT_LOG, job_log, report_files, report_mark


def run_cohort(config: Config, pool: Pool, cores: int, *, report: bool) -> None:
    """Make what is out of date. Holds the folder's lock until this process ends."""
    results = config.results
    lock_results(results)
    pages = [*report_files(results, cohort=True), results / REPORT_LOG] if report else []
    claim_outputs(results, map(str, [*(results / name for name in table_files()), *pages]))
    receipt = _screen(config, Machine(pool, cores, config.workers))
    pool.close()
    if not receipt.exists():
        from retina_core.steps.merge import merge

        with logged(job_log(results, receipt)):
            merge(results, receipt)
    if report:
        _report(config, receipt, cores)


def _screen(config: Config, machine: Machine) -> Path:
    """Gives the tables' receipt. The plan, which holds every entry, is let go before the merge."""
    gpu = config.may_use_gpu and jobs_have_gpus(config.gpu, cluster=False)
    plan = Plan(config, list_input(config), gpu=gpu, apart=config.measures_apart(by_default=gpu))
    for job, receipt in open_jobs(plan):
        with logged(job_log(config.results, receipt)):
            screen_shard(job, receipt, machine)
    return plan.tables_receipt()


def _report(config: Config, receipt: Path, cores: int) -> None:
    results, tables = config.results, config.results / "tables"
    (mark,) = report_mark(results, config.report_pictures, [receipt], writes=True)
    pages = report_files(results, cohort=True)
    if all(page.exists() and page.stat().st_mtime_ns > mark.stat().st_mtime_ns for page in pages):
        return
    from retina_core.steps.report import report

    with logged(results / REPORT_LOG):
        report(results, tables / "images.parquet", tables / "run.json", None, config.report_pictures, cores)
