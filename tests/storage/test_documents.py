import json
from dataclasses import dataclass, field
from datetime import date

import pytest

from halli_qt.storage.convert import Duration
from halli_qt.storage.disk import Trouble
from halli_qt.storage.documents import Document
from halli_qt.storage.folder import DataFolder
from halli_qt.storage.record import FlipMode
from halli_qt.storage.settings import Settings


@dataclass(frozen=True)
class Guest:
    name: str
    wins: int = 0


@dataclass(frozen=True)
class Evening:
    day: date = date(2026, 1, 1)
    guests: tuple[Guest, ...] = ()
    gone: set[str] = field(default_factory=set)
    flip: FlipMode = FlipMode.AUTO
    pace_ms: Duration = 2000


EVENING = Evening(date(2026, 12, 31), (Guest("Zoé \udc80", 2),), {"a"}, FlipMode.HOST, 0.5)
FAULTS = [{"guests": [{}]}, {"flip": "never"}, {"day": 3}]
FAULTS += [{"pace_ms": one} for one in (-1, "1", True, float("nan"), float("inf"), 10**400)]


def document(on_mishap=pytest.fail):
    return Document(DataFolder(on_mishap), "evening.json", Evening)


def test_a_typed_value_comes_back_as_it_was():
    assert document().load() is None
    document().save(EVENING)
    Settings(DataFolder(pytest.fail)).store("evening", EVENING)
    assert document().load() == EVENING
    assert Settings(DataFolder(pytest.fail)).load("evening", Evening()) == EVENING


@pytest.mark.parametrize("fault", FAULTS)
def test_a_wrong_value_sets_a_document_aside(home, fault):
    home.mkdir()
    document().path.write_text(json.dumps({"format": 1, **fault}))
    mishaps = []
    assert (document().peek(), document(mishaps.append).load()) == (None, None)
    assert [one.trouble for one in mishaps] == [Trouble.DAMAGED]


@pytest.mark.parametrize("fault", FAULTS)
def test_a_wrong_value_in_the_settings_spoils_no_other(fault):
    settings = Settings(DataFolder(pytest.fail))
    settings.store("evening", {"gone": ["a"], **fault})
    assert settings.load("evening", Evening()) == Evening(gone={"a"})
