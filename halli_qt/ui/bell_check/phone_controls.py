"""The host's controls for phones, and what to do when none gets through."""

import sys
from functools import partial

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QComboBox, QLabel, QSizePolicy, QWidget

from halli_qt.bells.messages import Kind, PhoneProblem
from halli_qt.flow.input.phones import PhoneBells
from halli_qt.ui.common.bell_kinds import bell_name
from halli_qt.ui.common.widgets import (
    button,
    clear,
    column,
    label,
    row,
    switch,
    without_double_click,
)

translate = QCoreApplication.translate


def phone_problem(problem: str) -> str:
    if problem == PhoneProblem.FAILED:
        return translate("PhoneControls", "The part that serves phones keeps stopping.")
    if problem in (PhoneProblem.FORBIDDEN, PhoneProblem.PORT_BUSY):
        return translate("PhoneControls", "This computer does not let the game serve phones.")
    return translate(
        "PhoneControls",
        "This computer is on no network that phones can reach. Join a Wi-Fi, or try another "
        "phone's hotspot. No internet is needed.",
    )


def firewall_warning() -> str:
    """Windows asks only once, and any other answer blocks phones for good."""
    if sys.platform != "win32":
        return ""
    return translate(
        "PhoneControls",
        "If Windows asks, allow private and public networks. That needs an administrator.",
    )


def _advice(several_networks: bool) -> list[str]:
    lines = [
        translate(
            "PhoneControls",
            "Phones must be on the same Wi-Fi as this computer, with no VPN.",
        ),
        translate(
            "PhoneControls",
            "On Android, turn mobile data off, and give the browser the Nearby devices permission.",
        ),
        translate(
            "PhoneControls",
            "Guest and school Wi-Fi often keep devices apart. Connect everyone, this computer "
            "too, to one phone's hotspot. That holds only 5 to 10 devices; more need a router.",
        ),
        translate(
            "PhoneControls",
            "An administrator can lift a block in Windows Security, under Allow an app through "
            "firewall: tick Private and Public for halli-qt (or Python).",
        )
        if sys.platform == "win32"
        else translate(
            "PhoneControls", "Let halli-qt (or Python) through this computer's firewall."
        ),
    ]
    if several_networks:
        lines.insert(1, translate("PhoneControls", "Try another of this computer's addresses."))
    return lines


class PhoneControls(QWidget):
    def __init__(self, phones: PhoneBells) -> None:
        super().__init__()
        self._phones = phones
        self._listed: list[tuple[str, int]] = []
        self._rows = column(gap=0)
        self._labels: list[tuple[QLabel, QLabel]] = []  # each row's player and state
        self._link = label(role="hint", wrap=True)
        self._link.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._networks = QComboBox()
        self._networks.setAccessibleName(self.tr("This computer's address"))
        self._networks.activated.connect(self._choose)
        for wide in (self._link, self._networks):
            wide.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._door = switch(self.tr("Close the door"), phones.closed, phones.set_closed)
        self._door.setToolTip(self.tr("Phones that are in can stay and come back."))
        self._off = button(self.tr("Turn phones off"), phones.turn_off)
        renew = button(self.tr("New code"), phones.new_link)
        renew.setToolTip(
            self.tr("The old code stops working. Guests who scan again keep their places.")
        )
        # The advice is for the last guest as well as the first, so it only moves out of the way.
        self._advice_above, self._advice_below = label(wrap=True), label(role="hint", wrap=True)
        parts = (self._networks, self._link, self._door, renew, self._off, self._rows)
        self.setLayout(column(self._advice_above, *parts, self._advice_below, None, gap=8))
        phones.changed.connect(self._refresh)
        self._refresh()

    def _choose(self, index: int) -> None:
        self._phones.choose_address(self._phones.networks[index].address)

    def _refresh(self) -> None:
        phones, several = self._phones, len(self._phones.networks) > 1
        for advice, shown in (
            (self._advice_above, not phones.known),
            (self._advice_below, phones.known),
        ):
            advice.setText("\n• ".join([self.tr("If a phone does not get in:"), *_advice(several)]))
            advice.setVisible(bool(phones.link and shown))
        names = [f"{one.address}  {one.name}".strip() for one in phones.networks]
        if names != [self._networks.itemText(n) for n in range(self._networks.count())]:
            self._networks.clear()
            self._networks.addItems(names)
        if phones.address:
            offered = [one.address for one in phones.networks]
            self._networks.setCurrentIndex(offered.index(phones.address))
        self._networks.setVisible(several)
        place, slash, secret = phones.link.rpartition("/")
        self._link.setText(f"{place}{slash}\n{secret}")
        self._link.setVisible(bool(phones.link))
        self._door.setChecked(phones.closed)
        self._show_phones()

    def _show_phones(self) -> None:
        known = sorted(self._phones.known, key=lambda phone: phone.number)
        if (listed := [(phone.id, phone.number) for phone in known]) != self._listed:
            self._listed = listed
            self._make_rows()
        for phone, (player, state) in zip(known, self._labels, strict=True):
            view = self._phones.view_of(phone.id)
            player.setText(view.name or bell_name(Kind.PHONE, str(phone.number)))
            state.setText("" if phone.connected else self.tr("away"))

    def _make_rows(self) -> None:
        before: QWidget = self._off
        if (focused := self.focusWidget()) and focused.hasFocus():
            self._door.setFocus()  # the button that has it may be about to go
        clear(self._rows)
        self._labels = []
        for phone, number in self._listed:
            player, state = label(), label(role="hint")
            player.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            text = self.tr("Remove {0}").format(bell_name(Kind.PHONE, str(number)))
            cross = button(text, partial(self._phones.remove, phone), "close", "quiet", True)
            # The next row's cross moves under the pointer in the middle of a double click.
            line = row(player, state, without_double_click(cross), gap=6)
            line.setStretch(0, 1)
            self._rows.addLayout(line)
            self._labels.append((player, state))
            self.setTabOrder(before, cross)
            before = cross
