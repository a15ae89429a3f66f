"""A control is one button, note or key. A binding is all the controls that make one bell."""

from collections.abc import Set
from typing import Annotated, NamedTuple

from msgspec import Meta

from halli_qt.bells.messages import Kind, Press


class Control(NamedTuple):
    device: str
    name: str

    @classmethod
    def of(cls, press: Press) -> "Control":
        return cls(press.device, press.control)


class Binding(NamedTuple):
    """These controls do one thing for one player."""

    kind: Kind
    label: str
    controls: Annotated[tuple[Control, ...], Meta(min_length=1)]
    is_handset: bool = False  # its first control is a big button, and the others are small

    @classmethod
    def of(cls, press: Press) -> "Binding":
        names = sorted((press.control, *press.siblings), key=lambda name: name != press.main)
        controls = tuple(Control(press.device, name) for name in names)
        return cls(press.kind, press.label, controls, bool(press.main))

    @property
    def device(self) -> str:
        return self.controls[0].device

    @property
    def on_a_device(self) -> bool:
        return self.kind not in (Kind.KEY, Kind.POINTER)

    def without(self, controls: Set[Control]) -> "Binding":
        return self._replace(controls=tuple(one for one in self.controls if one not in controls))
