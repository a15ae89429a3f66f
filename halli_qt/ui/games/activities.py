"""Names and pictures the activities, and lets the host choose one."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QRectF, QSize, QSizeF
from PySide6.QtGui import QIcon, QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from halli_qt.rules.activities import Activity, Twist, all_activities
from halli_qt.ui.common import painting, pictograms, theme
from halli_qt.ui.common.widgets import Drawing, chooser, row
from halli_qt.ui.games import look_of

_ASPECT = 2.3  # of a picture, which holds three cards
_ICON_HEIGHT = 36


def activity_title(activity: Activity) -> str:
    return look_of(activity.game, activity.options).title


def activity_picture(activity: Activity, height: float) -> Drawing:
    result = Drawing(_painter_of(activity), height, _ASPECT)
    result.setAccessibleName(activity_title(activity))
    return result


def _painter_of(activity: Activity) -> Callable[[QPainter, QRectF], None]:
    game, options = activity.game, activity.options
    cards = [game.card(name, options) for name in look_of(game, options).fan.split()]
    return lambda painter, rect: pictograms.draw(painter, cards, rect)


class ActivityChooser(QWidget):
    """One line of a form. Beside a total, it also offers the ways to work on it."""

    def __init__(
        self,
        activity: Activity,
        on_choice: Callable[[Activity], object],
        practice: bool = False,
        among: Iterable[Activity] | None = None,
    ) -> None:
        """With `practice`, it also offers what only practice can do."""
        super().__init__()
        self.activity, self._on_choice = activity, on_choice
        self._twist = activity.twist
        self._offered = {one.name: one for one in among or all_activities().values()}
        self.setAccessibleName(self.tr("Activity"))
        titles = {name: activity_title(one) for name, one in self._offered.items()}
        self.names = chooser(self.tr("What to work on"), titles, activity.name, self._choose)
        for number, one in enumerate(self._offered.values()):
            size = QSizeF(_ASPECT, 1) * 2 * _ICON_HEIGHT
            self.names.setItemIcon(number, QIcon(painting.render(size, 1, _painter_of(one))))
        self.names.setMaxVisibleItems(len(titles))
        twists = {
            Twist.ONE_FRUIT: self.tr("Only bananas"),
            Twist.ANY_FRUIT: self.tr("All fruits count together"),
            Twist.EACH_FRUIT: self.tr("Each fruit counts apart"),
        }
        if practice or activity.twist is Twist.MISSING_PART:
            twists[Twist.MISSING_PART] = self.tr("The missing part")
        self.twists = chooser(self.tr("Variation"), twists, activity.twist, self._choose_twist)
        self.setLayout(row(self.names, self.twists, gap=8))
        self.twists.setVisible(activity.has_twists)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self.names.setIconSize(QSize(theme.px(_ASPECT * _ICON_HEIGHT), theme.px(_ICON_HEIGHT)))

    def _choose_twist(self, twist: Twist) -> None:
        self._twist = twist
        self._choose(self.activity.name)

    def _choose(self, name: str) -> None:
        self.activity = self._offered[name].with_twist(self._twist)
        self.twists.setVisible(self.activity.has_twists)
        self._on_choice(self.activity)
