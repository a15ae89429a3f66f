"""The real page in Chromium and WebKit. HALLI_QT_PICTURES=FOLDER keeps screenshots."""

import select
import shutil
import subprocess
import threading
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from time import perf_counter_ns, sleep
from urllib.parse import urlsplit

import pytest

from halli_qt.avatars import AVATARS
from halli_qt.bells.messages import (
    Introduced,
    OpenPhones,
    Phones,
    PhoneView,
    Press,
    SetGuests,
    SetPageTexts,
    SetViews,
    Tone,
)
from halli_qt.bells.phones.requests import LONGEST_NAME
from halli_qt.flow.input.phone_texts import page_texts
from tests.bells.phones.browser import HEIGHT, WIDTH, Browser, needs
from tests.bells.phones.scripted import LOOPBACK
from tests.bells.phones.serving import Serving
from tests.bells.phones.weak_wifi import WeakWifi
from tests.bells.phones.webkit import WebKit
from tests.bells.support import wait_for
from tests.sound.server import AVAILABLE, AudioServer

TEXTS = page_texts().texts
ANA = PhoneView("Ana", "fox", "#FFAA5C", playing=True)
RESTING = replace(ANA, playing=False)
VIEWS = {
    "join": PhoneView(detail="Tap to join"),
    "lobby": replace(RESTING, detail="Watch the big screen", tappable=False, may_rename=True),
    "playing": ANA,
    "flipping": replace(ANA, flips=True),
    "won": replace(ANA, headline="+10", detail="First by 41 ms", tone=Tone.GOOD),
    "early": replace(ANA, headline="Too early", detail="4th of 9", tone=Tone.BAD),
    "results": replace(RESTING, headline="4th of 9", detail="Tap to play again"),
    "champion": replace(RESTING, headline="1st of 9", detail="Tap to play again", tone=Tone.GOOD),
    "long": replace(ANA, name="W" * LONGEST_NAME, flips=True),
    "longest": replace(
        ANA,
        name="W" * 60,
        headline="Beaucoup trop tôt !",
        detail="Connecté. Regarde le grand écran.",
        flips=True,
    ),
}
OVERFLOWING = """[...document.querySelectorAll("#bell span")].filter(span => {
    const [box, bell] = [span, span.closest("#bell")].map(one => one.getBoundingClientRect());
    const cut = !span.querySelector("img") && span.scrollWidth > box.width + 1;
    const out = box.left < 0 || box.top < 0 || box.right > bell.right || box.bottom > bell.bottom;
    return box.width && (cut || out);
}).map(span => span.id)"""

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=[Browser, pytest.param(WebKit, marks=pytest.mark.slow)])
def engine(request, tmp_path_factory):
    with closing(request.param(tmp_path_factory.mktemp("profile"))) as browser:
        yield browser


@pytest.fixture
def app():
    with Serving() as app:
        app.send(SetPageTexts(TEXTS))
        app.send(SetViews(others=ANA))
        app.open()
        yield app


@pytest.fixture
def wifi(app):
    with closing(WeakWifi(app.link)) as wifi:
        yield wifi


@pytest.fixture
def phone(engine, app):
    yield engine
    engine.open("about:blank")
    assert getattr(engine, "errors", []) == []


def come_in(phone, link):
    phone.open(link)
    wait_for(lambda: phone.is_online)
    sleep(0.5)  # for the first pings


def stamp_lies_in(app, action):
    began_ns = perf_counter_ns()
    action()
    ended_ns = perf_counter_ns()
    press = app.until(Press)
    doubt_ns = (press.doubt_ms + 1) * 1e6
    return press.doubt_ms < 70 and began_ns - doubt_ns <= press.t_ns <= ended_ns + doubt_ns


