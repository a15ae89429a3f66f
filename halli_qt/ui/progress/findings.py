"""Puts a child's progress into words: for the teacher, for parents, and for a spreadsheet."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QDate, QLocale

from halli_qt.classroom.report import Cell
from halli_qt.classroom.skills import Assessment, Mastery, Share, assess, urgency
from halli_qt.classroom.statistics import Progress
from halli_qt.storage.pupil import Pupil
from halli_qt.ui.games import skill_words
from halli_qt.ui.games.look import SkillWords

translate = QCoreApplication.translate

NO_FIGURE = "–"
# Schools print in black, so each has a sign as well as a colour.
SIGNS = {Mastery.NEEDS_HELP: "warning", Mastery.LEARNING: "hourglass", Mastery.CAN: "check"}
COLOURS = {Mastery.NEEDS_HELP: "#FFB3A7", Mastery.LEARNING: "#FFEBB0", Mastery.CAN: "#CDEFD3"}
_MOST_DETAILS = 4
_FEWEST_CALLS = 5  # before it is said that a child seldom rang
Skills = dict[str, SkillWords]


class ChildReport(NamedTuple):
    pupil: Pupil
    progress: Progress
    skills: dict[str, Assessment]

    @classmethod
    def of(cls, pupil: Pupil, progress: Progress) -> "ChildReport":
        return cls(pupil, progress, assess(progress))


def most_urgent_first(children: Sequence[ChildReport]) -> list[ChildReport]:
    return sorted(children, key=lambda one: urgency(one.progress, one.skills.values()))


def skills_met(children: Sequence[ChildReport]) -> Skills:
    met = {skill for child in children for skill in child.skills}
    return {skill: words for skill, words in skill_words().items() if skill in met}


def mastery_words(mastery: Mastery) -> str:
    return {
        Mastery.NEEDS_HELP: translate("Progress", "Needs help"),
        Mastery.LEARNING: translate("Progress", "Still learning"),
        Mastery.TOO_LITTLE: translate("Progress", "Too little to tell"),
        Mastery.CAN: translate("Progress", "Can do it"),
    }[mastery]


def trend_words(trend: int | None) -> str:
    return {
        1: translate("Progress", "Getting better"),
        0: translate("Progress", "Steady"),
        -1: translate("Progress", "Less well lately"),
        None: "",
    }[trend]


def figure(skill: Assessment) -> str:
    """Returns a table's cell, such as "45% ↑"."""
    if skill.share is None:
        return "?"
    arrow = {1: " ↑", -1: " ↓"}.get(skill.trend or 0, "")
    return translate("Progress", "{0}%").format(round(100 * skill.share)) + arrow


def missed(skill: Assessment, words: SkillWords) -> list[str]:
    return [name for detail, name in words.details.items() if detail in skill.missed]


def rings(seen: Share, held: Share) -> str:
    """Reports calls and traps apart, since a child who never rings holds back on every trap."""
    texts = (
        translate("Progress", "Saw {0} of {1}."),
        translate("Progress", "Held back on {0} of {1}."),
    )
    pairs = zip(texts, (seen, held), strict=True)
    return " ".join(text.format(*share) for text, share in pairs if share.chances)


def counts(skill: Assessment, words: SkillWords) -> str:
    """Returns what the teacher is told under a skill's name."""
    said = [rings(skill.seen, skill.held)]
    if trend := trend_words(skill.trend):
        said.append(f"{trend}.")
    if names := missed(skill, words):
        said.append(translate("Progress", "Often misses: {0}.").format(", ".join(names)))
    return " ".join(said)


def for_parents(name: str, skill: Assessment, words: SkillWords) -> tuple[str, str]:
    """Returns a sentence about one skill, and what can be added to it."""
    if skill.mastery is Mastery.TOO_LITTLE:
        return translate("Progress", "{0}: it is too early to tell.").format(words.title), ""
    said = [translate("Progress", "It is going better and better.")] if skill.trend == 1 else []
    if names := missed(skill, words):
        said.append(translate("Progress", "To work on: {0}.").format(", ".join(names)))
    sentence = words.can if skill.mastery is Mastery.CAN else words.learning
    return sentence.format(name), " ".join(said)


