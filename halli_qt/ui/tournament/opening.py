"""The ways into a tournament: a new one, or the stored one."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from PySide6.QtCore import QCoreApplication

from halli_qt.classroom.tournament_terms import draw_up, team_count, usual_terms
from halli_qt.flow.bindings import controls_to_json
from halli_qt.rules.game import FEWEST_PLAYERS
from halli_qt.storage.classes import ClassStore
from halli_qt.storage.documents import Mishap
from halli_qt.storage.pupil import Group
from halli_qt.storage.tournament import Terms, Tournament
from halli_qt.storage.tournament_file import TournamentFile
from halli_qt.ui import mishaps
from halli_qt.ui.context import Context
from halli_qt.ui.tournament.organiser import Organiser
from halli_qt.ui.tournament.set_up import SetUpScreen
from halli_qt.ui.widgets import Link

translate = QCoreApplication.translate


def set_up(context: Context, store: ClassStore, group: Group, back: Callable[[], object]) -> None:
    context.room.leave()
    file, lineup = TournamentFile(_reporter(context)), context.room.lineup
    stored = file.load()
    own = stored if stored and stored.group == group.id else None
    here = [pupil for pupil in store.pupils(group.id) if not pupil.absent]
    joined: list[object] = [controls_to_json(seat) for seat in lineup.seats if seat.bell]
    if stored and len(joined) < len(stored.bells):  # a last heat may have left a bell unused
        joined = stored.bells
    terms = own.terms if own else usual_terms(here)
    if len(joined) >= FEWEST_PLAYERS:
        terms = replace(terms, bells=min(len(joined), terms.game.most_players))
    else:
        teams = team_count(len(here), terms.team_size)
        terms = replace(terms, bells=max(FEWEST_PLAYERS, min(terms.bells, teams)))

    def run(tournament: Tournament) -> None:
        Organiser(context, store, file, tournament, back).go_on()

    def start(terms: Terms) -> None:
        tournament = draw_up(group.id, here, terms, context.settings.choices(terms.game), Random())
        tournament.bells = joined if len(joined) == terms.bells else []
        tournament.shared_bell = lineup.shared_bell
        run(tournament)

    earlier = None
    if stored and (other := store.group(stored.group)) and not stored.finished:
        text = translate("Tournament", "Carry on with {0}").format(other.name)
        earlier = Link(text, "again", lambda: run(stored))
    elif own and own.heats:
        earlier = Link(translate("Tournament", "Last results"), "trophy", lambda: run(own))
    unfinished = bool(earlier and stored and stored.heats and not stored.finished)
    one_bell = context.settings.preferences.one_bell
    screen = SetUpScreen(group.name, len(here), terms, one_bell, earlier, unfinished)
    screen.back.connect(back)
    screen.start.connect(start)
    context.window.show_screen(screen)


def resume(context: Context) -> None:
    file, store = TournamentFile(_reporter(context)), ClassStore(_reporter(context))
    tournament = file.load()

    def leave() -> None:
        store.close()
        context.home()

    if tournament and store.group(tournament.group):
        Organiser(context, store, file, tournament, leave).go_on()
        return
    if tournament:
        text = translate("Tournament", "The tournament cannot go on: its group was not found.")
        context.window.notify(text)
    leave()


def _reporter(context: Context) -> Callable[[Mishap], None]:
    return lambda mishap: context.window.notify(mishaps.describe(mishap))
