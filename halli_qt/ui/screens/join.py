"""Each player presses to take a seat. The game then starts by itself."""

from math import ceil

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QApplication, QGridLayout, QWidget

from halli_qt.bells.messages import Kind
from halli_qt.flow.room import Room
from halli_qt.rules.game import Game
from halli_qt.ui import words
from halli_qt.ui.screen import Screen
from halli_qt.ui.screens.join_seats import EmptySeat, TakenSeat
from halli_qt.ui.widgets import button, clear, column, label, picture, row, spaced

_TICK_MS = 200


class JoinScreen(Screen):
    start = Signal()
    options_wanted = Signal()
    hears_keys = True

    def __init__(self, room: Room, game: Game) -> None:
        super().__init__()
        self._room, self._game = room, game
        self._seats = spaced(QGridLayout(), 14)
        self._taken: list[TakenSeat] = []
        self._prompt = label(role="heading", centred=True, wrap=True)
        self._devices = label(role="hint", wrap=True)
        self._start = button(self.tr("Start"), self.confirm, "play", "primary")
        self._wait = button(self.tr("Wait"), room.wait_for_host, "hand")
        options = button(self.tr("Options"), self._open_options, "gear")
        bells = (picture(f"icons/{words.BELL_ICONS[kind]}", 52) for kind in list(Kind)[:3])
        footer = row(self._wait, self._start)
        footer.insertWidget(0, self._devices, 1)
        layout = column(
            self.heading(words.game_title(game), options),
            row(None, *bells, None),
            self._prompt,
            self._seats,
            footer,
            margin=20,
        )
        layout.setStretchFactor(self._seats, 1)
        self.setLayout(layout)

        room.lineup.changed.connect(self._show_seats)
        room.lineup.joined.connect(self._cheer)
        room.nudged.connect(self._cheer)
        room.start_due.connect(self.confirm)
        room.bridge.devices_changed.connect(self._show_devices)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._on_focus)
        self._ticker = QTimer(self, interval=_TICK_MS)
        self._ticker.timeout.connect(self._show_countdown)
        self._ticker.start()
        self._show_seats()
        self._show_devices()

    def confirm(self) -> None:
        if self._room.lineup.complete and self.isVisible():
            self.start.emit()

    def _open_options(self) -> None:
        self._room.wait_for_host()
        self.options_wanted.emit()

    def _on_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        if new and any(seat.isAncestorOf(new) for seat in self._taken):
            self._room.wait_for_host()

    def _show_seats(self) -> None:
        lineup, most = self._room.lineup, self._game.most_players
        if len(self._taken) > len(lineup.seats) or self.cover is None:
            self.setFocus()
        clear(self._seats)
        self._taken = [TakenSeat(lineup, seat, self) for seat in range(len(lineup.seats))]
        empty = [EmptySeat(self._room, self._game, seat) for seat in range(len(self._taken), most)]
        columns = 4 if most <= 4 else 3
        for number, seat in enumerate([*self._taken, *empty]):
            self._seats.addWidget(seat, *divmod(number, columns))
            self._seats.setColumnStretch(number % columns, 1)
            self._seats.setRowStretch(number // columns, 1)
        self._start.setEnabled(lineup.complete)
        self._prompt.setText(self._what_next())
        self._show_countdown()

    def _what_next(self) -> str:
        lineup = self._room.lineup
        if (seat := lineup.awaiting_flipper) is not None:
            name = words.names_of([one.player for one in lineup.seats])[seat]
            return self.tr("{0}: press a second key or pad, to turn your cards").format(name)
        if lineup.full:
            return self.tr("All seats are taken")
        return self.tr("Press your buzzer, your drum pad or a key to join")

    def _cheer(self, seat: int) -> None:
        if seat < len(self._taken):
            self._taken[seat].cheer()

    def _show_countdown(self) -> None:
        left_ms = self._room.machine.timer.remainingTime()
        counting = self.tr("Start in {0}").format(ceil(left_ms / 1000))
        self._start.setText(" " + (counting if left_ms > 0 else self.tr("Start")))
        self._wait.setVisible(left_ms > 0)

    def _show_devices(self) -> None:
        ready = [one.name for one in self._room.bridge.devices.devices if not one.problem]
        self._devices.setText(
            self.tr("Plugged in: {0}").format(", ".join(ready))
            if ready
            else self.tr("No buzzer or drum pad yet. Plug one in at any time.")
        )
