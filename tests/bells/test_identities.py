import pytest

from halli_qt.bells.identities import Identities
from halli_qt.bells.messages import Device, Kind
from halli_qt.bells.source import Found


def at(address, socket="", model="buzz", problem=None):
    return Found(address, Device(model, Kind.HID, "Buzz", 10.0, problem), socket)


def arrive(identities, *arrivals):
    devices = identities.arrive(arrivals)
    return [devices[found] for found in arrivals]


def test_a_device_keeps_its_id_at_a_new_address(home):
    identities = Identities()
    first = arrive(identities, at("a"))
    identities.leave(at("a"))
    assert arrive(identities, at("b")) == first == [at("a").device]
    assert not home.exists()


def test_a_twin_gets_its_own_id_and_name_back_while_the_other_stays():
    identities = Identities()
    first, second = arrive(identities, at("a"), at("b"))
    assert (second.id, second.name) == ("buzz#2", "Buzz (2)")
    identities.leave(at("a"))
    assert arrive(identities, at("c")) == [first]


def test_twins_that_both_left_are_not_guessed_at():
    identities = Identities()
    before = arrive(identities, at("a"), at("b"))
    for address in "ab":
        identities.leave(at(address))
    after = arrive(identities, at("a"), at("b"))
    assert len({device.id for device in before + after}) == 4
    assert [device.name for device in after] == ["Buzz", "Buzz (2)"]
    assert arrive(Identities(), at("a"), at("b")) == after


def test_a_new_process_knows_twins_by_their_sockets():
    identities = Identities()
    left, right = (arrive(identities, at(n, side))[0].id for n, side in ("1L", "2R"))
    listed = arrive(Identities(), at("0", "new"), at("1", "R"), at("2", "L"))
    assert [device.id for device in listed] == ["buzz#3", right, left]


def test_different_devices_of_one_name_are_told_apart_and_the_bell_has_the_plain_one():
    listed = arrive(Identities(), at("a", model="lid", problem="no-buttons"), at("b"))
    assert [(one.id, one.name) for one in listed] == [("lid", "Buzz (2)"), ("buzz", "Buzz")]


@pytest.mark.parametrize(
    "text", ["", "[]", '{"format": 1, "twins": {"buzz": {"a": "x"}}}', '{"format": 1, "twins": 3}']
)
def test_a_damaged_memory_is_done_without(home, text):
    home.mkdir()
    (home / "twins.json").write_text(text)
    assert [one.id for one in arrive(Identities(), at("a"), at("b"))] == ["buzz", "buzz#2"]


def test_a_newer_memory_is_left_alone(home):
    home.mkdir()
    (home / "twins.json").write_text('{"format": 2}')
    arrive(Identities(), at("a"), at("b"))
    assert (home / "twins.json").read_text() == '{"format": 2}'
