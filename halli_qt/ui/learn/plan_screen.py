"""Asks what to practise and who does, and shows when to ring."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox

from halli_qt.flow.programmes.practice import CARDS, SECONDS, PracticePlan
from halli_qt.rules.activities import Activity
from halli_qt.storage.pupil import Pupil
from halli_qt.storage.settings import Settings
from halli_qt.ui.common import art
from halli_qt.ui.common.faces import face_icon
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.widgets import button, chooser, clear, column, form, label, panel, row
from halli_qt.ui.games.activities import ActivityChooser
from halli_qt.ui.learn.conditions import ring_conditions


class PracticePlanScreen(Screen):
    start = Signal()
    tutorial_wanted = Signal()

    def __init__(
        self,
        settings: Settings,
        activity: Activity,
        pupils: Sequence[Pupil] | None = None,
        pupil: Pupil | None = None,
    ) -> None:
        """With a class's `pupils`, it is for all of them or for the chosen `pupil`."""
        super().__init__()
        self.activity, self.pupil, self._pupils = activity, pupil, pupils
        self._settings, self._plan = settings, PracticePlan.load(settings)
        self._how, self._conditions = label(role="hint", wrap=True), column()
        by_hand = self.tr("Step by hand")
        paces = {n: self.tr("%n second(s) each", "", n) if n else by_hand for n in SECONDS}
        self._pace = self._field(self.tr("Pace"), "seconds", paces)
        self._cards = self._field(
            self.tr("Cards on the table"), "cards", {n: str(n) for n in CARDS}
        )
        what = ActivityChooser(activity, self._choose_activity, practice=True)
        self._form = form(what, self._who(), self._pace, self._cards)
        tutorial = button(self.tr("Learn it in a minute"), self.tutorial_wanted.emit, "book")
        footer = row(tutorial, None, button(self.tr("Start"), self.confirm, "play", "primary"))
        plan, heading = (
            panel(column(self._form, self._how, margin=16)),
            self.heading(self.tr("Practice")),
        )
        self.setLayout(column(heading, self._conditions, plan, None, footer, margin=20))
        self._choose_activity(activity)

    @property
    def whole_class(self) -> bool:
        return self._plan.whole_class if self._pupils is None else self.pupil is None

    def confirm(self) -> None:
        self.start.emit()

    def _field(self, name: str, key: str, choices: dict[Any, str]) -> QComboBox:
        def choose(value: Any) -> None:
            self._plan = replace(self._plan, **{key: value})
            self._plan.save(self._settings)
            self._explain()

        return chooser(name, choices, getattr(self._plan, key), choose)

    def _who(self) -> QComboBox:
        if self._pupils is None:
            who = {False: self.tr("One player"), True: self.tr("Whole class")}
            return self._field(self.tr("Who"), "whole_class", who)
        names = {None: self.tr("Whole class")} | {one: one.name for one in self._pupils}
        result = chooser(self.tr("Who"), names, self.pupil, self._choose_pupil)
        result.setItemIcon(0, art.icon("people"))
        for number, one in enumerate(self._pupils, 1):
            result.setItemIcon(number, face_icon(one.avatar))
        return result

    def _choose_pupil(self, pupil: Pupil | None) -> None:
        self.pupil = pupil
        self._explain()

    def _choose_activity(self, activity: Activity) -> None:
        self.activity = activity.under(self._settings.choices(activity.game).options)
        clear(self._conditions)
        self._conditions.addWidget(ring_conditions(activity.game, self.activity.options))
        self._explain()

    def _explain(self) -> None:
        self._form.setRowVisible(self._pace, self.whole_class)
        fixed = self.activity.options.most_piles is not None
        self._form.setRowVisible(self._cards, self.whole_class and not fixed)
        if self.pupil:
            how = self.tr("Every bell rings for {0}. The answers count in this child's progress.")
            how = how.format(self.pupil.name)
        elif self.whole_class:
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
