import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from halli_qt.bells.messages import Introduced, Mark, PhoneView, Press, SetGuests, SetViews
from halli_qt.bells.phones.requests import LONGEST_NAME
from halli_qt.bells.phones.room import MOST_PHONES, PhoneRoom

MS = 1_000_000


class Line:
    def __init__(self):
        self.heard, self.hung_up = [], False

    def say(self, *message):
        self.heard.append(message)

    def hang_up(self):
        self.hung_up = True

    def last(self, kind):
        return next((detail for one, detail in reversed(self.heard) if one == kind), None)


class Party:
    """Every phone's clock is ours, and messages take no time."""

    def __init__(self):
        self.ms, self.reports, self.phones = 1000, [], ()
        self.room = PhoneRoom(self.reports.append, lambda phones: setattr(self, "phones", phones))

    def say(self, line, *message):
        self.room.hear(line, json.dumps(message).encode(), self.ms * MS)

    def join(self, token, visit="", earlier_number=None):
        self.say(line := Line(), "hello", f"{token:032x}", visit, earlier_number)
        return line

    def wait(self, ms, *answering):
        self.ms += ms
        self.room.tick(self.ms * MS)
        for line in answering:
            self.say(line, "pong", line.last("ping"), self.ms, 0)

    def seat_all(self, **view):
        view = PhoneView(**{"avatar": "cat", "playing": True} | view)
        self.room.obey(SetViews({phone.id: view for phone in self.phones}))

    def of(self, kind):
        return [one for one in self.reports if isinstance(one, kind)]


@pytest.fixture
def party():
    return Party()


def test_a_mark_waits_for_every_seated_phone_and_no_other(party):
    ana, ben = party.join(1), party.join(2)
    party.wait(200, ana, ben)
    party.seat_all()
    party.join(3)
    party.ms += 30
    party.room.ask_for_mark(party.ms * MS, party.ms * MS)
    party.say(ana, "pong", ana.last("ping"), party.ms, 0)
    assert not party.reports
    party.say(ben, "bell", party.ms - 5)
    party.say(ben, "pong", ben.last("ping"), party.ms, 0)
    press, mark = party.reports
    assert (press.label, mark) == ("2", Mark(party.ms * MS))
    assert press.t_ns == pytest.approx((party.ms - 5) * MS, abs=MS / 10)


@pytest.mark.parametrize("claimed_ms", [0, 1229, 5000])
def test_no_stamp_lies_before_a_mark_that_waited_for_its_phone(party, claimed_ms):
    ana = party.join(1)
    party.wait(200, ana)
    party.seat_all()
    party.ms += 30
    party.room.ask_for_mark(party.ms * MS, party.ms * MS)
    party.ms += 100
    party.say(ana, "pong", ana.last("ping"), 1280, 0)
    party.say(ana, "pong", 1, 5000, 0)  # a false answer to an old ping sets its clock back
    party.say(ana, "bell", claimed_ms)
    mark, press = party.reports
    assert press.t_ns >= mark.t_ns == 1230 * MS


def test_a_silent_phone_is_not_waited_for_and_its_late_press_counts(party):
    ana = party.join(1)
    party.wait(200, ana)
    party.seat_all()
    party.wait(2500)
    party.room.ask_for_mark(party.ms * MS, party.ms * MS)
    assert party.reports == [Mark(party.ms * MS)]
    assert not party.phones[0].connected
    party.say(ana, "bell", 1500)
    assert party.of(Press)[0].t_ns == pytest.approx(1500 * MS, abs=MS / 10)
    party.wait(10_000)
    assert ana.hung_up


def test_a_phone_that_comes_back_is_the_same_one_even_to_a_new_server(party):
    party.join(1)
    first = party.join(2)
    party.wait(200)
    again = party.join(2)
    assert (first.last("refused"), again.last("view")["number"]) == ("elsewhere", 2)
    restarted = Party()
    restarted.room.obey(SetGuests(True, party.phones))
    assert restarted.join(2).last("view")["number"] == 2
    assert restarted.join(3).last("refused") == "closed"


