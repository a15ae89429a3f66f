"""`halli-qt bells`: lists the buzzers and drum pads, or prints their presses."""

import contextlib
import json
import sys
import time

from halli_qt import error_log
from halli_qt.bells.messages import (
    Device,
    Devices,
    Kind,
    Mark,
    OpenPhones,
    PhoneProblem,
    Phones,
    PhoneView,
    Press,
    Report,
    SetPageTexts,
    SetPlaying,
    SetTunings,
    SetViews,
)
from halli_qt.bells.phones import address
from halli_qt.bells.problems import Problem, advice
from halli_qt.commands import BadInputError
from halli_qt.processes.client import ProcessClient, ProcessError
from halli_qt.processes.kinds import INPUT
from halli_qt.storage.bell_settings import load_tunings
from halli_qt.storage.disk import Mishap
from halli_qt.storage.folder import DataFolder
from halli_qt.storage.settings import Settings

_PATIENCE_S = 30.0  # a first scan on Windows can take many seconds
_DRIVER_HANGS = "a driver does not answer; unplug the devices and try again"
_PHONE_PROBLEMS = {
    PhoneProblem.NO_ADDRESS: "this computer has no such address",
    PhoneProblem.PORT_BUSY: "another program has that port",
    PhoneProblem.FORBIDDEN: "the system forbids it",
    PhoneProblem.FAILED: "the phone process keeps ending; run halli-qt self-test",
}


def run(watch: float | None, as_json: bool, phones: str | None = None) -> int:
    opening = _opening(phones, watch)
    try:
        with contextlib.suppress(KeyboardInterrupt), ProcessClient(INPUT) as client:
            settings = Settings(DataFolder(_warn_of_settings))
            client.send(SetTunings(load_tunings(settings)))
            if opening:
                client.send(_page_texts(settings.preferences.language))
                client.send(SetViews(others=PhoneView(playing=True)))
            if watch is None:
                _list(client.wait_for(Devices, _PATIENCE_S, _DRIVER_HANGS), as_json)
            else:
                _Watch(as_json).follow(client, watch, opening)
    except ProcessError as error:
        error_log.write(error)
        _warn(str(error))
        return 1
    return 0


def _opening(phones: str | None, watch: float | None) -> OpenPhones | None:
    if phones is None:
        return None
    if watch is None:
        raise BadInputError("--phones needs --watch SECONDS")
    try:
        return address.opening(phones)
    except ValueError as error:
        raise BadInputError(f"--phones: {error}") from None


def _page_texts(code: str) -> SetPageTexts:
    # Imported here, since this command needs Qt for nothing else.
    from PySide6.QtCore import QCoreApplication

    from halli_qt.flow.input.phone_texts import page_texts
    from halli_qt.ui.shell.language import Language

    own_qt = None if QCoreApplication.instance() else QCoreApplication([])
    language = Language()
    language.switch(code)
    texts = page_texts()
    language.remove()
    if own_qt:
        own_qt.shutdown()
    return texts


def _warn_of_settings(mishap: Mishap) -> None:
    _warn(f"{mishap.path}: the settings are {mishap.trouble.name.lower()}; using the defaults")


def _list(found: Devices, as_json: bool) -> None:
    if as_json:
        devices = [_as_dict(device) for device in found.devices]
        print(json.dumps({"devices": devices, "problems": _problems(found)}), flush=True)
        return
    for device in found.devices:
        _say(f"{device.kind.upper():4}  {device.name}: {_advice(device) or 'ready'}")
    if not found.devices:
        _say("No buzzers or drum pads found. Keys, the mouse and touch need no set-up.")
    for problem in found.problems:
        _say(advice(problem))


def _as_dict(device: Device) -> dict[str, object]:
    return {
        "kind": device.kind,
        "name": device.name,
        "id": device.id,
        "state": device.problem or "ready",
        "advice": _advice(device),
    }


def _advice(device: Device) -> str | None:
    return advice(device.problem, device.usb_id, device.bluetooth) if device.problem else None


def _problems(found: Devices) -> list[str]:
    """Most computers have HID devices that are no buzzers, and that is not a problem."""
    return [advice(problem) for problem in found.problems] + [
        f"{device.name}: {_advice(device)}"
        for device in found.devices
        if device.problem not in (None, Problem.NO_BUTTONS)
    ]


class _Watch:
    def __init__(self, as_json: bool) -> None:
        self._as_json = as_json
        self._names: dict[str, str] = {}  # of the devices being read, by id
        self._problems: list[str] = []
        self._link = ""
        self._phones: dict[str, str] = {}  # those that are connected

    def follow(self, client: ProcessClient, seconds: float, opening: OpenPhones | None) -> None:
        end_ms = (time.perf_counter() + seconds) * 1000
        held: list[Report] = []
        if opening:
            # The link is the first line, and the time counts from it.
            client.send(opening)
            while not self._link:
                if isinstance(report := client.receive(_PATIENCE_S), Phones):
                    self._show_phones(report)
                else:
                    held.append(report)
            end_ms = (time.perf_counter() + seconds) * 1000
        client.send(SetPlaying(True))
        while True:
            match held.pop(0) if held else client.receive(_PATIENCE_S):
                case Press() as press:
                    self._show_press(press)
                case Devices() as found:
                    self._show_changes(found)
                case Phones() as phones:
                    self._show_phones(phones)
                # Ending on a mark, not on a timer, loses no press from the last moment.
                case Mark(t_ns) if t_ns / 1e6 >= end_ms:
                    return

    def _show_press(self, press: Press) -> None:
        t = press.t_ns / 1e6
        name = f"Phone {press.label}" if press.kind is Kind.PHONE else self._names[press.device]
        line = {"t": t, "kind": press.kind, "device": name, "control": press.control}
        text = f"{t:.3f} ms  {name}: {press.control}"
        if press.velocity is not None:
            line["velocity"] = press.velocity
            text += f", velocity {press.velocity}"
        if press.kind is Kind.PHONE:
            line["doubt_ms"] = press.doubt_ms
            text += f", within {press.doubt_ms} ms"
        _say(json.dumps(line) if self._as_json else text)

    def _show_phones(self, state: Phones) -> None:
        if state.problem:
            cause = _PHONE_PROBLEMS[PhoneProblem(state.problem)]
            raise BadInputError(f"--phones: cannot listen, because {cause}")
        if state.link and state.link != self._link:
            self._link = link = state.link
            _say(json.dumps({"phones": link}) if self._as_json else f"Open on each phone: {link}")
        names = {one.id: f"Phone {one.number}" for one in state.phones if one.connected}
        self._show_difference(self._phones, names)
        self._phones = names

    def _show_difference(self, before: dict[str, str], now: dict[str, str]) -> None:
        for change, these, others in (("disconnected", before, now), ("connected", now, before)):
            for name in (name for key, name in these.items() if key not in others):
                _say(json.dumps({change: name}) if self._as_json else f"{name}: {change}")

    def _show_changes(self, found: Devices) -> None:
        names = {device.id: device.name for device in found.devices if not device.problem}
        self._show_difference(self._names, names)
        problems = _problems(found)
        for problem in problems:
            if problem not in self._problems:
                _warn(problem)
        self._names, self._problems = names, problems


def _say(text: str) -> None:
    print(_printable(text), flush=True)


def _warn(text: str) -> None:
    print(_printable(f"halli-qt bells: {text}"), file=sys.stderr, flush=True)


def _printable(text: str) -> str:
    """A device names itself, with any characters it likes."""
    return "".join(character if character.isprintable() else " " for character in text)
