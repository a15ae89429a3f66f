"""The guided steps: teaching a bell, measuring a kit, and trying all keys at once."""

from collections.abc import Sequence
from time import perf_counter_ns

from PySide6.QtCore import QCoreApplication, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter
from PySide6.QtWidgets import QPushButton, QWidget

from halli_qt.bells.messages import Device, Press, Raw
from halli_qt.bells.teaching.kit import HITS, KitLesson
from halli_qt.bells.teaching.presses import PRESSES, ButtonLesson, PadLesson
from halli_qt.bells.tuning import LearnedButton, LearnedPad
from halli_qt.flow.input.bindings import Control
from halli_qt.storage.bell_settings import drum_map
from halli_qt.ui.bell_check.check import Check, Rollover
from halli_qt.ui.common import painting, theme
from halli_qt.ui.common.bell_kinds import kind_of
from halli_qt.ui.common.keys import Keyboard
from halli_qt.ui.common.widgets import Drawing, button, column, label, row

translate = QCoreApplication.translate

_TICK_MS = 100
_BEAD_HEIGHT = 54
_BEADS_ASPECT = 10
_REST_NS = 2_500_000_000
_GIVE_UP_NS = 20_000_000_000
_USUAL_PLAYERS = 4
_PATIENCE_MS = 3000  # with keys down and no new one, the rest are taken to be blocked


class GuidedStep(QWidget):
    closed = Signal()

    def __init__(self, title: str, *more: QPushButton) -> None:
        super().__init__()
        self.instruction = label(role="heading", centred=True, wrap=True)
        self.remark = label(centred=True, wrap=True)
        # Room for the longest texts, so that the panel keeps still while someone is pressing.
        self.instruction.setMinimumSize(theme.px(640), theme.px(64))
        self.remark.setMinimumHeight(theme.px(72))
        self.beads: Sequence[tuple[str, bool]] = ()  # each one's text, and whether it is lit
        self._drawing = Drawing(self._paint_beads, _BEAD_HEIGHT, _BEADS_ASPECT)
        self.leave = button(translate("Guide", "Close"), self.closed.emit, "close")
        buttons = row(None, self.leave, *more, None)
        heading = label(title, "title", centred=True, wrap=True)
        self.setLayout(column(heading, self.instruction, self._drawing, self.remark, buttons))
        self.ticker = QTimer(self, interval=_TICK_MS)

    def say(self, instruction: str, remark: str, beads: Sequence[tuple[str, bool]]) -> None:
        self.instruction.setText(instruction)
        self.remark.setText(remark)
        if beads != self.beads:
            self.beads = beads
            self._drawing.setAccessibleName(", ".join(text for text, lit in beads if lit))
            self._drawing.update()

    def _paint_beads(self, painter: QPainter, rect: QRectF) -> None:
        step = min(rect.height() * 1.2, rect.width() / max(1, len(self.beads)))
        side = step / 1.2
        bead = painting.square(rect.center(), side).translated(-step * (len(self.beads) - 1) / 2, 0)
        for text, lit in self.beads:
            fill, ink = (theme.GREEN, theme.INK) if lit else (theme.NIGHT, theme.CREAM)
            painting.draw_box(painter, bead, side / 2, fill, theme.CREAM, side / 16)
            painting.draw_text(painter, text, painting.inset(bead, side / 9), side * 0.38, ink)
            bead.translate(step, 0)


class TeachGuide(GuidedStep):
    def __init__(self, check: Check, device: Device) -> None:
        self._again = button(translate("TeachGuide", "Start again"), self._begin, "again")
        super().__init__(translate("TeachGuide", "Teach a bell"), self._again)
        self._check, self._device = check, device
        self._lesson: ButtonLesson | PadLesson
        self._rest_until_ns = 0
        check.raw.connect(self._feed)
        self.ticker.timeout.connect(self._tick)
        self._begin()

    def _begin(self) -> None:
        self._rest_until_ns = perf_counter_ns() + _REST_NS
        lesson = PadLesson if kind_of(self._device.kind).pads else ButtonLesson
        self._lesson = lesson(self._rest_until_ns)
        self.ticker.start()
        self._tick()

    def _feed(self, raw: Raw) -> None:
        if raw.device == self._device.id and self.ticker.isActive():
            self._lesson.feed(raw)

    def _tick(self) -> None:
        now_ns = perf_counter_ns()
        if now_ns < self._rest_until_ns:
            self._show(self.tr("Hands off for a moment…"), self.tr("The game is listening."), 0)
        elif learned := self._lesson.result(now_ns):
            self.ticker.stop()
            self._keep(learned)
        elif now_ns > self._rest_until_ns + _GIVE_UP_NS:
            self.ticker.stop()
            why = self.tr(
                "Start again, and press just one button. If this fails, use another bell."
            )
            self._show(self.tr("The game could not find the button."), why, 0)
        else:
            how = self.tr("Press, let go, and press again. Then wait a moment.")
            self._show(self.tr("Now press it twice."), how, self._lesson.presses)

    def _keep(self, learned: LearnedButton | LearnedPad) -> None:
        tuning = self._check.tuning(self._device.id)
        if isinstance(learned, LearnedButton):
            buttons = tuple(dict.fromkeys((*tuning.buttons, learned)))
            self._check.retune(self._device.id, buttons=buttons)
        else:
            others = tuple(pad for pad in tuning.pads if pad.control != learned.control)
            ordinary = isinstance(self._lesson, PadLesson) and self._lesson.is_ordinary(learned)
            self._check.retune(self._device.id, pads=others if ordinary else (*others, learned))
        more = self.tr("Close this and try it, or start again to teach another.")
        self._show(self.tr("Got it! This bell now rings."), more, PRESSES)

    def _show(self, instruction: str, remark: str, presses: int) -> None:
        self.say(instruction, remark, [(str(n), n <= presses) for n in range(1, PRESSES + 1)])


