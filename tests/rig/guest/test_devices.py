"""The real input process, hidapi and rtmidi, against virtual USB devices."""

import importlib.util
import itertools
import os
import signal
import time
from pathlib import Path

import pytest

from halli_qt.bells.messages import Observe, SetLamps, SetPlaying, SetTunings
from halli_qt.bells.problems import Problem
from halli_qt.bells.teaching.presses import ButtonLesson
from halli_qt.bells.tuning import LearnedPad, Tuning
from tests.bells.descriptors import (
    BIG_RED_BUTTON,
    GAMEPAD,
    KEYBOARD,
    MOUSE,
    PEDALS,
    TWO_PLAYERS,
    VENDOR,
    gamepad_report,
)
from tests.bells.support import COLOURS, wait_for
from tests.rig.devices import BluetoothDevice, Buzz, DrumKit, HidGadget, plug_together

REPLUGS = int(os.environ.get("HALLI_QT_REPLUGS", 12))


def test_the_input_thread_really_runs_at_real_time_priority(bells):
    assert (bells.priority.granted, bells.priority.detail) == (True, "SCHED_FIFO 10")
    threads = [int(task.name) for task in Path(f"/proc/{bells.process.pid}/task").iterdir()]
    urgent = [one for one in threads if os.sched_getparam(one).sched_priority == 10]
    wait_for(lambda: {core for one in urgent for core in os.sched_getaffinity(one)} == {0})


def test_every_button_of_a_wired_set_rings_once(bells, buzz):
    (device,) = bells.ready(1)
    assert (device.id, device.name) == ("hid:054c:0002", "Buzz Controller")
    for handset in (1, 2, 3, 4):
        for colour in COLOURS:
            buzz.press(handset, colour=colour)
            press = bells.next_press()
            assert (press.control, press.label) == (f"handset{handset}-{colour}", str(handset))
    time.sleep(0.1)  # or the fourth red button would still be masked
    buzz.press(2, 4)
    first, second = bells.next_press(), bells.next_press()
    assert (first.label, second.label, first.t_ns) == ("2", "4", second.t_ns)
    assert bells.presses_so_far() == []


def test_a_wireless_dongle_is_woken_and_its_lamps_are_sent_again_and_again(bells, plug):
    dongle = plug(Buzz(wireless=True))
    (device,) = bells.ready(1)
    wait_for(lambda: dongle.lamps() == set())
    bells.send(SetLamps(((device.id, "handset2-red"), (device.id, "handset3-blue"))))
    for _ in range(2):
        wait_for(lambda: dongle.lamps() == {2, 3})
    bells.send(SetLamps(()))
    wait_for(lambda: dongle.lamps() == set())
    dongle.press(1)
    assert bells.next_press().control == "handset1-red"


def test_twins_are_told_apart_and_one_that_is_replugged_keeps_its_id(bells, plug):
    def id_of(buzz):
        bells.ready(2)
        buzz.press(1)
        return bells.next_press().device

    first, second = plug(Buzz()), plug(Buzz())
    ids = [id_of(first), id_of(second)]
    assert ids[0] != ids[1]
    second.unplug()
    assert [device.id for device in bells.ready(1)] == ids[:1]
    second.plug()
    assert [id_of(first), id_of(second)] == ids


def test_generic_devices_ring_with_no_set_up_and_are_never_written_to(bells, plug):
    pad, board, pedals = (
        plug(HidGadget(descriptor, product=0x200 + number))
        for number, descriptor in enumerate((GAMEPAD, TWO_PLAYERS, PEDALS))
    )
    devices = bells.ready(3)
    assert sorted(len(device.controls) for device in devices) == [3, 12, 12]
    assert len({device.name for device in devices}) == 3
    for noise in range(20):
        pad.send(*gamepad_report(noise=noise * 13))
    for device, reports, control in (
        (pad, [gamepad_report(12, noise=5), gamepad_report()], "button12"),
        (board, [b"\x01\x80\xc0", b"\x09\xff\xff", b"\x02", b"\x01\x00\xc2"], "report1-button2"),
        (board, [b"\x02\x80\x02", b"\x01\xff\x02"], "report2-button2"),
        (pedals, [b"\x04\xff", b"\x00\x00"], "button3"),
    ):
        for report in reports:
            device.send(*report)
        assert bells.next_press().control == control
    assert bells.presses_so_far() == []
    assert [device.written() for device in (pad, board, pedals)] == [None] * 3


