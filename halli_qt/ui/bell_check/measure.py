"""The guided "hit each pad hard three times", which sets a kit's filters."""

from PySide6.QtCore import QCoreApplication

from halli_qt.bells.messages import Device, Raw
from halli_qt.bells.teaching.kit import HITS, KitLesson
from halli_qt.storage.bell_settings import drum_map
from halli_qt.ui.bell_check.check import Check
from halli_qt.ui.bell_check.guided_step import GuidedStep
from halli_qt.ui.common.widgets import button

translate = QCoreApplication.translate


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
        self._check.retune(measured.applied_to(self._check.tuning(self._device.id)))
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
