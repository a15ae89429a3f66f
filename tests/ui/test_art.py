import math
import runpy
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter

from halli_qt import avatars
from halli_qt.paths import resource
from halli_qt.rules.cards import Animal, Fruit, FruitCard
from halli_qt.rules.games import parse_card
from halli_qt.rules.games.junior import Clown, Colour
from halli_qt.ui.common import art

pytestmark = pytest.mark.usefixtures("qapp")

SCRIPTS = Path(__file__).parents[2] / "packaging" / "art"
CLOWNS = [Clown(colour, happy) for colour in Colour for happy in (True, False)]
PICTURES = [
    f"{folder}/{path.stem}"
    for folder in ("cards", "avatars", "icons", "table")
    for path in sorted(resource(folder).glob("*.svg"))
]
fruit_cards = st.dictionaries(st.sampled_from(Fruit), st.integers(1, 5), min_size=1).map(
    lambda numbers: FruitCard(tuple(sorted(numbers.items())))
)


def face(card, height=350):
    return art.card_pixmap(card, height).toImage()


def test_every_picture_draws_with_only_what_qt_6_9_renders(qtlog):
    supported = {"svg", "g", "path", "rect", "circle", "ellipse", "defs", "radialGradient", "stop"}
    for name in PICTURES:
        for element in ElementTree.parse(resource(f"{name}.svg")).iter():
            assert element.tag.rpartition("}")[2] in supported, name
            assert not {"style", "class", "filter", "clip-path"} & set(element.attrib), name
        image = art.picture(name, 16).toImage()
        assert any(image.pixelColor(x, 5).alpha() for x in range(image.width())), name
    assert not qtlog.records


def test_different_cards_look_different_and_have_one_shape():
    fruit = [FruitCard(((kind, number),)) for kind in Fruit for number in range(1, 6)]
    faces = [face(card, 70) for card in (None, *CLOWNS, *Animal, *fruit)]
    assert all(a != b for a, b in combinations(faces, 2))
    assert {image.size() for image in faces} == {QSize(round(70 * art.CARD_ASPECT), 70)}
    assert all(image.pixelColor(0, 0).alpha() == 0 for image in faces)


def test_identical_cards_look_identical():
    first = face(parse_card("plum1+banana2"))
    art.forget_pictures()
    assert face(parse_card("banana2+plum1")) == first


@pytest.mark.parametrize("colour", Colour)
def test_the_sad_clown_has_the_same_costume_and_no_hat(colour):
    happy, sad = face(Clown(colour, True)), face(Clown(colour, False))
    assert happy.copy(0, 215, 250, 135) == sad.copy(0, 215, 250, 135)
    assert sad.pixelColor(115, 20) == QColor("#FFF6E3") != happy.pixelColor(115, 20)


def test_the_clown_files_are_what_their_script_writes():
    clown_svg = runpy.run_path(str(SCRIPTS / "clowns.py"))["clown_svg"]
    for clown in CLOWNS:
        assert resource(f"cards/{clown}.svg").read_text("utf-8") == clown_svg(clown)


@given(fruit_cards)
def test_every_fruit_lies_on_the_card_clear_of_the_others(card):
    layout = art.fruit_layout(card)
    assert [kind for kind, _ in layout] == [k for k, number in card.fruits for _ in range(number)]
    for _, square in layout:
        assert QRectF(10, 10, 230, 330).contains(square)
        assert square.width() >= (100 if len(layout) <= 5 else 45)
    for (_, a), (_, b) in combinations(layout, 2):
        assert math.dist(a.center().toTuple(), b.center().toTuple()) >= a.width() - 1e-6


def test_a_class_has_enough_avatars_and_each_is_square():
    assert len(set(avatars.AVATARS)) == 32
    drawn = {name for name in PICTURES if name.startswith("avatars/")}
    assert drawn == {f"avatars/{name}" for name in (*avatars.AVATARS, "robot")}
    assert {art.picture(name, 40).size() for name in drawn} == {QSize(40, 40)}


def test_a_picture_is_drawn_once_for_each_size():
    bell = art.picture("table/bell", 80)
    assert art.picture("table/bell", 81).cacheKey() != bell.cacheKey()
    assert art.picture("table/bell", 80).cacheKey() == bell.cacheKey()


def test_no_height_still_gives_a_pixmap():
    assert art.card_pixmap(parse_card("plum2"), 0).size() == QSize(1, 1)


def test_an_icon_is_sharp_at_a_large_size():
    assert art.icon("pause").pixmap(QSize(128, 128), 1.0).size() == QSize(128, 128)


def test_the_cloth_fills_its_tile():
    image = QImage(100, 100, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        art.paint_picture(painter, "table/table", QRectF(0, 0, 50, 100))
    assert [image.pixelColor(x, 70).alpha() for x in (0, 49, 60)] == [255, 255, 0]


def test_a_missing_picture_is_named():
    with pytest.raises(FileNotFoundError, match="unicorn"):
        art.picture("avatars/unicorn", 40)


def test_the_contact_sheet_simulates_red_green_blindness():
    script = runpy.run_path(str(SCRIPTS / "contact_sheet.py"))
    cards = script["sheets"](35)["cards"]
    seen = script["simulate"](cards, script["SIMULATIONS"]["deutan"])
    red_wig = (13, 23)
    assert cards.pixelColor(*red_wig).red() > 2 * cards.pixelColor(*red_wig).green()
    assert seen.pixelColor(*red_wig).red() < 1.3 * seen.pixelColor(*red_wig).green()
