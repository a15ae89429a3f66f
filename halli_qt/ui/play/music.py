"""Chooses the music from the session's phase. In a game it counts cards, and never looks at one."""

from PySide6.QtCore import QObject

from halli_qt.flow.phases import Phase
from halli_qt.flow.session import Session
from halli_qt.ui.common.sound import Music, Sounds

# The size of the pot at which each layer comes in, and how many more cards bring it to its full.
_ENTRIES = {Music.GAME_BEAT: 2, Music.GAME_RUN: 8}
_SWELL = 4
_LAST_ROUND_HEAD_START = 8
_SILENT = (Phase.IDLE, Phase.LISTENING, Phase.SUSPENDED, Phase.TUTORIAL, Phase.PRACTICE)


def levels(session: Session) -> dict[Music, float]:
    if any(map(session.is_in, _SILENT)):
        return {}
    if session.for_little_ones:
        return {Music.CALM: 1}
    if session.is_in(Phase.JOINING) or session.is_in(Phase.CALLING):
        return {Music.LOBBY: 1}
    if not (session.is_in(Phase.RUNNING) and (view := session.game_view)):
        return {Music.RESULTS: 1}
    pot = view.pot + _LAST_ROUND_HEAD_START * view.is_last_round
    added = {layer: min(1, (pot - at) / _SWELL) for layer, at in _ENTRIES.items() if pot > at}
    return {Music.GAME: 1, **added}


class GameMusic(QObject):
    def __init__(self, session: Session, sounds: Sounds) -> None:
        super().__init__(sounds)
        self._session, self._sounds = session, sounds
        session.changed.connect(self._follow)

    def _follow(self) -> None:
        self._sounds.play_music(levels(self._session))
