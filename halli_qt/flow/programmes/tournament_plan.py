"""The ways into a tournament: a new one for a group, or the stored one."""

from dataclasses import replace

from halli_qt.bells.messages import Kind
from halli_qt.classroom.formats import FORMATS
from halli_qt.classroom.tournament_terms import draw_up, usual_terms
from halli_qt.flow.people import Place
from halli_qt.flow.programmes.tournament import TournamentRunner, places_from_json, places_to_json
from halli_qt.flow.session import Session
from halli_qt.rules.game import FEWEST_PLAYERS
from halli_qt.storage.classes import ClassStore
from halli_qt.storage.past_tournaments import PastTournaments
from halli_qt.storage.tournament import USUAL_BELLS, Format, Terms
from halli_qt.storage.tournament_file import TournamentFile


class TournamentPlan:
    def __init__(self, session: Session, store: ClassStore) -> None:
        self._session, self._store = session, store
        self._file = TournamentFile(session.folder)
        self.stored = self._file.load()
        self.stored_group = store.group(self.stored.group) if self.stored else None

    def players(self, group: str) -> int:
        return sum(not pupil.absent for pupil in self._store.pupils(group))

    def suggest(self, group: str) -> Terms:
        """The group's last terms or the usual ones, for the bells that are at hand."""
        here = [pupil for pupil in self._store.pupils(group) if not pupil.absent]
        stored, bells = self.stored, len(self._known_bells())
        terms = usual_terms(here, bells if bells >= FEWEST_PLAYERS else USUAL_BELLS)
        if stored and stored.group == group and not stored.from_format_1:
            terms = stored.terms
        elif stored and stored.group == group:  # it had no relay, and no rules that follow ages
            form = terms.format if stored.terms.format is Format.ROTATION else stored.terms.format
            terms = replace(stored.terms, format=form, little_ones=None)
        if bells >= FEWEST_PLAYERS:
            return replace(terms, bells=min(bells, terms.game.most_players))
        teams = FORMATS[terms.format].team_count(terms, len(here))
        return replace(terms, bells=max(FEWEST_PLAYERS, min(terms.bells, teams)))

    def start(self, group: str, terms: Terms) -> TournamentRunner:
        session, bells = self._session, self._known_bells()
        usual = session.settings.choices(terms.game)
        tournament = draw_up(group, self._store.pupils(group), terms, usual, session.random)
        tournament.bells = places_to_json(bells) if len(bells) == terms.bells else []
        tournament.shared_bell = session.lineup.shared_bell if terms.one_bell else None
        PastTournaments(session.folder).keep(self.stored)
        return TournamentRunner(session, self._store, self._file, tournament)

    def carry_on(self) -> TournamentRunner:
        assert self.stored and self.stored_group
        return TournamentRunner(self._session, self._store, self._file, self.stored)

    def _known_bells(self) -> list[Place]:
        """Buzzers and pads stay where they are. Keys and phones are asked for each time."""
        joined = [seat.place for seat in self._session.lineup.seats]
        stored = places_from_json(self.stored.bells if self.stored else [])
        usable = (
            [one for one in places if one.bell and one.bell.kind in (Kind.HID, Kind.MIDI)]
            for places in (joined, stored)
        )
        return max(usable, key=len)  # a last heat may have left a bell unused
