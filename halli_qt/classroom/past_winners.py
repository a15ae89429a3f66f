"""Who won a saved game or a past tournament, where the players were allowed to know."""

from collections.abc import Mapping

from halli_qt.classroom.formats import FORMATS
from halli_qt.classroom.standings import Result
from halli_qt.rules.referee import judge
from halli_qt.storage.past_tournaments import PastTournament
from halli_qt.storage.record import Record


def winning_seats(record: Record, tournament: PastTournament | None) -> list[int] | None:
    """None if that is not to be shown, and empty if the game is unfinished.

    A heat of the first release does not say whether its ranking was hidden. Only its tournament
    can, so the heat of a forgotten tournament has no winner.
    """
    header = record.header
    is_heat = any(player.ids for player in header.players) and header.setup.mode.own_piles
    if not (header.ranked and (tournament.ranked if tournament else not is_heat)):
        return None
    return judge(header.setup, record.events).table.winners


def winning_teams(tournament: PastTournament, records: Mapping[int, Record]) -> list[int] | None:
    """Likewise. `records` are those that can be read, by the number of their heat."""
    if not tournament.ranked:
        return None
    if not tournament.finished:
        return []
    heats = tournament.heats
    results = {number: Result.of(record) for number, record in records.items()}
    results = {number: result for number, result in results.items() if result.table.over}
    if len(results) < len(heats) and not (heats[-1].final and len(heats) - 1 in results):
        return None  # a missing result might have changed it
    table = FORMATS[tournament.format].standings(heats, results, tournament.left)
    return [one.team for one in table if one.place == 1]
