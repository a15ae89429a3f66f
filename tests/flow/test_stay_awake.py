"""A stand-in screen saver on a private session bus."""

import shutil
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("dbus-daemon"), reason="needs dbus-daemon"
)


@pytest.fixture
def screen_saver(tmp_path_factory, monkeypatch, qtbot):
    """Gives a function that answers the next request, and returns its name."""
    from jeepney import HeaderFields, MessageType, message_bus, new_method_return
    from jeepney.io.blocking import open_dbus_connection

    def answer():
        qtbot.wait(10)
        while (call := bus.receive(timeout=30)).header.message_type is not MessageType.method_call:
            pass
        name = call.header.fields[HeaderFields.member]
        bus.send(new_method_return(call, *(("u", (7,)) if name == "Inhibit" else ())))
        return name

    address = f"unix:path={tmp_path_factory.mktemp('bus')}/socket"
    command = ["dbus-daemon", "--session", "--nofork", "--print-address", f"--address={address}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as daemon:
        try:
            daemon.stdout.readline()
            monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", address)
            with open_dbus_connection(address) as bus:
                bus.send_and_get_reply(message_bus.RequestName("org.freedesktop.ScreenSaver"))
                yield answer
        finally:
            daemon.terminate()


@pytest.mark.slow
def test_the_display_stays_on_from_joining_to_the_results(launch, screen_saver):
    host = launch()
    host.click("Junior")
    assert screen_saver() == "Inhibit"
    host.key("q")
    host.key("p")
    host.click("Start")
    host.key(Qt.Key.Key_Escape)
    host.click("End the game and count")
    host.click("Yes, end it")
    host.click("Leave")
    assert screen_saver() == "UnInhibit"
    host.click("Junior")
    assert screen_saver() == "Inhibit"
