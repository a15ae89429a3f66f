import json
import socket
import subprocess
import sys
import threading
import time

import pytest

from halli_qt.bells.tuning import LearnedButton, Tuning
from halli_qt.commands import BadInputError
from halli_qt.commands.bells import run
from halli_qt.storage.bell_settings import save_tuning
from halli_qt.storage.folder import DataFolder
from halli_qt.storage.settings import Settings
from tests.bells.phones.scripted import ANY_PORT, LOOPBACK, ScriptedPhone
from tests.bells.pipes import PipedDevice, piped_input_process_command
from tests.bells.support import buzz_report, wait_for

START = "halli_qt.processes.kinds.ProcessKind.command"


@pytest.fixture
def plug(tmp_path, monkeypatch):
    if sys.platform == "win32":
        pytest.skip("named pipes stand in for the devices")
    monkeypatch.setattr(START, lambda _: piped_input_process_command(tmp_path))
    return lambda *details, **more: PipedDevice(tmp_path, *details, **more)


def test_the_real_drivers_give_one_line_and_no_chatter(capfd):
    assert run(None, as_json=True) == 0
    output, errors = capfd.readouterr()
    (line,) = output.splitlines()
    assert json.loads(line).keys() == {"devices", "problems"}
    assert errors == ""


@pytest.mark.slow
def test_each_device_is_listed_with_its_state(plug, capfd):
    plug()
    plug("gauge", "1234:5678", "Gauge\x1b[2J")
    assert run(None, as_json=True) == 0
    listed = json.loads(capfd.readouterr().out)
    assert [(each["kind"], each["name"], each["state"]) for each in listed["devices"]] == [
        ("hid", "Piped Buzz", "ready"),
        ("hid", "Gauge\x1b[2J", "no-buttons"),
    ]
    assert listed["problems"] == []

    assert run(None, as_json=False) == 0
    ready, no_buttons = capfd.readouterr().out.splitlines()
    assert ready == "HID   Piped Buzz: ready"
    assert no_buttons.startswith("HID   Gauge [2J: This device declares no button.")


def test_having_no_devices_is_fine(plug, capfd):
    assert run(None, as_json=False) == 0
    assert "No buzzers or drum pads found" in capfd.readouterr().out
    assert run(0, as_json=True) == 0
    assert capfd.readouterr() == ("", "")


@pytest.mark.slow
def test_watch_prints_connections_and_presses(plug, capfd):
    buzz = plug()

    def play():
        wait_for(buzz.written)
        buzz.send(buzz_report(2), buzz_report())
        time.sleep(0.3)
        buzz.send(buzz_report(2))
        buzz.unplug()

    player = threading.Thread(target=play)
    player.start()
    start_ms = time.perf_counter() * 1000
    assert run(4, as_json=True) == 0
    player.join()
    connected, *presses, disconnected = map(json.loads, capfd.readouterr().out.splitlines())
    assert connected == {"connected": "Piped Buzz"}
    assert disconnected == {"disconnected": "Piped Buzz"}
    assert start_ms < presses[0].pop("t") < presses[1].pop("t") < start_ms + 4000
    assert presses == [{"kind": "hid", "device": "Piped Buzz", "control": "handset2-red"}] * 2


def test_an_input_process_that_dies_gives_one_message(monkeypatch, capfd):
    monkeypatch.setattr(START, lambda _: [sys.executable, "-c", "raise SystemExit(3)"])
    assert run(None, as_json=True) == 1
    assert capfd.readouterr() == ("", "halli-qt bells: the input process ended with status 3\n")


def test_a_taught_device_is_ready(plug, capfd):
    plug("box", "1234:5678", "Quiz Box")
    assert run(None, as_json=True) == 0
    (problem,) = json.loads(capfd.readouterr().out)["problems"]
    assert problem.startswith("Quiz Box: This device does not say where its button is.")

    taught = Tuning("hid:1234:5678", buttons=(LearnedButton(None, 0, 1, 1),))
    save_tuning(Settings(DataFolder(pytest.fail)), taught)
    assert run(None, as_json=False) == 0
    assert capfd.readouterr().out == "HID   Quiz Box: ready\n"


def test_phones_get_a_link_first_and_then_ring_like_any_bell(home):
    command = [sys.executable, "-m", "halli_qt", "bells", "--watch", "60", "--json"]
    with subprocess.Popen([*command, "--phones", ANY_PORT], stdout=subprocess.PIPE) as watch:
        try:
            lines = map(json.loads, watch.stdout)
            with ScriptedPhone(next(lines)["phones"]) as phone:
                assert {"connected": "Phone 1"} in lines
                wait_for(lambda: phone.pongs > 3)
                touched_ms = phone.touch() / 1e6
                press = next(line for line in lines if "t" in line)
            assert {"disconnected": "Phone 1"} in lines
        finally:
            watch.kill()
    assert press.pop("t") == pytest.approx(touched_ms, abs=press.pop("doubt_ms") + 0.1)
    assert press == {"kind": "phone", "device": "Phone 1", "control": "bell"}


def test_phones_that_cannot_be_served_are_bad_input(plug):
    with socket.create_server((LOOPBACK, 0)) as other:
        for watch, where, cause in (
            (None, ANY_PORT, "needs --watch"),
            (1, "kitchen", "'kitchen' is not an IPv4 address"),
            (1, f"{LOOPBACK}:{other.getsockname()[1]}", "another program has that port"),
        ):
            with pytest.raises(BadInputError, match=cause):
                run(watch, True, where)
