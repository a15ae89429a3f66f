"""Splits text into rows and cells."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from halli_qt.classroom.roster.limits import Refusal, RosterError
from halli_qt.classroom.roster.sheet import Row, filled_rows

_SEPARATORS = "\t;|,"  # the comma last, since it also stands in "Martin, Léa"
_DECLARED = re.compile(r'"?sep=(.)"?[;,\t]*$', re.IGNORECASE | re.MULTILINE)
_LINE_END = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_FILLED_LINE = re.compile(r"[^\s;,|].*")
_SAMPLE_LINES = 200


def split_text(text: str) -> list[Row]:
    text = _LINE_END.sub("\n", text)
    declared = _DECLARED.match(text)
    if declared and declared[1] != '"':
        return _split(text[declared.end() :], declared[1])
    lines = [found[0][:2000] for found in islice(_FILLED_LINE.finditer(text), _SAMPLE_LINES)]
    if separator := _separator(lines):
        return _split(text, separator)
    if _most(lines, r"\S {2,}\S"):  # columns lined up with spaces
        return _split(re.sub(r" {2,}", "\t", text), "\t")
    return _split(text, "\t")


def unfolded(rows: list[Row]) -> list[Row]:
    """Excel puts each whole line in one cell when it expects another separator."""
    lines = [row.raw[0] for row in rows if not "".join(row.raw[1:]).strip()]
    if len(lines) < len(rows) or not _most(lines, r";.|\t|,.*,|\w,\w"):
        return rows
    parts, line = [], 1
    for row in rows:
        parts.append("\n" * (row.line - line) + " ".join(row.raw[0].splitlines()))
        line = row.line
    return split_text("".join(parts))


def _most(lines: list[str], pattern: str) -> bool:
    return 2 * sum(bool(re.search(pattern, line)) for line in lines) > len(lines)


def _separator(lines: list[str]) -> str | None:
    unquoted = [re.sub(r'"[^"]*"|&(?:nbsp|amp|[a-zA-Z]acute);', "", line) for line in lines]
    counts = {one: sum(one in line for line in unquoted) for one in _SEPARATORS}
    most = max(counts.values())
    best = next(one for one in _SEPARATORS if counts[one] >= most * 0.6)
    stray = 2 * most <= len(lines) and not any(re.search(r",\S|,.*,", line) for line in unquoted)
    return None if not most or (best == "," and stray) else best


def _split(text: str, separator: str) -> list[Row]:
    try:
        return filled_rows(_rows(text, separator, quoted=True))
    except csv.Error:
        pass  # a stray quotation mark would swallow the names after it
    try:
        return filled_rows(_rows(text, separator, quoted=False))
    except csv.Error:
        raise RosterError(Refusal.OTHER_FORMAT) from None


def _rows(text: str, separator: str, quoted: bool) -> Iterator[Row]:
    """Without `quoted`, a quotation ends with its line."""
    lines = io.StringIO(text)
    if not quoted:
        for number, line in enumerate(lines, 1):
            if line := line.rstrip():
                balanced = line.replace('"', "") if line.count('"') % 2 else line
                yield Row(number, next(csv.reader([balanced], delimiter=separator), []))
        return
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=separator != " ", strict=True)
    number = 1
    for cells in reader:
        if cells:
            yield Row(number, cells)
        number = reader.line_num + 1
