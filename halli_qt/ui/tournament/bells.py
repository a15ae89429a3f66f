"""Each bell is pressed once, and then serves its seat in every heat."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, QTimer, Signal
from PySide6.QtGui import QPainter

from halli_qt.flow.bindings import Seat, binding_from_json, controls_to_json, seat_from_json
from halli_qt.flow.lineup import Lineup, Seating
from halli_qt.rules.game import FEWEST_PLAYERS
from halli_qt.storage.record import Player
from halli_qt.storage.tournament import Tournament
from halli_qt.ui import painting, playing, theme, words
from halli_qt.ui.context import Context
from halli_qt.ui.keys import spare_key
from halli_qt.ui.screen import Screen
from halli_qt.ui.sound import Sound
from halli_qt.ui.tournament import pictures
from halli_qt.ui.tournament.pictures import Canvas, band
from halli_qt.ui.widgets import Link, button, column, label, row

_ALL_THERE_MS = 1200


def seating(context: Context, tournament: Tournament) -> Seating:
    one_bell = context.settings.preferences.one_bell
    return playing.seating(tournament.terms.game, tournament.choices.pacing, one_bell)


def are_known(context: Context, tournament: Tournament) -> bool:
    if context.settings.preferences.one_bell:
        return binding_from_json(tournament.shared_bell) is not None
    return len(tournament.bells) >= tournament.terms.bells


def seat(context: Context, tournament: Tournament, players: list[Player]) -> None:
    """Puts a heat's players on the bells."""
    room, plan = context.room, seating(context, tournament)
    room.leave()
    room.bridge.process.start()
    saved = {} if plan.one_bell else dict(enumerate(tournament.bells))
    seats = [
        seat_from_json(player, None if player.bot else saved.get(number))
        for number, player in enumerate(players)
    ]
    room.lineup.shared_bell = binding_from_json(tournament.shared_bell)
    room.lineup.reseat(plan, seats)


def remember(lineup: Lineup, tournament: Tournament) -> None:
    """Keeps a bell that was replaced during a heat."""
    if lineup.seating.one_bell:
        tournament.shared_bell = lineup.shared_bell
        return
    kept = [seat_from_json(Player(""), saved) for saved in tournament.bells]
    for number, now in enumerate(lineup.seats[: len(kept)]):
        if not now.player.bot:
            for other in kept:  # the replacement may be that of a seat which is empty this time
                if now.bell and other.bell == now.bell:
                    other.bell = kept[number].bell
            kept[number] = replace(now)
    tournament.bells = [controls_to_json(one) for one in kept]


class BellsScreen(Screen):
    done = Signal()
    hears_keys = True

    def __init__(self, context: Context, plan: Seating, wanted: int) -> None:
        super().__init__()
        self._sounds, self._lineup = context.sounds, context.room.lineup
        self._lineup.shared_bell = None
        context.room.gather(replace(plan, most_players=0 if plan.one_bell else wanted), [])
        context.room.wait_for_host()
        self._slots = [
            Canvas(partial(self._draw_slot, n)) for n in range(1 if plan.one_bell else wanted)
        ]
        self._prompt = label(role="heading", centred=True, wrap=True)
        self._all_there = QTimer(self, singleShot=True)
        self._all_there.setInterval(round(_ALL_THERE_MS / context.room.speed))
        self._all_there.timeout.connect(self.confirm)
        self.links = [
            Link(self.tr("Go on with these"), "play", self.confirm),
            Link(self.tr("Use keys for the rest"), "key", self._use_keys),
        ]
        go_on, keys = self.links
        self._go_on = button(go_on.text, go_on.follow, go_on.icon, "primary")
        footer = row(button(keys.text, keys.follow, keys.icon), None, self._go_on)
        layout = column(self.heading(self.tr("Bells")), self._prompt, margin=20)
        layout.addLayout(row(*self._slots, gap=14), 1)
        layout.addLayout(footer)
        self.setLayout(layout)
        self._lineup.changed.connect(self._refresh)
        self._lineup.joined.connect(self._greet)
        context.room.nudged.connect(self._greet)
        self._refresh()

    def confirm(self) -> None:
        if self.isVisible() and self._enough():
            self.done.emit()

    def _enough(self) -> bool:
        lineup = self._lineup
        if lineup.seating.one_bell:
            return lineup.shared_bell is not None
        return len(lineup.seats) >= FEWEST_PLAYERS and lineup.awaiting_flipper is None

    def _use_keys(self) -> None:
        lineup = self._lineup
        if lineup.awaiting_shared_bell:
            lineup.shared_bell = spare_key(0)
            self._refresh()
        taken = {control for _, binding in lineup.bindings() for control in binding.controls}
        for key in map(spare_key, range(len(theme.SEAT_COLOURS))):
            if taken.isdisjoint(key.controls):
                lineup.add_player("", key)

    def _greet(self, number: int) -> None:
        self._sounds.play(Sound.of_seat(number))

    def _refresh(self) -> None:
        lineup = self._lineup
        if lineup.seating.one_bell:
            self._prompt.setText(self.tr("Ring the bell that everyone will share"))
        elif (number := lineup.awaiting_flipper) is not None:
            text = self.tr("Seat {0}: press a second key or pad, to turn the cards")
            self._prompt.setText(text.format(number + 1))
        else:
            self._prompt.setText(self.tr("Press each buzzer, pad or key once, from left to right"))
        self._go_on.setEnabled(self._enough())
        if lineup.full and self._enough():
            self._all_there.start()
        self.update()

    def _draw_slot(self, number: int, painter: QPainter, rect: QRectF) -> None:
        lineup, colour = self._lineup, pictures.colour(number)
        seats = [Seat(Player(""), lineup.shared_bell)] if lineup.shared_bell else lineup.seats
        bell = seats[number].bell or seats[number].spare_key if number < len(seats) else None
        rect = band(rect, 0.12, 0.88)
        fill = colour if bell else theme.DARK
        painting.draw_box(painter, rect, theme.px(26), fill, colour, theme.px(6))
        inner = painting.inset(rect, theme.px(24))
        spot = pictures.largest_square(band(inner, 0.1, 0.7))
        if bell:
            pictures.draw_bell(painter, bell, painting.inset(spot, spot.height() / 14))
            name = words.bell_name(bell.kind, bell.label)
            painting.draw_text(painter, name, band(inner, 0.7, 1), theme.px(28), theme.INK)
        elif number == len(seats):
            painting.draw_picture(painter, "icons/hand", spot)
