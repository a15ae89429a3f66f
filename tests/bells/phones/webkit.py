"""WebKit, the engine of every browser on an iPhone, on an X server of its own."""

import json
import os
import shutil
import signal
import socket
import subprocess
from contextlib import closing, suppress
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from tests.bells.phones.browser import HEIGHT, WIDTH, PhonePage, needs
from tests.bells.phones.scripted import LOOPBACK
from tests.bells.support import wait_for


def mini_browser():
    tools = all(map(shutil.which, ("WebKitWebDriver", "Xvfb")))
    found = tools and next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
    return needs(found, "WebKitGTK and Xvfb (Debian: apt install webkit2gtk-driver xvfb)")


class WebKit(PhonePage):
    """It has a mouse in place of a finger. `variables` can give it a bus and a sound server."""

    prefix = "webkit"

    def __init__(self, profile, variables=None):
        options = {"binary": str(mini_browser()), "args": ["--automation"]}
        options["args"] += ["--enable-media-stream=true"]
        profile.mkdir(exist_ok=True)
        nowhere = f"unix:path={profile}/no-bus"
        self._started, self._session = [], ""
        self._environment = os.environ | dict.fromkeys(("HOME", "XDG_RUNTIME_DIR"), str(profile))
        self._environment |= {"DBUS_SESSION_BUS_ADDRESS": nowhere, "NO_AT_BRIDGE": "1"}
        self._environment["AT_SPI_BUS_ADDRESS"] = nowhere  # or it would start a bus that stays
        self._environment |= {"DBUS_SYSTEM_BUS_ADDRESS": nowhere, "no_proxy": LOOPBACK}
        self._environment |= variables or {}
        try:
            screen = self._start("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset")
            self._environment["DISPLAY"] = f":{screen.stdout.readline().strip()}"
            with socket.create_server((LOOPBACK, 0)) as spare:
                self._port = spare.getsockname()[1]
            self._start("WebKitWebDriver", f"--port={self._port}", f"--host={LOOPBACK}")
            wait_for(self._listens)
            wanted = {"alwaysMatch": {"webkitgtk:browserOptions": options}}
            self._session = f"/{self._call('', capabilities=wanted)['sessionId']}"
            self._call("/window/rect", width=WIDTH, height=HEIGHT)
        except BaseException:
            self.close()
            raise

    def close(self):
        for process in reversed(self._started):
            with suppress(ProcessLookupError):
                # An X server that is killed leaves its socket behind.
                os.killpg(process.pid, signal.SIGTERM)
            process.wait()
            process.stdout.close()

    def open(self, link):
        assert link == "about:blank" or urlsplit(link).hostname == LOOPBACK
        self._call("/url", url=link)

    def value(self, script):
        return self._call("/execute/sync", script=f"return ({script})", args=[])

    def tap(self, x=WIDTH / 2, y=HEIGHT / 2):
        move = {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0}
        self._act(
            "pointer", move, *({"type": f"pointer{way}", "button": 0} for way in ("Down", "Up"))
        )

    def type(self, text):
        keys = ({"type": f"key{way}", "value": key} for key in text for way in ("Down", "Up"))
        self._act("key", *keys)

    def space(self, down):
        self._act("key", {"type": "keyDown" if down else "keyUp", "value": " "})

    def screenshot(self):
        return self._call("/screenshot")

    def _act(self, kind, *actions):
        self._call("/actions", actions=[{"type": kind, "id": kind, "actions": actions}])

    def _start(self, *command):
        process = subprocess.Popen(
            command,
            env=self._environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
            start_new_session=True,
        )
        self._started.append(process)
        return process

    def _listens(self):
        with socket.socket() as probe:
            return probe.connect_ex((LOOPBACK, self._port)) == 0

    def _call(self, path, **body):
        with closing(HTTPConnection(LOOPBACK, self._port, timeout=90)) as driver:
            method, text = ("POST", json.dumps(body)) if body else ("GET", None)
            driver.request(method, f"/session{self._session}{path}", text)
            response = driver.getresponse()
            value = json.load(response)["value"]
            assert response.status == 200, value
            return value
