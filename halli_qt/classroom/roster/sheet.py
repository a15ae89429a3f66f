"""Rows of cells, whatever kind of file they came from."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from halli_qt.classroom.roster.cells import clean
from halli_qt.classroom.roster.limits import MOST_NAMES, MOST_ROWS, Refusal, RosterError

_MOST_COLUMNS = 100
Spot = tuple[int, int]  # a cell's line, counted from 1, and its column, counted from 0


class Row(NamedTuple):
    line: int
    raw: Sequence[str]  # cleaned only when asked for: most columns are never looked at
    origins: Sequence[Spot] = ()  # where the cells stood, in a sheet that was rearranged

    def cell(self, column: int | None) -> str:
        return clean(self.raw[column]) if column is not None and column < len(self.raw) else ""

    def place(self, column: int) -> Spot:
        return self.origins[column] if self.origins else (self.line, column)

    @property
    def is_lone(self) -> bool:
        return len(self.raw) - self.raw.count("") == 1

    def filled(self) -> dict[int, str]:
        cells = {column: clean(raw) for column, raw in enumerate(self.raw[:_MOST_COLUMNS]) if raw}
        return {column: cell for column, cell in cells.items() if cell}


class Sheet(NamedTuple):
    title: str
    rows: list[Row]  # none empty
    encoding: str = ""  # of a file that cannot prove it, because it is not Unicode


def filled_rows(rows: Iterable[Row]) -> list[Row]:
    kept = []
    for row in rows:
        if "".join(row.raw).strip().strip(" \t\n;,"):
            kept.append(row)
            if len(kept) > MOST_ROWS or len(row.raw) - row.raw.count("") > MOST_NAMES:
                raise RosterError(Refusal.TOO_MANY, row.line)
    return kept


def one_child_a_row(rows: list[Row], first: Spot, second: Spot) -> list[Row]:
    """Rearranges the cells, given where the first child's name and the second's stand."""
    if first[0] == second[0]:
        width = min(_MOST_COLUMNS, max(len(row.raw) for row in rows))
        rows = [_column_as_row(rows, column) for column in range(width)]
        step = second[1] - first[1]
    else:
        step = sum(first[0] < row.line <= second[0] for row in rows)
    titles = len(rows) % step
    children = [_joined(rows[n : n + step]) for n in range(titles, len(rows), step)]
    return filled_rows(rows[:titles] + children)


def _column_as_row(rows: list[Row], column: int) -> Row:
    raw = [row.raw[column] if column < len(row.raw) else "" for row in rows]
    return Row(column + 1, raw, [(row.line, column) for row in rows])


def _joined(rows: list[Row]) -> Row:
    origins = [row.place(column) for row in rows for column in range(len(row.raw))]
    return Row(rows[0].line, [*chain(*(row.raw for row in rows))], origins)
