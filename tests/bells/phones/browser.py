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
from time import sleep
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


def needs(found, what):
    if not found or sys.platform == "win32":
        give_up = pytest.fail if os.environ.get("HALLI_QT_BROWSER") == "required" else pytest.skip
        give_up(f"needs {what}")
    return found


def chromium():
    names = ("chromium", "chromium-browser", "google-chrome")
    found = next(filter(None, map(shutil.which, names)), None)
    return needs(found, "Chromium on the PATH, on Linux or macOS (Debian: apt install chromium)")


class PhonePage:
    """What a guest does with the page, in any engine."""

    def text(self, element):
        return self.value(f"document.getElementById('{element}')?.textContent")

    def has(self, selector):
        """Whether such an element can be seen."""
        return self.value(f"document.querySelector({selector!r})?.getClientRects().length > 0")

    @property
    def is_online(self):
        return self.has("body:not(.offline) > :is(#table, #form):not([hidden])")

    def press(self, selector):
        box = self.value(f"""(element => {{
            element.scrollIntoView({{block: "nearest"}});
            return element.getBoundingClientRect().toJSON();
        }})(document.querySelector({selector!r}))""")
        self.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def introduce(self, name, avatar=""):
        """Fills in the form, which must be open."""
        self.press("#typed")
        self.value("document.getElementById('typed').select()")
        self.type(name)
        if avatar:
            self.press(f"[value={avatar}] + img")
        self.press("#done")

    def picture(self, name):
        """Keeps a screenshot, if HALLI_QT_PICTURES names a folder."""
        if folder := os.environ.get("HALLI_QT_PICTURES"):
            sleep(0.5)  # for the animations to end
            Path(folder, f"{self.prefix}-{name}.png").write_bytes(
                base64.b64decode(self.screenshot())
            )


class Browser(PhonePage):
    prefix = "phone"

    def __init__(self, profile):
        program, flags = chromium(), [*_FLAGS, f"--user-data-dir={profile}"]
        flags += ["--no-sandbox"] * (os.geteuid() == 0)
        # It reads from descriptor 3 and writes to 4.
        redirect = ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh"]
        self._process = subprocess.Popen(
            [*redirect, program, *flags, "about:blank"],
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
        assert link == "about:blank" or urlsplit(link).hostname == LOOPBACK
        self.call("Page.navigate", url=link)

    def value(self, script):
        return self.call("Runtime.evaluate", expression=script, returnByValue=True)["result"].get(
            "value"
        )

    def touch(self, kind, *points):
        spots = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self.call("Input.dispatchTouchEvent", type=f"touch{kind}", touchPoints=spots)

    def tap(self, x=WIDTH / 2, y=HEIGHT / 2):
        self.touch("Start", (x, y))
        self.touch("End")

    def type(self, text):
        self.call("Input.insertText", text=text)

    def space(self, down):
        key = {"key": " ", "code": "Space", "windowsVirtualKeyCode": 32, "text": " " * down}
        self.call("Input.dispatchKeyEvent", type="keyDown" if down else "keyUp", **key)

    def screenshot(self):
        return self.call("Page.captureScreenshot")["data"]

    def _receive(self):
        while b"\0" not in self._unread:
            data = self._process.stdout.read1(1 << 20)
            assert data, "the browser has ended"
            self._unread += data
        message, _, self._unread = self._unread.partition(b"\0")
        return json.loads(message)
