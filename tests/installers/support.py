import contextlib
import functools
import json
import os
import subprocess
import sys
import time

from installers.project import DIST, LARGEST_INSTALLER, PACKAGING

from halli_qt import __version__

BOT_GAME = ("play", "--game", "junior", "--bots", "3", "--seed", "1", "--speed", "200", "--quit")
PATIENCE_S = 300


@functools.cache
def _build(system):
    if not os.environ.get("HALLI_QT_NO_BUILD"):
        return subprocess.call([sys.executable, PACKAGING / "build.py", system])
    return 0


def installer(system, ending):
    assert _build(system) == 0, f"the {system} build failed"
    (path,) = DIST.glob(f"halli-qt-{__version__}-{system}*{ending}")
    assert path.stat().st_size <= LARGEST_INSTALLER
    return path


def run(*command, status=0, **options):
    result = subprocess.run(
        command,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
        timeout=options.pop("timeout", PATIENCE_S),
        **options,
    )
    assert result.returncode == status, f"{result.stdout[-4000:]}\n{result.stderr[-4000:]}"
    return result


@contextlib.contextmanager
def running(*command, **options):
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextlib.contextmanager
def x_server():
    """Gives the value for DISPLAY."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-noreset"]
    with running(*command, stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"


def wait_for(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.2)
    return found


def troubles(report):
    """The self-test's checks that are not plainly well, by name."""
    content = json.loads(report.read_text(encoding="utf-8"))
    assert content["frozen"] and content["version"] == __version__
    return {one["name"]: one["state"] for one in content["checks"] if one["state"] != "ok"}


def assert_game_ended(output):
    result = json.loads(output.splitlines()[-1])
    assert result["over"] and result["winners"]


def contents_of(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
