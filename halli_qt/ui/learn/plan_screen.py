"""Who practises, and at what pace."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from halli_qt.rules.game import Game
from halli_qt.rules.games import GAMES
from halli_qt.storage.pupil import Pupil
from halli_qt.storage.settings import Settings
from halli_qt.ui.common import art
from halli_qt.ui.common.faces import face_icon
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.widgets import button, chooser, clear, column, form, label, panel, row
from halli_qt.ui.games import look_of
from halli_qt.ui.games.sum_chooser import SumChooser
from halli_qt.ui.learn.conditions import ring_conditions

_SECTION = "practice"
_SECONDS = (8, 5, 3, 2)
_OFFERED: dict[str, tuple[object, ...]] = {
    "whole_class": (False, True),
    "seconds": (None, *_SECONDS),
    "cards": (2, 3, 4),
}


@dataclass(frozen=True, slots=True)
class Plan:
    whole_class: bool = False
    seconds: int | None = 5  # for each position; None to step by hand
    cards: int = 4


def _saved_plan(settings: Settings) -> Plan:
    saved: dict[str, Any] = {
        key: offered[offered.index(value)]
        for key, value in settings.section(_SECTION).items()
        if value in (offered := _OFFERED.get(key, ()))
    }
    return Plan(**saved)


class PlanScreen(Screen):
    start = Signal(object)  # Plan
    game_chosen = Signal(object)
    tutorial_wanted = Signal()

    def __init__(
        self,
        settings: Settings,
        game: Game,
        pupils: Sequence[Pupil] | None = None,
        pupil: Pupil | None = None,
    ) -> None:
        """With a class's `pupils`, it is for all of them or for the chosen `pupil`."""
        super().__init__()
        self._pupils, self.pupil = pupils, pupil
        self._settings, self._plan = settings, _saved_plan(settings)
        self._how = label(role="hint", wrap=True)
        heading = self.heading(self.tr("Practice: {0}").format(look_of(game).title))
        self._game, self._conditions, fields = game, column(), self._fields()
        self._show_conditions()
        if game.sum_deck:
            total = SumChooser.remembered(settings, game)
            total.names.currentIndexChanged.connect(self._show_conditions)
            fields.insert(0, total)
        plan = panel(column(form(*fields), self._how, margin=16))
        start = button(self.tr("Start"), self.confirm, "play", "primary")
        footer = row(None, start)
        if pupils is not None:
            games = {one: look_of(one).title for one in GAMES.values()}
            heading.addWidget(chooser(self.tr("Game"), games, game, self.game_chosen.emit))
            tutorial = button(self.tr("Learn it in a minute"), self.tutorial_wanted.emit, "book")
            footer.insertWidget(0, tutorial)
        self.setLayout(column(heading, self._conditions, plan, None, footer, margin=20))
        self._explain()

    def confirm(self) -> None:
        self.start.emit(replace(self._plan, whole_class=self._whole_class))

    @property
    def _whole_class(self) -> bool:
        return self._plan.whole_class if self._pupils is None else self.pupil is None

    def _show_conditions(self) -> None:
        clear(self._conditions)
        options = self._settings.choices(self._game).options
        self._conditions.addWidget(ring_conditions(self._game, options))

    def _fields(self) -> list[QWidget]:
        def field(name: str, key: str, texts: list[str]) -> QWidget:
            choices = dict(zip(_OFFERED[key], texts, strict=True))
            return chooser(name, choices, getattr(self._plan, key), lambda v: self._set(key, v))

        timed = [self.tr("%n second(s) each", "", n) for n in _SECONDS]
        who = [self.tr("One player"), self.tr("Whole class")]
        return [
            field(self.tr("Who"), "whole_class", who)
            if self._pupils is None
            else self._children(self._pupils),
            field(self.tr("Pace"), "seconds", [self.tr("Step by hand"), *timed]),
            field(self.tr("Cards on the table"), "cards", list(map(str, _OFFERED["cards"]))),
        ]

    def _children(self, pupils: Sequence[Pupil]) -> QComboBox:
        names = {None: self.tr("Whole class")} | {one: one.name for one in pupils}
        result = chooser(self.tr("Who"), names, self.pupil, self._choose)
        result.setItemIcon(0, art.icon("people"))
        for number, one in enumerate(pupils, 1):
            result.setItemIcon(number, face_icon(one.avatar))
        return result

    def _choose(self, pupil: Pupil | None) -> None:
        self.pupil = pupil
        self._explain()

    def _set(self, key: str, value: Any) -> None:
        self._plan = replace(self._plan, **{key: value})
        self._settings.store(_SECTION, asdict(self._plan))
        self._explain()

    def _explain(self) -> None:
        if self.pupil:
            how = self.tr("Every bell rings for {0}. The answers count in this child's progress.")
            how = how.format(self.pupil.name)
        elif self._whole_class:
            how = self.tr(
                "Everyone answers at once, with a buzzer or a raised hand. When the answer shows, "
                "you say how it went. What was hard comes back."
            )
        else:
            how = self.tr(
                "Ring with any buzzer, pad or key if the cards call for it. What you get wrong "
                "comes back."
            )
        self._how.setText(how)
