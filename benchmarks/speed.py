"""Time each stage and each interface on the CPU, with peak memory. Linux only.

    python benchmarks/speed.py DATA_DIR [PART ...] [--against CASE NAME FILES COMMAND]

`--against` times another command after a case, on the first FILES of the same files, and prints how many
times as fast the case was, file for file. In COMMAND, {input} is the folder of photographs, the sheet of
masks or the folder of maps, and {out} is an empty folder. A command that ends its output with
`seconds: X` is taken at its word, so that it can leave out loading its models.
"""

import argparse
import compileall
import os
import shlex
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from speed_runs import Run, run_command

HERE = Path(__file__).absolute().parent
RETINA = [sys.executable, "-m", "retina_core.cli"]
SCALE_COUNTS = (300, 3000)


@dataclass(frozen=True)
class Case:
    """A command on `count` files of a kind that speed_inputs.py makes."""

    name: str
    kind: str
    count: int
    command: Callable[[Path, Path], list[str | Path]]
    """Given the input and the output folder."""


@dataclass(frozen=True)
class Peer:
    case: str
    name: str
    count: int
    command: str


def retina(verb: str, *options: str | Path) -> Callable[[Path, Path], list[str | Path]]:
    return lambda given, out: [*RETINA, verb, given, "--out", out, *options]


def workflow(*targets: str) -> Callable[[Path, Path], list[str | Path]]:
    start = [*RETINA, "run", "--cores", "all", *(f"results/{target}" for target in targets), "--config"]
    return lambda photos, out: [*start, f"photos={photos}", f"results={out}"]


def first_start(photos: Path, out: Path) -> list[str | Path]:
    """As just after installing, when nothing compiled is cached."""
    copy, kernels = out.with_suffix(".installed"), shutil.ignore_patterns("*.kernel")
    shutil.copytree(HERE.parent / "retina_core", copy / "retina_core", ignore=kernels)
    for name in ("Snakefile", "config.yaml"):
        shutil.copy(HERE.parent / name, copy)
    fresh = ["env", f"PYTHONPATH={copy}", f"XDG_CACHE_HOME={copy / 'cache'}"]
    return [*fresh, *retina("screen", "--masks")(photos, out)]


def analyze_many(photos: Path, _: Path) -> list[str | Path]:
    return [sys.executable, "-c", "import sys, retina_core; retina_core.analyze_many(sys.argv[1])", photos]


def report_again(out: Path) -> list[str | Path]:
    tables = out / "tables"
    inputs = [f"--results={out}", f"--images={tables / 'images.parquet'}", f"--run={tables / 'run.json'}"]
    return [sys.executable, "-m", "retina_core.steps.report", *inputs, f"--threads={cores()}"]


def command_parts(data_dir: Path, count: int) -> dict[str, list[Case]]:
    screen, masks = retina("screen"), retina("screen", "--masks")
    return {
        "cohort": [Case("cohort", "mixed", count, masks), Case("cohort-no-masks", "mixed", count, screen)],
        "analyze-many": [Case("analyze-many", "mixed", count, analyze_many)],
        "idrid": [Case("idrid", "idrid", count, masks)],
        "hrf": [Case("hrf", "hrf", 45, masks)],
        "cold": [
            Case("cold-chase", "chase", 1, masks),
            Case("cold-idrid", "idrid", 1, masks),
            Case("first-start", "chase", 1, first_start),
        ],
        "workflow": [
            Case("workflow-one", "chase", 1, workflow("tables", "report")),
            Case("workflow", "mixed", count, workflow("tables", "report")),
            Case("workflow-tables", "mixed", count, workflow("tables")),
        ],
        "measure": [
            Case("measure-rite", "rite", 40, retina("measure")),
            Case("measure-rite-many", "rite", 5 * count, retina("measure")),
            Case("measure-hrf", "hrf_av", 45, retina("measure")),
        ],
        "score": [
            Case(
                f"score-{name}", f"{name}_maps", n, retina("score", "--dataset", name, "--data-dir", data_dir)
            )
            for name, n in (("drive", 20), ("hrf", 45))
        ],
        "memory": [Case(f"24-megapixel-{kind}", f"large_{kind}", 4, masks) for kind in ("jpg", "png", "tif")],
        "scale": [Case(f"scale-{n}", "mixed", n, screen) for n in SCALE_COUNTS],
    }


SCRIPT_PARTS = {
    **{part: ["speed_stages.py", "{data}", part] for part in ("stages", "analyze")},
    **{part: ["speed_training.py", part] for part in ("training", "monte-carlo")},
    "engines": ["speed_engines.py", "{data}"],
}
"""Each prints its own lines."""


