"""Reads an XLSX file's visible sheets."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from datetime import date
from typing import Any

import openpyxl  # it parses with defusedxml, which refuses entity bombs

from halli_qt.classroom.roster.limits import MOST_BYTES, MOST_COLUMNS, Refusal, RosterError
from halli_qt.classroom.roster.sheet import Row, Sheet, filled_rows

_MOST_SHEETS = 60
_MOST_ROWS_IN_ALL = 200_000  # empty ones too: a tiny file can name its billionth row


def read_workbook(data: bytes) -> list[Sheet]:
    try:
        _check_archive(data)
        with warnings.catch_warnings(action="ignore"):  # they are about styles and extensions
            return _sheets(data)
    except RosterError:
        raise
    except Exception:  # openpyxl lets out whatever its zip, XML and number parsers raise
        raise RosterError(Refusal.DAMAGED) from None


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
    # zipfile never gives more than a part's declared size, so that can be trusted.
    if sum(part.file_size for part in parts) > MOST_BYTES:
        raise RosterError(Refusal.TOO_LARGE_UNPACKED)
    plain = all(part.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts)
    if not plain or not any(part.filename.endswith("workbook.xml") for part in parts):
        raise RosterError(Refusal.OTHER_FORMAT)


def _sheets(data: bytes) -> list[Sheet]:
    budget = iter(range(_MOST_ROWS_IN_ALL))
    book = openpyxl.load_workbook(
        io.BytesIO(data), read_only=True, data_only=True, keep_links=False
    )
    with closing(book):
        visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        return [
            Sheet(sheet.title, filled_rows(_rows(sheet, budget)))
            for sheet in visible[:_MOST_SHEETS]
        ]


def _rows(sheet: Any, budget: Iterator[int]) -> Iterator[Row]:
    sheet.reset_dimensions()  # some programs state too few
    for line, values in enumerate(sheet.iter_rows(max_col=MOST_COLUMNS, values_only=True), 1):
        if next(budget, None) is None:
            raise RosterError(Refusal.TOO_MANY, line)
        if any(values):
            yield Row(line, [_text(value) for value in values])


def _text(value: object) -> str:
    if isinstance(value, date):
        return value.isoformat()[:10]
    return "" if value is None else str(value)
