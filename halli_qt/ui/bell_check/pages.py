"""The right-hand side of the bell check: a device, the keyboard, the phones or a driver."""

import sys
from collections.abc import Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from halli_qt.bells.hid.generic import taught_buttons
from halli_qt.bells.messages import Device, Kind
from halli_qt.bells.midi.drums import MAKES, DrumMap
from halli_qt.bells.problems import TEACHABLE, Problem
from halli_qt.ui.bell_check.check import Check, Sighting, describe
from halli_qt.ui.bell_check.guides import MeasureGuide, RolloverGuide, TeachGuide, rollover_warning
from halli_qt.ui.bell_check.lights import Lights
from halli_qt.ui.bell_check.permission import PermissionOffer
from halli_qt.ui.bell_check.phone_code import PhoneCode
from halli_qt.ui.bell_check.phone_controls import PhoneControls
from halli_qt.ui.bell_check.problems import advice_for, state_of
from halli_qt.ui.bell_check.sliders import Sliders
from halli_qt.ui.common.bell_kinds import bell_name, kind_of
from halli_qt.ui.common.bell_naming import BellNaming
from halli_qt.ui.common.widgets import Part, button, chooser, column, label, row

_FILTERED_SHOWN = 3


class Page(QWidget):
    guide_wanted = Signal(object)  # GuidedStep
    outdated = Signal()

    def __init__(self, check: Check, device: str = "") -> None:
        super().__init__()
        self._check, self._id = check, device
        self._last = label(wrap=True)
        self._naming = BellNaming(check.session, 84)  # of whatever was pressed last
        self._naming.setParent(self)
        self._naming.hide()
        check.seen.connect(self._on_seen)

    def fill(self, title: str, *parts: Part) -> None:
        heading = label(title, "heading", wrap=True)
        heading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setLayout(column(heading, *parts, None, gap=10, margin=16))

    def _lights(self, invitation: str, known: Sequence[tuple[str, str]] = ()) -> list[Part]:
        counted = (one for one in self._check.latest[self._id].values() if not one.reason)
        last = max(counted, key=lambda one: one.at_s, default=None)
        self._last.setText(invitation)
        if last:
            self._show_last(last)
        return [self._last, Lights(self._check, self._id, known), self._naming]

    def _on_seen(self, sighting: Sighting) -> None:
        if sighting.press.device == self._id and not sighting.reason:
            self._show_last(sighting)

    def _show_last(self, sighting: Sighting) -> None:
        self._last.setText(describe(sighting))
        if sighting.look.named_by and not self._naming.field.hasFocus():
            self._naming.show_look(sighting.look)
            self._naming.show()


class DriverPage(Page):
    def __init__(self, check: Check, title: str, problem: str) -> None:
        super().__init__(check)
        self.fill(title, *_explained(problem))


