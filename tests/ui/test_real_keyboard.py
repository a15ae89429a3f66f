"""The installed command on a real X server, with key presses from outside."""

import os
import shutil
import subprocess
import sys
import time

import pytest

from halli_qt.rules.events import Act
from halli_qt.storage.record_error import RecordError
from halli_qt.storage.record_reader import read_record

TOOLS = ("Xvfb", "xdotool", "setxkbmap", "openbox")
pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not all(map(shutil.which, TOOLS)), reason=f"needs {TOOLS}"),
]
TOP_LEFT_LETTER, P = "24", "33"  # X key codes


@pytest.fixture
def spawn():
    """Starts programs on a private display."""
    pipe = subprocess.PIPE
    started = [subprocess.Popen(["Xvfb", "-displayfd", "1", "-noreset"], stdout=pipe, text=True)]
    display = ":" + started[0].stdout.readline().strip()
    environment = os.environ | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}

    def start(*command):
        started.append(subprocess.Popen(command, env=environment))
        return started[-1]

    yield start
    for process in reversed(started):
        process.terminate()
        process.wait()


def wait_for(probe):
    deadline = time.monotonic() + 60
    while not probe():
        assert time.monotonic() < deadline
        time.sleep(0.2)


def test_a_key_keeps_its_seat_on_azerty_and_rings_once_when_held(spawn, tmp_path):
    path = tmp_path / "game.jsonl"

    def seats_that(act):
        try:
            return [event.seat for event in read_record(path).events if event.act is act]
        except RecordError:
            return []

    def join():
        if not path.exists() or not path.stat().st_size:
            spawn("xdotool", "key", TOP_LEFT_LETTER, P).wait()
        return seats_that(Act.FLIP)

    spawn("openbox")
    spawn(
        sys.executable, "-m", "halli_qt", *f"play --game junior --speed 8 --record={path}".split()
    )
    wait_for(join)
    spawn("setxkbmap", "fr").wait()
    held = f"xdotool keydown {TOP_LEFT_LETTER} sleep 1.2 keyup {TOP_LEFT_LETTER} key {P}"
    spawn(*held.split()).wait()
    wait_for(lambda: len(seats_that(Act.RING)) >= 2)
    assert sorted(seats_that(Act.RING)) == [0, 1]
