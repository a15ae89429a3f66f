import contextlib
import subprocess
import sys
import threading
import time

import psutil
import pytest

from halli_qt.bells.messages import AskForMark, Mark, Press, SetLamps, SetTunings
from halli_qt.bells.problems import Problem
from halli_qt.bells.tuning import Tuning
from halli_qt.processes.client import ProcessError
from halli_qt.processes.kinds import INPUT
from halli_qt.processes.wire import Decoder, encode
from tests.bells.pipes import PipedDevice, piped_input_process_command
from tests.bells.support import PATIENCE_S, Listener, buzz_report, wait_for

DARK = "00 00 00 00 00 00 00 00"
NO_MASK = SetTunings((Tuning("hid:054c:0002", bounce_ms=0),))


def test_it_starts_whatever_the_working_directory_holds(tmp_path, monkeypatch, capfd):
    for name in ("halli_qt", "json", "mido"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit(9)")
    monkeypatch.chdir(tmp_path)
    with Listener() as bells:
        bells.devices_when(lambda _: True)
        assert bells.priority.detail
    assert bells.process.returncode == 0
    assert capfd.readouterr().err == ""


def test_a_frozen_app_starts_itself(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert INPUT.command() == [sys.executable, "input-process"]


def test_a_press_is_stamped_on_the_shared_clock_and_names_its_handset(bells, buzz):
    before_ns = time.perf_counter_ns()
    buzz.send(buzz_report(3, colour="green"))
    press = bells.next_press()
    assert before_ns < press.t_ns < time.perf_counter_ns()
    assert (press.device, press.control, press.label) == ("hid:054c:0002", "handset3-green", "3")
    assert press.siblings == ("handset3-red", "handset3-yellow", "handset3-orange", "handset3-blue")


def test_one_report_has_one_stamp_and_a_held_button_rings_once(bells, buzz):
    short = b"\x7f"
    buzz.send(buzz_report(1, 4), short, buzz_report(1, 4), buzz_report(1, 2))
    presses = [bells.next_press() for _ in range(3)]
    assert [press.label for press in presses] == ["1", "4", "2"]
    assert presses[0].t_ns == presses[1].t_ns < presses[2].t_ns
    assert bells.presses_so_far() == []


def test_marks_come_unasked_and_keep_their_promise_in_a_storm(bells, buzz):
    def storm():
        for _ in range(500):
            buzz.send(buzz_report(1), buzz_report())
            bells.send(AskForMark(time.perf_counter_ns()))
            time.sleep(0.0005)

    bells.send(NO_MASK)
    bells.catch_up()
    sender = threading.Thread(target=storm)
    sender.start()
    stamps = [bells.next_press().t_ns for _ in range(500)]
    sender.join()
    assert stamps == sorted(set(stamps))
    later_ns = time.perf_counter_ns() + 200_000_000
    bells.until(lambda: bells.marked_ns > later_ns)


@pytest.mark.slow
def test_marks_stop_while_reading_hangs(bells, buzz):
    free = buzz.hang_reading(buzz_report(2))
    with pytest.raises(ProcessError, match="does not answer"):
        while True:
            bells.take(timeout_s=0.7)
    free()
    assert bells.next_press().label == "2"
    bells.catch_up()


def test_an_app_that_reads_nothing_delays_no_stamp(tmp_path, buzz):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen(piped_input_process_command(tmp_path), **pipes) as process:
        process.stdin.write(encode(NO_MASK))
        wait_for(buzz.written)
        # These presses fill the pipe to the app several times over. Ignored reports then
        # fill the device's pipe twice, which gets no further unless the reader keeps up.
        for _ in range(400):
            buzz.send(buzz_report(1, 2, 3, 4), buzz_report())
        for _ in range(600):
            buzz.send(buzz_report() + bytes(250))
        thawed_ns = time.perf_counter_ns()
        decoder, presses = Decoder(), []
        while len(presses) < 1600:
            reports = decoder.feed(process.stdout.read(65536))
            presses += [report for report in reports if isinstance(report, Press)]
    assert max(press.t_ns for press in presses) < thawed_ns


@pytest.mark.slow
def test_lamps_are_set_restored_after_a_replug_and_put_out_at_the_end(bells, buzz):
    lit = "00 00 00 ff 00 ff 00 00"
    assert wait_for(buzz.written)[0] == DARK
    own = [("hid:054c:0002", "handset2-red"), ("hid:054c:0002", "handset4-blue")]
    bells.send(SetLamps((*own, ("another", "handset1-red"))))
    wait_for(lambda: buzz.written()[-1] == lit)
    buzz.unplug()
    bells.ready(0)
    count = len(buzz.written())
    buzz.plug()
    wait_for(lambda: buzz.written()[count:][-1:] == [lit])
    bells.process.stdin.close()
    assert bells.process.wait(PATIENCE_S) == 0
    assert buzz.written()[-1] == DARK


def test_a_press_just_before_unplugging_still_counts(bells, buzz):
    buzz.send(buzz_report(1))
    buzz.unplug()
    assert bells.next_press().label == "1"
    bells.ready(0)


def test_an_unknown_device_is_listed_but_not_written_to(bells, tmp_path):
    unknown = PipedDevice(tmp_path, "gauge", "1234:5678", title="")
    _, device = bells.devices_when(lambda devices: len(devices) == 2)
    assert (device.name, device.problem) == ("USB device 1234:5678", Problem.NEEDS_TEACHING)
    assert unknown.written() == []
    unknown.unplug()


def test_ctrl_c_is_ignored():
    # Raised from within, since Windows can send it only to a whole console.
    script = (
        "import signal\n"
        "from halli_qt.bells.process import main\n"
        "main(lambda wake: signal.raise_signal(signal.SIGINT) or [])"
    )
    with Listener([sys.executable, "-c", script]) as bells:
        assert bells.ready(0) == ()
    assert bells.process.returncode == 0


def test_bad_commands_are_ignored(bells, buzz):
    bells.process.stdin.write(b'nonsense\n["AskForMark", {}]\n')
    bells.send(Mark(1))
    buzz.unplug()
    bells.ready(0)
    assert bells.process.poll() is None


@pytest.mark.slow
def test_a_driver_that_fails_ends_the_process_and_says_why(tmp_path, buzz):
    with Listener(piped_input_process_command(tmp_path)) as bells:
        bells.ready(1)
        (tmp_path / "broken.json").write_text("{")
        with pytest.raises(ProcessError, match="status 1") as raised:
            bells.ready(2)
    (stack,) = raised.value.__notes__
    assert "JSONDecodeError" in stack
    assert "chatter" not in stack


def test_a_driver_that_crashes_leaves_its_stack_for_the_log():
    script = (
        "import os\n"
        "from halli_qt.bells.process import main\n"
        "def the_culprit(wake): os.abort()\n"
        "main(the_culprit)"
    )
    with Listener([sys.executable, "-c", script]) as bells:
        assert bells.process.wait(PATIENCE_S) != 0
    assert b"the_culprit" in bells.stack


def test_it_ends_when_the_app_is_killed():
    script = (
        "from halli_qt.processes.client import ProcessClient\n"
        "from halli_qt.processes.kinds import INPUT\n"
        "client = ProcessClient(INPUT)\n"
        "client.receive(60)\n"
        "print(client.process.pid, flush=True)\n"
        "input()"
    )
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as app:
        child = psutil.Process(int(app.stdout.readline()))
        app.kill()
    with contextlib.suppress(psutil.NoSuchProcess):
        wait_for(lambda: child.status() == psutil.STATUS_ZOMBIE)
