"""How classic and making a number look: ten-frames, words, examples, lessons and rules."""

from functools import partial

from PySide6.QtCore import QCoreApplication, QRectF
from PySide6.QtGui import QPainter

from halli_qt.flow.lessons.views import Beat, Script
from halli_qt.rules.cards import MOST_OF_A_FRUIT, Fruit, FruitCard
from halli_qt.rules.games.classic import GAME, ONLY_FRUIT, TOO_FEW, TOO_MANY, TenFrame, skill_of
from halli_qt.rules.options import TOTALS, Options
from halli_qt.rules.reading import Reading, Visible
from halli_qt.ui.common import art, painting, pictograms, theme
from halli_qt.ui.games.look import GameLook, Origin, Rule, SkillWords

translate = QCoreApplication.translate

_FACE = QRectF(0, 0, 250, 350)  # in the card's own units
# The left column fills first, so that a full five is seen at a glance.
_CELLS = [
    QRectF(27 + 100 * column, 18 + 63 * row, 96, 62) for column in range(2) for row in range(5)
]
_FRUIT_SIDE = 60


@art.fruit_layout.register
def _lay_out_frame(card: TenFrame) -> list[tuple[Fruit, QRectF]]:
    ((fruit, number),) = card.fruits
    return [(fruit, painting.square(cell.center(), _FRUIT_SIDE)) for cell in _CELLS[:number]]


@art.paint_card.register
def _paint_frame(card: TenFrame, painter: QPainter, rect: QRectF) -> None:
    art.paint_picture(painter, "cards/blank", rect)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.scale(rect.width() / _FACE.width(), rect.height() / _FACE.height())
    for number, cell in enumerate(_CELLS):
        fill = theme.translucent(theme.TEAL, 0.55) if number < card.number else None
        painting.draw_box(painter, cell, 9, fill, theme.translucent(theme.INK, 0.45), 3)
    for fruit, square in art.fruit_layout(card):
        art.paint_picture(painter, f"cards/{fruit}", square)


def look() -> GameLook:
    return GameLook(
        title=translate("Words", "Classic"),
        summary=translate("Words", "Exactly five of one fruit"),
        fan="plum2 banana3 strawberry5",
        examples=_examples,
        why=_why,
        ringing=_ringing(),
        script=_script(),
        skills=_skills(),
        explanation=_explanation,
        options={translate("Rules", "Making a number"): _other_totals()},
        adapted=_adapted,
    )


def _adapted(options: Options) -> GameLook:
    if options.has_printed_sum:
        return look()
    summary = translate("Words", "Exactly {0} of one fruit")
    if options.one_fruit:
        summary = translate("Words", "Exactly {0} bananas")
    elif options.any_fruit:
        summary = translate("Words", "Exactly {0} fruits in all")
    return look()._replace(
        title=translate("Words", "Make {0}").format(options.total),
        summary=summary.format(options.total),
        fan=_examples(options)[0],
        ringing=_ringing_for(options),
        script=_script_for(options),
    )


def _parts(total: int) -> tuple[int, int]:
    """Return two unequal numbers that make the total, the smaller first."""
    return (total - 1) // 2, total - (total - 1) // 2


def _cards(options: Options, *numbers: int) -> str:
    """Name one or two cards that count towards one sum."""
    fruits = (ONLY_FRUIT, Fruit.PLUM if options.any_fruit else ONLY_FRUIT)
    return " ".join(f"{fruit}{number}" for fruit, number in zip(fruits, numbers, strict=False))


def _examples(options: Options) -> tuple[str, str]:
    if options.has_printed_sum:
        return ("banana2 banana3", "plum2 plum4")
    small, large = _parts(options.total)
    return (_cards(options, small, large), _cards(options, small + 1, large))