def test_a_guest_gives_a_name_and_picture_and_changes_them(phone, app):
    app.send(SetViews(others=PhoneView(asks_name=True, free_avatars=AVATARS[1:])))
    come_in(phone, app.link)
    phone.picture("form")
    assert not phone.has("[value=fox]")
    phone.introduce("<b>Zoe</b> " + "x" * 30, "plane")
    given = app.until(Introduced | Press)
    assert (given.name, given.avatar) == (("<b>Zoe</b> " + "x" * 30)[:LONGEST_NAME], "plane")

    view = PhoneView(given.name, "plane", may_rename=True, free_avatars=("owl",))
    app.send(SetViews(others=view))
    wait_for(lambda: phone.has("#rename") and phone.text("name") == given.name)
    phone.press("#rename")
    wait_for(lambda: phone.has("#form"))
    assert phone.value("document.getElementById('typed').value") == given.name
    phone.introduce("Zoe M")
    assert app.until(Introduced | Press) == Introduced(given.phone, "Zoe M", "plane")


def test_each_view_looks_different_and_its_words_fit(phone, app):
    come_in(phone, app.link)
    sizes = [(WIDTH, HEIGHT), (320, 480), (780, 340), (1366, 768)]
    looks = set()
    for name, view in VIEWS.items():
        app.send(SetViews(others=view))
        words = [view.name, view.headline, view.detail]
        wait_for(lambda: [phone.text(one) for one in ("name", "headline", "hint")] == words)  # noqa: B023
        wait_for(lambda: phone.has("#flip") == view.flips)  # noqa: B023
        sleep(0.4 if view.tone is not Tone.NEUTRAL else 0)
        if name in ("playing", "won", "early", "results", "champion"):
            looks.add(phone.value("getComputedStyle(document.getElementById('bell')).background"))
        phone.picture(name)
        assert phone.value(OVERFLOWING) == [], name
    assert len(looks) == 5
    for size in reversed(sizes * isinstance(phone, Browser)):
        phone.resize(*size)
        assert phone.value(OVERFLOWING) == []
        phone.picture(f"longest-{size[0]}")


def test_space_rings_once_as_it_goes_down(phone, app):
    come_in(phone, app.link)
    phone.value("document.getElementById('bell').focus()")
    assert stamp_lies_in(app, lambda: phone.space(down=True))
    sleep(0.2)
    phone.space(down=False)
    sleep(0.2)
    assert stamp_lies_in(app, phone.tap)


@pytest.mark.parametrize("shift_ms", [-120, -1e7, 1e12])
def test_a_touch_whose_stamp_is_off_counts_from_now(phone, app, shift_ms):
    phone.open(app.link)
    wait_for(lambda: phone.is_online)
    stamp, now = phone.value(f"""(() => {{
        const event = new MouseEvent("mousedown");
        Object.defineProperty(event, "timeStamp", {{value: performance.now() + {shift_ms}}});
        const now = performance.now();
        document.getElementById("bell").dispatchEvent(event);
        return [JSON.parse(line.recent[0].text)[1], now];
    }})()""")
    assert now <= stamp < now + 5000
    assert app.until(Press).control == "bell"


def test_the_page_says_why_it_is_out_and_comes_back_by_itself(phone, app):
    come_in(phone, app.link)
    place = urlsplit(app.link)
    app.send(OpenPhones())
    wait_for(lambda: phone.text("hint") == TEXTS["off"])
    phone.picture("off")
    phone.value("line.retryAt = 0")
    sleep(0.3)
    assert phone.text("hint") == TEXTS["off"]
    app.open(f"{LOOPBACK}:{place.port}", place.path[1:])
    wait_for(lambda: phone.is_online)
    app.open(f"{LOOPBACK}:{place.port}")
    wait_for(lambda: phone.text("hint") == TEXTS["outdated"])


