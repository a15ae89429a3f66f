"""Which zones make up one drum pad: as the kit's maker suggests, or as players set by striking."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from halli_qt.bells.messages import Kind, Press
from halli_qt.flow.input.bindings import Binding, Control
from halli_qt.storage.bell_settings import drum_map
from halli_qt.storage.settings import Settings

_SECTION = "zones"
_STRIKES_TO_INSIST = 3


@dataclass(frozen=True, slots=True)
class _Chosen:
    pads: tuple[Binding, ...] = ()


class Zones:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.chosen = list(settings.load(_SECTION, _Chosen()).pads)
        self._strikes_on_guess: Counter[Control] = Counter()

    def same_pad(self, control: Control) -> set[Control]:
        """Finds this control and those that are surely zones of its pad."""
        zones = drum_map(self._settings, control.device).sure_zones(control.name)
        return {Control(control.device, name) for name in zones}

    def guessed(self, binding: Binding) -> set[Control]:
        """Finds the zones that nobody chose, and that need not be on the pad struck first."""
        if binding.kind is not Kind.MIDI:
            return set()
        chosen = {control for one in self.chosen for control in one.controls}
        return set(binding.controls) - self.same_pad(binding.controls[0]) - chosen

    def insists(self, press: Press, bindings: Iterable[Binding]) -> bool:
        """Counts a joining press on a control that is taken, and says if it should join anyway.

        Whoever keeps striking a zone that is only guessed to be a neighbour's has a pad of their
        own. A strike on the neighbour's own pad starts the count again.
        """
        control, strikes = Control.of(press), self._strikes_on_guess
        for binding in bindings:
            if control in self.guessed(binding):
                strikes[control] += 1
                if strikes[control] >= _STRIKES_TO_INSIST:
                    del strikes[control]
                    return True
            elif control in binding.controls:
                for zone in binding.controls:
                    del strikes[zone]
        return False

    def forget_strikes(self) -> None:
        self._strikes_on_guess.clear()

    def choose(self, before: Binding, after: Binding) -> None:
        mentioned = {*before.controls, *after.controls}
        self.chosen = [*(one for one in self.chosen if mentioned.isdisjoint(one.controls)), after]
        self._settings.store(_SECTION, _Chosen(tuple(self.chosen)))

    def bell_for(self, press: Press, taken: Iterable[Binding]) -> Binding:
        """Makes a bell of the pressed control and those of its zones that are free."""
        pressed = Control.of(press)
        known = next((one for one in self.chosen if pressed in one.controls), None)
        spoken_for = [*(one for one in self.chosen if one is not known), *taken]
        others = {control for one in spoken_for for control in one.controls} - {pressed}
        return (known or Binding.of(press)).without(others)
