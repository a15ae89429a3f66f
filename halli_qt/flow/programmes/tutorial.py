"""The tutorial: a minute of play on set positions."""

from dataclasses import replace

from halli_qt.flow.lessons.tutorial import TutorialStep, tutorial_setup
from halli_qt.flow.lessons.views import Script
from halli_qt.flow.phases import Phase
from halli_qt.flow.programmes.lesson import LessonProgramme
from halli_qt.flow.session import Session
from halli_qt.rules.activities import Activity


class TutorialProgramme(LessonProgramme):
    def __init__(self, session: Session, activity: Activity, script: Script) -> None:
        """It teaches the printed rules, with the penalty that the host has stored for the game."""
        super().__init__(session)
        penalty = session.settings.choices(activity.game).options.penalty
        self.activity = activity.under(replace(activity.game.defaults, penalty=penalty))
        self._script = script
        self.opening_table = tutorial_setup(self.activity, script).opening_table

    def go_on(self) -> None:
        step = TutorialStep(self._session.clock, self._is_hidden, self.activity, self._script)
        self._begin(Phase.TUTORIAL, step)
