"""Both supervisors against real processes that fail in each way."""

import subprocess
import sys
import threading
from dataclasses import dataclass

import pytest

from halli_qt.paths import data_folder
from halli_qt.processes.client import ThreadSupervisor
from halli_qt.processes.kinds import INPUT, SOUND, TICK_S, ProcessKind, Watchdog
from halli_qt.processes.supervisor import Supervisor
from halli_qt.processes.wire import CannotWork

PATIENCE_MS = 60_000
LINKED = """
import ctypes, faulthandler, os, time
from halli_qt.processes.child import ParentLink, end
from halli_qt.processes.kinds import ProcessKind
from halli_qt.processes.wire import encode
print("noise", flush=True)
link = ParentLink(ProcessKind("test", "", {patience_s}))
os.write(2, b"chatter")
link.beat()
link.send(os.getpid())
"""


def command(script, patience_s=600):
    return [sys.executable, "-c", LINKED.format(patience_s=patience_s) + script]


@dataclass(frozen=True)
class Scripted(ProcessKind):
    def command(self):
        return command(self.module)


class Watched:
    """Starts a supervisor of either sort, which says "go" to each process that reports."""

    def __init__(self, sort, kind):
        self.reports, self.losses = [], []
        if sort is Supervisor:
            self.supervisor = one = Supervisor(kind)
            one.reported.connect(self.take)
            one.lost.connect(lambda: self.losses.append(one.given_up))
            one.start()
        else:
            with (lock := threading.RLock()):
                self.supervisor = sort(kind, lock, lambda: None, self.take, self.losses.append)

    def take(self, report):
        self.reports.append(report)
        self.supervisor.send("go")


@pytest.fixture(params=[Supervisor, ThreadSupervisor])
def sort(request):
    return request.param


@pytest.fixture
def watch(qtbot):
    made = []

    def start(sort, script, patience_s=60, pauses_s=(0, 0)):
        kind = Scripted("test", f"next(link.commands); {script}", patience_s, pauses_s)
        made.append(Watched(sort, kind))
        return made[-1]

    yield start
    for one in made:
        one.supervisor.stop()


def logged():
    log = data_folder() / "errors.log"
    return log.read_text() if log.exists() else ""


@pytest.mark.parametrize("fault", ["end(1)", "time.sleep(600)"])
@pytest.mark.slow(sample_every=4)
def test_a_process_that_dies_or_hangs_is_started_again_and_then_given_up(watch, sort, qtbot, fault):
    watched = watch(sort, fault, patience_s=0.3)
    qtbot.waitUntil(lambda: True in watched.losses, timeout=PATIENCE_MS)
    assert watched.losses == [False, False, True]
    assert len(set(watched.reports)) == 3
    assert logged() == ""


@pytest.mark.parametrize(
    ("crash", "sign"), [("faulthandler._sigsegv()", "Segmentation"), ("1 / 0", "ZeroDivisionError")]
)
@pytest.mark.slow(sample_every=2)
def test_only_the_first_crashes_leave_their_stacks(watch, sort, qtbot, crash, sign):
    watched = watch(sort, crash, pauses_s=(0, 0, 0))
    qtbot.waitUntil(lambda: True in watched.losses, timeout=PATIENCE_MS)
    assert logged().count(sign) == logged().count('File "<string>"') == 3
    assert "chatter" not in logged()


@pytest.mark.slow
def test_a_process_that_sends_garbage_is_started_again(watch, sort, qtbot):
    cut = "link._outbox._pipe.write(encode('x' * 99)[:14])"
    beats = "[(link.beat(), time.sleep(0.05)) for _ in range(9999)]"
    watched = watch(sort, f"{cut}; {beats}", pauses_s=(0,))
    qtbot.waitUntil(lambda: watched.losses == [False, True], timeout=PATIENCE_MS)


@pytest.mark.slow
def test_a_program_that_is_missing_is_given_up(watch, sort, qtbot, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "none"))
    watched = watch(sort, "")
    qtbot.waitUntil(lambda: watched.losses == [False, False, True], timeout=PATIENCE_MS)


def test_a_process_that_reads_nothing_holds_nobody_up(watch, sort, qtbot):
    watched = watch(sort, "time.sleep(600)")
    qtbot.waitUntil(lambda: bool(watched.reports), timeout=PATIENCE_MS)
    for _ in range(5000):
        watched.supervisor.send("x" * 1000)
    watched.supervisor.stop()
    assert watched.losses == []


@pytest.mark.slow
def test_a_process_that_cannot_work_is_left_alone(watch, qtbot):
    watched = watch(Supervisor, "link.give_up('no library')")
    qtbot.waitUntil(lambda: CannotWork("no library") in watched.reports, timeout=PATIENCE_MS)
    qtbot.wait(round(3000 * TICK_S))
    assert (watched.losses, watched.supervisor.pid) == ([], 0)


def test_failures_far_apart_never_add_up_and_a_given_up_process_gets_one_more_try():
    watchdog = Watchdog(INPUT)
    for seconds, given_up in [(11, 0), (11, 0), (11, 0), (1, 0), (1, 1), (1, 1), (11, 0)]:
        watchdog.note_launch()
        watchdog.note_loaded()
        for _ in range(round(seconds / TICK_S)):
            assert not watchdog.tick()
            watchdog.note_heartbeat()
        watchdog.note_failure(b"")
        assert watchdog.given_up == given_up


def test_sound_is_tried_for_ever_with_longer_pauses():
    watchdog = Watchdog(SOUND)
    assert [watchdog.note_failure(b"") for _ in range(10)] == [0, 0, 1, 2, 4, 4, 4, 30, 30, 30]
    assert not watchdog.given_up


def test_a_process_ends_when_the_apps_pipe_closes():
    script = "link.listen(print); time.sleep(600)"
    assert subprocess.run(command(script), input=b"", timeout=60).returncode == 0


@pytest.mark.skipif(sys.platform == "win32", reason="calls the C library")
def test_a_process_that_hangs_with_the_gil_ends_by_itself():
    script = "ctypes.PyDLL(None).sleep(600)"
    done = subprocess.run(command(script, patience_s=0.2), capture_output=True, timeout=60)
    assert done.returncode == 1
    assert done.stderr.startswith(b"Timeout")
