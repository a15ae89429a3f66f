"""How one bell is shown: its name, and its place on a picture of its device."""

from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QRectF
from PySide6.QtGui import QPainter

from halli_qt.bells.hid import buzzers, gamepads
from halli_qt.bells.messages import Device, Kind, Press
from halli_qt.bells.midi.drums import Drum, DrumMap, Zone
from halli_qt.bells.tuning import TWIN_MARK
from halli_qt.flow.input.bindings import Binding, Control
from halli_qt.flow.session import Session
from halli_qt.storage.bell_settings import drum_map
from halli_qt.ui.common import painting, theme
from halli_qt.ui.common.bell_kinds import bell_name, kind_of

translate = QCoreApplication.translate
HANDSETS = "handsets"  # the picture of a set, whose buzzers have lamps
_TEXT_SHARE = 0.82  # of a line's height
# Where a kit usually has what the picture lacks. A cowbell could be anywhere.
_PLACES = {
    Drum.KICK_2: Drum.KICK,
    Drum.SNARE_2: Drum.SNARE,
    Drum.HIGH_TOM: Drum.TOM_1,
    Drum.MID_TOM: Drum.TOM_2,
    Drum.RIDE_2: Drum.RIDE,
    Drum.CHINA: Drum.CRASH_2,
    Drum.SPLASH: Drum.CRASH_1,
}


class BellLook(NamedTuple):
    icon: str  # such as "kit#snare"
    name: str
    caption: str  # beside the icon: the name, but only the cap of a key, and nothing for the mouse
    named_by: Control | None = None  # what the host can rename
    usual_name: str = ""


def look_of_bell(session: Session, bell: Binding) -> BellLook:
    control = bell.controls[0]
    if bell.kind is Kind.MIDI:
        drums = drum_map(session.settings, control.device)
        head = Control(control.device, drums.main_zone(control.name))
        return _pad(session, head if head in bell.controls else control)
    if bell.kind is Kind.HID:
        return _button(session, control, bell.label)
    name = bell_name(bell.kind, bell.label)
    return BellLook(kind_of(bell.kind).icon, name, name if bell.on_a_device else bell.label)


def look_of_press(session: Session, press: Press) -> BellLook:
    """Of the very zone that was struck."""
    control = Control(press.device, press.main or press.control)
    return look_of_bell(session, Binding(press.kind, press.label, (control,)))


def zone_names(session: Session, bell: Binding) -> list[str]:
    return list(dict.fromkeys(_pad(session, control).name for control in bell.controls))


def icon_of_device(device: Device) -> str:
    if device.kind is Kind.MIDI:
        return "kit#all" if DrumMap(device.id).zone_of("channel10-note38") else "pads"
    if any(buzzers.handset_of(control) for control, _ in device.controls):
        return f"{HANDSETS}#all"
    return "gamepad" if gamepads.is_gamepad(device.id, device.name) else kind_of(device.kind).icon


def draw_bell(painter: QPainter, look: BellLook, rect: QRectF, ink: str = theme.CREAM) -> None:
    """A key as its own cap; anything else as its picture, with its name."""
    if look.icon == "key":
        side = min(rect.width(), rect.height()) * 0.84
        cap = painting.square(rect.center(), side)
        painting.draw_box(painter, cap, side / 5, theme.CREAM, theme.INK, side / 14)
        inside = painting.inset(cap, side / 12)
        painting.draw_text(painter, look.caption, inside, side * 0.6, theme.INK)
        return
    if look.caption and rect.width() > 2.5 * rect.height():
        side = rect.height()
        width = min(rect.width() - side, painting.text_width(look.caption, side * 0.38) * 1.15)
        picture = QRectF(rect.center().x() - (side + width) / 2, rect.top(), side, side)
        painting.draw_picture(painter, f"icons/{look.icon}", picture)
        beside = QRectF(picture.right(), rect.top(), width, side)
        painting.draw_text(painter, look.caption, beside, side * 0.38, ink)
        return
    line = min(rect.height() / 4, rect.width() / 4) if look.caption else 0
    lines = _lines(look.caption, line * _TEXT_SHARE, rect.width())
    line *= 1 if len(lines) == 1 else 0.85
    side = min(rect.width(), rect.height() - line * len(lines))
    top = rect.center().y() - (side + line * len(lines)) / 2
    picture = QRectF(rect.center().x() - side / 2, top, side, side)
    painting.draw_picture(painter, f"icons/{look.icon}", picture)
    for number, text in enumerate(lines):
        below = QRectF(rect.left(), picture.bottom() + number * line, rect.width(), line)
        painting.draw_text(painter, text, below, line * _TEXT_SHARE, ink)