class Bench:
    """Imports nothing heavy: Linux counts a parent's memory in the peak of each process that it starts."""

    def __init__(self, data_dir: Path, scratch: Path, peers: list[Peer]) -> None:
        self.data_dir, self.scratch, self.peers = data_dir, scratch, peers

    def fill_caches(self) -> None:
        """What is compiled at the first start after installing is timed by that case alone."""
        out = Path(tempfile.mkdtemp(dir=self.scratch))
        run_command(retina("screen")(self._input("chase", 1), out), self.scratch)

    def time_case(self, case: Case) -> Iterator[str]:
        out = Path(tempfile.mkdtemp(dir=self.scratch))
        ours = run_command(case.command(self._input(case.kind, case.count), out), self.scratch)
        yield line(case.name, case.count, ours) + f"{_stored_bytes(out) / case.count / 1e3:11.0f}"
        if (out / "report").exists():
            yield line("  its report alone", case.count, run_command(report_again(out), self.scratch))
        for peer in self.peers:
            if peer.case == case.name:
                theirs = self._time_peer(peer, case.kind)
                ratio = theirs.seconds / peer.count / (ours.seconds / case.count)
                yield line(f"  {peer.name}", peer.count, theirs) + f"   {case.name} is {ratio:.1f}× as fast"

    def run_script(self, script: str, *words: str) -> str:
        filled = (word.format(data=self.data_dir) for word in words)
        run = run_command([sys.executable, HERE / script, *filled], self.scratch)
        return f"{run.output}  peak memory {run.largest_mb:.0f} MB"

    def _time_peer(self, peer: Peer, kind: str) -> Run:
        given, out = self._input(kind, peer.count), tempfile.mkdtemp(dir=self.scratch)
        words = [w.replace("{input}", str(given)).replace("{out}", out) for w in shlex.split(peer.command)]
        return run_command(words, Path.cwd()).as_reported()

    def _input(self, kind: str, count: int) -> Path:
        folder = tempfile.mkdtemp(dir=self.scratch)
        command = [sys.executable, HERE / "speed_inputs.py", self.data_dir, kind, str(count), folder]
        return Path(run_command(command, self.scratch).output.splitlines()[-1])


def cores() -> int:
    return len(os.sched_getaffinity(0))


HEADER = f"{'':22} files  seconds   s a file  CPU s  peak MB  worker MB  kB a file"


def line(name: str, count: int, run: Run) -> str:
    worker = f"{run.worker_mb:.0f}" if run.worker_mb else ""
    times = f"{run.seconds:9.2f}{run.seconds / count:11.3f}{run.cpu_seconds:7.1f}"
    return f"{name:22}{count:6}{times}{run.largest_mb:9.0f}{worker:>11}"


def _stored_bytes(folder: Path) -> int:
    return sum(path.lstat().st_blocks for path in folder.rglob("*")) * 512


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data_dir", type=Path)
    known = [*command_parts(Path(), 1), *SCRIPT_PARTS]
    parser.add_argument("parts", nargs="*", help=f"of {', '.join(known)}; default: all but scale")
    parser.add_argument("--count", type=int, default=200, help="photographs in the large cases")
    parser.add_argument(
        "--against", nargs=4, action="append", default=[], metavar=("CASE", "NAME", "FILES", "COMMAND")
    )
    options = parser.parse_args()
    data_dir, parts = options.data_dir.absolute(), options.parts or [p for p in known if p != "scale"]
    commands = command_parts(data_dir, options.count)
    if unknown := set(parts) - set(known):
        parser.error(f"there is no part {unknown.pop()}; choose from {', '.join(known)}")
    cases = [case for part in parts for case in commands.get(part, [])]
    for case, _, count, _ in options.against:
        counts = {c.name: c.count for c in cases}
        if not count.isdecimal() or not 0 < int(count) <= counts.get(case, 0):
            parser.error(f"--against needs a case that will run, and at most its files: {counts}")
    peers = [Peer(case, name, int(count), command) for case, name, count, command in options.against]

    # As pip does when it installs. Under PYTHONDONTWRITEBYTECODE, each process would compile a checkout anew.
    compileall.compile_dir(HERE.parent / "retina_core", quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(data_dir, Path(scratch), peers)
        bench.fill_caches()
        print(f"{cores()} cores, load {os.getloadavg()[0]:.1f}", *([HEADER] if cases else []), sep="\n")
        for case in cases:
            for text in bench.time_case(case):
                print(text, flush=True)
        for part in parts:
            if part in SCRIPT_PARTS:
                print(f"\n{part}\n{bench.run_script(*SCRIPT_PARTS[part])}", flush=True)


if __name__ == "__main__":
    main()