def test_a_bluetooth_gamepad_that_also_lists_a_keyboard_rings(bells, plug):
    keyboard = KEYBOARD.replace(b"\xa1\x01", b"\xa1\x01\x85\x07")
    pad = plug(BluetoothDevice(TWO_PLAYERS + keyboard))
    (device,) = bells.ready(1)
    assert device.bluetooth
    for report in ((7, 1), (7, 0), (1, 0x80, 4), (1, 0x80, 0)):
        pad.send(*report)
    assert bells.next_press().control == "report1-button3"
    assert bells.presses_so_far() == []


def test_a_big_red_button_answers_when_it_is_asked(bells, plug):
    button = plug(HidGadget(BIG_RED_BUTTON, 0x1D34, 0x000D))
    bells.ready(1)
    for state in (0x15, 0x17, 0x16, 0x16, 0x17):  # the lid opens, then one press
        assert wait_for(button.written) == bytes([0, 0, 0, 0, 0, 0, 0, 2])
        button.send(state, 0, 0, 0, 0, 0, 0, 3)
    assert bells.next_press().control == "button1"
    assert bells.presses_so_far() == []


def test_keyboards_and_mice_are_left_alone_and_an_unknown_device_is_taught(bells, plug):
    plug(HidGadget(KEYBOARD, product=0x201))
    plug(HidGadget(MOUSE, product=0x202))
    box = plug(HidGadget(VENDOR, title="Box"))
    (device,) = bells.devices_when(lambda devices: "Box" in [each.name for each in devices])
    assert device.problem == Problem.NEEDS_TEACHING
    ticks = itertools.count()

    def report(down):
        box.send(next(ticks) % 256, 0xEF if down else 0xFF, 0, 0)
        time.sleep(0.25)

    bells.send(Observe(raw_of=device.id))
    bells.until(lambda: report(False) or bells.catch_up() or len(bells.raw) > 1)
    lesson = ButtonLesson(rest_until_ns=time.perf_counter_ns())
    for down in (True, False, True, False):
        report(down)
    bells.catch_up()
    for raw in bells.raw:
        lesson.feed(raw)
    learned = bells.until(lambda: lesson.result(time.perf_counter_ns()))
    bells.send(SetTunings((Tuning(device.id, buttons=(learned,)),)))
    bells.send(Observe())
    bells.ready(1)
    for down in (False, True, False):
        report(down)
    assert [press.label for press in bells.presses_so_far()] == ["1"]
    assert box.written() is None


def test_cc_program_change_and_toggle_pads_ring_once_they_are_learned(bells, kit):
    (device,) = bells.ready(1)

    def play():
        for message in ([0xB0, 20, 127, 0xB0, 20, 0], [0xC0, 5], [0x90, 60, 99], [0x80, 60, 0]):
            kit.send(*message)
            time.sleep(0.25)
        return [press.label for press in bells.presses_so_far()]

    assert play() == ["60"]
    pads = {"channel1-cc20": False, "channel1-program5": True, "channel1-note60": True}
    bells.send(SetTunings((Tuning(device.id, pads=tuple(map(LearnedPad, pads, pads.values()))),)))
    bells.catch_up()
    assert play() == ["CC20", "PC5", "60", "60"]


def test_only_real_hits_on_a_kit_ring(bells, kit):
    (device,) = bells.ready(1)
    assert device.id == "midi:Test Kit MIDI 1"
    kit.send(0xB9, 4, 90, 0xA9, 49, 127, 0xF8, 0xFE)  # pedal, choke, clock, active sensing
    kit.send(0x99, 41, 0, 0x99, 43, 10)  # a release, and a hit no harder than the floor
    kit.send(0x99, 48, 20, 0x99, 38, 110, 0x99, 38, 70, 0x99, 45, 30)  # crosstalk, double trigger
    time.sleep(0.3)
    kit.hit(48, 20)
    hits = [bells.next_press(), bells.next_press()]
    assert [(hit.control, hit.velocity) for hit in hits] == [
        ("channel10-note38", 110),
        ("channel10-note48", 20),
    ]
    assert bells.presses_so_far() == []


