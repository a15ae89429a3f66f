"""The panels that cover a suspended game."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QCoreApplication, QTimer
from PySide6.QtWidgets import QFrame, QLayout, QPushButton

from halli_qt.flow import durations
from halli_qt.flow.director import Director, Hold
from halli_qt.flow.room import Room
from halli_qt.ui import words
from halli_qt.ui.sound import Sound, Sounds
from halli_qt.ui.table.seat import Sitter
from halli_qt.ui.widgets import Tile, avatar, button, column, label, name_label, picture, row

translate = QCoreApplication.translate
_COUNTDOWN_STEPS = 3


def undo_button(director: Director) -> list[QPushButton]:
    text = translate("Pause", "Undo the last ring")
    return [button(text, director.undo, "undo")] if director.match.referee.can_undo else []


def pause_panel(room: Room, director: Director, leave: Callable[[], object]) -> QLayout:
    title = row(
        None, picture("icons/pause", 56), label(translate("Pause", "Paused"), "title"), None
    )
    why = [label(text, "problem", centred=True, wrap=True) for text in _reasons(room, director)]
    actions = [
        button(translate("Pause", "Carry on"), director.carry_on, "play", "primary"),
        *undo_button(director),
        button(translate("Pause", "End the game and count"), director.stop, "trophy"),
    ]
    for action in actions:
        action.setEnabled(Hold.BELLS not in director.holds)
    return column(title, *why, *actions, button(translate("Pause", "Leave"), leave, "home"))


def _reasons(room: Room, director: Director) -> list[str]:
    if Hold.BELLS in director.holds:
        return [translate("Pause", "The bells stopped answering. They are being started again.")]
    texts = {
        Hold.HIDDEN: translate("Pause", "The table was hidden."),
        Hold.FOCUS: translate("Pause", "Another program has the keyboard. Click here to go on."),
        Hold.SLEEP: translate("Pause", "The computer was asleep."),
        Hold.RESTART: translate("Pause", "The game is where you left it."),
    }
    reasons = [text for hold, text in texts.items() if hold in director.holds]
    if Hold.UNPLUGGED in director.holds and room.unplugged:
        players = director.match.header.players
        owners = [
            translate("Pause", "The shared bell")
            if seat is None
            else f"{players[seat].name} ({words.bell_name(binding.kind, binding.label)})"
            for seat, binding in room.unplugged
        ]
        reasons.append(translate("Pause", "Unplugged: {0}").format(", ".join(owners)))
        advice = translate(
            "Pause", "Plug it in again, or press a free button or key to replace: {0}"
        )
        reasons.append(advice.format(owners[0]))
    return reasons


def whose_hand_panel(director: Director, sitters: Sequence[Sitter]) -> QLayout:
    hands = row(None)
    for seat in director.match.shown_table.still_in:
        sitter = sitters[seat]
        if not director.match.header.players[seat].bot:
            face = avatar(sitter.avatar, sitter.colour, 120)
            key = label(str(seat + 1), "title", centred=True)
            content = column(face, name_label(sitter.name, 19, 120), key, gap=2, margin=12)
            hands.addWidget(Tile(sitter.name, content, partial(director.name_hand, seat)))
    hands.addStretch(1)
    title = label(translate("Pause", "Whose hand was first?"), "title", centred=True)
    hint = label(translate("Pause", "Click the player, or type their number"), "hint", centred=True)
    nobody = button(translate("Pause", "Nobody's"), lambda: director.name_hand(None), "close")
    return column(title, hint, hands, row(None, nobody, None))


class Countdown(QFrame):
    """Only shows the time. The state machine ends it."""

    def __init__(self, speed: float, sounds: Sounds) -> None:
        super().__init__()
        self._sounds = sounds
        self._left = _COUNTDOWN_STEPS
        self._number = label(role="countdown", centred=True)
        self.setProperty("role", "veil")
        self.setLayout(column(self._number))
        self._timer = QTimer(self, interval=ceil(durations.COUNTDOWN / _COUNTDOWN_STEPS / speed))
        self._timer.timeout.connect(self._count)
        self._timer.start()
        self._count()

    def _count(self) -> None:
        if self._left:
            self._number.setNum(self._left)
            self._sounds.play(Sound.TICK)
            self._left -= 1
