"""Says that a hand came down, once its handicap allows: sooner would tell others to ring."""

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from halli_qt.flow.match import Match


class Echo(QObject):
    rang = Signal(int)

    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self._match = match
        match.rang.connect(self._on_ring)

    def _on_ring(self, seat: int, t: float) -> None:
        match = self._match
        if seat in match.shown_table.out:
            return
        if not match.handicap(seat):
            self.rang.emit(seat)
            return
        timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(lambda: self.rang.emit(seat))
        timer.timeout.connect(timer.deleteLater)
        timer.start(match.clock.real_ms(t + match.handicap(seat) - match.clock.now()))
