"""The cohort's steps, one after another on this machine, without Snakemake.

It follows the same plan as the rules and writes the same files, so either can go on with the other's folder.
"""

from functools import partial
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
from retina_core.steps.workflow import REPORT_CORES, REPORT_LOG, job_log, report_files, report_mark


def run_cohort(config: Config, pool: Pool, cores: int, *, report: bool) -> None:
    """Make what is out of date. Holds the folder's lock until this process ends."""
    results = config.results
    lock_results(results)
    pages = [*report_files(results, cohort=True), results / REPORT_LOG] if report else []
    claim_outputs(results, map(str, [*(results / name for name in table_files()), *pages]))
    machine = Machine(pool, cores, config.workers)
    receipt = _screen(config, machine)
    if not receipt.exists():
        from retina_core.steps.merge import merge

        with logged(job_log(results, receipt)):
            merge(results, receipt)
    if report:
        _report(config, receipt, machine)


def _screen(config: Config, machine: Machine) -> Path:
    """Gives the tables' receipt. The plan, which holds every entry, is let go before the merge."""
    gpu = config.may_use_gpu and jobs_have_gpus(config.gpu, cluster=False)
    plan = Plan(config, list_input(config), gpu=gpu, apart=config.measures_apart(by_default=gpu))
    for job, receipt in open_jobs(plan):
        with logged(job_log(config.results, receipt)):
            screen_shard(job, receipt, machine)
    if gpu or len(plan.shards) > 1:
        machine.pool.close()  # A long merge needs the workers' memory, and others may want the card.
    return plan.tables_receipt()


def _report(config: Config, receipt: Path, machine: Machine) -> None:
    results, tables = config.results, config.results / "tables"
    (mark,) = report_mark(results, config.report_pictures, [receipt], writes=True)
    pages = report_files(results, cohort=True)
    if all(page.exists() and page.stat().st_mtime_ns > mark.stat().st_mtime_ns for page in pages):
        return
    from retina_core.steps.report import write_report

    spread = partial(machine.pool.map, processes=min(machine.cores, REPORT_CORES))
    with logged(results / REPORT_LOG):
        write_report(
            results, tables / "images.parquet", tables / "run.json", None, config.report_pictures, spread
        )