def test_hits_keep_their_gap_however_late_they_are_polled(bells, kit):
    bells.ready(1)
    bells.process.send_signal(signal.SIGSTOP)
    for note in (38, 42):
        kit.hit(note)
        time.sleep(0.3)
    bells.process.send_signal(signal.SIGCONT)
    first, second = bells.next_press(), bells.next_press()
    assert second.t_ns - first.t_ns > 150_000_000


def test_a_kit_rings_on_after_more_messages_than_alsa_keeps(bells, kit):
    bells.ready(1)
    bells.process.send_signal(signal.SIGSTOP)
    for _ in range(20):
        kit.send(*[0xF8] * 20)
        time.sleep(0.02)
    bells.process.send_signal(signal.SIGCONT)
    bells.catch_up()
    kit.hit(42)
    assert bells.next_press().label == "42"


def test_hits_from_before_a_port_was_open_do_not_ring(bells, plug):
    bells.process.send_signal(signal.SIGSTOP)
    kit = plug(DrumKit())
    kit.hit(40)
    bells.process.send_signal(signal.SIGCONT)
    bells.ready(1)
    kit.hit(42)
    assert bells.next_press().label == "42"


def test_a_replug_that_no_scan_saw_is_noticed(bells, buzz, kit):
    before = set(bells.ready(2))
    bells.process.send_signal(signal.SIGSTOP)
    for gadget in (buzz, kit):
        gadget.unplug()
        gadget.plug()
    bells.process.send_signal(signal.SIGCONT)
    wait_for(lambda: bells.has_left("hid"))
    if importlib.util.find_spec("rtmidi"):  # supriya-midi reconnects by itself
        wait_for(lambda: bells.has_left("midi"))
    assert set(bells.ready(2)) == before
    buzz.press(3)
    assert bells.next_press().control == "handset3-red"
    kit.hit(38)
    assert bells.next_press().control == "channel10-note38"


def test_a_busy_port_is_named_and_opened_once_it_is_free(bells, plug):
    bells.process.send_signal(signal.SIGSTOP)
    kit = plug(DrumKit())
    other_program = os.open(kit.node, os.O_RDONLY)
    bells.process.send_signal(signal.SIGCONT)
    bells.devices_when(lambda devices: [each.problem for each in devices] == [Problem.PORT_BUSY])
    os.close(other_program)
    bells.ready(1)
    kit.hit()
    assert bells.next_press().label == "38"


@pytest.mark.timeout(400)
def test_replugs_leak_nothing_and_hang_nothing(bells, plug):
    def held():
        folder = Path(f"/proc/{bells.process.pid}")
        clients = Path("/proc/asound/seq/clients").read_text().count('"halli-qt')
        return len(list(folder.glob("fd/*"))), len(list(folder.glob("task/*"))), clients

    time.sleep(0.5)  # the last test's devices are closed just after they are reported gone
    before = held()
    buzz, pad = plug(Buzz()), plug(HidGadget(GAMEPAD))
    kits = plug(DrumKit("Left")), plug(DrumKit("Right"))
    gadgets, devices = (buzz, pad, *kits), set(bells.ready(4))
    assert held() > before
    for _ in range(REPLUGS // len(gadgets)):
        for kit in kits:
            kit.send(*[0xF8] * 20)  # closing a port while messages flow is what can hang
        for gadget in gadgets:
            gadget.unplug()
        bells.ready(0)
        plug_together(gadgets)
        assert set(bells.ready(4)) == devices
        buzz.press(1)
        pad.send(*gamepad_report(1))
        for kit in kits:
            kit.hit()
        assert {bells.next_press().device for _ in gadgets} == {device.id for device in devices}
    for gadget in gadgets:
        gadget.unplug()
    wait_for(lambda: all(now <= then for now, then in zip(held(), before, strict=True)))


def test_the_earlier_of_a_buzzer_and_a_pad_gets_the_earlier_stamp(bells, buzz, kit):
    bells.send(SetPlaying(True))
    bells.ready(2)
    ring = {"hid": lambda: buzz.press(1), "midi": lambda: kit.hit(38, 30)}
    for order in (["hid", "midi"], ["midi", "hid"]):
        for kind in order:
            ring[kind]()
            time.sleep(0.2)  # the guest is too slow for a close race
        presses = sorted([bells.next_press(), bells.next_press()], key=lambda press: press.t_ns)
        assert [press.kind for press in presses] == order
