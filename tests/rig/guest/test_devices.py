"""The real input process, hidapi and rtmidi, against virtual USB devices."""

import os
import signal
import time
from pathlib import Path

from halli_qt.bells.messages import SetLamps, SetPlaying
from halli_qt.bells.problems import Problem
from tests.bells.support import COLOURS, wait_for
from tests.rig.devices import Buzz, DrumKit, HidGadget

ONE_BYTE_IN_AND_OUT = "a101 1500 26ff00 7508 9501 0901 8102 0902 9102 c0"


def test_the_input_thread_really_runs_at_real_time_priority(bells):
    assert (bells.priority.granted, bells.priority.detail) == (True, "SCHED_FIFO 10")


def test_every_button_of_a_wired_set_rings_once(bells, buzz):
    (device,) = bells.ready(1)
    assert (device.id, device.name) == ("hid:054c:0002", "Buzz Controller")
    for handset in (1, 2, 3, 4):
        for colour in COLOURS:
            buzz.press(handset, colour=colour)
            press = bells.next_press()
            assert (press.control, press.label) == (f"handset{handset}-{colour}", str(handset))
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


def test_an_unknown_device_is_left_alone_and_a_keyboard_is_not_listed(bells, plug):
    plug(HidGadget(bytes.fromhex("0501 0906" + ONE_BYTE_IN_AND_OUT), title="Keyboard"))
    unknown = plug(HidGadget(bytes.fromhex("0600ff 0901" + ONE_BYTE_IN_AND_OUT), title="Gauge"))
    (device,) = bells.devices_when(lambda devices: "Gauge" in [each.name for each in devices])
    assert device.problem == Problem.NO_BUTTONS
    assert unknown.written(timeout_s=0.5) is None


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
    for kind in ("hid", "midi"):
        wait_for(lambda kind=kind: bells.has_left(kind))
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


def test_unplugging_leaks_no_file_thread_or_alsa_client(bells, plug):
    def held():
        folder = Path(f"/proc/{bells.process.pid}")
        clients = Path("/proc/asound/seq/clients").read_text().count('"halli-qt')
        return len(list(folder.glob("fd/*"))), len(list(folder.glob("task/*"))), clients

    time.sleep(0.5)  # the last test's devices are closed just after they are reported gone
    before = held()
    gadgets = plug(Buzz()), plug(DrumKit())
    bells.ready(2)
    assert held() > before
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
