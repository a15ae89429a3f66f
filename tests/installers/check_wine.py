"""The tests of all that needs no Qt, the input process included, on Windows Python under wine."""

import subprocess
import tomllib

import pytest
from installers import wine
from installers.freeze import PIP_INSTALL, cached, native_python
from installers.project import CACHE, ROOT

from tests.installers.support import run

PACKAGES = ("rules", "bells", "storage", "classroom")
TOOLS = CACHE / "windows-test-tools"  # apart from the Python that the installers are frozen from
PATIENCE_S = 1200


def windows_path(path):
    return f"Z:{path}".replace("/", "\\")


def install_tools(version):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    unwanted = ("pytest-qt", "pytest-xdist")
    tools = [
        one for one in project["optional-dependencies"]["test"] if not one.startswith(unwanted)
    ]
    tools.append("colorama")  # pip judges markers by this system, and pytest needs it on Windows
    with cached(TOOLS, version, tools) as stale:
        if stale:
            target = ("--platform", "win_amd64", "--python-version", version, "--target", TOOLS)
            run(native_python(), *PIP_INSTALL, *target, *tools)


@pytest.fixture(scope="module")
def windows_pytest():
    python, build_env = wine.python()
    # A prefix of its own, so that ending its programs ends no build.
    env = wine.environment(CACHE / "wine-tests") | {
        "WINEPATH": build_env["WINEPATH"],
        "LC_ALL": "C.UTF-8",
        "PYTHONPATH": ";".join(map(windows_path, (ROOT, TOOLS))),
    }
    version = run(*python, "-c", "import platform; print(platform.python_version())", env=env)
    install_tools(version.stdout.strip())
    options = (
        "-q",
        "--slow",
        "--tb=short",
        "-p",
        "no:cacheprovider",
        "-W",
        "ignore:Unknown config option",
    )
    yield lambda *tests: run(
        *python, "-m", "pytest", *options, *tests, env=env, cwd=ROOT, timeout=PATIENCE_S
    )
    subprocess.call(["wineserver", "--kill"], env=env)


@pytest.mark.parametrize("package", PACKAGES)
def test_its_tests_pass_on_windows_python(windows_pytest, package, capsys):
    output = windows_pytest(f"tests/{package}").stdout
    with capsys.disabled():  # the count, and each reason for a skip
        print(f"\n{output}")