def class_needs(children: Sequence[ChildReport], skill: str, words: SkillWords) -> str:
    """Returns who needs help with a skill, and what most children miss in it."""
    own = {child.pupil.name: child.skills[skill] for child in children if skill in child.skills}
    names = [name for name, one in own.items() if one.mastery is Mastery.NEEDS_HELP]
    if names:
        said = [translate("Progress", "To help: {0}.").format(", ".join(names))]
    elif all(one.mastery is Mastery.TOO_LITTLE for one in own.values()):
        said = [f"{mastery_words(Mastery.TOO_LITTLE)}."]
    else:
        said = [translate("Progress", "Nobody shows a need for help.")]
    can = sum(one.mastery is Mastery.CAN for one in own.values())
    said += [translate("Progress", "%n pupil(s) can do it.", "", can)] if can else []
    missers = {key: sum(key in one.missed for one in own.values()) for key in words.details}
    worst = sorted((key for key in missers if missers[key] > 1), key=lambda key: -missers[key])
    if worst:
        details = ", ".join(words.details[key] for key in worst[:_MOST_DETAILS])
        said.append(translate("Progress", "Several miss: {0}.").format(details))
    return " ".join(said)


def notes(progress: Progress) -> str:
    """Returns what is to be said of a child apart from their skills."""
    tally, said = progress.total, []
    if not progress.outings:
        return translate("Progress", "No games yet")
    if tally.mostly_guesses:
        said.append(
            translate("Progress", "Mostly rings without looking, so there is little to tell.")
        )
    elif n := tally.guessed_games:
        text = translate("Progress", "Games or rounds left out for too many guesses: {0}.")
        said.append(text.format(n))
    if tally.calls.total() >= _FEWEST_CALLS and not tally.takes_part:
        said.append(
            translate("Progress", "Seldom or never rang, so holding back cannot be judged.")
        )
    if tally.median_ms is not None:
        seconds = QLocale().toString(tally.median_ms / 1000, "f", 1)
        said.append(translate("Progress", "Usually rings after {0} s.").format(seconds))
    return " ".join(said)


def how_much(progress: Progress) -> str:
    parts = [translate("Progress", "%n game(s)", "", progress.total.games)]
    if rounds := progress.total.practice_rounds:
        parts.append(translate("Progress", "%n round(s) of practice", "", rounds))
    return " · ".join(parts)


def day_words(day: date) -> str:
    form = translate("Progress", "d MMMM yyyy", "a date's format")
    return QLocale().toString(QDate(day.year, day.month, day.day), form)


def spreadsheet(children: Sequence[ChildReport]) -> list[list[Cell]]:
    skills = skills_met(children)
    rows = [_cells(child, skills) for child in children]
    return [list(rows[0]), *(list(row.values()) for row in rows)] if rows else []


def _cells(child: ChildReport, skills: Skills) -> dict[Cell, Cell]:
    total = child.progress.total
    cells: dict[Cell, Cell] = {
        translate("Progress", "Name"): child.pupil.name,
        translate("Progress", "Age"): child.pupil.age,
        translate("Progress", "Games"): total.games,
        translate("Progress", "Games won"): total.wins,
        translate("Progress", "Rounds of practice"): total.practice_rounds,
        translate("Progress", "Guesses"): total.guesses,
        translate("Progress", "Median reaction (ms)"): round(total.median_ms or 0) or None,
        translate("Progress", "Comment"): child.pupil.comment,
    }
    headings = (
        translate("Progress", "Chances to ring"),
        translate("Progress", "Saw"),
        translate("Progress", "Traps"),
        translate("Progress", "Held back"),
        translate("Progress", "Trend"),
        translate("Progress", "Often missed"),
    )
    for skill, words in skills.items():
        one, values = child.skills.get(skill), list[Cell]([None] * len(headings))
        if one:
            values = [*one.seen[::-1], *one.held[::-1], trend_words(one.trend)]
            values.append(", ".join(missed(one, words)))
        cells[words.title] = mastery_words(one.mastery) if one else None
        cells |= {f"{words.title} – {name}": v for name, v in zip(headings, values, strict=True)}
    return cells
