"""Runs races at real tables: two devices, two seats, and one press from each."""

from contextlib import closing, contextmanager
from itertools import cycle
from random import Random
from time import perf_counter_ns

from halli_qt.bells.messages import Phones, PhoneView, SetViews
from halli_qt.bells.phones.address import opening
from halli_qt.flow.input.process import InputProcess
from tests.bells.phones.scripted import ANY_PORT
from tests.benchmarks.races import loads
from tests.benchmarks.races.baseline import FRAME_MS
from tests.benchmarks.races.bench import bench
from tests.benchmarks.races.figures import NS_PER_MS, Race, Row
from tests.benchmarks.races.game import StackedGame, show_fives
from tests.benchmarks.races.sender import FLOOR, Stroke
from tests.benchmarks.races.waiting import BrokenRunError, happens, wait_until
from tests.benchmarks.wifi.crowd import Crowd

_WINDOW, _SHARED_WINDOW = (1920, 1080), (960, 540)
_CONTROLS = range(20)  # taken in turn: races come faster than one control may ring
_MARGIN_NS = 2 * NS_PER_MS  # for the order to reach the sender
_LOST_AFTER_S = 3


@contextmanager
def open_track(devices, refuse_priority=False, tables=1):
    """Several tables share the UI thread, so that one freeze can cover a race at each."""
    with bench(devices, 2, tables, refuse_priority) as parts:
        yield _Track(devices.NAME, parts, parts.apps)


class _Track:
    def __init__(self, kind, parts, apps):
        self._kind, self._sender, self._baseline = kind, parts.sender, parts.baseline
        self._floor, self._random = parts.floor, Random(0)
        self._controls = cycle(_CONTROLS)
        self._games = [StackedGame(app.session) for app in apps]
        self._scenes = [self._sit_down(number, app) for number, app in enumerate(apps)]
        priorities = [app.session.priority for app in apps]
        self.priority = min(priorities, key=lambda priority: priority.granted)
        self.sender_is_real_time = parts.sender.real_time

    def run(self, gap_ms, load, count):
        races = []
        with loads.lasting(load, self._scenes):
            while len(races) < count:
                races += self._heat(round(gap_ms * NS_PER_MS), load is loads.Load.FROZEN)
        return Row(self._kind, self.priority.granted, load, gap_ms, races)

    @contextmanager
    def phones(self, count):
        """They join the first table, answer its pings and each tap five times a second."""
        process, heard = self._games[0].session.findChild(InputProcess), [Phones()]
        process.reported.connect(lambda one: isinstance(one, Phones) and heard.append(one))
        process.send(opening(ANY_PORT))
        wait_until(lambda: heard[-1].link, "the phone server")
        with closing(Crowd()) as crowd:
            crowd.tell("join", [heard[-1].link] * count, [False] * count)
            wait_until(lambda: len(heard[-1].phones) == count, "the phones to join")
            process.send(SetViews({one.id: PhoneView(playing=True) for one in heard[-1].phones}))
            crowd.tell("hammer")
            yield
            if not all(one.connected for one in heard[-1].phones):
                raise BrokenRunError("a phone was lost")

    def _sit_down(self, number, app):
        game = self._games[number]
        game.seat(self._sender, [(2 * number + seat, _CONTROLS) for seat in (0, 1)])
        app.settings.prefer(muted=True)
        app.window.resize(*(_WINDOW if len(self._games) == 1 else _SHARED_WINDOW))
        app.window.show()
        game.play()
        game.follow(app.session.game)
        return app.window.current.view.table_scene

    def _heat(self, gap_ns, frozen):
        """One race at each table, one after another, at random moments."""
        show_fives(self._games)
        self._baseline.clear()
        start_ns = perf_counter_ns()
        strokes = self._plan(start_ns, gap_ns, frozen)
        self._sender.order(strokes)
        thaw_ns = start_ns + loads.FREEZE_NS if frozen else None
        if thaw_ns:
            loads.freeze(thaw_ns)
        happens(self._all_arrived, _LOST_AFTER_S)
        sent = list(zip((one.device for one in strokes), self._sender.answer(), strict=True))
        to_floor = [t_ns for device, t_ns in sent if device == FLOOR]
        errors = [stamp - t_ns for stamp, t_ns in zip(self._floor.stamps(), to_floor, strict=True)]
        sent = [one for one in sent if one[0] != FLOOR]
        return [
            self._race(game, dict(sent[pair]), tuple(errors[pair]), thaw_ns)
            for number, game in enumerate(self._games)
            for pair in [slice(2 * number, 2 * number + 2)]
        ]

    def _plan(self, start_ns, gap_ns, frozen):
        """The bare process gets a pair of its own, just before or after each table's.

        Sent at the same moment, one reader would find its core woken or taken by the other.
        """
        pairs = []
        for table in range(len(self._games)):
            devices = self._random.sample((2 * table, 2 * table + 1), 2)
            pairs += self._random.sample((devices, (FLOOR, FLOOR)), 2)
        if frozen:
            slot_ns = (loads.FREEZE_NS - _MARGIN_NS) // len(pairs)
        else:  # at any point of a frame
            slot_ns = FRAME_MS * NS_PER_MS + gap_ns + _MARGIN_NS
        strokes, controls = [], [next(self._controls)]
        for slot, (first, second) in enumerate(pairs):
            delay_ns = slot * slot_ns + self._random.randrange(slot_ns - gap_ns - _MARGIN_NS)
            strokes.append(Stroke(first, controls, at_ns=start_ns + _MARGIN_NS + delay_ns))
            strokes.append(Stroke(second, controls, after_ns=gap_ns))
        return strokes

    def _all_arrived(self):
        judged = all(len(game.presses) >= 2 and game.decisions for game in self._games)
        return judged and len(self._baseline.stamps) == 2 * len(self._games)

    def _race(self, game, sent, floor_errors_ns, thaw_ns):
        """`sent` holds the time of each device's write, the first device first."""
        seats = [device % 2 for device in sent]
        return Race(
            sent_ns=tuple(sent.values()),
            stamps_ns=tuple(map(game.stamp_of, seats)),
            baseline_ns=tuple(map(self._baseline.stamps.get, sent)),
            floor_errors_ns=floor_errors_ns,
            first_won=game.winner == seats[0],
            missed_freeze=thaw_ns is not None and max(sent.values()) > thaw_ns,
        )
