"""Boots the guest once, runs tests/rig/guest there, and reports each of its tests here.

Any top-level `test_` function in a `guest/test_*.py` is picked up.
"""

import ast
import json
import os
import platform
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

RIG = Path(__file__).parent
ROOT = RIG.parents[1]
GUEST_TIMEOUT_S = 540
NOT_PREPARED = 123
RESULT = "guest-result "
GUEST_IMPORTS = (
    "halli_qt.app, halli_qt.cli, halli_qt.commands.bells, halli_qt.bells.process, "
    "halli_qt.bells.hid.driver, halli_qt.bells.midi.driver, tests.support.playing"
)

GUEST_TESTS = [
    f"{path.name}::{node.name}"
    for path in sorted((RIG / "guest").glob("test_*.py"))
    for node in ast.parse(path.read_text(encoding="utf-8")).body
    if isinstance(node, ast.FunctionDef) and node.name.startswith("test_")
]


def cannot_run(reason):
    if os.environ.get("HALLI_QT_RIG") == "required":
        pytest.fail(f"HALLI_QT_RIG=required, but {reason}", pytrace=False)
    pytest.skip(reason)


def boot(names, bytecode):
    command = [sys.executable, "-m", "pytest", "-q", "--durations=5"]
    command += ["-p", "pytestqt.plugin", "-p", "pytest_timeout", "-p", "no:cacheprovider"]
    command += [RIG / "guest" / name for name in names]
    environment = {
        **{key: value for key, value in os.environ.items() if not key.startswith("PYTEST_")},
        "HALLI_QT_IN_GUEST": "1",
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",  # every import is slow in the guest
        "PYTHONDONTWRITEBYTECODE": "",
        "PYTHONPYCACHEPREFIX": str(bytecode),
        "QT_QPA_PLATFORM": "offscreen",
        "VM_RUN_PREPARE": "no",
        "VM_RUN_TIMEOUT": str(GUEST_TIMEOUT_S),
    }
    start = partial(subprocess.run, cwd=ROOT, env=environment, capture_output=True, check=False)
    # Compiling is many times slower in the guest, so all that it will import is compiled here.
    start([*command, "--collect-only"])
    start([sys.executable, "-c", f"import {GUEST_IMPORTS}; halli_qt.bells.midi.library.load()"])
    run = start([RIG / "vm-run", *command])
    return {"status": run.returncode, "output": (run.stdout + run.stderr).decode(errors="replace")}


@pytest.fixture(scope="session")
def guest_run(request, tmp_path_factory):
    if sys.platform != "linux" or platform.machine() != "x86_64":
        cannot_run("the rig needs Debian on x86-64")
    import fcntl

    names = [
        item.callspec.params["name"]
        for item in request.session.items
        if "guest_run" in item.fixturenames
    ]
    folder = tmp_path_factory.getbasetemp()
    # pytest-xdist's workers have folders side by side. The first to get here boots for all.
    saved = (folder.parent if hasattr(request.config, "workerinput") else folder) / "guest.json"
    with saved.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not saved.exists():
            saved.write_text(json.dumps(boot(names, folder / "bytecode")))
    run = json.loads(saved.read_text())
    if run["status"] == NOT_PREPARED:
        cannot_run("the rig has no QEMU or kernel yet: on Debian, run `tests/rig/vm-run --prepare`")
    return run


@pytest.mark.slow
@pytest.mark.timeout(GUEST_TIMEOUT_S + 30)
@pytest.mark.xdist_group("rig")
@pytest.mark.parametrize("name", GUEST_TESTS)
def test_in_guest(name, guest_run):
    lines = guest_run["output"].splitlines()
    results = [json.loads(line.removeprefix(RESULT)) for line in lines if line.startswith(RESULT)]
    phases = [result for result in results if result["name"] == name]
    for phase in phases:
        if phase["outcome"] == "failed":
            pytest.fail(phase["text"], pytrace=False)
        if phase["outcome"] == "skipped":
            cannot_run(phase["text"])
    if not any(phase["when"] == "call" for phase in phases):
        tail = "\n".join([line for line in lines if line and not line.startswith(RESULT)][-60:])
        pytest.fail(f"the guest did not run it (status {guest_run['status']}):\n{tail}", False)