def test_a_seats_phone_gets_its_old_number_whoever_scans_first(party):
    party.join(1)
    restarted = Party()
    restarted.room.obey(SetGuests(known=party.phones))
    assert [restarted.join(token).last("view")["number"] for token in (2, 1)] == [2, 1]


def test_a_removed_phone_is_told_and_stays_out(party):
    ana = party.join(1)
    party.room.obey(SetGuests(removed=(party.phones[0].id,)))
    party.wait(200)
    assert (ana.last("refused"), ana.hung_up, party.phones) == ("removed", True, ())
    assert party.join(1).last("refused") == "removed"
    with pytest.raises(ValueError, match="out of turn"):
        party.say(ana, "bell", party.ms)


def test_a_full_room_gives_up_only_a_phone_that_has_left_and_has_no_seat(party):
    lines = [party.join(token) for token in range(MOST_PHONES)]
    party.wait(200)
    party.room.obey(SetViews({party.phones[0].id: PhoneView()}))
    party.room.leave(lines[0])
    assert party.join(100).last("refused") == "full"
    party.room.leave(lines[5])
    assert party.join(100).last("view")["number"] == 6


def test_a_phone_learns_only_its_own_player(party):
    ana, ben = party.join(1), party.join(2)
    party.wait(200)
    first, second = (phone.id for phone in party.phones)
    party.room.obey(SetViews({first: PhoneView("Ana", "cat"), second: PhoneView("Ben", "dog")}))
    assert ana.last("view")["name"] == "Ana"
    assert "Ana" not in str(ben.heard)
    assert first not in str(ana.heard + ben.heard)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Zoe\u0301 \n de\tL ", "Zoé de L"),
        ("<b>{0}</b> & %n", "<b>{0}</b> & %n"),
        ("\u202eAna\x00\ud800\u200b", "Ana"),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("\u200d", ""),
        ("x" * 99, "x" * LONGEST_NAME),
    ],
)
def test_a_name_is_one_short_line_of_text(party, typed, kept):
    party.room.obey(SetViews(others=PhoneView(asks_name=True, free_avatars=("owl",))))
    party.join(1)
    party.say(party.join(2), "me", typed, "owl")
    assert party.reports == [Introduced(party.phones[1].id, kept, "owl")]


def test_a_guest_is_heard_only_when_asked_once_a_second_and_gets_no_taken_picture(party):
    ana = party.join(1)
    party.say(ana, "me", "Unasked", "owl")
    party.seat_all(may_rename=True, free_avatars=("owl",))
    for name, avatar in (("A", "dog"), ("An", "owl"), ("Ana", "owl")):
        party.say(ana, "me", name, avatar)
    party.wait(1000)
    assert [(one.name, one.avatar) for one in party.reports] == [("A", "cat"), ("Ana", "owl")]


def test_taps_sent_again_after_a_stall_count_once_and_keep_their_time(party):
    stalled = party.join(1, "visit")
    party.wait(200, stalled)
    party.ms += 300
    party.say(stalled, "bell", 1300)
    party.wait(3500)
    again = party.join(1, "visit")
    for ms in (1300, 1600):
        party.say(again, "bell", ms, "repeated")
    assert [round(one.t_ns / MS) for one in party.of(Press)] == [1300, 1600]
    assert (stalled.last("refused"), stalled.hung_up) == ("connecting", True)


def test_a_restarted_server_takes_no_tap_from_before_its_time(party):
    first = party.join(1, "visit")
    party.say(first, "bell", 500, "repeated")
    party.wait(200, first)
    party.say(party.join(1, "visit"), "bell", 500, "repeated")
    assert party.of(Press) == []


