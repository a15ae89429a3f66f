import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from halli_qt.bells.midi import library
from halli_qt.bells.problems import MIDI_PACKAGE

pytestmark = pytest.mark.skipif(not library.load(), reason="the self-test needs a MIDI library")

ROOT = Path(__file__).parents[2]


def self_test(report, folder=ROOT):
    environment = {name: value for name, value in os.environ.items() if name != "QT_QPA_PLATFORM"}
    return subprocess.run(
        [sys.executable, "-m", "halli_qt", "self-test", report],
        cwd=folder,
        env=environment | {"PYTHONPATH": str(folder)},
        capture_output=True,
        text=True,
    )


def failures(report):
    checks = json.loads(report.read_text())["checks"]
    return {check["name"]: check["detail"] for check in checks if check["state"] == "failed"}


@pytest.mark.slow
def test_a_whole_app_passes_with_no_display_and_leaves_the_users_data_alone(tmp_path, home):
    home.mkdir()
    (home / "settings.json").write_text("damaged, so reading it would set it aside")
    result = self_test(report := tmp_path / "new folder" / "report.json")
    assert (failures(report), result.returncode) == ({}, 0)
    content = json.loads(report.read_text())
    assert content["ok"] and content["format"] == 1
    names = {check["name"] for check in content["checks"]}
    assert {
        "art",
        "sound",
        "translations",
        "hid",
        "midi",
        "input-process",
        "phones",
        "game",
    } <= names
    assert [path.name for path in home.iterdir()] == ["settings.json"]


@pytest.mark.slow
def test_each_missing_part_is_named(tmp_path):
    copy = tmp_path / "copy"
    for folder in ("halli_qt", "resources"):
        shutil.copytree(ROOT / folder, copy / folder)
    lost = {
        "art": "cards/pig.svg",
        "sound": "sounds/fanfare.wav",
        "translations": "translations/halli-qt_de.qm",
        "licences": "licences/LGPL-3.0.txt",
    }
    for file in lost.values():
        (copy / "resources" / file).unlink()
    for module in ("rtmidi", "supriya_midi", "hid", "hidraw"):
        (copy / f"{module}.py").write_text("raise ImportError")

    result = self_test(report := tmp_path / "report.json", copy)
    assert result.returncode == 1
    assert json.loads(report.read_text())["ok"] is False
    found = failures(report)
    for part, file in (lost | {"hid": "hidapi", "midi": MIDI_PACKAGE}).items():
        assert Path(file).name in found[part]


def test_a_report_that_cannot_be_written_is_bad_input(tmp_path):
    result = self_test(tmp_path)
    assert result.returncode == 2
    (message,) = result.stderr.splitlines()
    assert f"{tmp_path}: cannot be written" in message
