"""Adds zones to a player's pad, or takes them away, by striking them."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from halli_qt.flow.lineup import Lineup
from halli_qt.ui import words
from halli_qt.ui.widgets import button, column, label, picture, row


class ZoneEditor(QWidget):
    def __init__(self, lineup: Lineup, seat: int, done: Callable[[], None]) -> None:
        super().__init__()
        self._seat = lineup.seats[seat]
        self._zones = label(role="problem", centred=True, wrap=True)
        name = words.names_of([one.player for one in lineup.seats])[seat]
        how = self.tr(
            "Strike a rim, an edge or another pad to add it. Strike it again to remove it."
        )
        self.setLayout(
            column(
                row(None, picture("icons/drum", 72), None),
                label(
                    self.tr("What rings for {0}").format(name), "heading", centred=True, wrap=True
                ),
                label(how, centred=True, wrap=True),
                self._zones,
                button(self.tr("Done"), done, "check", "primary"),
            )
        )
        lineup.editing = seat
        lineup.zones_changed.connect(self._show_zones)
        self._show_zones()

    def _show_zones(self) -> None:
        controls = self._seat.bell.controls if self._seat.bell else ()
        numbers = (control.name.rpartition("-")[2].removeprefix("note") for control in controls)
        self._zones.setText(
            self.tr("%n zone(s): {0}", "", len(controls)).format(", ".join(numbers))
        )
