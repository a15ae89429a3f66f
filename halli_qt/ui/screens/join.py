"""Each player presses to take a seat. The game then starts by itself."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QApplication, QGridLayout, QSizePolicy, QWidget

from halli_qt.bells.messages import Kind
from halli_qt.flow import last_game
from halli_qt.rules.game import Game
from halli_qt.ui import words
from halli_qt.ui.bell_check.problems import trouble
from halli_qt.ui.context import Context
from halli_qt.ui.screen import Screen
from halli_qt.ui.screens.join_seats import EmptySeat, TakenSeat
from halli_qt.ui.screens.join_zones import ZoneEditor
from halli_qt.ui.sound import Sound
from halli_qt.ui.widgets import Link, button, clear, column, label, picture, row, spaced, switch

_TICK_MS = 200


class JoinScreen(Screen):
    start = Signal()
    hears_keys = True

    def __init__(self, context: Context, game: Game, links: Sequence[Link], mend: Link) -> None:
        super().__init__()
        self._context, self._room, self._game = context, context.room, game
        self._lineup = lineup = context.room.lineup
        self._last = last_game.recall(context.settings)
        self._seats = spaced(QGridLayout(), 14)
        self._taken: list[TakenSeat] = []
        self._prompt = label(role="heading", centred=True, wrap=True)
        self._devices = label(role="hint", wrap=True)
        self._mend = button(mend.text, mend.follow, "warning")
        self._same = button(self.tr("Same players as last time"), self._reseat, "again")
        self._wait = button(self.tr("Wait"), self._room.wait_for_host, "hand")
        self._start = button(self.tr("Start"), self.confirm, "play", "primary")
        shared = switch(self.tr("One bell for everyone"), lineup.seating.one_bell, self._share_bell)

        bells = [picture(f"icons/{words.BELL_ICONS[kind]}", 48) for kind in list(Kind)[:3]]
        for one in bells:
            one.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        status = row(self._mend)
        status.insertWidget(0, self._devices, 1)
        layout = column(
            self.heading(
                words.game_title(game), *(button(o.text, o.follow, o.icon) for o in links)
            ),
            row(None, *bells, None),
            self._prompt,
            self._seats,
            status,
            row(shared, None, self._same, self._wait, self._start),
            gap=10,
            margin=20,
        )
        layout.setStretchFactor(self._seats, 1)
        self.setLayout(layout)

        lineup.changed.connect(self._show_seats)
        lineup.joined.connect(self._cheer)
        self._room.nudged.connect(self._cheer)
        self._room.start_due.connect(self.confirm)
        self._room.bridge.devices_changed.connect(self._show_devices)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._on_focus)
        self._ticker = QTimer(self, interval=_TICK_MS)
        self._ticker.timeout.connect(self._show_countdown)
        self._ticker.start()
        self._show_seats()
        self._show_devices()
        context.sounds.say(self._prompt.text())

    def confirm(self) -> None:
        if self._lineup.complete and self.isVisible():
            self.start.emit()

    def _share_bell(self, on: bool) -> None:
        self._room.wait_for_host()
        self._context.settings.prefer(one_bell=on)
        # The one pad that someone has already claimed is most likely the one to be shared.
        seats = [s for s in self._lineup.seats if not (on and s.bell and s.bell.on_a_device)]
        self._lineup.reseat(replace(self._lineup.seating, one_bell=on), seats)

    def _reseat(self) -> None:
        if self._last:
            if self._lineup.seating.one_bell:
                self._lineup.shared_bell = self._lineup.shared_bell or self._last.shared_bell
            self._lineup.reseat(self._lineup.seating, self._last.seats)

    def _edit_zones(self, seat: int) -> None:
        self._room.wait_for_host()
        self.ask(column(ZoneEditor(self._lineup, seat, self._end_zones)), self._end_zones)

    def _end_zones(self) -> None:
        self._lineup.editing = None
        self.uncover()
        self._show_seats()

    def _on_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        if new and any(seat.isAncestorOf(new) for seat in self._taken):
            self._room.wait_for_host()

    def _show_seats(self) -> None:
        lineup, most = self._lineup, self._game.most_players
        if self.parent() and not self.isVisible():
            return  # replaced, and about to be deleted
        self.setFocus()
        clear(self._seats)
        self._taken = [
            TakenSeat(lineup, n, self, self._edit_zones) for n in range(len(lineup.seats))
        ]
        empty = [EmptySeat(self._room, self._game, seat) for seat in range(len(self._taken), most)]
        columns = 4 if most <= 4 else 3
        for number, seat in enumerate([*self._taken, *empty]):
            self._seats.addWidget(seat, *divmod(number, columns))
            self._seats.setColumnStretch(number % columns, 1)
            self._seats.setRowStretch(number // columns, 1)
        self._same.setVisible(self._last is not None and not lineup.seats)
        self._start.setEnabled(lineup.complete)
        self._prompt.setText(self._what_next())
        self._show_countdown()

    def _what_next(self) -> str:
        lineup = self._lineup
        if lineup.awaiting_shared_bell:
            return self.tr("Hit the button or pad that everyone will share")
        if (seat := lineup.awaiting_flipper) is not None:
            name = words.names_of([one.player for one in lineup.seats])[seat]
            return self.tr("{0}: press a second key or pad, to turn your cards").format(name)
        if lineup.full:
            return self.tr("All seats are taken")
        if lineup.seating.one_bell:
            return self.tr("Put the bell in the middle, and add the players")
        return self.tr("Press your buzzer, your drum pad or a key to join")

    def _cheer(self, seat: int) -> None:
        if seat < len(self._taken) and self.isVisible() and self._taken[seat].cheer():
            self._context.sounds.play(Sound.of_seat(seat))

    def _show_countdown(self) -> None:
        left_ms = self._room.machine.timer.remainingTime()
        counting = self.tr("Start in {0}").format(ceil(left_ms / 1000))
        self._start.setText(" " + (counting if left_ms > 0 else self.tr("Start")))
        self._wait.setVisible(left_ms > 0)

    def _show_devices(self) -> None:
        devices = self._room.bridge.devices
        ready = [one.name for one in devices.devices if not one.problem]
        problem = trouble(devices)
        self._mend.setVisible(problem is not None)
        plugged_in = self.tr("Plugged in: {0}").format(", ".join(ready))
        nothing = self.tr("No buzzer or drum pad yet. Plug one in at any time.")
        self._devices.setText(problem or (plugged_in if ready else nothing))
