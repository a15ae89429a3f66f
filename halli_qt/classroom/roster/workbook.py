"""Reads the visible sheets of an XLSX, XLS or ODS file.

A small file can make the library take all memory and abort, so only a child process calls this.
"""

import io
import zipfile
from collections.abc import Iterator
from datetime import date
from itertools import islice
from typing import Any

from halli_qt.classroom.roster.limits import MOST_BYTES, Refusal, RosterError
from halli_qt.classroom.roster.sheet import Row, Sheet, filled_rows

ZIP = b"PK\x03\x04"
OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # also an XLSX with a password
_ODS_MANIFEST = "META-INF/manifest.xml"
_MOST_SHEETS = 60
_ODS_BULK = 5  # its XML is that much longer for the same cells


def read_workbook(data: bytes) -> list[Sheet]:
    try:
        import python_calamine as calamine
    except ImportError:
        raise RosterError(Refusal.NO_LIBRARY) from None
    try:
        return _sheets(calamine, data, _checked_kind(data))
    except (RosterError, MemoryError, KeyboardInterrupt):
        raise
    except calamine.PasswordError:
        raise RosterError(Refusal.PASSWORD) from None
    except BaseException as error:  # a panic in Rust is no Exception
        too_heavy = "limit exceeded" in str(error)
        raise RosterError(Refusal.TOO_HEAVY if too_heavy else Refusal.DAMAGED) from None


def _checked_kind(data: bytes) -> str:
    if data.startswith(OLD_OFFICE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise RosterError(Refusal.PASSWORD)
        if not any(name.encode("utf-16-le") in data for name in ("Workbook", "WORKBOOK", "Book")):
            raise RosterError(Refusal.OTHER_FORMAT)
        return "xls"
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        names = archive.namelist()
        most = MOST_BYTES * (_ODS_BULK if "content.xml" in names else 1)
        if sum(part.file_size for part in archive.infolist()) > most:
            raise RosterError(Refusal.TOO_LARGE_UNPACKED, detail=str(most // 1_000_000))
        if _ODS_MANIFEST in names and b"encryption-data" in archive.read(_ODS_MANIFEST):
            raise RosterError(Refusal.PASSWORD)
        ods = "mimetype" in names and b"spreadsheet" in archive.read("mimetype")
    if not ods and not any(name.endswith(("workbook.xml", "workbook.bin")) for name in names):
        raise RosterError(Refusal.OTHER_FORMAT)
    return "ods" if ods else "xlsx"


def _sheets(calamine: Any, data: bytes, kind: str) -> list[Sheet]:
    book = calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
    visible = (
        book.get_sheet_by_index(number, load_merged_cells=kind != "ods")
        for number, sheet in enumerate(book.sheets_metadata)
        if sheet.visible == calamine.SheetVisibleEnum.Visible
        and sheet.typ == calamine.SheetTypeEnum.WorkSheet
    )
    sheets, letters = [], 0
    for sheet in islice(visible, _MOST_SHEETS):
        rows = filled_rows(_rows(sheet, kind))
        letters += sum(sum(map(len, row.raw)) for row in rows)
        if letters > MOST_BYTES:  # one stored text can fill any number of cells
            raise RosterError(Refusal.TOO_LARGE_UNPACKED, detail=str(MOST_BYTES // 1_000_000))
        sheets.append(Sheet(sheet.name, rows))
    return sheets


def _rows(sheet: Any, kind: str) -> Iterator[Row]:
    if sheet.start is None:
        return
    # A cell merged downwards holds for each row, but calamine knows none in ODS. Lines begin at 1.
    merged = {
        (line, left - sheet.start[1])
        for (top, left), (bottom, right) in (kind != "ods" and sheet.merged_cell_ranges) or ()
        for line in range(top + 2, min(bottom, sheet.end[0]) + 2)
        if left == right
    }
    above: list[object] = []
    for line, own in enumerate(sheet.iter_rows(), 1):
        if any(own):
            values = above = [
                above[n] if above and (line, n) in merged else value for n, value in enumerate(own)
            ]
            last = max((n for n, value in enumerate(values) if value != ""), default=0)
            yield Row(line, [_text(value) for value in values[: last + 1]])


def _text(value: object) -> str:
    if isinstance(value, date):
        return value.isoformat()[:10]
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)
