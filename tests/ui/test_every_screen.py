"""What must hold on every screen and dialog, in the longest languages and the smallest window."""

import re

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QSlider,
    QWidget,
)

from halli_qt.ui.board.review import ReviewScreen
from halli_qt.ui.common import theme
from halli_qt.ui.tournament.next_up import SeatCard
from tests.support.scripted_bells import ScriptedBells
from tests.support.tour import WALKS, Tourist

COMPOUND = QAbstractItemView | QAbstractSpinBox | QComboBox | QPlainTextEdit
CONTROL = COMPOUND | QAbstractButton | QLineEdit | QSlider
AA = 4.5


def ancestors(widget):
    while widget := widget.parentWidget():
        yield widget


def is_clipped(widget):
    if isinstance(widget, QLabel) and widget.wordWrap():
        needed = widget.heightForWidth(widget.width())
        return widget.height() < needed or widget.width() < widget.minimumSizeHint().width()
    if isinstance(widget, QAbstractButton | QLabel | QComboBox):
        needed = widget.minimumSizeHint()
        return widget.width() < needed.width() or widget.height() < needed.height()
    return False


def sticks_out(widget, window):
    rect = QRect(widget.mapTo(window, QPoint()), widget.size())
    if any(isinstance(one, QAbstractScrollArea) for one in ancestors(widget)):
        rect.setTop(0)
        rect.setHeight(1)
    return not window.rect().contains(rect)


def reached_by_tab(host, presses):
    before, reached = host.window.focusWidget(), set()
    for _ in range(presses):
        host.key(Qt.Key.Key_Tab)
        reached.add(host.window.focusWidget())
    before.setFocus()
    return reached


def has_a_key(control):
    """A called player presses their bell, and the review's arrows are the slider's keys."""
    by_key = isinstance(control, SeatCard) or isinstance(control.parentWidget(), ReviewScreen)
    return by_key and control.focusPolicy() == Qt.FocusPolicy.NoFocus


def faults(host):
    """With no host, Tab is a bell, and Escape stands in for the padlock."""
    lock = host.window.lock
    by_tab = host.session.hosted or lock.cover
    parts = [
        one
        for one in (lock.cover or host.screen.cover or host.screen).findChildren(QWidget)
        if one.isVisible() and not any(isinstance(up, COMPOUND) for up in ancestors(one))
    ]
    controls = [one for one in parts if isinstance(one, CONTROL) and one.isEnabled()]
    reached = reached_by_tab(host, len(controls) + 4) if by_tab else controls
    for one in parts:
        is_label = isinstance(one, QLabel) and one.text()
        found = {
            "clipped": (is_label or one in controls) and is_clipped(one),
            "outside the window": sticks_out(one, host.window),
            "no name": one in controls and not one.accessibleName(),
            "not reached by Tab": one in controls and one not in reached and not has_a_key(one),
            "not plain text": is_label and one.textFormat() != Qt.TextFormat.PlainText,
        }
        name = one.text() if is_label else one.accessibleName()
        yield from (f"{type(one).__name__} {name!r}: {fault}" for fault in found if found[fault])


@pytest.mark.parametrize("language", ["fr", "de"])
@pytest.mark.parametrize("walk", WALKS)
@pytest.mark.slow(sample_every=15)
def test_everything_fits_has_a_name_and_is_reached_by_tab(launch, qtbot, tmp_path, walk, language):
    bells = ScriptedBells(tmp_path)
    app = launch(speed=5, input_command=bells.command).app
    host, found = Tourist(app, qtbot, bells, language), []
    for stop in WALKS[walk](host):
        host.settle()
        found += [f"{stop}: {fault}" for fault in faults(host)]
    assert not found, "\n".join(found)


def contrast(*colours):
    def luminance(colour):
        parts = QColor(colour).getRgbF()[:3]
        red, green, blue = (
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


def theme_pairs():
    """Each text colour of the style sheet, with every ground that it can stand on."""
    sheet = re.sub(r"/\*.*?\*/", "", theme.style_sheet())
    for selector, body in re.findall(r"([^{}]+)\{([^}]*)\}", sheet):
        selector, rule = selector.strip(), dict(re.findall(r"([\w-]+): ([^;]+);", body))
        if "::" not in selector and selector.startswith("QPushButton") and "color" not in rule:
            rule["color"] = theme.CREAM if re.search("quiet|tile", selector) else theme.INK
        if "color" not in rule or selector.endswith('"quiet"]:disabled'):  # WCAG exempts these
            continue
        ground = rule.get("background", "transparent")
        grounds = [theme.TEAL, theme.DARK, theme.NIGHT] if ground == "transparent" else [ground]
        if "alternate-background-color" in rule:
            grounds.append(rule["alternate-background-color"])
        for ink in {rule["color"], rule.get("placeholder-text-color", rule["color"])}:
            yield from ((selector, ink, one) for one in grounds)
        if "selection-color" in rule:
            yield selector, rule["selection-color"], rule["selection-background-color"]


def test_text_contrast_meets_wcag_aa(qapp):
    assert contrast("black", "white") == pytest.approx(21)
    pairs = [*theme_pairs(), *(("a seat", theme.INK, colour) for colour in theme.SEAT_COLOURS)]
    assert len(pairs) > 40
    assert [pair for pair in pairs if contrast(*pair[1:]) < AA] == []
