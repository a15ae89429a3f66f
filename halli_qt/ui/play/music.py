"""Music that builds with the pot. It counts cards and never looks at one."""

from PySide6.QtCore import QObject

from halli_qt.flow.session import Phase, Session
from halli_qt.ui.common.sound import Music, Sounds

# The size of the pot at which each layer comes in, and how many more cards bring it to its full.
_ENTRIES = {Music.BASS: -2, Music.DRUMS: 2, Music.CHORDS: 6, Music.RUN: 11}
_SWELL = 4
_LAST_ROUND_HEAD_START = 8
_HUSHED = (Phase.STARTING, Phase.DEALING, Phase.EXPLAINING, Phase.LAST_ROUND)


def levels(session: Session) -> dict[Music, float]:
    """Silent outside play, and while a verdict or an announcement has its own sound."""
    game = session.game
    if game is None or not session.is_in(Phase.RUNNING) or session.phase in _HUSHED:
        return {}
    match = game.match
    if match.header.for_little_ones:
        return {Music.CALM: 1}
    pot = match.pot + _LAST_ROUND_HEAD_START * match.is_last_round
    return {layer: min(1, (pot - at) / _SWELL) for layer, at in _ENTRIES.items() if pot > at}


class GameMusic(QObject):
    def __init__(self, session: Session, sounds: Sounds) -> None:
        super().__init__(sounds)
        self._session, self._sounds = session, sounds
        session.changed.connect(self._follow)

    def _follow(self) -> None:
        self._sounds.play_music(levels(self._session))
