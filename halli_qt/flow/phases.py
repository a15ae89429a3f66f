"""The state chart's words: where a session can be, what can happen, and what the host can ask."""

from enum import Enum, auto


class Phase(Enum):
    """`chart.py` says how they nest."""

    SESSION = auto()
    IDLE = auto()
    LISTENING = auto()

    JOINING = auto()
    GATHERING = auto()
    ABOUT_TO_START = auto()

    PICKING = auto()
    NOBODY_PICKED = auto()
    PICKED = auto()
    TIME_IS_UP = auto()

    CALLING = auto()
    DEAF = auto()
    CHANGING_HANDS = auto()
    AWAITING_PLAYERS = auto()
    ALL_READY = auto()

    BETWEEN_GAMES = auto()
    STANDINGS = auto()
    RULE_SHOWN = auto()
    SHORT_OF_PLAYERS = auto()
    PODIUM = auto()

    TUTORIAL = auto()
    TEACHING = auto()
    STEP_BEGINS = auto()
    RESTING_HANDS = auto()
    TRYING_BELL = auto()
    BELL_TRIED = auto()
    BEFORE_CARD = auto()
    CARD_LIFTED = auto()
    CARD_TURNED = auto()
    UNPROMPTED = auto()
    PROMPTED = auto()
    REWARDED = auto()
    HOLDING_BACK = auto()
    WAIT_JUDGED = auto()
    BLUNDER = auto()
    TUTORIAL_PAUSED = auto()
    TUTORIAL_OVER = auto()

    PRACTICE = auto()
    CALLING_CHILD = auto()
    DRILLING = auto()
    FACE_DOWN = auto()
    QUESTION = auto()
    ANSWER = auto()
    AWAITING_RING = auto()
    PRACTICE_PAUSED = auto()
    ROUND_OVER = auto()

    GAME = auto()
    RUNNING = auto()
    STARTING = auto()
    DEALING = auto()
    WATCHING = auto()
    FLIPPING = auto()
    LIFTING = auto()
    AWAITING_MARK = auto()
    AWAITING_PAINT = auto()
    JUDGING = auto()
    COLLECTING = auto()
    SHOWING = auto()
    WITHHOLDING = auto()
    EXPLAINING = auto()
    LAST_ROUND = auto()
    SUSPENDED = auto()
    PAUSED = auto()
    WHOSE_HAND = auto()
    COUNTDOWN = auto()
    QUARREL = auto()
    ASKING = auto()
    ASKING_TO_STOP = auto()
    ASKING_TO_LEAVE = auto()
    OVER = auto()


class Fact(Enum):
    TIME_UP = auto()  # the time that the present phase asked for
    CHANGED = auto()  # something that a guard looks at
    LEFT = auto()
    PRESSED = auto()
    JOINED = auto()
    READY = auto()  # a seated player asks for a game, and is not just hammering
    FLIP_ASKED = auto()
    RANG = auto()
    SHARED_BELL_RANG = auto()
    MARKED = auto()  # every press until the time that was asked for has been judged
    PAINTED = auto()
    CORRECTED = auto()  # a late press changed what had been shown


class Command(Enum):
    START = auto()
    WAIT = auto()
    PAUSE = auto()
    CARRY_ON = auto()
    NEXT_CARD = auto()
    NEXT_STEP = auto()  # of a lesson
    REPEAT = auto()  # a lesson's step, question or round
    QUARREL = auto()
    LET_STAND = auto()
    GIVE = auto()  # takes the seat
    VOID = auto()
    STOP = auto()
    SKIP = auto()  # to the end of a game in which only robots are left
    ASK_TO_STOP = auto()
    ASK_TO_LEAVE = auto()
    GO_BACK = auto()  # from either question
    NAME_HAND = auto()  # takes the seat
    NOBODYS_HAND = auto()
    MUTE = auto()  # takes the seat, and whether its bell is to be muted
