"""`halli-qt roster`: prints the names that a class list gives, and stores nothing."""

import json
import sys
from pathlib import Path

from halli_qt.classroom.roster.files import sheets_of_file
from halli_qt.classroom.roster.limits import MOST_BYTES, MOST_NAMES, Refusal, RosterError
from halli_qt.classroom.roster.reading import Doubt, read_sheets
from halli_qt.commands import BadInputError

_TOO_LARGE = f"a class list may be at most {MOST_BYTES // 1_000_000} MB"
_CAUSES = {
    Refusal.UNREADABLE: "cannot be read: {detail}",
    Refusal.TOO_LARGE: f"the file is too large: {_TOO_LARGE}",
    Refusal.TOO_LARGE_UNPACKED: f"the workbook is too large when unpacked: {_TOO_LARGE}",
    Refusal.TOO_MANY: f"too many rows: a class list may hold at most {MOST_NAMES:,} names",
    Refusal.OTHER_FORMAT: "this is no CSV, text or XLSX list; save it as one, without a password",
    Refusal.DAMAGED: "the XLSX workbook is damaged; save or export it again",
    Refusal.NO_NAMES: "no names were found",
}
_WARNINGS = {
    Doubt.COLUMNS: 'the first names\' column is a guess; a heading "First name" settles it',
    Doubt.ORDER: "which word is the first name is a guess; a heading "
    '"First name Last name" or "Last name First name" settles it',
    Doubt.MARGIN: "this may be a name, a title or a remark; check whether it is in the result",
    Doubt.TWICE: "this name is listed twice, and is taken for two players",
}


def run(file: Path, as_json: bool) -> int:
    try:
        roster, *others = read_sheets(sheets_of_file(file))
    except RosterError as error:
        place = f"{file}: line {error.line}" if error.line else file
        cause = _CAUSES[error.refusal].format(detail=error.detail)
        raise BadInputError(f"{place}: {cause}") from None
    warnings = [f"line {line}: {_WARNINGS[doubt]}" for doubt, line in roster.doubts.items()]
    if others:
        warnings.append(f"of several sheets, only {json.dumps(roster.sheet.title)} is read")
    for warning in warnings:
        print(f"halli-qt: warning: {file}: {warning}", file=sys.stderr)
    print(json.dumps(roster.names) if as_json else "\n".join(roster.names))
    return 0
