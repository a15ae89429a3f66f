"""The real app in its window, on a clock that only the test moves: the same frames every time."""

from unittest.mock import patch

from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtTest import QTest

from halli_qt.app import App
from tests.support.headless import BUZZ_SET, KIT, Headless, ManualBells, ManualClock


class Film(Headless):
    def __init__(self, width=1024, height=768, **preferences):
        self.clock, self.phases, self.heard = ManualClock(), [], []
        self.bells = ManualBells(self.clock)
        with (
            patch("halli_qt.app.Clock", return_value=self.clock),
            patch("halli_qt.app.InputProcess", return_value=self.bells),
        ):
            self.app = app = App()
        self.session, self.window, self.sounds = (
            app.session,
            app.window,
            app.navigator.context.sounds,
        )
        app.settings.prefer(**{"language": "en"} | preferences)
        app.language.switch(app.settings.preferences.language)
        self.sounds.effects.send = self._hear
        self.session.entering.connect(self.phases.append)
        self.window.resize(width, height)
        app.navigator.home()
        self.window.show()
        assert QTest.qWaitForWindowActive(self.window)
        self.bells.plug(BUZZ_SET, KIT)
        self.session.game_prepared.connect(self.settle)
        # Tests note what is drawn, and what is only rehearsed is never seen.
        self._no_rehearsal = patch("halli_qt.ui.board.rehearsal.rehearse")
        self._no_rehearsal.start()

    def close(self):
        self._no_rehearsal.stop()
        self.app.close()
        self.settle()

    @property
    def view(self):
        return self.window.current.view

    def frame(self):
        self.settle()
        return self.window.grab().toImage()

    def frames(self, ms, every_ms, each=lambda: None):
        for _ in range(round(ms / every_ms)):
            each()
            self.let_pass(every_ms)
            yield self.frame()

    def _hear(self, command, at_once=False):
        kind = "play" if at_once else "loop"
        self.heard.append((self.clock.ns, kind, command.name, command.gain))

    def settle(self, *_):
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
