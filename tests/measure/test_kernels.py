"""Compiled kernels and their cache. Importing a module again stands for a new process."""

import importlib
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from retina_core.measure import kernel_cache, kernels
from retina_core.measure.photograph import measure_maps
from tests.measure.drawing import draw, line

CALLEE = """
from retina_core.measure.kernels import subroutine

@subroutine
def grown(value):
    return value * {factor}
"""
CALLER = """
from callee import grown
from retina_core.measure.kernels import Floats, kernel

@kernel
def first_grown(values: Floats) -> float:
    return grown(values[0])
"""


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Gives the kernel's answer for 7, and whether it had to be compiled."""
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.setattr(kernels, "_KERNELS", [])
    monkeypatch.setattr(kernel_cache, "cache_folders", lambda: [tmp_path / "installed", tmp_path / "home"])
    (tmp_path / "caller.py").write_text(CALLER)

    def run(factor=2):
        (tmp_path / "callee.py").write_text(CALLEE.format(factor=factor))
        importlib.invalidate_caches()
        kernel = importlib.import_module("caller").first_grown
        answer = kernel(np.array([7.0]))
        del sys.modules["caller"], sys.modules["callee"]
        return answer, bool(kernels._compiled(kernel.__wrapped__).stats.cache_misses)

    return run


def test_a_kernel_is_compiled_again_only_when_what_it_calls_changes(start):
    assert [start(), start(), start(factor=3)] == [(14, True), (14, False), (21, True)]


def test_a_damaged_file_is_replaced_and_never_run(start, tmp_path):
    start()
    [path] = (tmp_path / "installed").iterdir()
    damaged = bytearray(path.read_bytes())
    damaged[len(damaged) // 2] ^= 1
    path.write_bytes(damaged)
    assert [start(), start()] == [(14, True), (14, False)]


def test_closed_folders_are_passed_over(start, tmp_path):
    # A file in a folder's place closes it even to root.
    (tmp_path / "home").touch()
    (tmp_path / "installed").touch()
    assert start() == (14, True)
    (tmp_path / "home").unlink()
    assert [start(), start()] == [(14, True), (14, False)]


def test_maps_may_be_read_only_strided_and_of_double_precision():
    maps = draw([("artery", line(0, 130), 6), ("vein", line(0, -130j), 8)], size=300, disc_px=40)
    odd = {name: np.asfortranarray(getattr(maps, name), float) for name in ("vessel", "artery", "vein")}
    frozen = {name: getattr(maps, name).copy() for name in (*odd, "fov")}
    for layer in frozen.values():
        layer.flags.writeable = False
    expected = measure_maps(maps).values
    assert (
        measure_maps(replace(maps, **odd)).values == measure_maps(replace(maps, **frozen)).values == expected
    )


def test_maps_of_different_shapes_never_reach_a_kernel():
    maps = draw([("artery", line(0, 130), 6)], size=300)
    with pytest.raises(ValueError, match="differ in shape"):
        measure_maps(replace(maps, vein=maps.vein[:10]))


def test_importing_the_measures_loads_no_compiler():
    code = "import sys, retina_core.measure.photograph; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
