"""run.py with a real venv and pip, on a stand-in project that installs with no download."""

import importlib.util
import json
import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        not importlib.util.find_spec("ensurepip"), reason="this Python has no ensurepip"
    ),
]

PYPROJECT = """
[build-system]
requires = []
build-backend = "backend"
backend-path = ["."]
"""
BACKEND = """
import os, zipfile
def build_editable(wheel_directory, *_, **__):
    name = "stand_in-1-py3-none-any.whl"
    with zipfile.ZipFile(os.path.join(wheel_directory, name), "w") as wheel:
        wheel.writestr("stand_in.pth", os.getcwd())
        info = "stand_in-1.dist-info/"
        wheel.writestr(info + "METADATA", "Metadata-Version: 2.1\\nName: stand-in\\nVersion: 1\\n")
        wheel.writestr(info + "WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\n")
        wheel.writestr(info + "RECORD", "")
    return name
"""
REPORTER = """
import json, os, sys
print(json.dumps([sys.argv[1:], os.getcwd(), os.environ.get("QT_QPA_PLATFORM")]))
sys.exit(7)
"""


def run(checkout, *arguments, before="", **variables):
    environment = {
        name: value
        for name, value in os.environ.items()
        if not name.upper().startswith(("PIP_", "QT_", "PYTHONPATH"))
        and "proxy" not in name.lower()
    }
    environment |= {"PIP_CONFIG_FILE": os.devnull, "PIP_NO_INDEX": "1"} | variables
    script = str(checkout / "packaging" / "run.py")
    prepared = ["-c", f"import runpy, sys; {before}; runpy.run_path({script!r}, None, '__main__')"]
    return subprocess.run(
        [sys.executable, *(prepared if before else [script]), *arguments],
        cwd=checkout.parent,
        env=environment,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )


def installed(result):
    assert result.returncode == 7, result.stderr
    return "Setting up" in result.stderr


def lay_out(folder):
    shutil.copytree(ROOT / "halli_qt" / "preflight", folder / "halli_qt" / "preflight")
    (folder / "packaging").mkdir()
    shutil.copy(ROOT / "packaging" / "run.py", folder / "packaging")
    files = {
        "pyproject.toml": PYPROJECT,
        "backend.py": BACKEND,
        "pytest.py": REPORTER,
        "halli_qt/__init__.py": "",
        "halli_qt/__main__.py": REPORTER,
        "halli_qt/preflight/__main__.py": "",
    }
    for name, text in files.items():
        (folder / name).write_text(text)
    return folder


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    folder = lay_out(tmp_path_factory.mktemp("run").resolve() / "my games")
    assert installed(run(folder))
    return folder


def test_the_app_gets_the_arguments_and_the_users_folder_with_no_second_install(checkout):
    result = run(checkout, "replay", "a game.jsonl")
    assert not installed(result)
    assert json.loads(result.stdout) == [["replay", "a game.jsonl"], str(checkout.parent), None]


@pytest.mark.parametrize(
    ("given", "passed"), [([], ["-n", "3", "--dist", "loadfile"]), (["-k", "pig"], ["-k", "pig"])]
)
def test_tests_run_offscreen_in_the_checkout(checkout, given, passed):
    result = run(checkout, "test", *given, QT_QPA_PLATFORM="xcb")
    assert json.loads(result.stdout) == [passed, str(checkout), "offscreen"]


def test_a_changed_pyproject_installs_once_and_keeps_standard_output_clean(checkout):
    (checkout / "pyproject.toml").write_text(PYPROJECT + "# changed\n")
    result = run(checkout)
    assert installed(result)
    assert json.loads(result.stdout)[0] == []
    assert not installed(run(checkout))


def test_an_install_that_was_cut_short_is_done_again(checkout):
    (checkout / ".venv" / "halli-qt-install").write_text("unfinished")
    assert installed(run(checkout))


def test_no_network_is_named_and_loses_nothing(checkout):
    pyproject = checkout / "pyproject.toml"
    working = pyproject.read_text()
    pyproject.write_text(working.replace("[]", '["hatchling"]'))
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        index = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        result = run(checkout, PIP_NO_INDEX="0", PIP_INDEX_URL=index, PIP_RETRIES="1")
    pyproject.write_text(working)
    assert result.returncode == 2
    assert "needs the internet" in result.stderr.splitlines()[-1]
    assert not installed(run(checkout))


def test_an_old_python_is_turned_away(tmp_path):
    result = run(lay_out(tmp_path / "old"), before="sys.version_info = (3, 10, 0)")
    assert result.returncode == 2
    assert "Python 3.11 or newer" in result.stderr


def test_a_python_without_ensurepip_names_its_package(tmp_path):
    no_ensurepip = "sys.modules['ensurepip'] = None"
    result = run(lay_out(tmp_path / "debian"), before=no_ensurepip, PATH=str(tmp_path))
    assert result.returncode == 2
    assert f"apt-get install python3.{sys.version_info.minor}-venv" in result.stderr
