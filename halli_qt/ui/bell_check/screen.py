"""Each device and its state on the left, and the chosen one's lights and settings on the right."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QWidget

from halli_qt.bells.messages import Kind
from halli_qt.bells.problems import TEACHABLE
from halli_qt.flow.session import Session
from halli_qt.ui.bell_check.check import Check, Sighting
from halli_qt.ui.bell_check.diagnostics import diagnostics
from halli_qt.ui.bell_check.entries import Entry, EntryTile, entries
from halli_qt.ui.bell_check.guides import GuidedStep
from halli_qt.ui.bell_check.pages import DevicePage, DriverPage, KeyboardPage, Page, PhonesPage
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.keys import Keyboard
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.widgets import button, clear, column, label, panel, row, scrolling


class BellCheckScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._session = context, context.session
        self._check = Check(self._session, self)
        self._keyboard = Keyboard()
        self._entries: dict[str, Entry] = {}
        self._tiles: dict[str, EntryTile] = {}
        self._shown: Entry | None = None
        self._chosen = ""  # until the host chooses, the page follows whatever was pressed
        self._last_pressed = ""

        self._list, self._page_holder = column(gap=8), column()
        invitation = label(
            self.tr("Plug a buzzer or a drum kit in at any time."), "hint", wrap=True
        )
        self._devices_area = scrolling(
            column(self._list, invitation, None, margin=4), self.tr("Devices")
        )
        self._page_area = scrolling(self._page_holder, self.tr("The chosen device"))
        sides = row(self._devices_area, panel(column(self._page_area, margin=4)))
        sides.setStretch(0, 3)
        sides.setStretch(1, 7)
        self._timing = label(role="hint", wrap=True)
        copy = button(self.tr("Copy diagnostics"), self._copy, "page")
        layout = column(self.heading(self.tr("Bell check"), copy), sides, self._timing, margin=20)
        layout.setStretch(1, 1)
        self.setLayout(layout)

        self._check.seen.connect(self._on_seen)
        self.follow(self._session.observed, self._check.take)
        self.follow(self._session.devices_changed, self._on_devices)
        self.follow(self._session.phones.changed, self._on_devices)
        self._on_devices()

    def take_over(self, session: Session) -> None:
        session.listen(self._check.take, timed=False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        press = self._keyboard.press_of(event)
        if press and not event.isAutoRepeat() and self.cover is None:
            self._check.take(press)
        else:
            super().keyPressEvent(event)

    def _on_seen(self, sighting: Sighting) -> None:
        press = sighting.press
        device = Kind.PHONE if press.kind is Kind.PHONE else press.device
        if sighting.reason or device not in self._tiles:
            return
        self._tiles[device].flash()
        if self.cover is None and not self._page_area.isAncestorOf(self.focusWidget() or self):
            self._last_pressed = device
            self._show_page()

    def _on_devices(self) -> None:
        self._timing.setText(self._timing_text())
        guided = self._shown.device if self.cover and self._shown else None
        usable = {
            one.id for one in self._session.devices.devices if one.problem in (None, *TEACHABLE)
        }
        if guided and guided.id not in usable:
            # It stays observed, so that its page can say why it would not open.
            self.uncover()
        if self.cover is None:
            self._show_entries()

    def _show_entries(self) -> None:
        found = entries(self._session.devices, self._check.rollover, self._session.phones)
        listed = {one.id: one for one in found}
        if listed != self._entries:
            focused = next((name for name, tile in self._tiles.items() if tile.hasFocus()), None)
            if focused:
                self.setFocus()
            clear(self._list)
            self._entries = listed
            self._tiles = {
                name: EntryTile(entry, partial(self._choose, name))
                for name, entry in listed.items()
            }
            before: QWidget = self._devices_area
            for name, tile in self._tiles.items():
                self._list.addWidget(tile)
                self.setTabOrder(before, tile)
                before = tile
                if name == focused:
                    tile.show()
                    tile.setFocus()
        self._show_page()

    def _choose(self, entry_id: str) -> None:
        self._chosen = entry_id
        self._session.observe_raw("")
        self._show_page()

    def _show_page(self) -> None:
        wishes = (self._chosen, self._last_pressed, *self._entries)
        entry = self._entries[next(one for one in wishes if one in self._entries)]
        for name, tile in self._tiles.items():
            tile.mark(name == entry.id)
        if entry != self._shown:
            self._shown = entry
            self._renew_page()

    def _renew_page(self) -> None:
        if self._shown is None:
            return
        if self._page_area.isAncestorOf(self.focusWidget() or self):
            self._tiles[self._shown.id].setFocus()
        clear(self._page_holder)
        page = self._page_for(self._shown)
        page.guide_wanted.connect(self._guide)
        page.outdated.connect(self._renew_page)
        self._page_holder.addWidget(page)

    def _page_for(self, entry: Entry) -> Page:
        if entry.device:
            return DevicePage(self._check, entry.device)
        if entry.kind is Kind.PHONE:
            return PhonesPage(self._check, entry.name)
        if entry.kind is not Kind.KEY:
            return DriverPage(self._check, entry.name, entry.id)
        return KeyboardPage(self._check, entry.name)

    def _guide(self, guide: GuidedStep) -> None:
        self._chosen = self._shown.id if self._shown else ""
        self._session.observe_raw(self._chosen)
        guide.closed.connect(self._end_guide)
        self.ask(column(guide), self._end_guide, self._check.take)
        if guide.focusPolicy() != Qt.FocusPolicy.NoFocus:  # it takes keys itself
            guide.setFocus()

    def _end_guide(self) -> None:
        self.uncover()
        self._session.observe_raw("")
        self._show_entries()
        self._renew_page()

    def _timing_text(self) -> str:
        if self._session.bells_given_up:
            return self.tr(
                "The part that reads buzzers and pads keeps stopping. Unplug them, then open this "
                "screen again. Keys still work."
            )
        if (priority := self._session.priority) is None:
            return self.tr("Looking for bells…")
        if not priority.granted:
            return self.tr(
                "This computer gives the bells only normal priority. Close other programs, so that "
                "very close races are judged well."
            )
        # The system's own name for it, which is in no language.
        name = priority.detail.replace(",", ";").partition(";")[0]
        if "RealtimeKit" in priority.detail:
            name += ", RealtimeKit"
        return self.tr("This computer gives the bells top priority ({0}).").format(name)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(diagnostics(self._check))
        self._context.window.notify(
            self.tr("Copied. Paste it into a message to whoever helps you.")
        )
