"""Every programme, mode and kind of bell together: each ring counts for whoever made it."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from halli_qt.bells.messages import Kind
from halli_qt.classroom.set_up import SetUp
from halli_qt.flow import durations
from halli_qt.flow.input.lineup import pointer_press
from halli_qt.flow.phases import Command, Phase
from halli_qt.flow.programmes.party import Lobby
from halli_qt.flow.programmes.party_knock_out import PartyKnockOut
from halli_qt.flow.programmes.practice import PracticeProgramme
from halli_qt.flow.programmes.quick_game import GamePlan, QuickGame
from halli_qt.flow.programmes.show import Show
from halli_qt.flow.programmes.tournament_plan import TournamentPlan
from halli_qt.flow.programmes.tutorial import TutorialProgramme
from halli_qt.flow.programmes.workshop import Workshop
from halli_qt.rules.activities import ACTIVITIES
from halli_qt.rules.games import EXTREME
from halli_qt.rules.modes.table import TABLE
from halli_qt.rules.modes.together import ALL_TOGETHER
from halli_qt.storage.practice_file import PracticeFile
from halli_qt.storage.tournament import Format
from halli_qt.ui.games import look_of
from tests.support.guests import NAMES, connect, introduce, touch, view_of

FIRST_FOUR, LEAVER, LATECOMER = NAMES[:4], "Ben", "Eli"
KINDS = ("buzzer", "pad", "key", "phone", "touch", "mixed")
KIND_OF_PRESS = dict(
    zip(KINDS, (Kind.HID, Kind.MIDI, Kind.KEY, Kind.PHONE, Kind.POINTER), strict=False)
)
ACTIVITY = ACTIVITIES["extreme"]


class Evening:
    """People with a bell of one kind each. Bell n is in the same place all evening."""

    def __init__(self, headless, kind):
        self._headless, self.kind, self.here = headless, kind, list(FIRST_FOUR)
        self.launch()

    def launch(self):
        self.host = self._headless()
        self.session.random = Random(1)

    @property
    def session(self):
        return self.host.session

    def kind_of(self, bell):
        return KINDS[bell % 4] if self.kind == "mixed" else self.kind

    def press(self, bell):
        host = self.host
        self.scan()
        make = {
            "buzzer": lambda: host.buzz(bell + 1),
            "pad": lambda: replace(host.hit(1), control=f"pad{bell}"),
            "key": lambda: host.key(bell),
            "phone": lambda: touch(host, bell + 1),
            "touch": lambda: pointer_press(host.clock.ns, self.seat_on_screen(bell)),
        }
        host.press(make[self.kind_of(bell)]())

    def seat_on_screen(self, bell):
        return bell

    def scan(self):
        """Phones come back by themselves once the host has turned them on."""
        if self.kind in ("phone", "mixed"):
            self.session.phones.turn_on()
            connect(self.host, *range(1, 6))

    def win_a_round(self, name):
        """That person rings for the next call, and the record must say that they did."""
        host = self.host
        if self.session.can(Command.CARRY_ON):
            self.session.do(Command.CARRY_ON)
        setup, path, rings = host.match.header.setup, host.match.path, host.match.referee.rings
        before = len(rings)
        host.until(
            lambda: (
                host.session.phase is Phase.WATCHING
                and setup.game.read(host.table.visible, setup.options).calls
            ),
            seconds=300,
        )
        host.let_pass(200)
        self.press(self.bell_of(name))
        host.until_phase(Phase.EXPLAINING)
        record, ring = host.recorded(), host.replayed().rings[-1]
        assert (record.header.players[ring.seat].name, ring.verdict) == (name, "won")
        assert (host.match.path, len(host.replayed().rings)) == (path, before + 1)
        self.check_person(name, record.header.players[ring.seat])

    def finish_game(self):
        if self.session.can(Command.STOP):
            self.session.do(Command.STOP)
        self.host.until(lambda: self.session.phase is Phase.OVER or not self.session.game)

    def playing(self):
        return [one.name for one in self.host.match.header.players if not one.bot]

    def play_through(self):
        self.begin()
        self.win_a_round(self.playing()[0])
        self.launch()
        self.carry_on()
        self.scan()
        if not self.session.game:  # a relay's turn ends with its first round
            self.next_game()
        self.win_a_round(self.playing()[-1])
        self.finish_game()
        self.here.remove(LEAVER)
        self.here.append(LATECOMER)
        self.leave_and_arrive()
        played = set()
        for _ in range(4):
            self.next_game()
            assert LEAVER not in self.playing()
            played.update(self.playing())
            self.win_a_round(LATECOMER if LATECOMER in self.playing() else self.playing()[0])
            if LATECOMER in played:
                return
            self.finish_game()
        raise AssertionError(f"the latecomer never played, only {played}")


class Guests(Evening):
    """Each guest has the bell with which they came."""

    def __init__(self, *given):
        super().__init__(*given)
        self.pictures = {}

    def bell_of(self, name):
        return NAMES.index(name)

    def seat_on_screen(self, bell):
        names = [one.name for one in self.session.lineup.people]
        return names.index(NAMES[bell]) if NAMES[bell] in names else len(names)

    def check_person(self, name, player):
        assert self.pictures.setdefault(name, player.avatar) == player.avatar
        if self.kind_of(bell := self.bell_of(name)) == "phone":
            assert view_of(self.host, bell + 1).name.endswith(name)

    def come_in(self, name):
        self.press(bell := self.bell_of(name))
        if self.kind_of(bell) == "phone":
            introduce(self.host, bell + 1, name)
        else:
            self.session.room.here[-1].name = name
            self.session.room.note_restyling()

    def open_lobby(self):
        Lobby(self.session, with_phones=False).go_on()
        self.scan()

    def leave_and_arrive(self):
        self.open_lobby()
        self.host.joining.remove([one.name for one in self.session.lineup.people].index(LEAVER))
        self.come_in(LATECOMER)
        self.carry_on()

    def answer(self):
        self.host.let_pass(durations.DEAF)
        for person in self.session.lineup.people:
            self.press(self.bell_of(person.name))
        if self.kind == "touch" and self.session.is_in(Phase.JOINING):
            self.session.do(Command.START)
        self.host.until_phase(Phase.GAME)


class AtTheTable(Guests):
    mode = TABLE

    def begin(self):
        self.host.gather(EXTREME, mode=self.mode)
        for name in self.here:
            self.come_in(name)
        self.session.do(Command.START)

    def carry_on(self):
        self.host.carry_on()

    def leave_and_arrive(self):
        """Nobody tells the host: the leaver just stops answering."""
        self.host.let_pass(durations.RESULTS)
        if self.kind == "touch":  # where there is no bell to stay silent on
            self.host.quick_game.go_on()
            self.host.joining.remove(1)
            self.come_in(LATECOMER)
            self.session.do(Command.START)
            return
        for name in self.here[:-1]:
            self.press(self.bell_of(name))
        self.host.until_phase(Phase.RUNNING)
        assert self.playing() == self.here[:-1]
        self.finish_game()
        self.host.let_pass(durations.RESULTS)
        self.come_in(LATECOMER)
        self.host.let_pass(durations.STILL)
        for name in reversed(self.here):
            self.press(self.bell_of(name))

    def next_game(self):
        self.host.until_phase(Phase.RUNNING)


class AllTogether(AtTheTable):
    mode = ALL_TOGETHER


class Party(Guests):
    def begin(self):
        self.open_lobby()
        for name in self.here:
            self.come_in(name)
        self.start()
        self.next_game()


class PartyTable(Party):
    def start(self):
        QuickGame(self.session, GamePlan.for_party(EXTREME)).call_next_players()

    def carry_on(self):
        self.start() if isinstance(self.session.programme, Lobby) else self.host.carry_on()

    next_game = Guests.answer


class TheShow(Party):
    def start(self):
        Show(self.session).go_on()

    def carry_on(self):
        self.open_lobby()
        Show(self.session, carry_on=True).go_on()

    def next_game(self):
        self.host.until_phase(Phase.GAME)


class KnockOutOfGuests(Party):
    def start(self):
        knock_out = PartyKnockOut.start(self.session, EXTREME)
        knock_out.contest.use_bells(2)
        knock_out.go_on()

    def carry_on(self):
        self.open_lobby()
        PartyKnockOut(self.session, PartyKnockOut.unfinished(self.session)).go_on()

    def next_game(self):
        if self.session.game:
            self.session.programme.go_on()
        self.answer()


class Lesson(Evening):
    """The bells stay in their places, and children come to them."""

    def store_class(self):
        store = self.session.open_classes()
        self.group = store.add_group("Class").id
        store.add_pupils(self.group, [(name, "fox", 8) for name in self.here])

    def pupil(self, name):
        pupils = self.session.open_classes().pupils(self.group)
        return next(one for one in pupils if one.name == name)

    def pupils_here(self):
        return [one for one in self.session.open_classes().pupils(self.group) if not one.absent]

    def bell_of(self, name):
        return NAMES.index(name)

    def leave_and_arrive(self):
        store = self.session.open_classes()
        store.update(replace(self.pupil(LEAVER), absent=True))
        store.add_pupils(self.group, [(LATECOMER, "owl", 8)])

    def check_person(self, name, player):
        assert player.ids == (self.pupil(name).id,)
        if self.kind_of(bell := self.bell_of(name)) == "phone":
            assert view_of(self.host, bell + 1).name.endswith(name)


class ClassTogether(Lesson):
    def begin(self):
        self.store_class()
        self.call_the_class()

    def call_the_class(self):
        plan = GamePlan.for_class(self.group, self.pupils_here(), ACTIVITY, 5)
        QuickGame(self.session, plan).go_on()
        for person in self.session.lineup.expected:
            self.press(self.bell_of(person.name))
        self.session.do(Command.START)

    seat_on_screen = Guests.seat_on_screen

    def carry_on(self):
        self.host.carry_on()

    next_game = call_the_class


class Heats(Lesson):
    form = Format.ROTATION

    def begin(self):
        self.store_class()
        plan = TournamentPlan(self.session, self.session.open_classes())
        set_up = SetUp("extreme", minutes=45, format=self.form)
        plan.start(self.group, set_up, replace(plan.terms(self.group, set_up), bells=2)).go_on()
        for bell in range(2):
            self.press(bell)
        self.next_game()

    def bell_of(self, name):
        heat = self.session.programme.contest.tournament.heats[-1]
        return heat.bell_of(self.playing().index(name))

    def carry_on(self):
        TournamentPlan(self.session, self.session.open_classes()).carry_on().go_on()

    def leave_and_arrive(self):
        runner = self.session.programme
        runner.mark(self.pupil(LEAVER), here=False)
        runner.add(LATECOMER, 8)
        runner.go_on()

    def next_game(self):
        if self.session.game:
            self.session.programme.go_on()
        self.host.until_phase(Phase.AWAITING_PLAYERS)
        for bell in range(2):
            self.press(bell)
        self.host.until_phase(Phase.GAME)


class WinnerStays(Heats):
    form = Format.WINNER_STAYS


class KnockOutOfAClass(Heats):
    form = Format.KNOCK_OUT


class Relay(Heats):
    form = Format.RELAY


class WorkshopGame(Lesson):
    """The two who have come last pick their pictures, each with their own bell."""

    def begin(self):
        self.store_class()
        self.open_workshop()
        self.next_game()

    def open_workshop(self):
        store = self.session.open_classes()
        Workshop.start(self.session, store, self.group, self.pupils_here(), ACTIVITY, 45).go_on()

    def seat_on_screen(self, bell):
        return self.playing().index(NAMES[bell])

    def carry_on(self):
        Workshop.carry_on(self.session).go_on()

    def finish_game(self):
        self.host.until_phase(Phase.NOBODY_PICKED, seconds=300)

    def leave_and_arrive(self):
        """The pictures are fixed while it runs, so an adult opens it anew."""
        self.session.programme.end()
        super().leave_and_arrive()
        self.open_workshop()

    def pick(self, name):
        self.host.let_pass(durations.STILL)
        number = [one.pupil.name for one in self.session.programme.pictures()].index(name)
        if self.kind == "touch":
            self.session.tap(self.host.clock.ns, number)
        else:
            for _ in range(number + 1):
                self.press(self.bell_of(name))

    def next_game(self):
        for name in self.here[-2:]:
            self.pick(name)
        self.host.until_phase(Phase.GAME)


class OneAtATime(Lesson):
    """There are no seats, and nothing to carry on: after a restart it is opened again."""

    def follow(self, programme):
        self.views = []
        programme.shown.connect(self.views.append)
        programme.go_on()

    def play_through(self):
        self.store_class()
        self.begin()
        for name in self.here[:2]:
            self.take_turn(name)
        self.launch()
        self.begin()
        self.take_turn(self.here[0])
        self.here.remove(LEAVER)
        self.here.append(LATECOMER)
        self.leave_and_arrive()
        self.begin()
        for name in self.here:
            self.take_turn(name)

    def rings_seen(self):
        seen = Counter()
        for one in PracticeFile(self.session.folder).rounds():
            seen[one.pupil] += sum(one.counts["seen"].values())
        return seen


class Tutorial(OneAtATime):
    def begin(self):
        """Each turn opens it anew."""

    def take_turn(self, name):
        """Whoever rings is the learner, and it counts in nobody's progress."""
        self.follow(TutorialProgramme(self.session, ACTIVITY, look_of(ACTIVITY.game).script))
        for asked, answered in (
            (Phase.TRYING_BELL, Phase.BELL_TRIED),
            (Phase.PROMPTED, Phase.REWARDED),
        ):
            self.host.until_phase(asked)
            self.host.let_pass(200)
            self.press(bell := self.bell_of(name))
            assert self.session.phase is answered
            assert self.views[-1].bell is KIND_OF_PRESS[self.kind_of(bell)]
        assert not self.rings_seen()


