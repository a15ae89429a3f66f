"""Races between phones, at tables that each have a real session, input process and server."""

from collections import Counter
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from math import inf
from random import Random
from time import perf_counter_ns

from halli_qt.bells.messages import Kind
from halli_qt.flow.clock import Clock
from halli_qt.flow.input.bindings import Binding, Control
from halli_qt.flow.input.lineup import Seating
from halli_qt.flow.input.process import InputProcess
from halli_qt.flow.people import Person, Place, Seat
from halli_qt.flow.session import Session
from halli_qt.rules.games import CLASSIC
from halli_qt.rules.setup import Setup
from halli_qt.storage.folder import DataFolder
from halli_qt.storage.record import FlipMode, Pacing
from halli_qt.storage.record_writer import new_record_path
from halli_qt.storage.settings import Settings
from tests.bells.support import input_process_without_devices
from tests.benchmarks.races.game import SPEED, StackedGame
from tests.benchmarks.races.waiting import BrokenRunError, happens, let_pass, wait_until
from tests.benchmarks.wifi.crowd import Crowd

GAP_NS = 10_000_000
_NOTICE_NS = 10_000_000  # for the order to reach the phones
_LOST_AFTER_NS = 3_000_000_000
_FIVE = next(card for card in CLASSIC.deck if CLASSIC.read((card,), CLASSIC.defaults).calls)


@dataclass
class Race:
    """Pairs are for the first touch, then the second."""

    phones: tuple[int, int]
    touched_ns: tuple[int, int]
    first_won: bool = False
    first_arrived: bool = False
    verdict_ms: float = inf  # after the first touch
    errors_ms: list[float] = field(default_factory=list)
    doubts_ms: list[float] = field(default_factory=list)


class _Table:
    def __init__(self):
        process = InputProcess(input_process_without_devices())
        self.session = Session(Settings(DataFolder(print)), Clock(SPEED), process)
        self.game, self.race = StackedGame(self.session), None
        self.session.game_prepared.connect(self._follow)
        self.session.phones.turn_on()

    def close(self):
        self.session.close()

    def sit_down(self, numbers, first_phone, cards):
        ids = {phone.number: phone.id for phone in self.session.phones.known}
        bells = [Binding(Kind.PHONE, str(n), (Control(ids[n], "bell"),)) for n in numbers]
        self.session.seat(
            Seating(len(bells)), [Seat(Person("", "cat"), Place(bell)) for bell in bells]
        )
        self._first_phone, self._seats = first_phone, range(len(bells))
        setup = Setup(CLASSIC, ((_FIVE,) * cards,) * len(bells), CLASSIC.defaults)
        pacing = Pacing(CLASSIC.pace_ms, FlipMode.HOST, time_limit_ms=None)
        record = self.session.new_record(setup, pacing, [str(n) for n in numbers])
        self.session.play(record, new_record_path("classic"))

    def start_race(self, crowd, random):
        self._racers = random.sample(self._seats, 2)
        at_ns = perf_counter_ns() + _NOTICE_NS + random.randrange(50_000_000)
        phones = tuple(self._first_phone + seat for seat in self._racers)
        self.race = Race(phones, (at_ns, at_ns + GAP_NS))
        for phone, touch_ns in zip(phones, self.race.touched_ns, strict=True):
            crowd.tell("touch", phone, touch_ns)
        return self.race

    def end_race_if_over(self):
        game, race = self.game, self.race
        lost = perf_counter_ns() > race.touched_ns[1] + _LOST_AFTER_NS
        if game.at_rest and (lost or (len(game.presses) == 2 and game.decisions)):
            race.first_won = game.winner == self._racers[0]
            for seat, touch_ns in zip(self._racers, race.touched_ns, strict=True):
                race.errors_ms.append(abs((game.stamp_of(seat) or inf) - touch_ns) / 1e6)
            race.doubts_ms = [press.doubt_ms for press in game.presses]
            self.race = None

    def _follow(self, game):
        self.game.follow(game)
        game.turned.connect(lambda: game.face_painted(perf_counter_ns()))
        game.decided.connect(self._note_verdict)

    def _note_verdict(self):
        if race := self.race:
            waited_ms = (perf_counter_ns() - race.touched_ns[0]) / 1e6
            race.verdict_ms = min(race.verdict_ms, waited_ms)


def run(count, table_count, phones_each, plain_every=0):
    """With `plain_every` at 1 all phones use plain HTTP, and at 2 every other one does."""
    with ExitStack() as stack:
        tables = [stack.enter_context(closing(_Table())) for _ in range(table_count)]
        crowd = stack.enter_context(closing(Crowd()))
        servers = [table.session.phones for table in tables]
        wait_until(lambda: all(one.link for one in servers), "the servers to listen")
        links = [one.link for one in servers for _ in range(phones_each)]
        plain = [bool(plain_every) and n % plain_every == 0 for n in range(len(links))]
        numbers = crowd.ask("join", links, plain)
        wait_until(lambda: all(len(one.known) == phones_each for one in servers), "the phones")
        let_pass(2)  # as little as a deal takes
        for table, first in zip(tables, range(0, len(numbers), phones_each), strict=True):
            table.sit_down(numbers[first : first + phones_each], first, count + 2)
        races = _race(tables, crowd, count)
        _note_arrivals(races, crowd.ask("arrivals"))
        return races


def _race(tables, crowd, count):
    races, random = [], Random(0)

    def step():
        for table in tables:
            if table.race:
                table.end_race_if_over()
            if not table.race and table.game.at_rest and len(races) < count:
                shows_five = table.game.shows_five
                table.game.flip()
                if shows_five:
                    races.append(table.start_race(crowd, random))
        return len(races) == count and not any(table.race for table in tables)

    if not happens(step, 60 + 5 * count / len(tables)):
        raise BrokenRunError(f"the tables stalled after {len(races)} races")
    return races


def _note_arrivals(races, arrivals_ns):
    touches = Counter()
    for race in races:
        times = []
        for phone in race.phones:
            times.append([*arrivals_ns[phone][touches[phone] :], inf][0])
            touches[phone] += 1
        race.first_arrived = times[0] < times[1]
