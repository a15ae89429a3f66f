"""The classic game's name, examples, lesson and rules."""

from PySide6.QtCore import QCoreApplication

from halli_qt.rules.cards import MOST_OF_A_FRUIT, Fruit, FruitCard
from halli_qt.rules.games.classic import TOO_FEW, TOO_MANY, skill_of
from halli_qt.rules.options import TOTALS, Options
from halli_qt.rules.reading import Reading, Visible
from halli_qt.rules.sum_decks import ONLY_FRUIT
from halli_qt.ui.common import pictograms
from halli_qt.ui.games.look import Beat, GameLook, Origin, Rule, Script, SkillWords

translate = QCoreApplication.translate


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
        options={translate("Rules", "Another total"): _other_totals()},
        adapted=_adapted,
    )


def _adapted(options: Options) -> GameLook:
    if options.has_printed_sum:
        return look()
    summary = (
        translate("Words", "Exactly {0} bananas")
        if options.one_fruit
        else translate("Words", "Exactly {0} of one fruit")
    )
    return look()._replace(
        summary=summary.format(options.total),
        ringing=_ringing_for(options),
        script=_script_for(options),
    )


def _parts(total: int) -> tuple[int, ...]:
    """Two numbers that make it, or three if two cards cannot."""
    if total > 2 * MOST_OF_A_FRUIT:
        return (2, *_parts(total - 2))
    return (total // 2, total - total // 2)


def _cards(fruit: Fruit, numbers: tuple[int, ...]) -> str:
    return " ".join(f"{fruit}{number}" for number in numbers)


def _second_fruit(options: Options) -> Fruit:
    return ONLY_FRUIT if options.one_fruit else Fruit.PLUM


def _examples(options: Options) -> tuple[str, str]:
    if options.has_printed_sum:
        return ("banana2 banana3", "plum2 plum4")
    right, too_many = _parts(options.total), _parts(options.total + 1)
    return (_cards(ONLY_FRUIT, right), _cards(_second_fruit(options), too_many))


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
            _cards(ONLY_FRUIT, _parts(total)),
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
    cards, fruit = pictograms.cards_of(reading, visible), reading.fruit
    numbers = [card.number_of(fruit) for card in cards if isinstance(card, FruitCard) and fruit]
    if len(numbers) < 2:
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
    }[reading.fruit or Fruit.BANANA].format(reading.total)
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
    ring = translate("Rules", "Ring when the cards show exactly {0} of one fruit.")
    wait = translate("Rules", "{0} is too many, and {1} is too few.")
    if options.one_fruit:
        fruits = Rule(
            "banana1 banana2 blank",
            translate("Rules", "There are only bananas. A blank card counts as 0."),
            Origin.HOUSE,
        )
    else:
        apart = translate("Rules", "Different fruits do not add up.")
        fruits = Rule("banana{} plum{} > no-bell".format(*_parts(total)), apart)
    return [
        Rule(f"{right} > bell", ring.format(total), Origin.HOUSE),
        Rule(f"{too_many} > no-bell", wait.format(total + 1, total - 1), Origin.HOUSE),
        fruits,
    ]


def _other_totals() -> list[Rule]:
    return [
        Rule(
            "banana3 banana4 = 7 > bell",
            translate(
                "Rules",
                "To practise sums, ring for any total from 3 to 10, with all fruits or only "
                "bananas. The deck is made to suit, and the app picks each next card from its "
                "player's own pile, so that a call comes about every four to eight cards.",
            ),
            Origin.HOUSE,
        )
    ]


def _script_for(options: Options) -> Script:
    """Two seats flip in turn, so a beat of one card covers the first of the two before."""
    total, fruit = options.total, _second_fruit(options)
    small, large = _parts(total)
    ring = translate("Tutorial", "{0} + {1} = {2}. Ring!")
    if options.one_fruit:
        few = translate("Tutorial", "{0} is too few. Wait.").format(large)
        first = Beat(f"blank {fruit}{large}", few)
    else:
        apart = translate("Tutorial", "Different fruits do not add up. Wait.")
        first = Beat(f"banana{small} {fruit}{large}", apart)
    # Two cards cannot show more than ten.
    if total < 2 * MOST_OF_A_FRUIT:
        near = _parts(total + 1)
        miss = translate("Tutorial", "{0} + {1} = {2}. Too many. Wait.")
    else:
        near = (large, small - 1)
        miss = translate("Tutorial", "{0} + {1} = {2}. Too few. Wait.")
    most = min(total - 1, MOST_OF_A_FRUIT)
    beats = (
        first,
        Beat(f"{fruit}{small}", ring.format(small, large, total)),
        Beat(_cards(fruit, near), miss.format(*near, sum(near)), True),
        Beat(_cards(ONLY_FRUIT, (most, total - most)), ring.format(most, total - most, total)),
        Beat(_cards(ONLY_FRUIT, (large - 1, small))),
        Beat(f"{ONLY_FRUIT}{large}"),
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