class Practice(OneAtATime):
    def begin(self):
        self.practice = PracticeProgramme(self.session, ACTIVITY, self.pupils_here())
        self.follow(self.practice)

    def take_turn(self, name):
        self.practise(name)
        self.practice.call_next_child()

    def practise(self, name):
        """That child rings for every call of a round, and nobody else's progress changes."""
        host, before, rings = self.host, self.rings_seen(), 0
        host.let_pass(durations.STILL)
        self.press(self.bell_of(name))
        while True:
            host.until_phase(Phase.QUESTION, Phase.ROUND_OVER)
            if self.session.phase is Phase.ROUND_OVER:
                break
            if ACTIVITY.game.read(self.views[-1].cards, self.practice.activity.options).calls:
                host.let_pass(900)
                self.press(self.bell_of(name))
                rings += 1
            host.until_phase(Phase.ANSWER)
        assert self.rings_seen() - before == {self.pupil(name).id: rings}


class WorkshopPractice(Practice):
    pick, open_workshop = WorkshopGame.pick, WorkshopGame.open_workshop

    def begin(self):
        if self.session.programme:
            self.session.programme.end()
        if workshop := Workshop.carry_on(self.session):
            workshop.go_on()
        else:
            self.open_workshop()
        self.session.programme.practice_wanted.connect(self.practise_alone)

    def practise_alone(self, pupil):
        self.practice = PracticeProgramme(self.session, ACTIVITY, [pupil], alone=True)
        self.practice.ended.connect(self.practice.close)
        self.practice.ended.connect(self.session.programme.go_on)
        self.follow(self.practice)

    def take_turn(self, name):
        self.pick(name)
        self.host.until_phase(Phase.CALLING_CHILD)
        self.practise(name)
        self.host.until_phase(Phase.NOBODY_PICKED)


PROGRAMMES = (
    *(AtTheTable, AllTogether, PartyTable, TheShow, KnockOutOfGuests),
    *(ClassTogether, Heats, WinnerStays, KnockOutOfAClass, Relay),
    *(WorkshopGame, WorkshopPractice, Practice, Tutorial),
)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("programme", PROGRAMMES)
@pytest.mark.slow(sample_every=7)
def test_each_ring_counts_for_its_maker_through_a_restart_a_leaver_and_a_late_arrival(
    headless, programme, kind
):
    programme(headless, kind).play_through()
