"""The tutorial's and practice's part of the state chart."""

from halli_qt.flow import durations
from halli_qt.flow.lessons.practice import PracticeStep as Drill
from halli_qt.flow.lessons.tutorial import FLIP_MS, HANDS_MS, LOOK_MS
from halli_qt.flow.lessons.tutorial import TutorialStep as Tutor
from halli_qt.flow.machine import State
from halli_qt.flow.machine import Transition as T
from halli_qt.flow.phases import Command, Fact
from halli_qt.flow.phases import Phase as P

_TEACHING = (
    State(P.STEP_BEGINS, Tutor.begin_step),
    State(P.RESTING_HANDS, lambda _: HANDS_MS),
    State(P.TRYING_BELL),
    State(P.BELL_TRIED, lambda _: durations.CUE),
    State(P.BEFORE_CARD, lambda _: FLIP_MS),
    State(P.CARD_LIFTED, lambda _: durations.LIFT),
    State(P.CARD_TURNED),
    State(P.UNPROMPTED, lambda _: LOOK_MS),
    State(P.PROMPTED),
    State(P.REWARDED, Tutor.reward),
    State(P.HOLDING_BACK, lambda _: LOOK_MS),
    State(P.WAIT_JUDGED, Tutor.judge_wait),
    State(P.BLUNDER, Tutor.blunder),
)
_DRILLING = (
    State(P.FACE_DOWN, Drill.turn_cards_down),
    State(P.QUESTION, Drill.ask),
    State(P.ANSWER, Drill.show_answer),
    State(P.AWAITING_RING, Drill.wait_for_ring),
)
STATES = (
    State(
        P.TUTORIAL,
        inside=(
            State(P.TEACHING, inside=_TEACHING),
            State(P.TUTORIAL_PAUSED),
            State(P.TUTORIAL_OVER),
        ),
    ),
    State(
        P.PRACTICE,
        inside=(
            State(P.CALLING_CHILD, Drill.call_child),
            State(P.DRILLING, inside=_DRILLING),
            State(P.PRACTICE_PAUSED),
            State(P.ROUND_OVER, Drill.show_result),
        ),
    ),
)

TRANSITIONS = (
    *(T(P.IDLE, phase, phase) for phase in (P.TUTORIAL, P.PRACTICE)),
    *(T(p, f) for p in (P.TUTORIAL, P.PRACTICE) for f in (Fact.PRESSED, Fact.RANG)),
    # The tutorial
    T(P.STEP_BEGINS, None, P.RESTING_HANDS, Tutor.is_at_hands),
    T(P.STEP_BEGINS, None, P.TRYING_BELL, Tutor.is_at_bell),
    T(P.STEP_BEGINS, None, P.BEFORE_CARD, Tutor.has_cards_to_flip),
    T(P.STEP_BEGINS, None, P.TUTORIAL_OVER),
    *(T(P.TRYING_BELL, fact, P.BELL_TRIED) for fact in (Fact.RANG, Fact.TIME_UP)),
    T(P.BEFORE_CARD, Fact.TIME_UP, P.CARD_LIFTED),
    T(P.CARD_LIFTED, Fact.TIME_UP, P.CARD_TURNED, action=Tutor.turn_card),
    T(P.CARD_TURNED, None, P.BEFORE_CARD, Tutor.has_cards_to_flip),
    T(P.CARD_TURNED, None, P.HOLDING_BACK, Tutor.must_wait),
    T(P.CARD_TURNED, None, P.PROMPTED, Tutor.is_prompted),
    T(P.CARD_TURNED, None, P.UNPROMPTED),
    T(P.UNPROMPTED, Fact.RANG, P.REWARDED),
    T(P.UNPROMPTED, Fact.TIME_UP, P.PROMPTED),
    *(T(P.PROMPTED, fact, P.REWARDED) for fact in (Fact.RANG, Fact.TIME_UP)),
    T(P.HOLDING_BACK, Fact.RANG, P.WAIT_JUDGED, action=Tutor.note_ring),
    T(P.HOLDING_BACK, Fact.TIME_UP, P.WAIT_JUDGED),
    T(P.WAIT_JUDGED, Fact.TIME_UP, P.BLUNDER, Tutor.has_blunder),
    T(P.TEACHING, Fact.TIME_UP, P.STEP_BEGINS, action=Tutor.advance),
    T(P.TEACHING, Fact.PRESSED, action=Tutor.hear),
    T(P.TEACHING, Command.NEXT_STEP, action=Tutor.hurry),
    T(P.TEACHING, Command.PAUSE, action=Tutor.pause),
    T(P.TEACHING, None, P.TUTORIAL_PAUSED, Tutor.must_pause),
    T(P.TUTORIAL_PAUSED, Command.CARRY_ON, action=Tutor.carry_on),
    T(P.TUTORIAL_PAUSED, None, P.TEACHING, Tutor.may_go_on),
    T(P.TUTORIAL_OVER, Command.REPEAT, P.TEACHING, action=Tutor.start_again),
    T(P.TUTORIAL, Command.REPEAT, P.TEACHING, action=Tutor.step_back),
    # Practice
    T(P.CALLING_CHILD, None, P.DRILLING, Drill.needs_no_call),
    *(T(P.CALLING_CHILD, way, P.DRILLING) for way in (Fact.RANG, Command.NEXT_STEP)),
    T(P.CALLING_CHILD, Fact.TIME_UP, action=Drill.end),
    T(P.FACE_DOWN, None, P.ROUND_OVER, Drill.is_finished),
    *(T(P.FACE_DOWN, way, P.QUESTION) for way in (Fact.TIME_UP, Command.NEXT_STEP)),
    *(T(P.QUESTION, fact, P.ANSWER, action=Drill.reveal) for fact in (Fact.RANG, Fact.TIME_UP)),
    T(P.QUESTION, Command.NEXT_STEP, P.ANSWER, action=Drill.reveal_by_hand),
    T(P.ANSWER, None, P.AWAITING_RING, Drill.needs_a_ring),
    T(P.ANSWER, Fact.TIME_UP, P.FACE_DOWN, action=Drill.note),
    T(P.ANSWER, Command.REPEAT, P.FACE_DOWN, Drill.teacher_judges, Drill.bring_back),
    T(P.AWAITING_RING, Fact.RANG, P.ANSWER),
    T(P.AWAITING_RING, Fact.TIME_UP, P.CALLING_CHILD, action=Drill.forget_silence),
    T(P.DRILLING, Command.NEXT_STEP, P.FACE_DOWN, action=Drill.note_by_hand),
    *(T(p, Fact.PRESSED, action=Drill.hear) for p in (P.CALLING_CHILD, P.DRILLING, P.ROUND_OVER)),
    T(P.DRILLING, Command.PAUSE, action=Drill.pause),
    T(P.DRILLING, None, P.PRACTICE_PAUSED, Drill.must_pause),
    T(P.PRACTICE_PAUSED, Command.CARRY_ON, action=Drill.carry_on),
    T(P.PRACTICE_PAUSED, None, P.QUESTION, Drill.may_go_on_asking),
    T(P.PRACTICE_PAUSED, None, P.ANSWER, Drill.may_go_on_answering),
    T(P.PRACTICE_PAUSED, None, P.DRILLING, Drill.may_go_on),
    T(P.ROUND_OVER, Command.REPEAT, P.DRILLING, action=Drill.start_another_round),
    *(T(P.ROUND_OVER, fact, None, Drill.is_alone, Drill.end) for fact in (Fact.RANG, Fact.TIME_UP)),
)
