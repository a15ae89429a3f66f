"""Turns a file or pasted text into sheets, by its content and whatever its name."""

from pathlib import Path

from halli_qt.classroom.roster.decoding import decode
from halli_qt.classroom.roster.delimited import split_text, unfolded
from halli_qt.classroom.roster.layout import stacked
from halli_qt.classroom.roster.limits import MOST_BYTES, Refusal, RosterError
from halli_qt.classroom.roster.sheet import Sheet

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # also an XLSX with a password


def sheets_of_file(path: Path) -> list[Sheet]:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise RosterError(Refusal.UNREADABLE, detail=error.strerror or "") from None
    return sheets_of_bytes(data)


def sheets_of_bytes(data: bytes) -> list[Sheet]:
    if len(data) > MOST_BYTES:
        raise RosterError(Refusal.TOO_LARGE)
    if data.startswith(_OLD_OFFICE):
        raise RosterError(Refusal.OTHER_FORMAT)
    if not data.startswith(_ZIP):
        return sheets_of_text(decode(data))
    from halli_qt.classroom.roster.workbook import read_workbook  # openpyxl is slow to import

    return [Sheet(title, stacked(unfolded(rows))) for title, rows in read_workbook(data)]


def sheets_of_text(text: str) -> list[Sheet]:
    if len(text) > MOST_BYTES:
        raise RosterError(Refusal.TOO_LARGE)
    return [Sheet("", stacked(unfolded(split_text(text.replace("\0", "")))))]
