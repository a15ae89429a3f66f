"""The parent's side in the window's process, which must never wait for a child."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QProcess, QTimer, Signal

from halli_qt.processes.kinds import STACK_BYTES, TICK_S, ProcessKind, Watchdog
from halli_qt.processes.wire import CannotWork, Decoder, GarbledError, Heartbeat, encode

_EXIT_WITHIN_MS = 250


class Supervisor(QObject):
    """Keeps one process running: it starts another whenever that one dies or hangs."""

    reported = Signal(object)
    started = Signal()  # its first heartbeat has come
    lost = Signal()  # it died or fell silent
    gave_up = Signal()  # it was lost too often in a row, and only `start` tries again

    loaded_report: type = Heartbeat  # until one has come, the process may be silent for longer

    def __init__(
        self, kind: ProcessKind, command: Sequence[str] | None = None, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.ready = False
        self._command = list(command or kind.command())
        self._watchdog = Watchdog(kind)
        self._process: QProcess | None = None
        self._decoder, self._stack, self._pause_s = Decoder(), b"", 0.0
        self._ticks = QTimer(self, interval=round(TICK_S * 1000))
        self._ticks.timeout.connect(self._tick)

    @property
    def given_up(self) -> bool:
        return self._watchdog.given_up

    @property
    def pid(self) -> int:
        return self._process.processId() if self._process else 0

    def start(self) -> None:
        if not self._ticks.isActive():
            self._ticks.start()
            self._launch()

    def stop(self) -> None:
        """Gives the process a moment to tidy up, and waits until it has gone."""
        if process := self._process:
            process.blockSignals(True)
            process.closeWriteChannel()
            process.waitForFinished(_EXIT_WITHIN_MS)
            process.blockSignals(False)
        self.kill()
        for killed in self.findChildren(QProcess):  # or Qt would complain of them at exit
            killed.waitForFinished(_EXIT_WITHIN_MS)

    def kill(self) -> None:
        """Ends the process without waiting for it."""
        self._ticks.stop()
        self._discard()

    def send(self, command: object, at_once: bool = False) -> None:
        """Drops the command unless `ready`. `at_once` writes it before the next frame is drawn."""
        if (process := self._process) and self.ready:
            process.write(encode(command))
            if at_once:
                process.waitForBytesWritten(0)

    def _launch(self) -> None:
        self._watchdog.note_launch()
        self._decoder, self._stack = Decoder(), b""
        self._process = process = QProcess(self)
        process.readyReadStandardOutput.connect(self._read)
        process.readyReadStandardError.connect(self._read_stack)
        process.finished.connect(self._fail)
        process.start(self._command[0], self._command[1:])

    def _discard(self) -> None:
        process, self._process, self.ready = self._process, None, False
        if process is None:
            return
        process.finished.disconnect(self._fail)
        if process.state() is QProcess.ProcessState.NotRunning:
            process.deleteLater()
        else:
            process.finished.connect(process.deleteLater)  # any sooner, Qt would wait for it
            process.kill()

    def _read(self) -> None:
        if (process := self._process) is None:
            return
        try:
            reports = self._decoder.feed(bytes(process.readAllStandardOutput().data()))
        except GarbledError as error:
            self._stack = str(error).encode()
            self._fail()
            return
        for report in reports:
            if self._process is not process:  # a listener has stopped it
                return
            if isinstance(report, self.loaded_report):
                self._watchdog.note_loaded()
            if isinstance(report, Heartbeat):
                self._watchdog.note_heartbeat()
                if not self.ready:
                    self.ready = True
                    self.started.emit()
            elif isinstance(report, CannotWork):
                self.kill()
            if type(report) is not Heartbeat:
                self.reported.emit(report)

    def _read_stack(self) -> None:
        if self._process:
            more = bytes(self._process.readAllStandardError().data())
            self._stack = (self._stack + more)[-STACK_BYTES:]

    def _tick(self) -> None:
        if self._process is None:
            self._pause_s -= TICK_S
            if self._pause_s <= 0:
                self._launch()
        elif self._watchdog.tick() or self._process.state() is QProcess.ProcessState.NotRunning:
            self._fail()

    def _fail(self) -> None:
        self._discard()
        self._pause_s = self._watchdog.note_failure(self._stack)
        if self.given_up:
            self._ticks.stop()
        self.lost.emit()
        if self.given_up:
            self.gave_up.emit()
