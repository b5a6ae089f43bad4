"""The cores that a run may use, and the environment of the processes that it starts."""

import os
from pathlib import Path

_LARGE_ARRAYS = {
    # Else glibc hands each large array back to the kernel, and the next photograph faults it in again.
    "MALLOC_MMAP_THRESHOLD_": str(32 << 20),
    "MALLOC_TRIM_THRESHOLD_": str(256 << 20),
    # Huge pages, where the kernel allows them, spare three faults in four.
    "GLIBC_TUNABLES": "glibc.malloc.hugetlb=1",
}


def child_settings() -> dict[str, str]:
    """Makes a process keep its memory, and import this copy of the package and nothing from its folder.

    `python -m` looks there first, where a user's `random.py` would be run in place of the real one.
    """
    settings = _LARGE_ARRAYS | {"PYTHONSAFEPATH": "1"}
    checkout = Path(__file__).parents[2]
    if (checkout / "Snakefile").exists():
        settings["PYTHONPATH"] = os.pathsep.join(filter(None, [str(checkout), os.environ.get("PYTHONPATH")]))
    return settings


def available_cores() -> int:
    """The cores that this process may really use, within its affinity and its container's quota."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    for files in (["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"]):
        paths = [Path("/sys/fs/cgroup", file) for file in files]
        if all(path.exists() for path in paths):
            quota, period = " ".join(path.read_text() for path in paths).split()
            if quota.isdigit():
                cores = min(cores, max(1, round(int(quota) / int(period))))
    return cores
