"""A row of a sheet. Every cell is text until a caller asks for a number, a path or a yes."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from retina_core.errors import RetinaError

_NOT_AVAILABLE = {"#n/a", "#nv", "#n/d", "#n/b", "#i/t", "#saknas!"}
"""What a failed look-up leaves, in the languages of spreadsheets."""
_FAILED_FORMULA = re.compile(r"#(?:[^\W\d_]|[¡¿])+(?:/0)?[!?]|Err:\d{3}")
"""Such as #REF!, #DIV/0! and #NAME?"""
_MISSING = {"", "na", "n/a", "n.a.", "<na>", "nan", "null", "none", ".", "-", "–", "—", *_NOT_AVAILABLE}
_NO = re.compile(
    r"no?|f(alse)?|off|keep|included?|ok|☐|[+-]?0*[.,]?0+|ne(in|e|j|i)|non|não|falsch|faux|falso|onwaar"
)
_YES = re.compile(
    r"y(es)?|t(rue)?|on|excluded?|[x✓✔☑]|1([.,]0*)?|ja|oui|s[ií]|sim|wahr|vrai|vero|verdadero|waar"
)
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}(?P<mark>[,.'’\s])\d{3}((?!(?P=mark))[.,]\d+|(?<=['’\s]\d{3}))")
"""Thousands set apart in a way that has one reading: 1,861.5 or 1.861,5 or 1 861."""
_UNTIDY = re.compile(r"/\.?(/|\Z)|:")
"""What a Path may write otherwise: an empty step, a lone dot, or a Windows drive."""


@dataclass(frozen=True, slots=True)
class Row:
    sheet: Path
    line: int
    cells: dict[str, str]
    """Text by column name, without surrounding spaces."""
    tab: str | None = None
    """Set where rows come from several tabs of a workbook."""
    unformatted: Mapping[str, str] | None = None
    """The numbers behind the cells that a workbook shows with letters: 6 for "6 µm"."""

    @property
    def place(self) -> str:
        """Where the row stands. No two rows of a sheet share it."""
        return place(self.line, self.tab)

    def text(self, column: str) -> str | None:
        """None if the cell is empty or a spreadsheet's error, or the column absent. `NA` is text."""
        text = self.cells.get(column)
        return None if not text or text.lower() in _NOT_AVAILABLE or _FAILED_FORMULA.fullmatch(text) else text

    def name(self, column: str) -> str | None:
        """What rows are grouped by, such as a subject. Rows that lack one must not become one group.

        As `value`, but `NA` and `Nan` may be initials and a name, and are text.
        """
        text = self.text(column)
        return text if text in ("NA", "Na", "Nan") else text and self.value(column)

    def value(self, column: str) -> str | None:
        """As `text`, but the usual ways to write "missing" give None too, and a failed formula is refused."""
        text = self.cells.get(column, "")
        if text.lower() in _MISSING:
            return None
        if _FAILED_FORMULA.fullmatch(text):
            raise self.error(f"{column} is {text}, from a formula that failed. Mend it, or empty the cell.")
        return text

    def reason(self, column: str) -> str | None:
        """Of a column that says yes, no or why: None for no and for missing, "yes", or the reason."""
        text = self.value(column)
        if text is None or _NO.fullmatch(word := text.lower().rstrip(".!")):
            return None
        return "yes" if _YES.fullmatch(word) else text

    def path(self, column: str) -> Path | None:
        """A relative path starts at the sheet's folder. Windows' backslashes are understood."""
        text = self.path_text(column)
        return None if text is None else Path(text)

    def path_text(self, column: str) -> str | None:
        """As `path`. A Path takes longer than all else in a row, so one is made only to tidy the text."""
        text = self.text(column)
        if text is None:
            return None
        text = text.replace("\\", "/")
        if text.startswith("~/"):
            return str(Path.home() / text[2:])
        whole = text if text.startswith("/") else f"{str(self.sheet).rpartition('/')[0]}/{text}"
        return str(self.sheet.parent / text) if _UNTIDY.search(whole) else whole

    def number(self, column: str) -> float | None:
        """A finite number, written with a decimal point or a decimal comma."""
        text = (self.unformatted or {}).get(column) or self.value(column)
        if text is None:
            return None
        if re.fullmatch(r"[+-]?[1-9]\d{0,2},\d{3}", text):
            readings = f"{text.replace(',', '')} or {text.replace(',', '.')}"
            raise self.error(f"{column} is '{text}', which could mean {readings}. Write one of those.")
        plain = text.replace("−", "-")
        if grouped := _GROUPED.fullmatch(plain):
            plain = plain.replace(grouped["mark"], "")
        plain = plain.replace(",", ".")
        if not re.fullmatch(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?", plain) or math.isinf(float(plain)):
            raise self.error(f"{column} is '{text}'. Write a plain number such as 1234.5, or leave it empty.")
        return float(plain)

    def error(self, message: str) -> RetinaError:
        return RetinaError(f"{self.sheet}, {self.place}: {message}")


def place(line: int, tab: str | None) -> str:
    return f"line {line} of the tab '{tab}'" if tab else f"line {line}"
