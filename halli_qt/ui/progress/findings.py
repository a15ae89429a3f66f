"""What can truthfully be said of a player's chances, in sentences."""

from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QLocale

from halli_qt.classroom.tally import FEWEST_CHANCES, Tally
from halli_qt.ui.games import skill_words

translate = QCoreApplication.translate

NO_FIGURE = "–"


class Finding(NamedTuple):
    text: str
    share: float | None  # None if there were too few chances to tell
    of_calls: bool  # else of traps


def seconds(ms: float | None) -> str:
    if ms is None:
        return NO_FIGURE
    return translate("Progress", "{0} s").format(QLocale().toString(ms / 1000, "f", 2))


def findings(tally: Tally) -> list[Finding]:
    """One for each kind of call or trap that the player met."""
    found, skills = [], tally.by_skill()
    for skill, words in skill_words().items():
        own = skills.get(skill, Tally())
        sides = [(True, own.seen.total(), own.calls.total())]
        if tally.takes_part:
            sides.append((False, own.held.total(), own.traps.total()))
        for of_calls, part, whole in sides:
            if whole:
                share = part / whole if whole >= FEWEST_CHANCES else None
                found.append(Finding(f"{words.title} {part}/{whole}", share, of_calls))
    return found


def doubt(tally: Tally) -> str:
    """Why the counts say little, if they do."""
    if tally == Tally():
        return translate("Progress", "No games yet")
    if tally.share_seen is None and tally.guessed_games:
        return translate("Progress", "Mostly rings without looking, so there is little to tell.")
    if tally.share_seen is None:
        return translate("Progress", "Too little to tell yet.")
    if not tally.takes_part:
        return translate("Progress", "Seldom or never rang, so holding back cannot be judged.")
    return ""


def notes(tally: Tally) -> list[str]:
    """Whole sentences, to follow the findings."""
    said = [doubt(tally)]
    if tally.median_ms is not None:
        text = translate("Progress", "Usually rings {0} after the card shows.")
        said.append(text.format(seconds(tally.median_ms)))
    if n := tally.outpaced:
        said.append(
            translate(
                "Progress",
                "Not counted: %n round(s) that a quicker player won too soon.",
                "",
                n,
            )
        )
    if n := tally.guesses:
        said.append(translate("Progress", "Rang on a guess %n time(s).", "", n))
    if n := tally.guessed_games:
        said.append(translate("Progress", "%n game(s) had too many guesses to count.", "", n))
    return [sentence for sentence in said if sentence]
