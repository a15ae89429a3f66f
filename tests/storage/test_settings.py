import json

import pytest

from halli_qt.rules.games import JUNIOR
from halli_qt.storage.disk import Trouble
from halli_qt.storage.folder import DataFolder
from halli_qt.storage.settings import Choices, Settings


def opened_and_saved(home, data):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_bytes(data)
    mishaps = []
    settings = Settings(DataFolder(mishaps.append))
    choices = settings.choices(JUNIOR)
    settings.choose(JUNIOR, choices)
    return choices, [mishap.trouble for mishap in mishaps]


@pytest.mark.parametrize("data", [b"", b'{"format": 1, "jun', b"[]", b"\xff\x00\xfe", b"{}"])
def test_a_damaged_file_is_set_aside_each_time(home, data):
    for _ in range(2):
        assert opened_and_saved(home, data) == (Choices.printed(JUNIOR), [Trouble.DAMAGED])
    assert [file.read_bytes() for file in home.glob("*.damaged-*")] == [data, data]


def test_a_newer_file_is_left_alone(home):
    assert opened_and_saved(home, b'{"format": 2}')[1] == [Trouble.NEWER]
    assert (home / "settings.json").read_bytes() == b'{"format": 2}'


@pytest.mark.slow
def test_one_bad_value_spoils_no_other(home):
    saved = {"format": 1, "later": 7, "junior": {"pace_ms": -1, "last_chance": True}}
    choices, troubles = opened_and_saved(home, json.dumps(saved).encode())
    assert (choices.pacing.pace_ms, choices.options.last_chance, troubles) == (3000, True, [])
    assert json.loads((home / "settings.json").read_bytes())["later"] == 7
