from halli_qt.bells.identities import Identities
from halli_qt.bells.messages import Device, Kind
from halli_qt.bells.source import Found


def at(address):
    return Found(address, Device("buzz", Kind.HID, "Buzz", 10.0))


def test_a_device_keeps_its_id_at_a_new_address():
    identities = Identities()
    first = identities.arrive(at("a"))
    identities.leave(at("a"))
    assert identities.arrive(at("b")) == first == at("a").device


def test_a_twin_gets_its_own_id_back_while_the_other_stays():
    identities = Identities()
    first, second = identities.arrive(at("a")), identities.arrive(at("b"))
    assert (second.id, second.name) == ("buzz#2", "Buzz (2)")
    identities.leave(at("a"))
    assert identities.arrive(at("c")) == first


def test_twins_that_both_left_are_not_guessed_at():
    identities = Identities()
    before = {identities.arrive(at(address)).id for address in "ab"}
    for address in "ab":
        identities.leave(at(address))
    after = {identities.arrive(at(address)).id for address in "ab"}
    assert len(before | after) == 4
