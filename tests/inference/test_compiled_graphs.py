"""A compiled graph from the cache gives the same maps, and no fault in the cache matters."""

import os

import numpy as np
import pytest

from retina_core.inference import compiled_graphs
from retina_core.inference.compiled_graphs import cached_path, keep_compiled, read_compiled
from retina_core.inference.known_answer import drawn_picture
from retina_core.inference.openvino_engine import OpenVinoEngine, openvino
from retina_core.networks.card import SHIPPED_WEIGHTS


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    return tmp_path / "retina_core/graphs"


def test_the_second_start_compiles_nothing_and_gives_the_same_layers(cache, monkeypatch):
    first = OpenVinoEngine(SHIPPED_WEIGHTS)
    monkeypatch.setattr(openvino.Core, "compile_model", None)
    second, picture = OpenVinoEngine(SHIPPED_WEIGHTS), drawn_picture(first.multiple_px)
    np.testing.assert_equal(second(*picture), first(*picture))
    assert len(list(cache.iterdir())) == 1


def test_a_file_with_any_bit_changed_or_cut_short_is_not_used():
    path, rng = cached_path("graph"), np.random.default_rng(0)
    assert read_compiled(path) is None
    keep_compiled(path, b"line\n" * 20)
    whole = path.read_bytes()
    assert read_compiled(path) == b"line\n" * 20
    for place in range(len(whole)):
        flipped = bytearray(whole)
        flipped[place] ^= 1 << int(rng.integers(8))
        for damaged in (flipped, whole[:place]):
            path.write_bytes(damaged)
            assert not read_compiled(path)


def test_another_graph_or_processor_has_another_file(monkeypatch):
    paths = {cached_path("graph"), cached_path("graph"), cached_path("other")}
    monkeypatch.setenv("ONEDNN_MAX_CPU_ISA", "SSE41")
    paths.add(cached_path("graph"))
    monkeypatch.setattr(compiled_graphs, "_instruction_sets", lambda: "flags: fpu")
    assert len(paths | {cached_path("graph")}) == 4


def test_the_files_that_were_last_used_are_kept(cache):
    paths = [cached_path(number) for number in range(compiled_graphs.KEPT + 1)]
    for age, path in enumerate(paths[:-1]):
        keep_compiled(path, b"x")
        os.utime(path, (age, age))
    read_compiled(paths[0])
    keep_compiled(paths[-1], b"x")
    assert set(paths) - set(cache.iterdir()) == {paths[1]}


def test_a_cache_that_cannot_be_written_stops_nothing(cache, monkeypatch):
    cache.parent.touch()
    keep_compiled(cached_path("graph"), b"x")
    assert read_compiled(cached_path("graph")) is None
    monkeypatch.setenv("XDG_CACHE_HOME", str(cache.parent))
    assert cached_path("graph") is None
