from random import Random

import pytest

from halli_qt.bells.messages import Raw
from halli_qt.bells.midi.drums import DrumMap
from halli_qt.bells.teaching.kit import KitLesson, Measurement
from halli_qt.bells.teaching.presses import ButtonLesson, PadLesson
from halli_qt.bells.tuning import LearnedButton, LearnedPad, Tuning

MS = 1_000_000
REST_MS = 2000
TWICE = (range(3000, 3200), range(4000, 4150))


def fed(lesson, messages, report_id=None):
    for ms, data in messages:
        lesson.feed(Raw(ms * MS, "device", tuple(data), report_id))
    return lesson


def button_from(messages, now_ms=6000, report_id=None):
    return fed(ButtonLesson(REST_MS * MS), messages, report_id).result(now_ms * MS)


def streamed(report, presses=TWICE):
    return [(ms, report(ms, any(ms in one for one in presses))) for ms in range(0, 6000, 10)]


def test_an_active_low_bit_is_found_beside_a_counter_and_a_sensor():
    noise = Random(0).randrange
    messages = streamed(lambda ms, down: [5, ms // 10 % 256, 0xF3 if down else 0xF7, noise(256)])
    assert button_from(messages, report_id=5) == LearnedButton(5, 2, mask=4, value=0)


@pytest.mark.parametrize(("rest", "down", "value"), [(0, 0xFF, 0xFF), (1, 0, 0), (1, 2, 2)])
def test_a_device_that_is_silent_at_rest(rest, down, value):
    messages = [(3000, [down]), (3001, [rest]), (4000, [down]), (4900, [rest])]
    assert button_from(messages) == LearnedButton(None, 0, rest ^ down, value)
    assert button_from(messages[:3]) is None
    assert button_from(messages, now_ms=5000) is None


def test_one_press_that_bounces_is_not_two():
    messages = [(0, [0]), (3000, [1]), (3005, [0]), (3010, [1]), (3200, [0])]
    lesson = fed(ButtonLesson(REST_MS * MS), messages)
    assert (lesson.presses, lesson.result(9000 * MS)) == (1, None)


def test_a_sensors_high_byte_is_not_a_button():
    def report(ms, tilted):
        return ((515 if tilted else 505) + ms % 3).to_bytes(2, "big")

    assert button_from(streamed(report)) is None


def test_a_byte_that_moves_at_rest_is_not_a_button():
    assert button_from(streamed(lambda _, down: [down], (range(500, 600), *TWICE))) is None


def pad_from(messages, now_ms=9000):
    return fed(PadLesson(REST_MS * MS), messages).result(now_ms * MS)


def twice(*press):
    return [(ms + 100 * n, data) for ms in (3000, 4000) for n, data in enumerate(press)]


@pytest.mark.parametrize(
    ("messages", "control", "every_message"),
    [
        (twice([0xB0, 20, 127], [0xB0, 20, 0]), "channel1-cc20", False),
        (twice([0xB0, 20, 127]), "channel1-cc20", True),
        ([(3000, [0xB0, 20, 0]), (4000, [0xB0, 20, 127])], "channel1-cc20", True),
        (twice([0xB1, 0, 0], [0xB1, 32, 1], [0xC1, 5]), "channel2-program5", True),
        ([(3000, [0x99, 40, 90]), (4000, [0x89, 40, 64])], "channel10-note40", True),
        (twice([0xB9, 4, 90], [0x99, 42, 90], [0xFE], [0x99, 42, 0]), "channel10-note42", False),
    ],
)
def test_what_a_pad_sends_is_learned(messages, control, every_message):
    assert pad_from(messages) == LearnedPad(control, every_message)


def test_a_pedal_and_a_single_press_teach_nothing():
    assert pad_from([(3000 + 80 * n, [0xB9, 4, 10 * n]) for n in range(12)]) is None
    assert pad_from([(3000, [0xB0, 20, 127]), (3100, [0xB0, 20, 0])]) is None


def strikes(*each):
    """Each strike is a list of (milliseconds into it, note, velocity)."""
    messages = [(500 * n + ms, [0x99, *hit]) for n, one in enumerate(each) for ms, *hit in one]
    return fed(KitLesson(DrumMap("TD-17")), messages)


def test_a_kits_worst_crosstalk_and_double_trigger_set_its_thresholds():
    lesson = strikes(
        [(0, 38, 100), (1, 40, 95), (12, 48, 55)],
        [(0, 43, 90), (20, 40, 120), (42, 45, 30)],  # the first is too early to be shaking
        [(0, 38, 110), (90, 38, 40)],
        [(0, 48, 100)],
        [(0, 45, 30)],
    )
    assert (lesson.hard_hits(), lesson.last_was_soft) == ({"38": 3, "48": 1}, True)
    assert lesson.measurement() == Measurement(55, 22, 90)
    tuned = lesson.measurement().applied_to(Tuning(delay_ms=7))
    assert tuned == Tuning(delay_ms=7, crosstalk_percent=65, crosstalk_ms=27, mask_ms=120)


def test_a_clean_kit_gets_gentle_filters_and_a_hopeless_one_is_called_so():
    assert strikes([(0, 38, 100)]).measurement().applied_to(Tuning()).crosstalk_percent == 20
    hopeless = strikes([(0, 38, 100), (3, 48, 99)]).measurement()
    assert hopeless.is_hopeless
    assert hopeless.applied_to(Tuning()).crosstalk_percent == 90
