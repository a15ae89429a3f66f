"""A stand-in RealtimeKit on a private bus. It agrees, but changes nothing."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from halli_qt.processes.kinds import INPUT
from tests.bells.support import PATIENCE_S, Listener

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not all(map(shutil.which, ("dbus-daemon", "prlimit", "setpriv"))),
    reason="needs Linux with dbus-daemon and util-linux",
)

LIMITS = {"RTTimeUSecMax": ("x", 200_000), "MaxRealtimePriority": ("i", 7)}


def start_as_ordinary_user():
    without_capability = ["setpriv", "--bounding-set=-sys_nice"] if os.geteuid() == 0 else []
    return Listener(["prlimit", "--rtprio=0", *without_capability, *INPUT.command()])


@pytest.fixture
def bus(tmp_path_factory, monkeypatch):
    from jeepney.io.blocking import open_dbus_connection

    address = f"unix:path={tmp_path_factory.mktemp('bus')}/socket"
    command = ["dbus-daemon", "--session", "--nofork", "--print-address", f"--address={address}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as daemon:
        try:
            daemon.stdout.readline()
            monkeypatch.setenv("DBUS_SYSTEM_BUS_ADDRESS", address)
            with open_dbus_connection(address) as connection:
                yield connection
        finally:
            daemon.terminate()


def test_it_is_asked_within_its_limits_and_its_word_is_not_taken(bus):
    from jeepney import HeaderFields, message_bus, new_method_return

    bus.send_and_get_reply(message_bus.RequestName("org.freedesktop.RealtimeKit1"))
    with start_as_ordinary_user() as bells:
        process, requests = Path(f"/proc/{bells.process.pid}"), {}
        while len(requests) < 3:
            call = bus.receive(timeout=PATIENCE_S)
            match call.header.fields.get(HeaderFields.member):
                case "Get":
                    bus.send(new_method_return(call, "v", (LIMITS[call.body[1]],)))
                case "MakeThreadRealtime":
                    thread_id, requests[thread_id] = call.body
                    bus.send(new_method_return(call))
        assert set(requests.values()) == {7}
        assert all((process / f"task/{thread_id}").exists() for thread_id in requests)
        assert "200000 200000 us" in " ".join((process / "limits").read_text().split())
        assert not bells.priority.granted
        assert bells.priority.detail == "normal scheduling; asked RealtimeKit"


def test_without_the_service_the_process_goes_on_and_says_so(bus):
    with start_as_ordinary_user() as bells:
        assert not bells.priority.granted
        assert "ServiceUnknown" in bells.priority.detail
        bells.catch_up()


def test_without_a_bus_the_process_goes_on_and_says_so():
    with start_as_ordinary_user() as bells:
        assert not bells.priority.granted
        assert "not reachable" in bells.priority.detail
        bells.catch_up()
