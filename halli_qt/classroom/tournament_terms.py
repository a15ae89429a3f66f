"""From a class to a tournament: terms that suit it, its teams and its timetable."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from statistics import median

from halli_qt.classroom.formats import FORMATS
from halli_qt.classroom.handicaps import OLDEST_LITTLE_ONE, for_heat, has_a_little_one, paced_for
from halli_qt.classroom.levels import age_of
from halli_qt.classroom.statistics import median_reactions
from halli_qt.rules.games import EXTREME, JUNIOR
from halli_qt.rules.options import Ending
from halli_qt.storage.folder import DataFolder
from halli_qt.storage.pupil import Pupil
from halli_qt.storage.settings import Choices
from halli_qt.storage.tournament import (
    MOST_ROUNDS,
    USUAL_BELLS,
    Format,
    Handicaps,
    Terms,
    Tournament,
    with_time_limit,
)

_OLDEST_CHILD = 11


def usual_terms(pupils: Sequence[Pupil], bells: int = USUAL_BELLS) -> Terms:
    """Children who must wait for a bell play a relay. Little ones are not ranked."""
    ages = [age for age in map(age_of, pupils) if age is not None]
    game = EXTREME if ages and min(ages) >= EXTREME.from_age else JUNIOR
    little = bool(ages) and median(ages) <= OLDEST_LITTLE_ONE
    form = Format.RELAY if len(pupils) > bells else Format.ROTATION
    return Terms(game, bells, format=form, final=not little, ranked=not little)


def _mostly_children(pupils: Sequence[Pupil]) -> bool:
    ages = [age for age in map(age_of, pupils) if age is not None]
    return 2 * sum(age <= _OLDEST_CHILD for age in ages) > len(pupils)


def draw_up(
    group: str, pupils: Sequence[Pupil], terms: Terms, usual: Choices, random: Random
) -> Tournament:
    """The youngest play first, and against each other."""
    here, form = [pupil for pupil in pupils if not pupil.absent], FORMATS[terms.format]
    terms = replace(terms, ranked=terms.ranked or form.puts_out)
    random.shuffle(here)
    here.sort(key=lambda pupil: (age_of(pupil) is None, age_of(pupil)))
    plan, teams = form.plan(terms, len(here)), form.teams(terms, [pupil.id for pupil in here])
    choices = with_time_limit(usual, plan.heat_ms)
    if _mostly_children(here):
        choices = replace(choices, pacing=replace(choices.pacing, lively=False))
    return Tournament(group, terms, choices, min(plan.rounds, MOST_ROUNDS), teams)


def suited_choices(terms: Terms, usual: Choices, at_the_bells: Sequence[Pupil]) -> Choices:
    """The youngest sets the pace and the rules. Nobody ends the others' game by going out."""
    pacing, options = usual.pacing, usual.options
    if has_a_little_one(at_the_bells) if terms.little_ones is None else terms.little_ones:
        gentle = Choices.little_ones(terms.game).with_sum_of(options)
        pace_ms = max(pacing.pace_ms, gentle.pacing.pace_ms)
        pacing = replace(pacing, pace_ms=pace_ms, lively=False, little_ones=True)
        options = replace(gentle.options, sad_clown=options.sad_clown)
    pacing = replace(pacing, pace_ms=round(pacing.pace_ms * 100 / terms.speed))
    return paced_for(at_the_bells, Choices(pacing, replace(options, ending=Ending.LAST_STANDING)))


def with_handicaps(
    choices: Choices,
    seats: Sequence[Sequence[Pupil]],
    folder: DataFolder,
    kind: Handicaps = Handicaps.BY_HAND,
) -> Choices:
    measured = [] if kind is Handicaps.NONE else [one for seat in seats for one in seat]
    reactions = median_reactions(measured, folder.unsaved_records()) if measured else {}
    options = replace(choices.options, handicap_ms=for_heat(seats, kind, reactions))
    return replace(choices, options=options)
