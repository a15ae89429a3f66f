"""The tutorial and practice as programmes, with no window."""

from dataclasses import replace
from random import Random

import pytest

from halli_qt.classroom.practice import WholeClass
from halli_qt.flow.pauses import PauseReason
from halli_qt.flow.phases import Command, Phase
from halli_qt.flow.programme import Programme
from halli_qt.flow.programmes.practice import PracticeProgramme
from halli_qt.flow.programmes.tutorial import TutorialProgramme
from halli_qt.rules.activities import ACTIVITIES, Activity
from halli_qt.rules.options import Severity
from halli_qt.storage.practice_file import PracticeFile
from halli_qt.storage.pupil import Pupil
from halli_qt.storage.settings import Choices
from halli_qt.ui.games import look_of

ANA, BEN = Pupil("ana", "Ana", "fox"), Pupil("ben", "Ben", "duck", more_time=True)
COMMANDS = (Command.NEXT_STEP, Command.REPEAT, Command.PAUSE, Command.CARRY_ON)


def follow(host, programme):
    host.views = []
    programme.shown.connect(host.views.append)
    programme.go_on()
    return programme


def practise(host, key="junior", pupils=(ANA,), seed=1, **more):
    host.session.random.seed(seed)
    return follow(host, PracticeProgramme(host.session, Activity.from_key(key), pupils, **more))


def teach(host, key="junior"):
    activity = Activity.from_key(key)
    script = look_of(activity.game, activity.options).script
    return follow(host, TutorialProgramme(host.session, activity, script))


def ring(host, after_ms=1100):
    host.let_pass(after_ms)
    host.press(host.buzz(1))


def calls(host, programme):
    activity = programme.activity
    return activity.game.read(host.views[-1].cards, activity.options).calls


def answer(host, programme, questions=99):
    """Rightly, until the round is over."""
    for _ in range(questions):
        host.until_phase(Phase.QUESTION, Phase.ROUND_OVER)
        if host.session.phase is Phase.ROUND_OVER:
            return
        if calls(host, programme):
            ring(host, 900)
        host.until_phase(Phase.ANSWER)


def stored(host):
    return PracticeFile(host.session.folder).rounds()


@pytest.mark.parametrize("seed", range(4))
def test_a_practice_that_nobody_attends_pauses_and_stores_nothing(headless, seed):
    host = headless()
    practise(host, seed=seed)
    host.session.do(Command.NEXT_STEP)
    host.let_pass(3_600_000)
    assert (host.session.phase, host.views[-1].answers) == (Phase.CALLING_CHILD, ())
    assert stored(host) == []


@pytest.mark.parametrize("questions", range(3, 9))
def test_a_child_who_walks_away_keeps_what_they_answered_and_no_more(headless, questions):
    host = headless()
    practice = practise(host)
    ring(host)
    answer(host, practice, questions)
    host.session.do(Command.PAUSE)
    before = stored(host)
    host.session.do(Command.CARRY_ON)
    host.let_pass(3_600_000)
    assert host.session.phase is Phase.CALLING_CHILD
    assert all(one.right for one in host.views[-1].answers)
    ring(host)
    assert stored(host) == before
    answer(host, practice)
    assert [one.right for one in host.views[-1].answers] == [True] * 12


def test_a_missed_call_counts_once_the_child_has_rung_to_go_on(headless):
    host = headless()
    practise(host)
    ring(host)
    host.until_phase(Phase.AWAITING_RING)
    ring(host)
    host = headless()  # the app is closed in the middle of the round
    (counts,) = (one.counts for one in stored(host))
    assert (sum(counts["calls"].values()), "seen" in counts) == (1, False)


def test_children_take_turns_and_one_has_more_time(headless):
    host, times = headless(), []
    practice = practise(host, "make-10", (ANA, BEN))
    for pupil in (ANA, BEN):
        assert practice.pupil == pupil
        ring(host, 200)  # the child before is still ringing
        assert host.session.phase is Phase.CALLING_CHILD
        ring(host)
        host.until_phase(Phase.QUESTION)
        times.append(host.session.real_ms_left)
        answer(host, practice)
        practice.call_next_child()
    assert times == [5000, 10_000]
    assert [(one.pupil, one.activity) for one in stored(host)] == [
        ("ana", "make-10"),
        ("ben", "make-10"),
    ]


@pytest.mark.parametrize("ending", ["a ring at the result", "the result unheeded", "nobody came"])
def test_alone_it_ends_by_itself_inside_the_programme_that_began_it(headless, ending):
    host, ended, workshop = headless(), [], Programme()
    host.session.run(workshop)
    practice = practise(host, alone=True)
    practice.ended.connect(lambda: ended.append(host.session.phase))
    if ending != "nobody came":
        ring(host)
        answer(host, practice)
        ring(host, 500)
        assert not ended  # a hand that is still ringing must not hide the prize
    if ending == "a ring at the result":
        ring(host, 3000)
    else:
        host.let_pass(61_000)
    assert len(ended) == 1
    practice.close()
    assert host.session.programme is workshop