def test_at_a_new_address_a_guest_takes_their_place_back_by_its_picture(party):
    party.join(1), party.join(2)
    party.wait(200)
    ana, ben = party.phones
    views = SetViews({ana.id: PhoneView("Ana", "cat"), ben.id: PhoneView("Ben", "dog")})

    def moved(origin, known):
        other = Party()
        other.room.origin = origin
        other.room.obey(SetGuests(known=known))
        other.room.obey(views)
        return other

    new = moved("elsewhere", party.phones)
    assert new.join(12).heard == [("places", [(1, "cat", ""), (2, "dog", "")])]
    new.say(new.join(12, earlier_number=2), "bell", 5)
    assert new.of(Press)[0].device == ben.id
    assert new.join(13, earlier_number=2).heard == [("places", [(1, "cat", "")])]
    assert new.join(13, earlier_number=0).last("view")["number"] == 3
    new.wait(200)
    assert moved("elsewhere", new.phones).join(12).last("view")["name"] == "Ben"
    assert moved("", new.phones).join(2).last("view")["name"] == "Ben"


def test_nobody_is_offered_the_place_of_a_phone_that_is_only_away(party):
    party.room.leave(party.join(1))
    party.seat_all()
    assert party.join(2, earlier_number=1).last("view")["number"] == 2


def test_several_fingers_ring_once(party):
    ana = party.join(1)
    party.wait(200, ana)
    party.ms += 500
    for control, ms in (("bell", 1300), ("bell", 1310), ("flip", 1320), ("bell", 1390)):
        party.say(ana, control, ms)
    assert [(one.control, one.main) for one in party.of(Press)] == [
        ("bell", "bell"),
        ("flip", "bell"),
        ("bell", "bell"),
    ]


numbers = st.integers(-5, 3000) | st.integers() | st.floats()
anything = st.recursive(
    st.none() | st.booleans() | numbers | st.text(max_size=4), st.lists, max_leaves=4
)
words = st.sampled_from(["hello", "pong", "bell", "flip", "me", "stop", "view"])
lists = st.one_of(
    st.tuples(st.sampled_from(["bell", "flip"]), numbers),
    st.tuples(st.sampled_from(["bell", "flip"]), numbers, st.just("repeated")),
    st.tuples(st.just("pong"), st.integers(0, 20), numbers, numbers),
    st.tuples(st.just("me"), st.text(max_size=40), st.sampled_from(["owl", "../x", ""]) | anything),
    st.tuples(st.just("hello"), st.just("3" * 32), anything, anything),
    st.builds(lambda word, rest: [word, *rest], words, st.lists(anything, max_size=3)),
)
messages = lists.map(lambda one: json.dumps(one).encode()) | st.binary(max_size=20)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(st.tuples(st.integers(0, 300), messages), max_size=25))
@pytest.mark.slow
def test_whatever_a_phone_says_it_rings_only_for_itself_and_in_order(script):
    party = Party()
    ana, rogue = party.join(1), party.join(2)
    party.wait(200)
    party.seat_all(may_rename=True, free_avatars=("owl",))
    for ms, data in script:
        party.wait(ms, ana)
        party.room.ask_for_mark(party.ms * MS, party.ms * MS)
        try:
            party.room.hear(rogue, data, party.ms * MS)
        except ValueError:
            continue
        assert all(one.t_ns <= party.ms * MS for one in party.of(Press | Mark))
    for one in party.of(Introduced):
        assert one.phone == party.phones[1].id and one.avatar in ("cat", "owl")
        assert len(one.name) <= LONGEST_NAME and len(one.name.splitlines()) <= 1
    presses = party.of(Press)
    assert {one.device for one in presses} <= {party.phones[1].id}
    assert [one.t_ns for one in presses] == sorted(one.t_ns for one in presses)
    assert all(one.t_ns >= 1000 * MS and 0 <= one.doubt_ms <= 5000 for one in presses)
    assert not ana.hung_up