def test_at_a_new_address_the_guest_keeps_their_place(phone, app):
    come_in(phone, app.link)
    known = app.until(Phones, lambda one: one.phones).phones
    app.send(SetGuests(known=known))
    app.send(SetViews({known[0].id: ANA}))
    secret = urlsplit(app.link).path[1:]
    come_in(phone, app.open(secret=secret).link)  # a cookie follows a change of port
    assert phone.text("name") == "Ana"

    phone.value("keepToken('')")  # at another address the browser knows nothing
    phone.open(app.open(secret=secret).link)
    wait_for(lambda: phone.text("question") == TEXTS["places"])
    assert "Ana" not in phone.value("document.body.innerText")
    phone.press("#choices img")
    phone.picture("places")
    phone.press("#done")
    wait_for(lambda: phone.is_online and phone.text("name") == "Ana")
    phone.tap()
    assert app.until(Press).device == known[0].id


def test_a_page_whose_web_sockets_hang_rings_over_plain_http(phone, app, wifi):
    wifi.web_sockets_hang = True
    come_in(phone, wifi.link)
    assert stamp_lies_in(app, phone.tap)
    phone.value("document.dispatchEvent(new Event('visibilitychange'))")  # as after a lock
    wait_for(lambda: phone.is_online)
    sleep(0.5)
    assert stamp_lies_in(app, phone.tap)
    (hanging,) = wifi.web_sockets
    assert select.select([hanging], [], [], 0)[0] == []  # closing it could break later ones


@pytest.mark.parametrize("plain", [False, True])
def test_a_tap_in_a_stall_counts_once_and_with_its_own_time(phone, app, wifi, plain):
    wifi.web_sockets_hang = plain
    come_in(phone, wifi.link)
    assert stamp_lies_in(app, phone.tap)
    sleep(0.2)
    wifi.stall(2.5)
    sleep(1)
    assert stamp_lies_in(app, phone.tap)
    sleep(0.5)
    assert stamp_lies_in(app, phone.tap)


def test_no_web_socket_fails_during_an_outage(phone, app, wifi):
    """Chromium would make each later one wait, for up to five seconds."""
    come_in(phone, wifi.link)
    wifi.refuses = True
    wifi.cut()
    wait_for(lambda: wifi.refused >= 3)
    assert phone.text("hint") == TEXTS["connecting"]
    wifi.refuses = False
    wait_for(lambda: phone.is_online)
    assert len(wifi.web_sockets) == 2


def _act_as_screen_saver(bus, asked):
    from jeepney import HeaderFields, MessageType, new_method_return

    answers = {"Inhibit": ("u", (1,)), "GetAll": ("a{sv}", ({},))}
    with suppress(OSError, ValueError):
        while message := bus.receive():
            if message.header.message_type is MessageType.method_call:
                asked.append(message.header.fields[HeaderFields.member])
                bus.send(new_method_return(message, *answers.get(asked[-1], ())))


def test_after_a_tap_webkit_keeps_the_screen_on(app, tmp_path_factory):
    needs(AVAILABLE and shutil.which("dbus-daemon"), "PulseAudio and dbus-daemon")
    from jeepney import message_bus
    from jeepney.io.blocking import open_dbus_connection

    folder, asked = tmp_path_factory.mktemp("awake"), []
    address = f"unix:path={folder}/bus"
    command = ["dbus-daemon", "--session", "--nofork", "--print-address", f"--address={address}"]
    with ExitStack() as stack:
        daemon = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE))
        stack.callback(daemon.terminate)
        daemon.stdout.readline()
        bus = stack.enter_context(open_dbus_connection(address))
        bus.send_and_get_reply(message_bus.RequestName("org.freedesktop.ScreenSaver"))
        threading.Thread(target=_act_as_screen_saver, args=(bus, asked), daemon=True).start()
        audio = stack.enter_context(AudioServer(folder))
        audio.start()
        variables = audio.variables | {"DBUS_SESSION_BUS_ADDRESS": address}
        phone = stack.enter_context(closing(WebKit(folder / "profile", variables)))
        come_in(phone, app.link)
        # On 127.0.0.1 the page has a wake lock, which it would not have on a phone.
        phone.value("!Object.defineProperty(navigator, 'wakeLock', {value: undefined})")
        assert "Inhibit" not in asked
        phone.tap()
        wait_for(lambda: "Inhibit" in asked)
        sleep(2)
        assert asked[-1] == "Inhibit"