def test_hammering_answers_once_and_never_the_next_question(headless):
    host = headless()
    practice = practise(host, pupils=())
    ring(host, 600)
    host.until_phase(Phase.QUESTION)
    ring(host, 50)  # sooner than anyone can see
    assert host.session.phase is Phase.QUESTION
    right = calls(host, practice)
    for _ in range(5):
        ring(host, 200)
    assert [one.right for one in host.views[-1].answers] == [right]


def test_a_class_needs_no_bells_and_the_teacher_judges(headless):
    host = headless()
    practise(host, pupils=(), whole_class=WholeClass(cards=3))
    for word in (Command.REPEAT, Command.NEXT_STEP):
        host.let_pass(600_000)
        assert (host.session.phase, len(host.views[-1].cards)) == (Phase.QUESTION, 3)
        host.session.do(Command.NEXT_STEP)
        host.let_pass(600_000)
        host.session.do(word)
    assert [one.right for one in host.views[-1].answers] == [False, True]
    host.until_phase(Phase.QUESTION)
    ring(host)
    assert (host.session.phase, stored(host)) == (Phase.QUESTION, [])


def test_a_pause_or_a_hidden_window_holds_the_cards_and_the_bells(headless):
    host = headless()
    practise(host, pupils=())
    host.until_phase(Phase.QUESTION)
    asked = host.views[-1]
    host.session.do(Command.PAUSE)
    host.session.note(PauseReason.HIDDEN)
    host.session.do(Command.CARRY_ON)
    ring(host, 60_000)
    assert (host.session.phase, host.views[-1].cards) == (Phase.PRACTICE_PAUSED, asked.cards)
    host.session.note(PauseReason.HIDDEN, False)
    assert (host.views[-1], host.session.real_ms_left) == (asked, 5000)


def test_the_card_whose_part_is_missing_stays_face_up(headless):
    host = headless()
    answer(host, practise(host, "make-10/missing-part", ()))
    between = [one.cards for one in host.views if one.phase is Phase.FACE_DOWN]
    assert between and all(stays and passing is None for stays, passing in between)


@pytest.mark.parametrize("penalty", Severity)
@pytest.mark.parametrize("key", [*ACTIVITIES, "make-7/any-fruit", "make-10/each-fruit"])
@pytest.mark.slow(sample_every=4)
def test_the_rules_agree_with_each_beat_and_no_card_on_the_way_calls(headless, key, penalty):
    host, game = headless(), Activity.from_key(key).game
    printed = Choices.printed(game)
    options = replace(printed.options, penalty=penalty)
    host.session.settings.choose(game, replace(printed, options=options))
    teach(host, key)
    while host.session.phase is not Phase.TUTORIAL_OVER:
        host.session.do(Command.NEXT_STEP)
    for view in host.views:
        if view.phase in (Phase.BEFORE_CARD, Phase.CARD_LIFTED):
            assert not view.reading.calls
        elif view.phase in (Phase.PROMPTED, Phase.HOLDING_BACK) and view.text:
            assert view.text.endswith("Ring!") == (view.phase is Phase.PROMPTED)
    assert (Phase.BLUNDER in host.phases) == (penalty is not Severity.NONE)


def test_a_wrong_ring_in_the_tutorial_costs_nothing(headless):
    host = headless()
    teach(host)
    host.until_phase(Phase.TRYING_BELL)
    ring(host)
    host.until_phase(Phase.HOLDING_BACK)
    before = host.views[-1].table
    ring(host, 50)
    assert host.session.phase is Phase.HOLDING_BACK  # nobody sees that fast
    ring(host)
    assert (host.views[-1].rang, host.views[-1].after) == (True, before)


def test_a_step_back_shows_the_same_cards_again_and_more_lead_to_the_start(headless):
    host = headless()
    teach(host, "extreme")

    def on_to(step):
        while (view := host.views[-1]).step != step or view.phase is not Phase.PROMPTED:
            host.session.do(Command.NEXT_STEP)
        return view

    def back(times):
        for _ in range(times):
            host.session.do(Command.REPEAT)

    before, last = on_to(3), on_to(4)
    back(1)
    assert on_to(4) == last
    back(2)
    assert on_to(3) == before
    back(6)
    assert host.session.phase is Phase.RESTING_HANDS
    assert on_to(4) == last


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.slow(sample_every=2)
def test_a_random_walk_meets_no_impossible_event_and_reaches_the_end(headless, seed):
    host, random = headless(), Random(seed)
    session = host.session
    if seed < 2:
        teach(host, "extreme")
    else:
        whole_class, alone = WholeClass() if seed == 2 else None, seed == 3
        practise(host, pupils=[ANA][: seed % 2], whole_class=whole_class, alone=alone)
    for _ in range(1500):
        match random.randrange(12):
            case 0 | 1:
                ring(host, random.choice((0, 150, 1200)))
            case 2:
                session.note(PauseReason.HIDDEN, random.random() < 0.2)
            case 3 | 4:
                host.let_pass(random.choice((300, 3000, 30_000)))
            case _:
                command = random.choices(COMMANDS, (40, 1, 1, 10))[0]
                if session.can(command):
                    session.do(command)
    assert {Phase.TUTORIAL_OVER, Phase.ROUND_OVER} & set(host.phases)
