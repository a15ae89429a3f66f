"""The saved games as a table, with each tournament as one entry. Only rows in sight are read."""

import os
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import (
    QAbstractTableModel,
    QDateTime,
    QLocale,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
)
from PySide6.QtGui import QIcon

from halli_qt import avatars
from halli_qt.classroom.past_winners import winning_seats, winning_teams
from halli_qt.storage.folder import DataFolder
from halli_qt.storage.past_tournaments import PastTournament, PastTournaments
from halli_qt.storage.record import Record
from halli_qt.storage.record_error import RecordError
from halli_qt.storage.tournament import Format
from halli_qt.ui.board.seat import looks_of
from halli_qt.ui.common import art
from halli_qt.ui.games import look_of

_Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()
_STAMP = re.compile(r"\d{4}-\d\d-\d\d_\d\d-\d\d-\d\d")
_GAME_COLUMN = 1


class _Saved(NamedTuple):
    stamp: str
    name: str
    games: tuple["_Saved", ...] = ()  # then it is a tournament, under its first game's name


class SavedGamesModel(QAbstractTableModel):
    def __init__(self, folder: DataFolder, parent: QObject) -> None:
        super().__init__(parent)
        self._folder = folder
        self._tournaments = {
            heat.record: one for one in PastTournaments(folder).all() for heat in one.heats
        }
        self._saved = self._grouped(_newest_first(folder.records, folder.unsaved_records()))
        self._texts: dict[_Saved, tuple[str, ...]] = {}
        self._titles = (self.tr("Played"), self.tr("Game"), self.tr("Players"), self.tr("Winner"))

    def path(self, row: int) -> Path:
        return self._folder.records / self._saved[row].name

    def is_tournament(self, row: int) -> bool:
        return bool(self._saved[row].games)

    def hides_ranking_of(self, path: Path) -> bool:
        return path.name in self._tournaments and not self._tournaments[path.name].ranked

    def reveal(self, path: Path | None) -> int:
        """Its row, or else the first."""
        for row, saved in enumerate(self._saved if path else ()):
            names = [one.name for one in saved.games or (saved,)]
            if path and path.name in names:
                if saved.games:
                    self.fold_or_unfold(row)
                return row + bool(saved.games) + names.index(path.name)
        return 0

    def fold_or_unfold(self, row: int) -> None:
        games = self._saved[row].games
        if self._saved[row + 1 : row + 2] == [games[0]]:
            self.beginRemoveRows(_TOP, row + 1, row + len(games))
            del self._saved[row + 1 : row + 1 + len(games)]
            self.endRemoveRows()
        else:
            self.beginInsertRows(_TOP, row + 1, row + len(games))
            self._saved[row + 1 : row + 1] = games
            self.endInsertRows()

    def rowCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self._saved)

    def columnCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self._titles)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        across = orientation is Qt.Orientation.Horizontal
        return self._titles[section] if across and role == Qt.ItemDataRole.DisplayRole else None

    def data(self, index: _Index, role: int = 0) -> str | QIcon | None:
        saved = self._saved[index.row()]
        if role == Qt.ItemDataRole.DecorationRole and index.column() == _GAME_COLUMN:
            return art.icon("trophy") if saved.games else None
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        if saved not in self._texts:
            played = QDateTime.fromString(saved.stamp, "yyyy-MM-dd_HH-mm-ss")
            when = QLocale().toString(played, QLocale.FormatType.ShortFormat)
            describe = self._describe_tournament if saved.games else self._describe_game
            self._texts[saved] = (when, *describe(saved.name))
        return self._texts[saved][index.column()]

    def _grouped(self, games: Sequence[_Saved]) -> list[_Saved]:
        """A tournament stands where its latest game would, and lists them as they were played."""
        found, listed, entries = {one.name: one for one in games}, set[int](), []
        for game in games:
            if not (tournament := self._tournaments.get(game.name)):
                entries.append(game)
            elif id(tournament) not in listed:
                listed.add(id(tournament))
                own = (heat.record for heat in tournament.heats if heat.record in found)
                heats = tuple(found[one] for one in own if self._tournaments[one] is tournament)
                entries.append(_Saved(game.stamp, heats[0].name, heats))
        return entries

    def _read(self, name: str) -> Record | None:
        with suppress(RecordError):
            return self._folder.read_record(self._folder.records / name)
        return None

    def _describe_game(self, name: str) -> tuple[str, str, str]:
        if not (record := self._read(name)):
            return self.tr("Cannot be read"), name, ""
        header, tournament = record.header, self._tournaments.get(name)
        names = [look.name for look in looks_of(header.players)]
        title = look_of(header.setup.game, header.setup.options).title
        if not header.setup.mode.own_piles:
            title = self.tr("{0}, all together").format(title)
        elif tournament:
            number = [heat.record for heat in tournament.heats].index(name)
            step = self.tr("Turn {0}") if tournament.format is Format.RELAY else self.tr("Heat {0}")
            step = self.tr("The final") if tournament.heats[number].final else step
            title = "        " + step.format(number + 1)
        elif header.setup.options.one_round:
            title = self.tr("{0}, relay").format(title)
        return title, ", ".join(names), self._winners(winning_seats(record, tournament), names)

    def _describe_tournament(self, name: str) -> tuple[str, str, str]:
        tournament = self._tournaments[name]
        kind = {Format.RELAY: self.tr("Relay"), Format.KNOCK_OUT: self.tr("Knock-out")}
        teams = {team for heat in tournament.heats for team in heat.teams}
        games, title = len(tournament.heats), look_of(tournament.game).title
        if tournament.format is Format.RELAY:
            size = (self.tr("%n team(s)", "", len(teams)), self.tr("%n turn(s)", "", games))
        else:
            size = (self.tr("%n taking part", "", len(teams)), self.tr("%n game(s)", "", games))
        name = kind.get(tournament.format, self.tr("Tournament"))
        title = f"{name} · {title}"
        return title, ", ".join(size), self._champions(tournament)

    def _champions(self, tournament: PastTournament) -> str:
        """Their names come from the records, where erasing reaches them."""
        records, names = {}, {}
        for number, heat in enumerate(tournament.heats if tournament.ranked else ()):
            record = self._read(heat.record)
            if record and len(record.header.players) == len(heat.turns):
                records[number] = record
                for (team, _), look in zip(
                    heat.turns, looks_of(record.header.players), strict=True
                ):
                    names[team] = look.name
        teams = winning_teams(tournament, records)
        if tournament.format is Format.RELAY:
            names = {team: avatars.relay_team_name(team) for team in teams or ()}
        winners = [names[team] for team in teams or ()]
        return self._winners(None if teams is None else range(len(winners)), winners)

    def _winners(self, seats: Sequence[int] | None, names: Sequence[str]) -> str:
        if seats is None:
            return ""
        return ", ".join(names[seat] for seat in seats) or self.tr("Not finished")


def _newest_first(folder: Path, unsaved: Iterable[Path]) -> list[_Saved]:
    """By the date in the app's own file names, which survives copying and rewriting."""
    found = {path.name: named[0] for path in unsaved if (named := _STAMP.match(path.name))}
    with suppress(OSError), os.scandir(folder) as entries:
        found |= {
            one.name: _stamp(one)
            for one in entries
            if one.name.endswith(".jsonl") and one.is_file()
        }
    return sorted((_Saved(stamp, name) for name, stamp in found.items()), reverse=True)


def _stamp(entry: os.DirEntry[str]) -> str:
    if named := _STAMP.match(entry.name):
        return named[0]
    return f"{datetime.fromtimestamp(entry.stat().st_mtime):%Y-%m-%d_%H-%M-%S}"
