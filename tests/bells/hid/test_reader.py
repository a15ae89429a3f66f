"""Devices other than a Buzz! set, through the real input process."""

import time

import pytest

from halli_qt.bells.messages import FilterReason, Observe, SetTunings
from halli_qt.bells.problems import Problem
from halli_qt.bells.tuning import LearnedButton, Tuning
from tests.bells.descriptors import ALL_BUTTONS, GAMEPAD, VENDOR, gamepad_report
from tests.bells.pipes import PipedDevice
from tests.bells.support import buzz_report, wait_for


@pytest.fixture
def plug(tmp_path):
    return lambda usb_id, descriptor=b"": PipedDevice(tmp_path, "more", usb_id, "More", descriptor)


@pytest.mark.slow
def test_a_button_that_is_stuck_from_the_start_never_rings(bells, plug):
    pad = plug("1234:0001", GAMEPAD)
    pad.send(gamepad_report(9))
    bells.ready(2)
    pad.send(*(gamepad_report(9, noise=n) for n in range(50)), gamepad_report(9, 3))
    assert bells.next_press().control == "button3"
    assert (bells.presses_so_far(), pad.written()) == ([], [])


@pytest.mark.slow
def test_a_timer_that_is_called_buttons_never_rings_but_a_button_beside_it_does(bells, plug):
    pad = plug("1234:0003", ALL_BUTTONS)
    bells.ready(2)
    pad.send(*(bytes([3 * n % 256, 0x91, n == 150]) for n in range(11, 200)))
    assert bells.next_press().control == "button17"
    assert bells.presses_so_far() == []


@pytest.mark.slow
def test_a_switch_pad_is_greeted_only_on_usb_and_until_it_speaks(bells, plug, tmp_path):
    wireless = PipedDevice(tmp_path, "wireless", "057e:2009", bluetooth=True)
    wired = plug("057e:2009")
    bells.ready(3)
    wait_for(lambda: wired.written()[:2] == ["80 02", "80 04"])
    wired.send(bytes([0x30, 7, 0x91, 0x08, 0, 0]))
    assert bells.next_press().control == "button2"
    count = len(wired.written())
    time.sleep(0.6)
    assert len(wired.written()) <= count + 1
    assert wireless.written() == []


def test_each_button_of_a_handset_names_the_big_one(bells, buzz):
    buzz.send(buzz_report(2, colour="blue"), buzz_report(3))
    assert [bells.next_press().main for _ in range(2)] == ["handset2-red", "handset3-red"]


@pytest.mark.slow
def test_a_big_red_button_is_asked_again_and_again_and_its_lid_does_not_ring(bells, plug):
    button = plug("1d34:000d")
    bells.ready(2)
    wait_for(lambda: len(button.written()) > 10)
    assert set(button.written()) == {"00 00 00 00 00 00 00 00 02"}
    button.send(*(bytes([state]) + bytes(7) for state in (0x15, 0x17, 0x16, 0x16, 0x14, 0x17)))
    assert bells.next_press().control == "button1"
    assert bells.presses_so_far() == []


def test_chatter_floods_neither_the_game_nor_the_bell_check(bells, buzz):
    bells.send(Observe(filtered=True))
    bells.catch_up()
    began = time.perf_counter()
    buzz.send(*[buzz_report(1), buzz_report()] * 500, buzz_report(2))
    labels = [bells.next_press().label]
    while labels[-1] != "2":
        labels.append(bells.next_press().label)
    # The limits are by the second, and a busy machine spreads the flood out.
    assert len(labels) + len(bells.filtered) < 40 * (1 + time.perf_counter() - began)
    assert {one.reason for one in bells.filtered} == {FilterReason.DOUBLE, FilterReason.CHATTER}


@pytest.mark.slow
def test_a_device_without_buttons_is_opened_only_to_be_taught_or_played(bells, plug):
    def state_is(problem):
        bells.devices_when(lambda found: [one.problem for one in found] == [None, problem])

    box = plug("1234:0002", VENDOR)
    state_is(Problem.NEEDS_TEACHING)
    bells.send(Observe(raw_of="hid:1234:0002"))
    bells.until(lambda: box.send(b"\x01\xff") or bells.raw)
    assert (bells.raw[0].data, bells.presses_so_far()) == ((1, 255), [])

    bells.send(SetTunings((Tuning("hid:1234:0002", buttons=(LearnedButton(None, 1, 4, 0),)),)))
    bells.send(Observe())
    state_is(None)
    box.send(b"\x02\xff", b"\x03\xfb")
    assert bells.next_press().label == "1"
    bells.send(SetTunings(()))
    state_is(Problem.NEEDS_TEACHING)
    assert box.written() == []


def test_a_delay_is_taken_off_the_stamps(bells, buzz):
    bells.send(SetTunings((Tuning("hid:054c:0002", delay_ms=100),)))
    bells.catch_up()
    buzz.send(buzz_report(1))
    assert bells.next_press().t_ns < time.perf_counter_ns() - 100_000_000