def _lines(text: str, size: float, width: float) -> list[str]:
    """Two, where one would have to shrink much."""
    spaces = [at for at, letter in enumerate(text) if letter == " "]
    if not spaces or painting.text_width(text, size) * 0.9 < width:
        return [text]
    at = min(spaces, key=lambda at: abs(at - len(text) / 2))
    return [text[:at], text[at + 1 :]]


def _pad(session: Session, control: Control) -> BellLook:
    drums = drum_map(session.settings, control.device)
    sound = drums.zone_of(control.name)
    if sound is None:
        usual = bell_name(Kind.MIDI, str(session.bell_names.number(control)))
        return _named(session, control, "pads", _with_twin(usual, control))
    usual = _with_twin(_drum_names()[sound.drum], control)
    if (head := Control(control.device, drums.main_zone(control.name))) != control:
        usual = _zone_names()[sound.zone].format(session.bell_names.given(head) or usual)
    return _named(session, control, f"kit#{_PLACES.get(sound.drum, sound.drum)}", usual)


def _button(session: Session, control: Control, label: str) -> BellLook:
    button = translate("Bells", "Button {0}")
    if handset := buzzers.handset_of(control.name):
        icon, usual = f"{HANDSETS}#handset{handset}", bell_name(Kind.HID, str(handset))
    elif cap := gamepads.cap_of(*control):
        icon, usual = f"gamepad#{cap.place}", button.format(cap.text)
    else:
        name = next((one.name for one in session.devices.devices if one.id == control.device), "")
        icon = "gamepad" if gamepads.is_gamepad(control.device, name) else kind_of(Kind.HID).icon
        usual = button.format(label)
    return _named(session, control, icon, _with_twin(usual, control))


def _named(session: Session, control: Control, icon: str, usual: str) -> BellLook:
    name = session.bell_names.given(control) or usual
    return BellLook(icon, name, name, control, usual)


def _with_twin(name: str, control: Control) -> str:
    """A second set or kit is numbered as in the list of devices."""
    _, mark, number = control.device.rpartition(TWIN_MARK)
    return f"{name} ({number})" if mark and number.isdecimal() else name


def _drum_names() -> dict[Drum, str]:
    tom, crash = translate("Bells", "Tom {0}"), translate("Bells", "Crash {0}")
    kick, snare = translate("Bells", "Kick"), translate("Bells", "Snare")
    ride = translate("Bells", "Ride")
    return {
        Drum.KICK: kick,
        Drum.KICK_2: f"{kick} 2",
        Drum.SNARE: snare,
        Drum.SNARE_2: f"{snare} 2",
        Drum.HI_HAT: translate("Bells", "Hi-hat"),
        Drum.PEDAL: translate("Bells", "Hi-hat pedal"),
        Drum.TOM_1: tom.format(1),
        Drum.TOM_2: tom.format(2),
        Drum.TOM_3: tom.format(3),
        Drum.TOM_4: tom.format(4),
        Drum.HIGH_TOM: translate("Bells", "High tom"),
        Drum.MID_TOM: translate("Bells", "Mid tom"),
        Drum.CRASH_1: crash.format(1),
        Drum.CRASH_2: crash.format(2),
        Drum.RIDE: ride,
        Drum.RIDE_2: f"{ride} 2",
        Drum.CHINA: translate("Bells", "China"),
        Drum.SPLASH: translate("Bells", "Splash"),
        Drum.CLAP: translate("Bells", "Clap"),
        Drum.TAMBOURINE: translate("Bells", "Tambourine"),
        Drum.COWBELL: translate("Bells", "Cowbell"),
    }


def _zone_names() -> dict[Zone, str]:
    return {
        Zone.MAIN: "{0}",
        Zone.RIM: translate("Bells", "{0} (rim)"),
        Zone.STICK: translate("Bells", "{0} (side stick)"),
        Zone.OPEN: translate("Bells", "{0} (open)"),
        Zone.EDGE: translate("Bells", "{0} (edge)"),
        Zone.BOW: translate("Bells", "{0} (bow)"),
        Zone.CUP: translate("Bells", "{0} (bell)"),
    }
