"""The saved games, with each tournament as one entry. Only those in sight are read."""

import os
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any

from PySide6.QtCore import QDateTime, QLocale, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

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

_STAMP = re.compile(r"\d{4}-\d\d-\d\d_\d\d-\d\d-\d\d")
_COLUMN_SHARES = (0.19, 0.28, 0.31)  # the last has the rest


class ListedGame(QTreeWidgetItem):
    """A tournament is one too, with its games as children."""

    def __init__(self, name: str, stamp: str, describe: Callable[[str], Sequence[str]]) -> None:
        super().__init__()
        self.name, self._stamp, self._describe = name, stamp, describe

    def data(self, column: int, role: int) -> Any:
        if role != Qt.ItemDataRole.DisplayRole:
            return super().data(column, role)
        played = QDateTime.fromString(self._stamp, "yyyy-MM-dd_HH-mm-ss")
        when = QLocale().toString(played, QLocale.FormatType.ShortFormat)
        return (when, *self._describe(self.name))[column]


class GamesList(QTreeWidget):
    def __init__(self, folder: DataFolder, selected: Path | None) -> None:
        super().__init__()
        self._folder = folder
        self.tournaments = {
            heat.record: one for one in PastTournaments(folder).all() for heat in one.heats
        }
        self.setAccessibleName(self.tr("Past games"))
        self.setAlternatingRowColors(True)
        self.setRootIsDecorated(False)
        self.setExpandsOnDoubleClick(False)
        self.setUniformRowHeights(True)  # else it would read every record to measure its row
        titles = [self.tr("Played"), self.tr("Game"), self.tr("Players"), self.tr("Winner")]
        self.setHeaderLabels(titles)
        describe, stamps = cache(self._describe_game), _stamps(folder)
        games = {name: ListedGame(name, stamp, describe) for name, stamp in stamps.items()}
        self.addTopLevelItems(self._grouped(games, stamps))
        if current := games.get(selected.name if selected else "") or self.topLevelItem(0):
            self.setCurrentItem(current)
            self.scrollToItem(current)  # which unfolds its tournament

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        for number, share in enumerate(_COLUMN_SHARES):
            self.setColumnWidth(number, round(self.width() * share))
        self.scrollTo(self.currentIndex())

    def _grouped(self, games: dict[str, ListedGame], stamps: dict[str, str]) -> list[ListedGame]:
        """A tournament stands where its latest game would, and lists them as they were played."""
        entries, describe = [], cache(self._describe_tournament)
        for name, game in games.items():
            if not (tournament := self.tournaments.get(name)):
                entries.append(game)
            elif not game.parent():
                entries.append(entry := ListedGame(name, stamps[name], describe))
                entry.setIcon(1, art.icon("trophy"))
                heats = (heat.record for heat in tournament.heats if heat.record in games)
                entry.addChildren([games[one] for one in heats])
        return entries

    def _read(self, name: str) -> Record | None:
        with suppress(RecordError):
            return self._folder.read_record(self._folder.records / name)
        return None

    def _describe_game(self, name: str) -> tuple[str, str, str]:
        if not (record := self._read(name)):
            return self.tr("Cannot be read"), name, ""
        header, tournament = record.header, self.tournaments.get(name)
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
        tournament = self.tournaments[name]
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


def _stamps(folder: DataFolder) -> dict[str, str]:
    """Returns when each record was played, the newest first.

    It goes by the date in the app's own file names, which survives copying and rewriting.
    """
    unsaved = folder.unsaved_records()
    found = {one.name: named[0] for one in unsaved if (named := _STAMP.match(one.name))}
    with suppress(OSError), os.scandir(folder.records) as entries:
        found |= {one.name: _stamp(one) for one in entries if one.name.endswith(".jsonl")}
    return dict(sorted(found.items(), key=lambda one: one[::-1], reverse=True))


def _stamp(entry: os.DirEntry[str]) -> str:
    if named := _STAMP.match(entry.name):
        return named[0]
    return f"{datetime.fromtimestamp(entry.stat().st_mtime):%Y-%m-%d_%H-%M-%S}"