class MeasureGuide(GuidedStep):
    def __init__(self, check: Check, device: Device) -> None:
        self._finish = button(
            translate("MeasureGuide", "That was the last pad"), self._apply, "check", "primary"
        )
        super().__init__(translate("MeasureGuide", "Measure this kit"), self._finish)
        self._check, self._device = check, device
        self._lesson = KitLesson(drum_map(check.session.settings, device.id))
        check.raw.connect(self._feed)
        # By the clock, since a strike's first message may be a shaken pad's.
        self.ticker.timeout.connect(self._tick)
        self.ticker.start()
        self._tick()

    def _feed(self, raw: Raw) -> None:
        if raw.device == self._device.id and self.ticker.isActive():
            self._lesson.feed(raw)

    def _beads(self) -> list[tuple[str, bool]]:
        counts = self._lesson.hard_hits().values() or [0]
        return [(f"{min(count, HITS)}/{HITS}", count >= HITS) for count in counts]

    def _tick(self) -> None:
        remark = self.tr("One pad at a time, slowly. Each pad that you hit gets a circle here.")
        if self._lesson.last_was_soft:
            remark = self.tr("Harder, please: as hard as an excited player would.")
        self.say(self.tr("Hit each pad hard, three times."), remark, self._beads())
        self._finish.setEnabled(any(done for _, done in self.beads))

    def _apply(self) -> None:
        self.ticker.stop()
        measured = self._lesson.measurement()
        self._check.session.retune(measured.applied_to(self._check.tuning(self._device.id)))
        if measured.is_hopeless:
            remark = self.tr(
                "But some pads set each other off at nearly full strength, which no filter can "
                "mend. Move them apart, or do not give them to different players."
            )
        elif measured.crosstalk_percent:
            remark = self.tr(
                "A hit shook other pads at up to {0}% of its strength. That is now ignored."
            ).format(measured.crosstalk_percent)
        else:
            remark = self.tr("No pad set off another.")
        self.say(self.tr("The filters are set for this kit."), remark, self._beads())
        self.leave.setFocus()
        self._finish.hide()


def rollover_warning(rollover: Rollover) -> str:
    return translate(
        "RolloverGuide",
        "This keyboard reported only {0} of {1} keys at once, so a player's press can be lost. "
        "Choose keys that are further apart, or plug in a second keyboard.",
    ).format(rollover.reported, rollover.wanted)


class RolloverGuide(GuidedStep):
    """Asks for the players' own keys, or for any few while no two players have one."""

    def __init__(self, check: Check) -> None:
        super().__init__(translate("RolloverGuide", "All keys at once"))
        keys = check.session.key_bells
        self._check, self._keys = check, keys if len(keys) > 1 else []
        self._count = len(self._keys) or _USUAL_PLAYERS
        self._keyboard = Keyboard()
        self._down: dict[str, Press] = {}
        self._passed = False
        self._most = 0
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(self.tr("Hold the keys down here"))
        self.ticker.setSingleShot(True)
        self.ticker.setInterval(_PATIENCE_MS)
        self.ticker.timeout.connect(self._give_up)
        self._show()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (press := self._keyboard.press_of(event)) is None:
            event.ignore()
        elif not event.isAutoRepeat():
            if not self._down:  # a new attempt
                self._passed, self._most = False, 0
            self._down[press.control] = press
            self._judge()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat() and (press := self._keyboard.press_of(event)):
            self._down.pop(press.control, None)
            self._show()

    def focusOutEvent(self, _event: QFocusEvent) -> None:
        self._down.clear()  # their releases will go elsewhere

    def _beads(self) -> list[tuple[str, bool]]:
        if self._keys:
            down = {Control(press.device, press.control) for press in self._down.values()}
            return [(key.label, not down.isdisjoint(key.controls)) for key in self._keys]
        held = [(press.label, True) for press in self._down.values()]
        return (held + [("", False)] * self._count)[: self._count]

    def _judge(self) -> None:
        if (held := sum(lit for _, lit in self._beads())) > self._most:
            self._most = held
            self.ticker.start()
        self._passed = self._most == self._count
        if self._passed:
            self._check.rollover = Rollover(self._count, self._count)
        self._show()

    def _give_up(self) -> None:
        if self._down and self._most and not self._passed:
            self._check.rollover = Rollover(self._count, self._most)
            self._show()

    def _show(self) -> None:
        found, remark = self._check.rollover, self.tr("Keep them down until every circle is lit.")
        if self._passed:
            remark = self.tr("Good: the keyboard reports all these keys at once.")
        elif found and found.reported < found.wanted:
            remark = rollover_warning(found)
        self.say(self.tr("Everyone holds their key down, all together."), remark, self._beads())
