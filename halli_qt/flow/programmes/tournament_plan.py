"""The ways into a class's tournament: a new one as it is set up, or the stored one."""

from dataclasses import replace

from halli_qt.bells.messages import Kind
from halli_qt.classroom import relay_teams
from halli_qt.classroom.formats import FORMATS
from halli_qt.classroom.set_up import SetUp
from halli_qt.classroom.tournament_terms import draw_up
from halli_qt.flow.people import Place
from halli_qt.flow.programme import link_purpose
from halli_qt.flow.programmes.tournament import TournamentRunner, places_from_json, places_to_json
from halli_qt.flow.session import Session
from halli_qt.rules.game import FEWEST_PLAYERS
from halli_qt.storage.classes import ClassStore
from halli_qt.storage.past_tournaments import PastTournaments
from halli_qt.storage.tournament import USUAL_BELLS, Format, Terms, Tournament
from halli_qt.storage.tournament_file import TournamentFile


class TournamentPlan:
    def __init__(self, session: Session, store: ClassStore) -> None:
        self._session, self._store = session, store
        self._file = TournamentFile(session.folder)
        self.stored = self._file.load()
        self.stored_group = store.group(self.stored.group) if self.stored else None

    def terms(self, group: str, set_up: SetUp) -> Terms:
        """Fits the set-up to those who are here, and to the bells that are at hand."""
        here, (places, _) = set_up.players(self._store, group).here, self._known_bells(group)
        bells = len(places) if len(places) >= FEWEST_PLAYERS else USUAL_BELLS
        if self.stored and sum(map(len, self.stored.teams)) <= bells:
            bells = max(bells, USUAL_BELLS)  # so few played that some bells were not asked for
        terms = set_up.terms(here, bells)
        needed = max(
            FEWEST_PLAYERS, len(places), FORMATS[terms.format].team_count(terms, len(here))
        )
        return replace(terms, bells=min(terms.bells, needed))

    def lines(self, group: str, set_up: SetUp) -> list[list[str]]:
        """Says who would stand at each bell in a relay."""
        here, bells = set_up.players(self._store, group).here, self.terms(group, set_up).bells
        teams = relay_teams.fitted(self._teams(group), self._store.pupils(group), bells)
        return relay_teams.lines(teams, here)

    def make_new_teams(self, group: str) -> relay_teams.Teams:
        pupils = self._store.pupils(group)
        self._session.random.shuffle(pupils)
        by_age = [one.id for one in sorted(pupils, key=relay_teams.seniority)]
        self._store.keep_relay_teams(group, teams := relay_teams.spread(by_age, USUAL_BELLS))
        return teams

    def start(self, group: str, set_up: SetUp, terms: Terms | None = None) -> TournamentRunner:
        session, terms = self._session, terms or self.terms(group, set_up)
        players = set_up.players(self._store, group)
        usual = session.settings.choices(terms.game)
        usual = usual.with_sum_of(set_up.activity_for(players.here).options)
        tournament = draw_up(group, players.pupils, terms, usual, session.random)
        tournament.invited = {one.id for one in players.pupils} if players.key else None
        tournament.bells = places_to_json(self._known_bells(group)[1][: terms.bells])
        tournament.shared_bell = session.lineup.shared_bell if terms.one_bell else None
        if terms.format is Format.RELAY:
            teams = relay_teams.fitted(self._teams(group), self._store.pupils(group), terms.bells)
            tournament.teams = relay_teams.lines(teams, players.here)
        PastTournaments(session.folder).keep(self.stored)
        return self._run(tournament)

    def carry_on(self) -> TournamentRunner:
        assert self.stored and self.stored_group
        runner, phones = self._run(self.stored), self._session.phones
        if phones.were_on and runner.uses_tablets:
            phones.turn_on()
        return runner

    def _run(self, tournament: Tournament) -> TournamentRunner:
        store, group = self._store, tournament.group
        kept = self._teams(group) if tournament.terms.format is Format.RELAY else ()
        return TournamentRunner(
            self._session, self._file, tournament, store.pupils(group), store, kept
        )

    def _teams(self, group_id: str) -> relay_teams.Teams:
        """Returns the class's lasting teams, with a place in them for every newcomer."""
        store, group = self._store, self._store.group(group_id)
        kept = (
            group.relay_teams if group and any(group.relay_teams) else self.make_new_teams(group_id)
        )
        store.keep_relay_teams(
            group_id, teams := relay_teams.fitted(kept, store.pupils(group_id), len(kept))
        )
        return teams

    def _known_bells(self, group: str) -> tuple[list[Place], list[Place]]:
        """Returns the places that were last used or are at hand, and those that need no press.

        Buzzers, pads and the class's connected tablets stay. Keys are asked for each time.
        """
        tablets = self._session.phones.connected_bells(link_purpose(group))
        plugged_in = {one.id for one in self._session.devices.devices}

        def stays(place: Place) -> bool:
            bell = place.bell
            return bell is not None and (bell.kind in (Kind.HID, Kind.MIDI) or bell in tablets)

        def merit(places: list[Place]) -> tuple[int, int]:
            bells = [one.bell for one in places if one.bell and stays(one)]
            at_hand = sum(one in tablets or one.device in plugged_in for one in bells)
            return min(at_hand, USUAL_BELLS), min(len(bells), USUAL_BELLS)

        stored = places_from_json(self.stored.bells if self.stored else [])
        joined = [seat.place for seat in self._session.lineup.seats[:USUAL_BELLS]]
        known = max((stored, joined, [*map(Place, tablets[:USUAL_BELLS])]), key=merit)
        usable = list(filter(stays, known))
        return (known, usable) if len(usable) > 1 else ([], [])
