"""A table as a CSV file that French and German Excel open right with a double click."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Sequence

Cell = str | int | None  # no fractions, so that no decimal sign can be misread


def csv_bytes(rows: Iterable[Sequence[Cell]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows([_as_text(cell) for cell in row] for row in rows)
    # The mark tells Excel that it is UTF-8. A "sep=" line would make it overlook the mark.
    return text.getvalue().encode("utf-8-sig", "replace")


def _as_text(cell: Cell) -> Cell:
    """An apostrophe keeps a spreadsheet from taking a name for a formula, a number or a date."""
    if not isinstance(cell, str) or not cell:
        return cell
    first = unicodedata.normalize("NFKC", cell[0])[0]
    return f"'{cell}" if first in "=+-@" or first.isspace() or first.isdigit() else cell
