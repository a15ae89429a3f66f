"""The real session with no window and no waiting: a clock that only the test moves."""

import time
from itertools import count

from PySide6.QtCore import QCoreApplication, QEvent
from shiboken6 import isValid

from halli_qt.bells.messages import AskForMark, Device, Devices, Kind, Mark, Press, SetLamps
from halli_qt.flow.clock import NS_PER_MS, Clock
from halli_qt.flow.input.keys import spare_keys
from halli_qt.flow.input.process import InputProcess
from halli_qt.flow.phases import Command, Phase
from halli_qt.flow.session import Session
from halli_qt.rules.referee import judge
from halli_qt.storage.folder import DataFolder
from halli_qt.storage.record_reader import read_record
from halli_qt.storage.settings import Settings
from tests.support.playing import BY_HOST, Driver, begin

BUZZ_SET, KIT = Device("set", Kind.HID, "Buzz", 10), Device("kit", Kind.MIDI, "Kit", 1)


class ManualClock(Clock):
    def __init__(self):
        super().__init__()
        self.ns, self.calendar_offset_ns = 10**12, time.time_ns() - 10**12
        self.due, self.order = {}, count()

    def now_ns(self):
        return self.ns

    def calendar_ns(self):
        return self.ns + self.calendar_offset_ns

    def timer(self, parent, action):
        return _ManualTimer(self, parent, action)

    def step(self, until_ns):
        """Fires the next timer that is due by then, and says whether there was one."""
        timer = min(self.due, key=self.due.get, default=None)
        if timer is None or self.due[timer][0] > until_ns:
            self.ns = max(self.ns, until_ns)
            return False
        self.ns = max(self.ns, self.due.pop(timer)[0])
        if isValid(timer.parent):
            timer.action()
        return True


class _ManualTimer:
    def __init__(self, clock, parent, action):
        self.clock, self.parent, self.action = clock, parent, action

    def start(self, real_ms):
        self.clock.due[self] = (self.clock.ns + real_ms * NS_PER_MS, next(self.clock.order))

    def stop(self):
        self.clock.due.pop(self, None)

    def remainingTime(self):
        due = self.clock.due.get(self)
        return (due[0] - self.clock.ns) // NS_PER_MS if due else -1


class ManualBells(InputProcess):
    """Gives each mark at once, unless `holding`."""

    def __init__(self, clock):
        super().__init__(["unused"])
        self.clock, self.commands, self.holding = clock, [], False

    def start(self):
        if not self.ready:
            self.ready = True
            self.started.emit()

    def stop(self):
        self.ready = False

    def send(self, command):
        if not isinstance(command, AskForMark):
            self.commands.append(command)
        elif not self.holding:
            self.mark()

    def mark(self):
        self.holding = False
        self.reported.emit(Mark(self.clock.ns))

    def plug(self, *devices):
        self.reported.emit(Devices(devices))

    @property
    def lamps(self):
        """The controls that were lit, at each change."""
        return [[name for _, name in one.lit] for one in self.commands if isinstance(one, SetLamps)]


class Headless(Driver):
    def __init__(self):
        self.clock, self.mishaps = ManualClock(), []
        self.bells = ManualBells(self.clock)
        self.session = session = Session(
            Settings(DataFolder(self.mishaps.append)), self.clock, self.bells
        )
        self.phases = []
        self.screen = None  # the table as a window would show it
        session.entering.connect(self.phases.append)
        session.game_prepared.connect(self._paint)
        self.bells.plug(BUZZ_SET, KIT)

    def close(self):
        self.session.close()
        self.session.folder.close()
        self.session.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    @property
    def match(self):
        return self.session.game.match

    @property
    def table(self):
        return self.match.shown_table

    def let_pass(self, ms):
        end_ns = self.clock.ns + round(ms * NS_PER_MS)
        while self.clock.step(end_ns):
            pass

    def until(self, condition, seconds=60):
        end_ns = self.clock.ns + seconds * 10**9
        while not condition():
            assert self.clock.step(end_ns), f"still waiting, in {self.session.phase}"

    def until_phase(self, *phases, seconds=60):
        self.until(lambda: any(map(self.session.is_in, phases)), seconds)

    def buzz(self, handset, ago_ms=0):
        """Only makes the press, which `session.press` delivers."""
        red, blue = f"handset{handset}-red", f"handset{handset}-blue"
        t_ns = self.clock.ns - round(ago_ms * NS_PER_MS)
        return Press(t_ns, Kind.HID, "set", red, str(handset), (blue,), main=red)

    def hit(self, note, ago_ms=0):
        t_ns = self.clock.ns - round(ago_ms * NS_PER_MS)
        return Press(t_ns, Kind.MIDI, "kit", f"note{note}", str(note))

    def key(self, seat, ago_ms=0):
        key, t_ns = spare_keys()[seat], self.clock.ns - round(ago_ms * NS_PER_MS)
        return Press(t_ns, Kind.KEY, *key.controls[0], key.label)

    def press_of(self, binding):
        return Press(self.clock.ns, binding.kind, *binding.controls[0])

    def press(self, *presses):
        for press in presses:
            self.session.press(press)

    def join(self, game, *presses):
        self.gather(game)
        self.session.do(Command.WAIT)
        self.press(*presses)

    def start(self, setup, pacing=BY_HOST):
        """Seats players on the spare keys, or on what they joined with, at a set position."""
        begin(self.session, setup, pacing)
        self.until_phase(Phase.WATCHING)

    def flip(self):
        """Turns a card, and waits until a ring would no longer be early."""
        self.until_phase(Phase.WATCHING)
        before = self.table
        self.session.do(Command.NEXT_CARD)
        self.until(lambda: self.table != before)
        self.let_pass(self.match.header.setup.options.floor_ms + 20)

    def ring(self, seat):
        """Presses the seat's bell, and returns the verdict."""
        rings, at = self.match.referee.rings, self.session.lineup.seats[seat]
        before = len(rings)
        self.press(self.press_of(at.bell or at.spare_key))
        self.until(lambda: len(self.match.referee.rings) > before and not self.match.unshown)
        return self.match.referee.rings[-1].verdict

    def winner(self):
        self.until(lambda: self.match.shown_decision)
        return self.match.shown_decision.seat

    def recorded(self):
        return read_record(self.match.path)

    def replayed(self):
        record = self.recorded()
        return judge(record.header.setup, record.events)

    def _paint(self, game):
        def turn():
            self.screen = "a new face"
            game.face_painted(self.clock.ns)

        game.turned.connect(turn)
        game.table_changed.connect(lambda table: setattr(self, "screen", table))
