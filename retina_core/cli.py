"""`retina`: the commands, from any folder."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, get_args

from retina_core.config import EngineName
from retina_core.config.mask_colours import MaskColours
from retina_core.machine.processes import available_cores
from retina_core.steps.launch import launch
from retina_core.steps.summary import benchmark_summary
from retina_core.steps.workflow import plain_errors, set_step_environment

_PACKAGE = Path(__file__).parent
WORKFLOW = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
"""Inside the package when it comes from a wheel, else the checkout."""


def main(argv: Sequence[str] | None = None) -> None:
    words = list(sys.argv[1:] if argv is None else argv)
    if words[:1] == ["run"]:
        set_step_environment()
        return _snakemake([_bundled_if_meant(word) for word in words[1:]])
    parser = _parser()
    known, others = parser.parse_known_args(words)
    if others:
        advice = (
            "" if others[0].startswith("-") else ". Give one folder, file or sheet; quote a path with spaces"
        )
        parser.error(f"unrecognized arguments: {' '.join(others[:3])}{advice}")
    with plain_errors():
        if known.command == "review":
            _review(known)
        else:
            _launch(vars(known))


def _review(options: argparse.Namespace) -> None:
    from retina_core.review.server import serve

    set_step_environment()
    update = [sys.executable, "-m", "retina_core.steps.update", f"--results={options.results}"]
    serve(options.results, port=options.port, open_browser=not options.no_browser, update_command=update)


def _launch(options: dict[str, Any]) -> None:
    command, out, cores = options.pop("command"), options.pop("out").absolute(), options.pop("cores")
    if command == "score":
        shared = {name: options.pop(name) for name in ("data_dir", "mask_colours")}
        options = shared | {"study": {"external": options}}
    settings = {name: value for name, value in options.items() if value is not None}
    launch(WORKFLOW, out, settings, cores, report=command == "screen")
    # No earlier, or the first worker would wait for it.
    from retina_core.cohort.summary import cohort_summary

    print(benchmark_summary(out) if command == "score" else cohort_summary(out))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "retina", description="Vessel maps and measures from retinal photographs."
    )
    parser.add_argument(
        "--version", action=_Version, nargs=0, default=argparse.SUPPRESS, help="show the version"
    )
    commands = parser.add_subparsers(dest="command", required=True)

    screen = commands.add_parser("screen", help="segment and measure photographs")
    measure = commands.add_parser("measure", help="measure masks that you already have")
    score = commands.add_parser("score", help="score any method's probability maps")
    _screen_options(screen)
    _score_options(score)
    measure.add_argument(
        "measure_sheet",
        type=_path,
        metavar="SHEET",
        help="columns: path, disc_x_px, disc_y_px, disc_diameter_px; optionally fov_path and the fovea",
    )
    for command in (screen, measure):
        command.add_argument("--um-per-px", type=float, metavar="X", help="the scale, where none is given")
        command.add_argument("--large-csv", action="store_true", help="CSV of every table, however large")
    for command in (measure, score):
        command.add_argument(
            "--mask-colours", choices=get_args(MaskColours), help="their code; default: rite"
        )
    for command in (screen, measure, score):
        command.add_argument("--out", required=True, type=_path, metavar="DIR", help="the output folder")
        command.add_argument("--cores", type=_cores, default="all", metavar="N", help="default: all")
    _review_options(
        commands.add_parser("review", help="look at a finished run in the browser, and correct it")
    )
    commands.add_parser("run", help="run the whole workflow; the arguments go to Snakemake")
    return parser


def _screen_options(screen: argparse.ArgumentParser) -> None:
    screen.add_argument(
        "photos", type=_path, metavar="PHOTOS", help="a folder, a file, or a sheet with `path`"
    )
    screen.add_argument("--masks", action="store_true", help="also write masks at the photographs' size")
    screen.add_argument("--measure-rejects", action="store_true", help="measure rejected photographs too")
    screen.add_argument("--weights", type=_path, metavar="FILE", help="in place of the shipped model")
    screen.add_argument("--engine", choices=get_args(EngineName))
    screen.add_argument("--mc-samples", type=int, metavar="N", help="passes of Monte-Carlo dropout")


def _review_options(review: argparse.ArgumentParser) -> None:
    review.add_argument("results", type=_path, metavar="DIR", help="the output folder of a run")
    review.add_argument("--port", type=_port, default=0, metavar="N", help="default: any free one")
    review.add_argument("--no-browser", action="store_true", help="only print the address")


def _score_options(score: argparse.ArgumentParser) -> None:
    score.add_argument("maps", type=_path, metavar="MAPS", help="a folder of maps named by image id")
    score.add_argument(
        "--dataset", required=True, type=_dataset, metavar="NAME", help="drive, stare, chase, rite or hrf"
    )
    score.add_argument("--data-dir", required=True, type=_path, metavar="DIR", help="where the data set is")
    score.add_argument("--fov-masks", type=_path, metavar="DIR", help="field-of-view masks to score within")


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: Any) -> None:  # type: ignore[override]
        from importlib.metadata import version

        print(f"retina_core {version('retina_core')}")
        parser.exit()


def _path(text: str) -> Path:
    return Path(text).expanduser().absolute()


def _dataset(text: str) -> str:
    """The publishers' own spellings, such as CHASE_DB1, will do."""
    return text.lower().replace("-", "_").removesuffix("db1").rstrip("_")


def _cores(text: str) -> int:
    if text != "all" and not (text.isdecimal() and int(text) > 0):
        raise argparse.ArgumentTypeError("give a number from 1 up, or 'all'")
    return available_cores() if text == "all" else min(int(text), available_cores())


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) < 1 << 16):
        raise argparse.ArgumentTypeError("give a number up to 65535")
    return int(text)


def _bundled_if_meant(word: str) -> str:
    """`workflow/presets/smoke.yaml` names the bundled file, unless the user has one of that name."""
    option, equals, value = word.rpartition("=") if word.startswith("--") else ("", "", word)
    if value.startswith("workflow/") and not Path(value).exists() and (WORKFLOW / value).exists():
        return f"{option}{equals}{WORKFLOW / value}"
    return word


def _snakemake(arguments: list[str]) -> None:
    """Become Snakemake, with the two options of the checkout's profile, which is not bundled."""
    from retina_core.config.as_typed import check_config_files

    with plain_errors():
        check_config_files(arguments)
    options = ["--nolock", "--rerun-incomplete", "--snakefile", str(WORKFLOW / "Snakefile")]
    # -P: a user's `random.py` in the current folder must not be imported.
    os.execv(sys.executable, [sys.executable, "-P", "-m", "snakemake", *options, *arguments])


if __name__ == "__main__":
    main()
