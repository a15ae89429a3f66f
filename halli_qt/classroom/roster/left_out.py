"""Finds every word of a list that is neither in a name nor in a column that was recognised.

It looks at what was read, not at why, so that no rule elsewhere can lose a child in silence.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from enum import Enum, auto
from typing import NamedTuple

from halli_qt.classroom.roster.cells import tidy
from halli_qt.classroom.roster.columns import ListLayout
from halli_qt.classroom.roster.names import Listed
from halli_qt.classroom.roster.sheet import Row

_LETTERS = re.compile(r"[^\W\d_]+")


class Omission(Enum):
    ADULT = auto()
    GONE = auto()  # has left the school, or is not enrolled
    LINE = auto()  # taken for a title, a total or a remark
    BESIDE = auto()  # the rest of a line that names someone
    REPEAT = auto()
    COLUMN = auto()


class LeftOut(NamedTuple):
    line: int
    text: str
    reason: Omission
    person: Listed | None = None


def unread(rows: list[Row], layout: ListLayout, read: Mapping[int, list[str]]) -> Iterator[LeftOut]:
    """`read` has the texts that were taken from each line."""
    named = [row for row in rows if row.line in read]
    filled = Counter(n for row in named for n, raw in enumerate(row.raw) if raw)
    full = {n for n, count in filled.items() if n in layout.roles or count > max(1, len(named) / 2)}
    unused = set() if layout.names is None else full - layout.in_use - layout.recognised
    skipped = layout.recognised | unused
    for row in rows:
        if row.line in read:
            rest = _text(raw for n, raw in enumerate(row.raw) if n not in skipped)
            yield LeftOut(row.line, _without(rest, read[row.line]), Omission.BESIDE)
        elif not (layout.header and row.raw == layout.header.raw):
            yield LeftOut(row.line, _text(row.raw), Omission.LINE)
    for n in sorted(unused):
        texts = dict.fromkeys(tidy(row.raw[n]) for row in named if n < len(row.raw))
        text = ": ".join(filter(None, (layout.heading(n), ", ".join(filter(None, texts)))))
        yield LeftOut(named[0].line, text, Omission.COLUMN)


def _without(text: str, read: list[str]) -> str:
    taken, rest = Counter(_LETTERS.findall(" ".join(read))), []
    for word in text.split():
        letters = _LETTERS.findall(word)
        if all(taken[one] > 0 for one in letters):
            taken.subtract(letters)
        else:
            rest.append(word.strip("(),;:"))
    return " ".join(rest)


def _text(raws: Iterable[str]) -> str:
    return " ".join(filter(None, map(tidy, filter(None, raws))))
