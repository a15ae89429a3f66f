"""The speech process. It is apart from the effects, because an engine can block for seconds."""

import os
import sys
import time
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QLocale, QObject, Qt, QTimer, Signal

from halli_qt.processes.child import BEAT_S, ParentLink, end
from halli_qt.processes.kinds import SPEECH
from halli_qt.sound.messages import PhraseFinished, SayPhrase, SpeechPlugins, Voices

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech

_STALE_S = 3.0  # enough for the engine to start
_SILENT = 1e-9  # Qt 6.9 on Linux ignores a volume of exactly 0, and speaks aloud


class _Speaker(QObject):
    asked = Signal(object)

    def __init__(self, speech: "QTextToSpeech") -> None:
        super().__init__()
        self._speech = speech
        working = speech.state() is not speech.State.Error
        self.locales = speech.availableLocales() if working else []
        self._locale = ""
        self.asked.connect(self._say, Qt.ConnectionType.QueuedConnection)

    def _say(self, phrase: SayPhrase) -> None:
        if not self._choose(phrase.locale) or time.perf_counter() - phrase.asked_at > _STALE_S:
            return
        self._speech.setVolume(max(phrase.volume, _SILENT))
        self._speech.say(phrase.text)
        if self._speech.state() is self._speech.State.Error:
            end(1)  # Qt does not connect to a lost engine again

    def _choose(self, name: str) -> bool:
        """Chooses a voice of that language, and says if there is one. Another would garble it."""
        if name != self._locale:
            wanted = QLocale(name)
            spoken = [one for one in self.locales if one.language() is wanted.language()]
            if not spoken:
                return False
            if self._speech.locale().language() is not wanted.language():
                self._speech.setLocale(wanted if wanted in spoken else spoken[0])
            self._locale = name
        return True


def main() -> int:
    link = ParentLink(SPEECH)
    try:
        from PySide6.QtTextToSpeech import QTextToSpeech
    except ImportError as error:
        link.give_up(error)
    # macOS speaks through a Core Foundation run loop, which only a windowed Qt has by default.
    os.environ["QT_EVENT_DISPATCHER_CORE_FOUNDATION"] = "1"
    qt = QCoreApplication(sys.argv[:1])
    engines = sorted(set(QTextToSpeech.availableEngines()) - {"mock"})
    if not engines:
        link.give_up("Qt has no speech plugin")
    link.beat()
    link.send(SpeechPlugins(tuple(engines)))
    link.flush(SPEECH.patience_s)  # an engine can crash as it starts, as wine's does
    speech = QTextToSpeech()
    speaker = _Speaker(speech)
    speech.stateChanged.connect(
        lambda state: link.send(PhraseFinished()) if state is speech.State.Ready else None
    )
    link.listen(speaker.asked.emit)
    languages = {QLocale.languageToCode(one.language()) for one in speaker.locales}
    link.send(Voices(tuple(sorted(languages))))
    timer = QTimer(interval=round(BEAT_S * 1000))
    timer.timeout.connect(link.beat)
    timer.start()
    end(qt.exec())
