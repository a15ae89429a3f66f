"""Turns a file or pasted text into sheets, by its content and whatever its name."""

import csv
import html
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from halli_qt.classroom.roster.limits import MOST_BYTES, Refusal, RosterError
from halli_qt.classroom.roster.sheet import Row, Sheet, filled_rows
from halli_qt.classroom.roster.workbook import OLD_OFFICE, ZIP, read_workbook

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_SEPARATORS = "\t;|,"  # the comma last, since it also stands in "Martin, Léa"
_DECLARED = re.compile(r'"?sep=([^"\n])"?[;,\t]*$', re.IGNORECASE | re.MULTILINE)
_LINE_END = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_ENTITY = re.compile(r"&(?:#\d{1,6}|nbsp|amp|[A-Za-z](?:acute|grave|circ|uml|cedil));")
_CONTROL = re.compile("[\x01-\x08\x0e-\x19\x1c-\x1f]")
_OTHER_TEXT = re.compile(r"\s*(?:%PDF|\{\\rtf|<\?xml|<!doctype|<html|<table|[\[{]\s*[\"{])", re.I)


def content_of(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise RosterError(Refusal.UNREADABLE, detail=error.strerror or "") from None


def sheets_of_bytes(data: bytes, encoding: str = "") -> list[Sheet]:
    from charset_normalizer import from_bytes  # slow to load, and typed names do not need it

    if len(data) > MOST_BYTES:
        raise RosterError(Refusal.TOO_LARGE)
    if data.startswith((ZIP, OLD_OFFICE)):
        return [Sheet(title, _unfolded(rows)) for title, rows, _ in read_workbook(data)]
    if _OTHER_TEXT.match(start := data[:2000].decode("latin-1")):
        raise RosterError(Refusal.OTHER_FORMAT)
    # No threshold: a list is no prose, so the library would take many a good one for noise.
    allowed = [encoding] if encoding else _ENCODINGS
    found = from_bytes(data, cp_isolation=allowed, threshold=float("inf")).best()
    start = start if found is None else str(found)[:2000]
    if len(_CONTROL.findall(start)) > 1 + len(start) // 50:
        raise RosterError(Refusal.OTHER_FORMAT)
    if found is None:
        raise RosterError(Refusal.OTHER_ENCODING)
    taken = encoding or ("windows-1252" if found.encoding == "cp1252" else "")
    return [sheet._replace(encoding=taken) for sheet in sheets_of_text(str(found))]


def sheets_of_text(text: str) -> list[Sheet]:
    if len(text) > MOST_BYTES:
        raise RosterError(Refusal.TOO_LARGE)
    text = _ENTITY.sub(lambda found: html.unescape(found[0]), text.replace("\0", ""))
    return [Sheet("", _unfolded(_split(_LINE_END.sub("\n", text.lstrip("\ufeff")))))]


def _unfolded(rows: list[Row]) -> list[Row]:
    """Excel puts each whole line in one cell when it expects another separator."""
    lines = {row.line: row.raw[0] for row in rows if not "".join(row.raw[1:]).strip()}
    if len(lines) < len(rows) or not _most(list(lines.values()), r";.|\t|,.*,|\w,\w"):
        return rows
    texts = (" ".join(lines.get(n + 1, "").splitlines()) for n in range(rows[-1].line))
    return _split("\n".join(texts))


def _most(lines: list[str], pattern: str) -> bool:
    return 2 * sum(bool(re.search(pattern, line)) for line in lines) > len(lines)


def _split(text: str) -> list[Row]:
    lines = [found[0][:300] for found in islice(re.finditer(r"[^\s;,|].*", text), 100)]
    if declared := _DECLARED.match(text):
        text, separator = text[declared.end() :], declared[1]
    elif not (separator := _separator(lines)):
        separator = "\t"
        text = re.sub(r" {2,}", "\t", text) if _most(lines, r"\S {2,}\S") else text
    # A stray quotation mark would swallow the names after it, so they all go at the second try.
    for content in (text, text.replace('"', "")):
        with suppress(csv.Error):
            return filled_rows(_rows(content, separator))
    raise RosterError(Refusal.OTHER_FORMAT)


def _separator(lines: list[str]) -> str:
    """The sniffer is asked line by line, since it gives up on a table that has a title."""
    sniffer, votes = csv.Sniffer(), Counter[str]()
    sniffer.preferred = list(_SEPARATORS)
    for line in lines:
        with suppress(csv.Error):
            votes[sniffer.sniff(re.sub(r'"[^"]*"', "x", line), _SEPARATORS).delimiter] += 1
    best = max(_SEPARATORS, key=lambda one: votes[one])
    is_prose = best == "," and 2 * votes[best] <= len(lines) and not _most(lines[:1], r",\S|,.*,")
    return "" if is_prose or not votes else best


def _rows(text: str, separator: str) -> Iterator[Row]:
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, skipinitialspace=separator != " ", strict=True
    )
    line = 1
    for cells in reader:
        if cells:
            yield Row(line, cells)
        line = reader.line_num + 1
