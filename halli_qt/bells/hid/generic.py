"""Buttons for a device with no profile of its own: those it declares, or those it was taught."""

from collections import Counter
from collections.abc import Iterable

from halli_qt.bells.hid.descriptor import ButtonLayout, Field
from halli_qt.bells.hid.profile import Button, Profile
from halli_qt.bells.tuning import LearnedButton


class DeclaredProfile(Profile):
    needs_vetting = True

    def __init__(self, layout: ButtonLayout) -> None:
        super().__init__(declared_buttons(layout), layout.numbered)


def declared_buttons(layout: ButtonLayout) -> list[Button]:
    """A board for several players repeats its usages, in one report or in one for each."""
    report_ids = list(dict.fromkeys(field.report_id for field in layout.fields))
    repeats: Counter[tuple[int | None, int]] = Counter()
    buttons = []
    for field in layout.fields:
        control, label = f"button{field.usage}", str(field.usage)
        if len(report_ids) > 1:
            control = f"report{field.report_id}-{control}"
            label = f"{report_ids.index(field.report_id) + 1}·{label}"
        if field.code is None:  # an array's slots all name the same buttons
            repeats[field.report_id, field.usage] += 1
            if (repeat := repeats[field.report_id, field.usage]) > 1:
                control, label = f"{control}-{repeat}", f"{label}·{repeat}"
        buttons.append(_button(field, control, label))
    return buttons


def taught_buttons(learned: Iterable[LearnedButton]) -> list[Button]:
    buttons = []
    for number, one in enumerate(learned, 1):
        report = "" if one.report_id is None else f"report{one.report_id}-"
        control, shift = f"{report}byte{one.byte}-{one.mask:02x}-{one.value:02x}", 8 * one.byte
        mask, down = one.mask << shift, one.value << shift
        buttons.append(Button(control, str(number), mask, down, one.report_id))
    return buttons


def _button(field: Field, control: str, label: str) -> Button:
    mask = (1 << field.size) - 1 << field.offset
    down = None if field.code is None else field.code << field.offset
    return Button(control, label, mask, down, field.report_id)