def _skills() -> dict[str, SkillWords]:
    near = {
        TOO_FEW: translate("Skills", "one too few"),
        TOO_MANY: translate("Skills", "one too many"),
    }
    skills = {}
    for total in TOTALS:
        ways = {f"{n}+{total - n}": f"{n} + {total - n}" for n in range(1, total // 2 + 1)}
        alone = {str(total): str(total)} if total <= MOST_OF_A_FRUIT else {}
        skills[skill_of(total)] = SkillWords(
            translate("Words", "Make {0}").format(total),
            translate("Skills", "{0} can make {1}.").format("{0}", total),
            translate("Skills", "{0} is still learning to make {1}.").format("{0}", total),
            _cards(GAME.defaults, *_parts(total)),
            ways | alone | near,
        )
    # Practice that was stored before it noted its total.
    skills["sums"] = SkillWords(
        translate("Skills", "Sums"),
        translate("Skills", "{0} can add up small numbers."),
        translate("Skills", "{0} is still learning to add up small numbers."),
        "plum1 plum2",
    )
    return skills


def _in_numerals(reading: Reading, visible: Visible) -> str:
    """Write the sum out, as in "2 + 3 = 5". A single card is just its number."""
    cards = [one for one in pictograms.cards_of(reading, visible) if isinstance(one, FruitCard)]
    numbers = [card.number_of(reading.fruit) if reading.fruit else card.number for card in cards]
    if len(reading.seats) < 2:
        return str(reading.total)
    return f"{' + '.join(map(str, numbers))} = {reading.total}"


def _explanation(reading: Reading, visible: Visible) -> list[pictograms.Piece]:
    numerals = pictograms.Sign(_in_numerals(reading, visible))
    fruit = [pictograms.Picture(f"cards/{reading.fruit}")] if reading.fruit else []
    return [*pictograms.cards_of(reading, visible), numerals, *fruit]


def _why(reading: Reading, visible: Visible) -> str:
    text = {
        Fruit.BANANA: translate("Reasons", "The bananas add up to {0}."),
        Fruit.LEMON: translate("Reasons", "The lemons add up to {0}."),
        Fruit.PLUM: translate("Reasons", "The plums add up to {0}."),
        Fruit.STRAWBERRY: translate("Reasons", "The strawberries add up to {0}."),
        None: translate("Reasons", "The fruits add up to {0}."),
    }[reading.fruit].format(reading.total)
    return f"{text} {_in_numerals(reading, visible)}" if len(reading.seats) > 1 else text


def _ringing() -> list[Rule]:
    return [
        Rule(
            "banana2 banana3 > bell",
            translate(
                "Rules",
                "Ring when the cards show exactly five of one fruit, on one card or on several.",
            ),
        ),
        Rule(
            "plum2 plum4 > no-bell",
            translate(
                "Rules", "Six is too many, four is too few, and different fruits do not add up."
            ),
        ),
        Rule(
            "banana1 lemon2 plum3 strawberry5",
            translate(
                "Rules",
                "There are 56 cards. Each of the four fruits has five cards with 1, three with 2, "
                "three with 3, two with 4 and one with 5.",
            ),
        ),
    ]


def _ringing_for(options: Options) -> list[Rule]:
    total, (right, too_many) = options.total, _examples(options)
    rule = partial(Rule, origin=Origin.HOUSE, card=lambda name: GAME.card(name, options))
    wait = translate("Rules", "{0} is too many, and {1} is too few.")
    if options.most_piles:
        ring = translate("Rules", "Ring when the cards make exactly {0}.")
        two = translate("Rules", "Only the last two cards show. Older ones go under the bell.")
        last = rule(f"back {_cards(options, 1, 1)}", two)
    else:
        ring = translate("Rules", "Ring when the cards show exactly {0} of one fruit.")
        apart = translate("Rules", "Different fruits do not add up.")
        last = rule("banana{} plum{} > no-bell".format(*_parts(total)), apart)
    return [
        rule(f"{right} > bell", ring.format(total)),
        rule(f"{too_many} > no-bell", wait.format(total + 1, total - 1)),
        last,
    ]


def _other_totals() -> list[Rule]:
    return [
        Rule(
            "banana3 banana7 = 10 > bell",
            translate(
                "Rules",
                "Make any number from 3 to 10: with bananas only, with all fruits together, or "
                "with each fruit apart. The app picks each next card from its player's own pile, "
                "so that every way to make the number comes up.",
            ),
            Origin.HOUSE,
            lambda name: GAME.card(name, GAME.variants[skill_of(TOTALS[-1])]),
        )
    ]


def _script_for(options: Options) -> Script:
    """Two seats flip in turn, so a beat of one card covers the first of the two before."""
    total, cards = options.total, partial(_cards, options)
    small, large = _parts(total)
    ring = translate("Tutorial", "{0} + {1} = {2}. Ring!")
    few = translate("Tutorial", "{0} + {1} = {2}. Too few. Wait.")
    many = translate("Tutorial", "{0} + {1} = {2}. Too many. Wait.")
    first = Beat(cards(small, large - 1), few.format(small, large - 1, total - 1))
    if not options.most_piles:
        apart = translate("Tutorial", "Different fruits do not add up. Wait.")
        first = Beat(f"plum{small + 1} {ONLY_FRUIT}{large - 1}", apart)
    beats = (
        first,
        Beat(cards(small + 1), ring.format(small + 1, large - 1, total)),
        Beat(cards(small + 1, large), many.format(small + 1, large, total + 1), blunder=True),
        Beat(cards(small), ring.format(small, large, total)),
        Beat(cards(total - 2, 1)),
        Beat(cards(total - 1)),
    )
    return Script(2, beats)


def _script() -> Script:
    beats = (
        Beat("banana2 plum3", translate("Tutorial", "Different fruits do not add up. Wait.")),
        Beat("plum2", translate("Tutorial", "Two plums and three plums make five. Ring!")),
        Beat("lemon4 lemon2", translate("Tutorial", "Six lemons are too many. Wait."), True),
        Beat("strawberry5", translate("Tutorial", "Five on one card count too. Ring!")),
        Beat("banana1 banana3"),
        Beat("banana2"),
    )
    return Script(2, beats)
