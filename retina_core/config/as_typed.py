"""Settings as the user typed them.

Snakemake reads `--config results=2024_03` as the number 202403, and YAML reads `results: 0012` as 10. Such a
value is put back as text, which a setting that is a number then reads in the usual way: 0012 is 12.
"""

import datetime
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import yaml

from retina_core.errors import RetinaError


def as_typed(
    values: Mapping[str, Any], files: Iterable[Path], arguments: Iterable[str] | None
) -> dict[str, Any]:
    """`values` is what Snakemake made of the config `files` and of the `arguments` after `--config`."""
    typed: dict[str, Any] = {}
    for file in files:
        typed = _merged(typed, read_config_text(Path(file)))
    values = dict(values)
    for key, _, text in (argument.partition("=") for argument in arguments or ()):
        if isinstance(values.get(key), Mapping):  # What is nested there is left as text.
            continue
        typed[key] = text.strip("'\"")
        # "run #2" loses what YAML takes for a comment.
        if isinstance(values.get(key), str) and not text.startswith(("'", '"')):
            values[key] = text
    return _restored(values, typed)


def read_config(path: Path) -> dict[str, Any]:
    """What the workflow would make of this one file."""
    typed = read_config_text(path)
    return _restored(yaml.safe_load(path.read_bytes()) or {}, typed)


def read_config_text(path: Path) -> Any:
    """A YAML or JSON file, with every value as text."""
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise RetinaError(f"{path} is not UTF-8 text. Save it again with the encoding UTF-8.") from None
    try:
        # JSON may be indented with tabs, which YAML forbids.
        return yaml.load(text.expandtabs() if text.lstrip().startswith("{") else text, _TextLoader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or "it holds a character that YAML forbids, or is not UTF-8"
        raise RetinaError(
            f"{path}{f', line {mark.line + 1}' if mark else ''}: {problem}. Write each setting once, as "
            "`key: value`; indent with spaces, and put a path in single quotes."
        ) from None


def check_config_files(arguments: list[str]) -> None:
    """Name what is wrong in the files after `--configfile`, which Snakemake reads before any rule."""
    listing = False
    for word in arguments:
        option, _, value = word.partition("=") if word.startswith("-") else ("", "", word)
        listing = option.startswith("--configfile") if option else listing
        if listing and Path(value).is_file() and not isinstance(read_config_text(Path(value)), dict):
            raise RetinaError(f"{value} holds no settings. Write one on each line, as `key: value`.")


class _TextLoader(yaml.BaseLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        """YAML would keep the last of two settings of one name, without a word."""
        seen = set()
        for key, _ in node.value:
            if isinstance(key.value, str) and key.value != "<<" and key.value in seen:
                raise yaml.MarkedYAMLError(problem=f"'{key.value}' is set twice", problem_mark=key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


def _merged(earlier: Any, later: Any) -> Any:
    if not (isinstance(earlier, dict) and isinstance(later, dict)):
        return later
    return earlier | {key: _merged(earlier.get(key), value) for key, value in later.items()}


def _restored(value: Any, typed: Any) -> Any:
    if isinstance(value, Mapping) and isinstance(typed, Mapping):
        return {key: _restored(inner, typed.get(key)) for key, inner in value.items()}
    if isinstance(value, list) and isinstance(typed, list) and len(value) == len(typed):
        return list(map(_restored, value, typed))
    is_reworded = isinstance(value, datetime.date) or (type(value) in (int, float) and str(value) != typed)
    return typed if is_reworded and isinstance(typed, str) else value