class DevicePage(Page):
    def __init__(self, check: Check, device: Device) -> None:
        super().__init__(check, device.id)
        self._device = device
        self._filtered = label(role="hint", wrap=True)
        self.fill(
            device.name, *(self._unusable(device.problem) if device.problem else self._ready())
        )

    def _unusable(self, problem: str) -> list[Part]:
        parts: list[Part] = [*_explained(problem)]
        if problem in TEACHABLE:
            teach = button(self.tr("Teach this button"), self._teach, "hand", "primary")
            parts.append(row(teach, None))
        elif problem == Problem.NO_PERMISSION and sys.platform == "linux":
            parts.append(PermissionOffer(self._device.usb_id))
        return parts

    def _ready(self) -> list[Part]:
        tuning = self._check.tuning(self._id)
        known = [*self._device.controls]
        known += [(one.control, one.label) for one in taught_buttons(tuning.buttons)]
        invitation, actions = self.tr("Press each button. Its light should come on."), []
        if kind_of(self._device.kind).pads:
            invitation = self.tr("Hit each pad. It gets a light, and a bar for its strength.")
            actions.append(button(self.tr("Measure this kit"), self._measure, "target"))
            actions.append(button(self.tr("Teach a pad"), self._teach, "hand"))
        elif tuning.buttons:
            actions.append(button(self.tr("Teach another"), self._teach, "hand"))
        if tuning.buttons or tuning.pads:
            forget = partial(self._redefine, buttons=(), pads=())
            actions.append(button(self.tr("Forget what was taught"), forget, "bin", bare=True))
        self._show_filtered()
        return [
            *self._lights(invitation, known),
            row(*actions, None),
            *(self._make_choice() if self._device.kind is Kind.MIDI else ()),
            label(self.tr("Presses that did not count"), "heading"),
            self._filtered,
            Sliders(self._check, self._id, self._device.kind),
        ]

    def _make_choice(self) -> list[Part]:
        title, makes = self.tr("Make of drum kit"), {one.name: one.name for one in MAKES}
        if DrumMap(self._id).make is None:
            makes = {"": self.tr("Other")} | makes
        make = DrumMap(self._id, self._check.tuning(self._id).make).make
        choice = chooser(
            title, makes, make.name if make else "", lambda one: self._redefine(make=one)
        )
        why = self.tr("With the right make, a drum's head and rim ring for the same player.")
        return [row(label(title), choice, None), label(why, "hint", wrap=True)]

    def _redefine(self, **change: object) -> None:
        self._check.retune(self._id, **change)
        self._check.latest[self._id].clear()  # the lights have the old names
        self.outdated.emit()

    def _on_seen(self, sighting: Sighting) -> None:
        super()._on_seen(sighting)
        if sighting.press.device == self._id and sighting.reason:
            self._show_filtered()

    def _show_filtered(self) -> None:
        newest = list(reversed(self._check.filtered[self._id]))[:_FILTERED_SHOWN]
        self._filtered.setText("\n".join(map(describe, newest)) or self.tr("None so far."))

    def _teach(self) -> None:
        self.guide_wanted.emit(TeachGuide(self._check, self._device))

    def _measure(self) -> None:
        self.guide_wanted.emit(MeasureGuide(self._check, self._device))


class KeyboardPage(Page):
    def __init__(self, check: Check, title: str) -> None:
        super().__init__(check, Kind.KEY)
        found = check.rollover
        why = self.tr("Many keyboards lose a key when several are pressed together.")
        verdict = label(why, "hint", wrap=True)
        if found and found.reported < found.wanted:
            verdict = label(rollover_warning(found), "problem", wrap=True)
        elif found:
            verdict.setText(
                self.tr("It reported %n key(s) at once, as it should.", "", found.wanted)
            )
        self.fill(
            title,
            *self._lights(self.tr("Press a key. Pedals and boxes that act as keys show here too.")),
            verdict,
            row(button(self.tr("Try all keys at once"), self._try, "people"), None),
        )

    def _try(self) -> None:
        self.guide_wanted.emit(RolloverGuide(self._check))


def _explained(problem: str) -> list[QLabel]:
    return [label(state_of(problem), "problem", wrap=True), label(advice_for(problem), wrap=True)]


class PhonesPage(Page):
    def __init__(self, check: Check, title: str) -> None:
        super().__init__(check, Kind.PHONE)
        self._phones = phones = check.session.phones
        self._last.setText(self.tr("Tap a phone. It should show here."))
        controls = PhoneControls(phones)
        sliders = Sliders(check, Kind.PHONE, Kind.PHONE)
        self._while_on = (self._last, controls, sliders)
        sides = row(column(PhoneCode(phones), None), controls, gap=20)
        sides.setStretch(0, 4)
        sides.setStretch(1, 5)
        self.fill(title, self._last, sides, sliders)
        phones.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        for part in self._while_on:
            part.setVisible(self._phones.on)

    def _on_seen(self, sighting: Sighting) -> None:
        press = sighting.press
        if press.kind is Kind.PHONE:
            text = self.tr("{0}: it works, timed to within {1} ms")
            name = bell_name(press.kind, press.label)
            self._last.setText(text.format(name, ceil(press.doubt_ms)))
