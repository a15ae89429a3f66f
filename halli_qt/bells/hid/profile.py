"""What has to be known about a HID device: where its buttons are, and what to write to it."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from halli_qt.bells.messages import Kind, Press


@dataclass(frozen=True, slots=True)
class Button:
    """A button's bits are counted through the whole report, as one little-endian number."""

    control: str
    label: str
    mask: int
    down: int | None = None  # what the bits are while it is pressed; None for anything but 0
    report_id: int | None = None
    siblings: tuple[str, ...] = ()
    main: str = ""  # the big button of its handset
    colour: str = ""

    def is_down(self, bits: int) -> bool:
        return bits & self.mask != 0 if self.down is None else bits & self.mask == self.down

    def press(self, t_ns: int, device: str) -> Press:
        return Press(
            t_ns, Kind.HID, device, self.control, self.label, self.siblings, main=self.main
        )


@dataclass(slots=True)
class _Report:
    """Remembers the buttons of one report id as they were last heard."""

    buttons: list[Button] = field(default_factory=list)
    mask: int = 0
    heard: tuple[int, int] | None = None  # their bits, and the report's length
    held: list[Button] = field(default_factory=list)


class Profile:
    """Follows the reports of one open device."""

    resolution_ms: float | None = None  # None for the interval that the device declares
    shortest_report = 1
    needs_vetting = False  # whether only a descriptor says that these bits are buttons
    write_every_s: float | None = None  # None for a device that is never written to

    def __init__(self, buttons: Iterable[Button], numbered: bool = False) -> None:
        self.buttons = tuple(buttons)
        self.numbered = numbered
        self._reports: dict[int | None, _Report] = {}
        for button in self.buttons:
            report = self._reports.setdefault(button.report_id, _Report())
            report.buttons.append(button)
            report.mask |= button.mask

    def held(self, data: bytes) -> list[Button] | None:
        """Returns all buttons that are down, or None if this report changes none."""
        if len(data) < self.shortest_report:
            return None
        report = self._reports.get(data[0] if self.numbered else None)
        if report is None:
            return None
        bits = int.from_bytes(data, "little") & report.mask
        if report.heard == (bits, len(data)):
            return None
        report.heard, beyond = (bits, len(data)), 1 << 8 * len(data)
        # A short report says nothing about the buttons beyond its end.
        report.held = [button for button in report.held if button.mask >= beyond] + [
            button for button in report.buttons if button.mask < beyond and button.is_down(bits)
        ]
        return [button for report in self._reports.values() for button in report.held]

    def output(self, lit: Collection[str]) -> bytes:
        """Returns what to write on opening, when the lamps change, and every `write_every_s`."""
        return b""

    def prompt(self) -> bytes:
        """Returns what to write now, if anything, to a device that has no `output`."""
        return b""
