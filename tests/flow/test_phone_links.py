"""The link, its address and its phones, with the test in the place of their server."""

from dataclasses import replace

import pytest

from halli_qt.bells.messages import Introduced, OpenPhones, Phone, Phones, SetGuests
from halli_qt.bells.phones import address
from tests.support.guests import connect, introduce, open_party, view_of


def order(room, kind=OpenPhones):
    return next((one for one in reversed(room.bells.commands) if isinstance(one, kind)), kind())


def answer(room, *connected):
    """Reports as the server does: all that it was told of, and those numbers as connected."""
    opening = order(room)
    port = opening.port or 9
    origin = f"{opening.address}:{port}"
    phones = {one.number: one for one in order(room, SetGuests).known}
    phones |= {n: Phone(f"phone:{n}", n, True, origin) for n in connected}
    link = f"http://{origin}/{opening.secret}"
    room.bells.reported.emit(Phones(opening.id, link, port, tuple(phones.values())))
    return room.session.phones.link


def numbers(phones):
    return [phone.number for phone in phones]


@pytest.fixture
def room(headless):
    room = headless()
    room.session.phones.turn_on()
    answer(room, 1, 2)
    return room


def test_the_link_and_its_phones_outlive_a_restart_but_nothing_listens_unasked(room, headless):
    link = room.session.phones.link
    room = headless()
    phones = room.session.phones
    room.let_pass(60_000)
    assert (phones.were_on, phones.on, order(room)) == (True, False, OpenPhones())
    phones.turn_on()
    assert order(room).port == 9
    assert answer(room, 2) == link
    assert (numbers(order(room, SetGuests).known), numbers(phones.known)) == ([1, 2], [2])
    phones.turn_off()
    assert not headless().session.phones.were_on


def test_the_link_outlives_turning_off_and_an_earlier_servers_word_is_ignored(room):
    phones, first, link = room.session.phones, order(room), room.session.phones.link
    phones.turn_off()
    phones.turn_on()
    room.bells.reported.emit(Phones(first.id, "stale"))
    assert not phones.link
    assert answer(room) == link


def test_each_purpose_has_its_own_link_and_phones(room):
    phones, party = room.session.phones, room.session.phones.link
    phones.turn_on("class 7")
    assert answer(room) != party
    assert order(room, SetGuests).known == phones.known == ()
    phones.use_for("party")
    assert answer(room) == party
    phones.forget("party")
    assert answer(room) != party
    assert order(room, SetGuests).known == ()


def test_a_new_link_keeps_the_guests(room):
    phones, link = room.session.phones, room.session.phones.link
    phones.new_link()
    assert answer(room) != link
    assert numbers(phones.known) == [1, 2]


def test_a_removed_phone_is_not_heard(room, qtbot):
    phones, names = room.session.phones, []
    phones.introduced.connect(lambda *introduction: names.append(introduction))
    with qtbot.waitSignal(phones.removed, check_params_cb=lambda phone: phone == "phone:1"):
        phones.remove("phone:1")
    for number in (1, 2):
        room.bells.reported.emit(Introduced(f"phone:{number}", "Ana", "cat"))
    assert names == [("phone:2", "Ana", "cat")]


@pytest.mark.parametrize("link", [{"secret": "../x"}, {"port": 70000}, {"phones": [{"id": 1}]}, 5])
def test_a_damaged_link_gives_way_to_a_new_one(headless, link):
    room = headless()
    room.session.settings.store("phones", {"links": {"party": link}})
    room = headless()
    room.session.phones.turn_on()
    assert address.SECRET.fullmatch(order(room).secret) and order(room).port == 0


@pytest.fixture
def listed(monkeypatch):
    """The system's addresses, and whether each can be bound. Nothing is really bound."""
    found = {}
    monkeypatch.setattr(address, "networks", lambda: [address.Network(one, "") for one in found])
    monkeypatch.setattr(address, "is_up", lambda network: found[network.address])
    return found


@pytest.mark.parametrize("old_is_still_listed", [False, True])
def test_the_code_follows_the_address_and_guests_stay_known(listed, headless, old_is_still_listed):
    listed["127.0.0.2"] = True
    room = headless()
    phones = room.session.phones
    phones.turn_on()
    link = answer(room, 1, 2)
    answer(room)
    listed["127.0.0.2"] = False
    if not old_is_still_listed:
        listed.clear()
    room.let_pass(6000)
    assert (phones.problem, order(room)) == ("no-network", OpenPhones())
    listed["127.0.0.3"] = True
    room.let_pass(6000)
    assert answer(room, 1) == link.replace("127.0.0.2", "127.0.0.3")
    assert (numbers(phones.known), phones.has_moved) == ([1, 2], True)
    answer(room, 1, 2)
    assert not phones.has_moved


def test_at_a_new_address_an_absent_guests_picture_cannot_be_claimed(listed, headless):
    listed["127.0.0.2"] = True
    room = headless()
    open_party(room, 3)
    connect(room, 1, 2, 3, away=[2])
    room.let_pass(600_000)
    connect(room, 1, 2, 3, away=[1, 2, 3])
    listed.clear()
    room.let_pass(600_000)
    for new in ("127.0.0.3", "127.0.0.4"):
        listed.clear()
        listed[new] = True
        room.let_pass(6000)
        assert [bool(view_of(room, n).avatar) for n in (1, 2, 3)] == [True, False, True]
    connect(room, 4)
    introduce(room, 4, "Ben")
    assert room.session.namesake == "Ben"


def test_a_likelier_network_takes_over_only_an_address_that_nobody_uses(listed, headless):
    def add_first(new):
        old = dict(listed)
        listed.clear()
        listed.update({new: True} | old)
        room.let_pass(6000)
        return order(room).address

    room = headless()
    room.session.phones.turn_on()
    assert [add_first("127.0.0.2"), add_first("127.0.0.3")] == ["127.0.0.2", "127.0.0.3"]
    answer(room, 1)
    answer(room)
    before = order(room)
    add_first("127.0.0.4")
    assert order(room) == before
    room.session.phones.choose_address("127.0.0.2")
    add_first("127.0.0.5")
    assert order(room) == replace(before, address="127.0.0.2", id=order(room).id)


def test_the_host_is_advised_until_a_phone_gets_through(headless):
    room = headless()
    phones = room.session.phones
    phones.turn_on()
    answer(room)
    room.let_pass(41_000)
    assert phones.none_got_through
    answer(room, 1)
    assert not phones.none_got_through
