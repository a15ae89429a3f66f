"""Kills the real app at random moments. HALLI_QT_KILLS=100 asks for a long run."""

import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest

from halli_qt.flow.phases import Phase

# The real command, which first says on its standard output each event that it takes.
# It takes the next only once the saving thread has written that one.
TELLTALE = """
import time
from halli_qt import cli
from halli_qt.flow.match import Match
add = Match._add
def tell_and_add(match, event):
    print(event.t, flush=True)
    add(match, event)
    while match._folder.holds_back(match.path):
        time.sleep(0.001)
Match._add = tell_and_add
cli.main("play --game classic --players Ana --bots 3 --speed 100 -platform offscreen".split())
"""

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="looks for processes in /proc")


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def children_of(pid):
    def parent(stat):
        try:
            return int(stat.read_text().rpartition(")")[2].split()[1])
        except OSError:
            return None

    return [stat.parent.name for stat in Path("/proc").glob("[0-9]*/stat") if parent(stat) == pid]


@pytest.mark.parametrize("seed", range(int(os.environ.get("HALLI_QT_KILLS", "2"))))
@pytest.mark.slow
def test_a_killed_game_resumes_and_leaves_no_process(launch, seed):
    with subprocess.Popen([sys.executable, "-c", TELLTALE], stdout=subprocess.PIPE) as app:
        taken = [app.stdout.readline() for _ in range(2)]
        children = children_of(app.pid)
        time.sleep(Random(seed).uniform(0, 1))
        app.kill()
        taken = [float(line) for line in (*taken, *app.stdout)]
    assert children

    host = launch(speed=40)
    host.until(lambda: not any(map(is_running, children)))
    host.click("Carry on the game")
    kept = [event.t for event in host.match.record.events]
    assert kept in (taken, taken[:-1])
    host.click("Carry on")
    host.until(
        lambda: len(host.match.record.events) > len(kept) or host.session.phase is Phase.OVER
    )
