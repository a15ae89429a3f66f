"""The tour's stops in a workshop, and what children do there."""

from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from halli_qt.avatars import AVATARS
from halli_qt.flow import durations
from halli_qt.flow.pauses import PauseReason
from halli_qt.flow.phases import Command, Phase
from halli_qt.rules.activities import ACTIVITIES
from halli_qt.ui.workshop import open_workshop
from tests.support.lessons import skip_to

NAMES = ("Adam", "Chloé", "Éléonore", "Jean-Baptiste", "Léa M.", "Nino", "Rose")


def start_workshop(host, names=NAMES, activity="junior", minutes=15):
    store = host.session.open_classes()
    group = store.add_group(f"MS-GS {len(store.groups())}")
    people = [(name, AVATARS[n], 4 + n % 3) for n, name in enumerate(names)]
    pupils = store.add_pupils(group.id, people)
    context = host.context
    open_workshop(context, store, group, pupils, ACTIVITIES[activity], minutes, context.home)
    return pupils


def at_the_pictures(host):
    """Waits until presses are heard there."""
    host.until_phase(Phase.NOBODY_PICKED)
    QTest.qWait(host.session.clock.real_ms(durations.STILL) + 20)


@cache
def _touch_screen():
    return QTest.createTouchDevice()


def touch_together(host, widget, points):
    """Puts all these fingers down at once on the real window, and lifts them."""
    window = host.window
    for act in ("press", "release"):
        touch = QTest.touchEvent(window, _touch_screen(), False)
        for finger, point in enumerate(points):
            getattr(touch, act)(finger, widget.mapTo(host.window, point), window)
        touch.commit()


def touch_pictures(host, *numbers):
    grid = host.screen.grid
    spots = [one.geometry().center() for one in grid.buttons.values()]
    touch_together(host, grid, [spots[number] for number in numbers])


def workshop(host):
    start_workshop(host, activity="make-5", minutes=60)
    at_the_pictures(host)
    yield "workshop-pictures"
    touch_pictures(host, 1)
    host.until_phase(Phase.CALLING_CHILD)
    yield "workshop-practice"
    skip_to(host, Phase.QUESTION)
    yield "workshop-question"
    skip_to(host, Phase.ROUND_OVER)
    host.session.programme.go_on()
    at_the_pictures(host)
    host.buzz(1, 1, 1)
    host.key("k")
    touch_pictures(host, 4, 5)
    host.until(lambda: host.session.real_ms_left < host.session.programme.real_ms_to_start * 0.8)
    yield "workshop-picked"
    host.until(lambda: host.game and any(host.table.visible))
    yield "workshop-table"
    host.session.note(PauseReason.SLEEP)
    yield "workshop-paused"
    host.session.do(Command.STOP)
    host.until_phase(Phase.OVER)
    yield "workshop-results"
    host.session.programme.end()
    start_workshop(host, [f"Élève {n}" for n in range(26)], minutes=0)
    yield "workshop-time-is-up"
    host.key(Qt.Key.Key_Escape)
    yield "workshop-gate"
