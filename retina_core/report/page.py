"""Filling in the report's templates. In HTML everything is escaped, so users' names stay text."""

import math
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import jinja2

from retina_core.cohort.conventional_scale import DISC_DIAMETER_MM
from retina_core.imaging.flags import FLAGS
from retina_core.measure.columns import FIXED_MEASURES
from retina_core.measure.landmarks import DISC_TO_FOVEA_MM
from retina_core.pipeline.columns import APPROXIMATED
from retina_core.report import glossary
from retina_core.report.cohort import HEADLINE, Details, Totals
from retina_core.report.overlay import COLOURS
from retina_core.report.review import in_words

_SHOWN_SETTINGS = {
    "engine": "Engine asked for",
    "mc_samples": "Dropout passes",
    "um_per_px": "Scale where none is given",
    "measure_rejects": "Rejected photographs measured",
    "mask_colours": "Colours of the masks",
}
"""Only those that cannot be a path, as some are in the run.json of 0.2.1: paths may name people."""

_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=jinja2.select_autoescape(),
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def prepare() -> None:
    """Compile the templates now, while the process has to wait anyway."""
    for name in _TEMPLATES.list_templates():
        _TEMPLATES.get_template(name)


def render_page(
    totals: Totals | None,
    details: Details | None,
    run: Mapping[str, Any] | None,
    benchmarks: Sequence[Mapping[str, Any]],
) -> str:
    """The report as one HTML document. Without `details` it is the aggregate form: no id, path or picture."""
    given = run["settings"] if run else {}
    settings = [
        (words, name, given[name]) for name, words in _SHOWN_SETTINGS.items() if given.get(name) is not None
    ]
    return _TEMPLATES.get_template("report.html").render(
        totals=totals, details=details, run=run, settings=settings, benchmarks=benchmarks
    )


def render_methods(totals: Totals, run: Mapping[str, Any]) -> str:
    """A paragraph for a paper, and its references, in Markdown."""
    return _TEMPLATES.get_template("methods.md").render(totals=totals, run=run)


def _figure(value: float | None, digits: int = 4) -> str:
    """Trailing zeros stay, so that a column's figures line up."""
    if value is None or not math.isfinite(value):
        return "–"
    return (
        f"{value:,.0f}"
        if abs(value) >= 10 ** (digits - 1) or not value
        else f"{value:#.{digits}g}".rstrip(".")
    )


def _measure(value: float | None, column: str) -> str:
    """Measures that lie just above 1 differ only in their fourth digit."""
    return _figure(value, 4 if column in ("fractal_dimension", "artery_tortuosity", "vein_tortuosity") else 3)


def _percent(share: float | None) -> str:
    return "–" if share is None else f"{100 * share:.{2 if 0 < share < 0.01 else 1}f}%"


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _meaning(column: str) -> str:
    if column in APPROXIMATED:
        return f"{glossary.label(column)} on a scale that is roughly the same for every camera."
    return (glossary.MEASURES | glossary.SCORES)[column][1]


def _title(column: str) -> str:
    unit = "approximate µm" if column in APPROXIMATED else "pixels" if column in APPROXIMATED.values() else ""
    return glossary.label(column) + (f" in {unit}" if unit else "")


_TEMPLATES.filters |= {
    "figure": _figure,
    "measure": _measure,
    "percent": _percent,
    "whole": "{:,}".format,
    "counted": _counted,
    "label": glossary.label,
    "titled": _title,
    "meaning": _meaning,
    "in_words": in_words,
    "in_a_sentence": lambda text: text if text.isupper() else text[0].lower() + text[1:],
    "reflowed": lambda text: " ".join(text.split()),
    "plain": lambda text: text.replace("`", ""),
    "markdown": lambda text: re.sub(r"[\\`*_\[\]<>&$~|]", r"\\\g<0>", " ".join(text.split())),
}
_TEMPLATES.globals |= {
    "colours": COLOURS,
    "flag_words": FLAGS,
    "grade_words": glossary.GRADES,
    "terms": glossary.TERMS,
    "headline": HEADLINE,
    "approximated": APPROXIMATED,
    "fixed_measures": FIXED_MEASURES,
    "convention_mm": {"disc to fovea": DISC_TO_FOVEA_MM, "disc diameter": DISC_DIAMETER_MM},
}
