"""The wheel, outside the checkout and without a network."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from retina_core.cli import WORKFLOW
from retina_core.cohort.listing import example_photograph


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder]
    subprocess.run(build, cwd=WORKFLOW, check=True, capture_output=True)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder / "site")
    return {name: value for name, value in os.environ.items() if name != "CI"} | {
        "PYTHONPATH": str(folder / "site")
    }


def test_the_wheel_holds_the_workflow_and_its_presets(environment, tmp_path):
    arguments = ["run", "--dry-run", "--configfile", "workflow/presets/synthetic.yaml"]
    command = [sys.executable, "-m", "retina_core.cli", *arguments, "--printshellcmds"]
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=True)
    assert "rule train_fold" in done.stdout
    assert f"{environment['PYTHONPATH']}/retina_core/bundled/config.yaml" in done.stdout + done.stderr


def test_the_wheel_holds_every_file_of_the_pages_and_the_weights(environment):
    def files(package):
        found = (path for path in package.rglob("*.*") if "__pycache__" not in path.parts)
        return {path.relative_to(package) for path in found}

    assert files(WORKFLOW / "retina_core") - files(Path(environment["PYTHONPATH"], "retina_core")) == set()


def test_screening_opens_no_connection_calls_no_cluster_and_needs_no_torch(environment, tmp_path):
    isolated = ["unshare", "--net", "--map-root-user"]
    if not shutil.which("strace") or subprocess.run([*isolated, "true"], check=False).returncode:
        pytest.skip("needs strace and a network namespace")
    trace = ["strace", "--follow-forks", "--seccomp-bpf", "--trace=network,openat", "--output=trace"]
    screen = [
        sys.executable,
        "-m",
        "retina_core.cli",
        "screen",
        example_photograph(),
        "--out",
        "o",
        "--masks",
    ]
    for name in ("scontrol", "sacct", "squeue", "sinfo"):
        (tmp_path / name).write_text(f"#!/bin/sh\n: > '{tmp_path}/called'\n")
        (tmp_path / name).chmod(0o755)
    environment = environment | {"PATH": f"{tmp_path}{os.pathsep}{environment['PATH']}"}
    done = subprocess.run(
        [*isolated, *trace, *screen, "--engine", "openvino"],
        cwd=tmp_path,
        env=environment,
        capture_output=True,
        text=True,
        check=True,
    )
    assert done.stdout.startswith("1 ok")
    calls = (tmp_path / "trace").read_text()
    assert f"{environment['PYTHONPATH']}/retina_core/weights/" in calls
    assert "libtorch" not in calls
    assert not (tmp_path / "called").exists()
    assert "AF_INET" not in calls
    assert " listen(" not in calls
