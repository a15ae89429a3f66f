"""Chromium as a phone, driven through its DevTools pipe, which unlike a driver opens no port."""

import base64
import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.bells.phones.scripted import LOOPBACK

_FLAGS = (
    *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--no-proxy-server"),
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {LOOPBACK}",
    "--remote-debugging-pipe",
)
WIDTH, HEIGHT = 390, 780


def chromium():
    names = ("chromium", "chromium-browser", "google-chrome")
    found = next(filter(None, map(shutil.which, names)), None)
    if found is None or sys.platform == "win32":
        give_up = pytest.fail if os.environ.get("HALLI_QT_BROWSER") == "required" else pytest.skip
        give_up("needs Chromium on the PATH, on Linux or macOS (Debian: apt install chromium)")
    return found


class Browser:
    def __init__(self, profile, language="en"):
        flags = [*_FLAGS, f"--user-data-dir={profile}", f"--accept-lang={language}"]
        flags += ["--no-sandbox"] * (os.geteuid() == 0)
        # It reads from descriptor 3 and writes to 4.
        redirect = ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh"]
        self._process = subprocess.Popen(
            [*redirect, chromium(), *flags, "about:blank"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
        )
        self._numbers, self._unread, self._session = count(1), b"", {}
        self.errors = []
        tab = self.call("Target.createTarget", url="about:blank")
        self._session = self.call("Target.attachToTarget", **tab, flatten=True)
        self.call("Runtime.enable")
        self.call("Log.enable")
        self.call("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=5)
        self.resize(WIDTH, HEIGHT)

    def close(self):
        with suppress(ProcessLookupError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self._process.communicate()

    def call(self, method, **params):
        number = next(self._numbers)
        message = {"id": number, "method": method, "params": params, **self._session}
        self._process.stdin.write(json.dumps(message).encode() + b"\0")
        self._process.stdin.flush()
        while (answer := self._receive()).get("id") != number:
            thrown = answer.get("method") == "Runtime.exceptionThrown"
            if thrown or answer.get("params", {}).get("entry", {}).get("source") == "security":
                self.errors.append(answer["params"])
        assert "error" not in answer, answer
        return answer["result"]

    def resize(self, width, height):
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": True}
        self.call("Emulation.setDeviceMetricsOverride", **size)

    def open(self, link):
        assert urlsplit(link).hostname == LOOPBACK
        self.call("Page.navigate", url=link)

    def value(self, script):
        return self.call("Runtime.evaluate", expression=script, returnByValue=True)["result"].get(
            "value"
        )

    def text(self, element):
        return self.value(f"document.getElementById('{element}')?.textContent")

    @property
    def is_online(self):
        return self.value("document.querySelector('body:not(.offline) #bell') !== null")

    def touch(self, kind, *points):
        spots = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self.call("Input.dispatchTouchEvent", type=f"touch{kind}", touchPoints=spots)

    def tap(self, x=WIDTH / 2, y=HEIGHT / 2):
        self.touch("Start", (x, y))
        self.touch("End")

    def picture(self, name):
        """Kept only if HALLI_QT_PICTURES names a folder."""
        if folder := os.environ.get("HALLI_QT_PICTURES"):
            data = base64.b64decode(self.call("Page.captureScreenshot")["data"])
            Path(folder, f"phone-{name}.png").write_bytes(data)

    def _receive(self):
        while b"\0" not in self._unread:
            data = self._process.stdout.read1(1 << 20)
            assert data, "the browser has ended"
            self._unread += data
        message, _, self._unread = self._unread.partition(b"\0")
        return json.loads(message)
