"""The figures of a player's progress and their names, the same on screen and in both reports."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QCoreApplication, QLocale

from halli_qt.classroom.report import Cell
from halli_qt.classroom.statistics import Progress, median_ms
from halli_qt.classroom.statistics_game import Mistake, Tally
from halli_qt.storage.pupil import Pupil

translate = QCoreApplication.translate

NO_FIGURE = "–"


def mistake_names() -> dict[Mistake, str]:
    return {
        Mistake.SAD_CLOWN: translate("Progress", "Sad clown"),
        Mistake.VETO: translate("Progress", "Veto"),
        Mistake.WRONG_SUM: translate("Progress", "Not five"),
        Mistake.NOTHING: translate("Progress", "No match"),
        Mistake.EARLY: translate("Progress", "Too early"),
        Mistake.LATE: translate("Progress", "Too late"),
    }


def seconds(ms: float | None) -> str:
    if ms is None:
        return NO_FIGURE
    return translate("Progress", "{0} s").format(QLocale().toString(ms / 1000, "f", 2))


def short_headings() -> list[str]:
    return [
        translate("Progress", "Name"),
        translate("Progress", "Games"),
        translate("Progress", "Right"),
        translate("Progress", "Slower"),
        translate("Progress", "Wrong"),
        translate("Progress", "Reaction"),
    ]


def short_figures(tally: Tally) -> list[str]:
    """Under `short_headings`, after the name."""
    counts = (tally.games, tally.right, tally.slower, tally.wrong)
    return [*map(str, counts), seconds(median_ms(tally))]


def legend() -> str:
    return translate(
        "Progress",
        "Right: rang first. Slower: right too, but someone was quicker. "
        "Reaction: the median of both.",
    )


def full_table(pupils: Sequence[Pupil], progress: Mapping[str, Progress]) -> list[list[Cell]]:
    mistakes = mistake_names()
    rows: list[list[Cell]] = [
        [
            translate("Progress", "Name"),
            translate("Progress", "Age"),
            translate("Progress", "Games"),
            translate("Progress", "Games won"),
            translate("Progress", "Right rings"),
            translate("Progress", "Right but slower"),
            translate("Progress", "Wrong rings"),
            *mistakes.values(),
            translate("Progress", "Reactions measured"),
            translate("Progress", "Median reaction (ms)"),
        ]
    ]
    for pupil in pupils:
        tally = progress[pupil.id].total
        median = median_ms(tally)
        rows.append(
            [
                *(pupil.name, pupil.age, tally.games, tally.wins),
                *(tally.right, tally.slower, tally.wrong),
                *(tally.mistakes[kind] for kind in mistakes),
                len(tally.reactions_ms),
                None if median is None else round(median),
            ]
        )
    return rows
