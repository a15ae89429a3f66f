"""The real page in Chromium, against the real app. HALLI_QT_PICTURES=FOLDER keeps screenshots."""

import os
import signal
import socket
from contextlib import closing

import pytest
from PySide6.QtTest import QTest

from halli_qt.flow.phases import Phase
from halli_qt.rules.games import CLASSIC
from halli_qt.rules.outcomes import Verdict
from halli_qt.storage.record import FlipMode, Pacing
from halli_qt.storage.record_reader import read_record
from halli_qt.ui.party.navigator import open_lobby
from tests.bells.phones.browser import HEIGHT, WIDTH, Browser
from tests.bells.phones.scripted import LOOPBACK
from tests.bells.support import input_process_without_devices
from tests.support.records import position

NAME = "<b>Zoé</b>"
UNMOVED = "[scrollX, scrollY, visualViewport.scale, String(getSelection())]"

pytestmark = pytest.mark.slow


@pytest.fixture
def phone(tmp_path):
    with closing(Browser(tmp_path / "profile")) as browser:
        yield browser


def test_a_phone_joins_beats_a_key_and_gets_its_seat_back(phone, launch):
    host = launch(speed=3, input_command=input_process_without_devices())
    phones, lineup = host.session.phones, host.session.lineup
    host.click("Classic")
    host.click("Use phones")
    host.until(lambda: phones.link)
    link = host.find("QR code").accessibleDescription()

    phone.open(link)
    host.until(lambda: phone.text("hint") == "Tap to join")
    phone.picture("join")
    phone.tap()
    host.until(lambda: lineup.seats)
    lineup.rename(0, NAME)
    host.until(lambda: phone.text("name") == NAME)
    assert phone.value("!document.getElementById('awake').paused")

    for kind, spread in (("Start", 20), ("Move", 90), ("Move", 160)):
        phone.touch(kind, (195 - spread, 400 - spread), (195 + spread, 400))
    phone.touch("End")
    assert phone.value(UNMOVED) == [0, 0, 1, ""]

    setup = position(CLASSIC, "banana5 plum1 plum1", "lemon1 plum1 plum1")
    host.start(setup, Pacing(60_000, FlipMode.PLAYERS))
    host.until(lambda: phone.value("!document.getElementById('flip').hidden"))
    phone.picture("playing")
    phone.tap(WIDTH / 2, HEIGHT - 20)
    host.until(lambda: any(host.table.visible))
    host.let_pass(600)
    phone.tap()
    QTest.qSleep(30)  # the window reads nothing meanwhile, so the key gets there first
    host.key("l")
    host.until(lambda: len(host.match.referee.rings) == 2 and not host.match.unshown)
    assert [(ring.seat, ring.verdict) for ring in host.replayed().rings] == [
        (0, Verdict.WON),
        (1, Verdict.IGNORED),
    ]
    key, touch = read_record(host.match.path).events[-2:]
    assert (key.seat, key.doubt_ms) == (1, 0) and touch.doubt_ms > 0

    phone.call("Page.reload")
    host.until(lambda: phone.value("performance.getEntries()[0]?.type") == "reload")
    host.until(lambda: phone.is_online and phone.text("name") == NAME)
    assert Phase.PAUSED not in host.phases

    os.kill(host.process.pid, signal.SIGKILL)  # which takes the server with it
    host.until(lambda: not phone.is_online)
    phone.picture("not-connected")
    host.until(lambda: phone.is_online and phone.text("name") == NAME)
    host.until_phase(Phase.WATCHING)
    assert (phones.link, [one.number for one in phones.known]) == (link, [1])
    phone.tap()
    host.until(lambda: len(host.match.referee.rings) == 3)

    phones.remove(phones.known[0].id)
    host.until(lambda: phone.text("hint") == "The host has removed this phone.")
    assert phone.errors == []


def test_a_guest_stays_who_they_said_through_a_restart_and_a_new_address(
    phone, launch, monkeypatch
):
    def open_party():
        host = launch(input_command=input_process_without_devices())
        host.app.language.switch("fr")
        open_lobby(host.context, with_phones=True)
        host.until(lambda: host.session.phones.link)
        return host, host.session.phones

    def zoe_is_in():
        guests = [(one.name, one.avatar) for one in host.session.room.here]
        return guests == [(NAME, "owl")] and phone.is_online and phone.text("name") == NAME

    host, phones = open_party()
    phone.open(phones.link)
    host.until(lambda: phone.is_online and phone.text("done") == "C’est moi\u00a0!")
    phone.picture("party-form")
    phone.introduce(NAME, "owl")
    host.until(zoe_is_in)
    phone.picture("party-lobby")

    host, phones = open_party()
    host.until(lambda: phones.known and zoe_is_in())

    phone.value("keepToken('')")  # at another address the browser knows nothing
    phone.open("about:blank")
    with socket.create_server((LOOPBACK, 0)) as spare:
        moved = f"{LOOPBACK}:{spare.getsockname()[1]}"
    monkeypatch.setenv("HALLI_QT_PHONES", moved)
    host.until(lambda: moved in phones.link)
    assert any("a changé" in text for text in host.texts())
    phone.open(phones.link)
    host.until(lambda: phone.has("#newcomer"))
    phone.picture("party-places")
    phone.press("#choices img")
    phone.press("#done")
    host.until(lambda: zoe_is_in() and not phones.has_moved)
