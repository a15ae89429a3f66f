"""The host's side of phones. The test stands in for their server."""

from dataclasses import replace
from time import perf_counter_ns
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox

from halli_qt.bells.messages import OpenPhones, Phone, SetGuests
from halli_qt.flow.phases import Phase
from halli_qt.rules.activities import ACTIVITIES
from halli_qt.rules.games import CLASSIC
from halli_qt.rules.race import hands
from halli_qt.storage.record_reader import read_record
from halli_qt.ui.bell_check import phone_controls
from halli_qt.ui.board.photo_finish import caption
from halli_qt.ui.learn import open_practice
from tests.support.phone_tour import serve, touch
from tests.support.records import position


def test_the_host_chooses_an_address_removes_a_phone_and_closes_the_door(scripted, monkeypatch):
    host, host.bells = scripted
    monkeypatch.setenv("HALLI_QT_PHONES", "127.0.0.1:0,127.0.0.1:1")
    host.click("Classic")
    assert not host.bells.commands(OpenPhones)
    host.click("Use phones")
    serve(host)
    host.click("Phones…")
    assert any("firewall" in text and "addresses" in text for text in host.texts())
    host.find("This computer's address", QComboBox).activated.emit(1)
    serve(host, 1, 2)
    assert 1 in [order.port for order in host.bells.commands(OpenPhones)]
    assert any("firewall" in text for text in host.texts())  # for those who are not in yet

    host.bells.send(touch(1), touch(2))
    host.until(lambda: len(host.session.lineup.seats) == 2)
    host.click("Remove Phone 1")
    host.find("Close the door").click()
    door = SetGuests(True, (Phone("phone:2", 2, False),), ("phone:1",))
    host.until(lambda: host.bells.commands(SetGuests)[-1] == door)
    assert [seat.bell.label for seat in host.session.lineup.seats] == ["2"]

    host.click("Turn phones off")
    host.until(lambda: host.bells.commands(OpenPhones)[-1] == OpenPhones())
    assert host.find("Use phones").isVisible()


def test_a_double_click_on_a_cross_removes_one_phone(scripted):
    host, host.bells = scripted
    host.click("Classic")
    host.click("Use phones")
    serve(host, 1, 2, 3)
    host.click("Phones…")
    QTest.qWait(30)
    cross = host.find("Remove Phone 1")
    window, spot = cross.window(), cross.mapTo(cross.window(), cross.rect().center())
    for _ in range(2):
        QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot, delay=1)
        QTest.qWait(30)
    assert [phone.number for phone in host.session.phones.known] == [2, 3]


def test_on_windows_the_host_is_told_what_to_answer_and_how_to_lift_a_block(scripted, monkeypatch):
    host, host.bells = scripted
    monkeypatch.setattr(phone_controls, "sys", SimpleNamespace(platform="win32"))
    host.click("Check the bells")
    host.click("Phones")
    host.find("Use phones")
    assert any("If Windows asks, allow" in text for text in host.texts())
    host.click("Use phones")
    serve(host, 1)
    (advice,) = (text for text in host.texts() if "lift a block" in text)
    assert all(words in advice for words in ("Nearby devices", "mobile data", "5 to 10 devices"))


def test_with_no_network_the_host_is_told_what_to_do(scripted, monkeypatch):
    host, bells = scripted
    monkeypatch.setenv("HALLI_QT_PHONES", "none")
    host.click("Classic")
    host.click("Use phones")
    assert any("no network" in text for text in host.texts())
    monkeypatch.setenv("HALLI_QT_PHONES", "127.0.0.1:0")
    host.click("Try again")
    host.until(lambda: any(order.secret for order in bells.commands(OpenPhones)))


def test_a_phone_answers_in_practice(scripted):
    host, _ = scripted
    open_practice(host.context, ACTIVITIES["classic"], host.navigator.home)
    host.until_phase(Phase.QUESTION)
    host.until(lambda: host.session.press(touch(1)) or host.screen.board.shown.answer)
    assert host.screen.caption.text().startswith(("Ring!", "Do not ring."))


@pytest.mark.slow
def test_a_margin_within_the_clocks_doubt_is_too_close_also_when_read_back(scripted):
    host, host.bells = scripted
    host.session.clock.speed = 1
    host.click("Classic")
    host.click("Use phones")
    serve(host, 1, 2)
    for number in (1, 2):
        host.session.press(touch(number))
    host.start(position(CLASSIC, "banana5 plum1", "lemon1 plum1"))
    host.flip()
    now = perf_counter_ns()
    for number, t_ns in ((1, now - 12_000_000), (2, now)):
        host.session.press(replace(touch(number, t_ns), doubt_ms=7))
    host.until(lambda: host.match.shown_decision)
    record, decision = read_record(host.match.path), host.match.shown_decision
    race = hands(record.header.setup, decision, record.events)
    assert caption(record.header, decision, race, record.events) == "A, but too close to measure"
    assert caption(record.header, decision, race, ()) == "A by 12 ms"
