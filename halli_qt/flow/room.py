"""Everything that outlasts a game: the bells, the line-up and the state machine."""

from dataclasses import replace
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Signal

from halli_qt.bells.messages import Press, SetPlaying
from halli_qt.flow import durations
from halli_qt.flow.bridge import Bridge
from halli_qt.flow.director import Director, Hold
from halli_qt.flow.lineup import Lineup, Seat, Seating
from halli_qt.flow.machine import IN_PLAY, Machine, Phase
from halli_qt.flow.match import Match
from halli_qt.rules.setup import Setup
from halli_qt.storage.record import Header, Pacing, Player
from halli_qt.storage.record_writer import new_record_path

_WINDOW_CLOCK_RESOLUTION_MS = 16  # Windows' event clock; others are finer


class Room(QObject):
    nudged = Signal(int)  # a player who has joined pressed again
    start_due = Signal()  # nobody else has joined for a while
    match_began = Signal(object)  # Director

    def __init__(self, bridge: Bridge, speed: float = 1) -> None:
        super().__init__()
        self.bridge, self.speed = bridge, speed
        bridge.setParent(self)
        self.lineup = Lineup(Seating(0), self)
        self.director: Director | None = None
        self.machine = Machine(self)
        self._starts_by_itself = False

        self.machine.entering.connect(self._on_phase)
        self.machine.states[Phase.JOINING].timer.timeout.connect(self.start_due)
        self.lineup.joined.connect(self._count_down_to_start)
        bridge.pressed.connect(self._route)
        bridge.process.lost.connect(self._lose_bells)
        bridge.process.started.connect(self._regain_bells)
        bridge.process.gave_up.connect(self._regain_bells)
        self.machine.start()
        # The machine starts through a posted call, and would miss a phase asked for before it.
        QCoreApplication.sendPostedEvents(self.machine, QEvent.Type.MetaCall)

    @property
    def phase(self) -> Phase:
        return self.machine.phase

    def leave(self) -> None:
        self._end_match()
        self.machine.go(Phase.IDLE)

    def gather(self, seating: Seating) -> None:
        self._end_match()
        self.bridge.process.start()
        self.lineup.reseat(seating)
        self._starts_by_itself = True
        self.machine.go(Phase.JOINING)

    def wait_for_host(self) -> None:
        """Once the host is arranging things, only the host starts the game."""
        self._starts_by_itself = False
        self.machine.states[Phase.JOINING].timer.stop()

    def play(self, setup: Setup, pacing: Pacing, names: list[str], path: Path | None) -> Director:
        players = tuple(map(self._player, self.lineup.seats, names))
        date = datetime.now().astimezone().isoformat(timespec="seconds")
        header = Header(setup, players, pacing, date)
        self._end_match()
        self.bridge.process.start()
        match = Match(header, path or new_record_path(setup.game.name), self.speed)
        self.director = director = Director(match, self.machine, self.bridge)
        self.match_began.emit(director)
        self.machine.go(Phase.DEALING)
        return director

    def close(self) -> None:
        self.leave()
        self.bridge.process.stop()

    def _player(self, seat: Seat, name: str) -> Player:
        player, bell = replace(seat.player, name=name), seat.bell or seat.spare_key
        if bell is None:
            return player
        resolution: float = _WINDOW_CLOCK_RESOLUTION_MS
        for device in self.bridge.devices.devices:
            if device.id == bell.controls[0].device:
                resolution = device.resolution_ms
        return replace(player, bell=bell.kind, resolution_ms=resolution)

    def _end_match(self) -> None:
        if self.director is not None:
            self.director.close()
            self.director = None

    def _route(self, press: Press) -> None:
        action = self.lineup.action_of(press)
        if self.phase is Phase.JOINING:
            if action is None:
                self.lineup.join(press)
            else:
                self.nudged.emit(action.seat)
        elif self.director is None:
            return
        elif action is None:
            self.lineup.adopt(press)
        elif action.flips:
            self.director.ask_for_flip(action.seat)
        else:
            self.director.ring(action.seat, press.t_ns)

    def _count_down_to_start(self) -> None:
        timer = self.machine.states[Phase.JOINING].timer
        if self._starts_by_itself and self.lineup.complete:
            timer.start(round(durations.AUTO_START / self.speed))
        else:
            timer.stop()

    def _on_phase(self, phase: Phase) -> None:
        self.bridge.order(SetPlaying(phase in (*IN_PLAY, Phase.COUNTDOWN)))

    def _lose_bells(self) -> None:
        if self.director:
            self.director.hold(Hold.BELLS)

    def _regain_bells(self) -> None:
        if self.director:
            self.director.release(Hold.BELLS)
