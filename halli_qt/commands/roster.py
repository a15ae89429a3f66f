"""`halli-qt roster`: prints the names that a class list gives, and stores nothing."""

import codecs
import json
import sys
from pathlib import Path

from charset_normalizer.utils import iana_name

from halli_qt.classroom.roster.doubts import Cause
from halli_qt.classroom.roster.files import content_of
from halli_qt.classroom.roster.left_out import Omission
from halli_qt.classroom.roster.limits import MOST_BYTES, MOST_NAMES, Refusal, RosterError
from halli_qt.classroom.roster.reader import FileReader
from halli_qt.classroom.roster.reading import Roster
from halli_qt.commands import BadInputError

_TOO_LARGE = f"a class list may be at most {MOST_BYTES // 1_000_000} MB"
_CAUSES = {
    Refusal.UNREADABLE: "cannot be read: {detail}",
    Refusal.TOO_LARGE: f"the file is too large: {_TOO_LARGE}",
    Refusal.TOO_LARGE_UNPACKED: "the workbook is too large when unpacked: over {detail} MB",
    Refusal.TOO_MANY: f"too many rows: a class list may hold at most {MOST_NAMES:,} names",
    Refusal.OTHER_FORMAT: "this is no CSV, text, XLSX, XLS or ODS list; save it as one",
    Refusal.OTHER_ENCODING: "its encoding is not {expected}; name the right one with --encoding, "
    "such as cp850 for MS-DOS",
    Refusal.PASSWORD: "the workbook has a password; save a copy without one",
    Refusal.TOO_HEAVY: "reading it takes too long or too much memory; "
    "copy the names into a new file",
    Refusal.NO_LIBRARY: "workbooks need python-calamine, which this Python lacks; save it as CSV",
    Refusal.NO_READER: "the process that reads it did not start: {detail}",
    Refusal.DAMAGED: "the workbook is damaged; save or export it again",
    Refusal.NO_NAMES: "no names were found",
}
_POINT = 'point at them in the app, or put them one a row in a column "Child\'s first name"'
_DOUBTS = {
    Cause.OTHER_NAMES: "it is unclear which column or row holds the children's names, since {0} "
    f"could be one too; {_POINT}",
    Cause.NOT_A_NAME: "{0} may be no child's name, but a title, a heading or part of a table with "
    f"one cell a line; if the names are wrong, {_POINT}",
    Cause.ORDER: "which word of {0} is the first name is a guess, and the order of the names may "
    'be mixed; a column "First name" settles it',
    Cause.STATUS: "it is unclear whether {0} means an enrolled pupil; check the result",
    Cause.TWICE: "{0} is listed twice, and is taken for two players",
}
_REASONS = {
    Omission.ADULT: "an adult",
    Omission.GONE: "has left or is not enrolled",
    Omission.LINE: "a title or a remark",
    Omission.BESIDE: "beside a name",
    Omission.REPEAT: "listed before",
}
_MOST_TOLD = 20


def run(file: Path, as_json: bool, details: bool = False, encoding: str = "") -> int:
    try:
        # Opened here, since /dev/stdin and its like would mean something else to the other process.
        roster, *others = FileReader(content_of(file), _checked(encoding)).rosters()
    except RosterError as error:
        place = f"{file}: line {error.line}" if error.line else file
        expected = encoding or "Unicode or windows-1252"
        cause = _CAUSES[error.refusal].format(detail=error.detail, expected=expected)
        raise BadInputError(f"{place}: {cause}") from None
    warnings = [
        f"line {line}: " + _DOUBTS[cause].format(f'"{text[:60]}"')
        for cause, line, text in roster.doubts
    ]
    if not roster.people:
        raise BadInputError("; ".join([f"{file}: {_CAUSES[Refusal.NO_NAMES]}", *warnings]))
    if roster.sheet.encoding and not encoding:
        warnings.append(
            f"it is not Unicode, and was read as {roster.sheet.encoding}; if its accents are "
            "wrong, name another with --encoding, such as mac-roman, cp850 or windows-1250"
        )
    if others:
        warnings.append(f"of several sheets, only {json.dumps(roster.sheet.title)} is read")
    for warning in warnings + _left_out(roster):
        print(f"halli-qt: warning: {file}: {warning}", file=sys.stderr)
    people = [
        {"name": name, "age": person.age, "class": person.school_class or None}
        for name, person in zip(roster.names, roster.people, strict=True)
    ]
    if as_json:
        print(json.dumps(people if details else roster.names))
    elif details:
        print("\n".join("\t".join(str(value or "") for value in one.values()) for one in people))
    else:
        print("\n".join(roster.names))
    return 0


def _checked(encoding: str) -> str:
    try:
        return encoding and iana_name(codecs.lookup(encoding).name)
    except (LookupError, ValueError):
        raise BadInputError(f"--encoding: {json.dumps(encoding)} is no known encoding") from None


def _left_out(roster: Roster) -> list[str]:
    """Columns that are not used go unsaid, unless they have no heading to explain them."""
    reasons = _REASONS | ({} if roster.layout.header else {Omission.COLUMN: "a column"})
    told = [
        f"line {one.line}: left out ({reasons[one.reason]}): {one.text[:60]}"
        for one in roster.left_out
        if one.reason in reasons
    ]
    more = len(told) - _MOST_TOLD
    return told[:_MOST_TOLD] + ([f"{more} more left out"] if more > 0 else [])
