"""Replays classic with another total as format 2 dealt it. Never change this.

Those records do not name their cards, so their verdicts depend on every detail here.
"""

from zlib import crc32

from halli_qt.rules.cards import Card
from halli_qt.rules.reading import Reading, Visible
from halli_qt.rules.table import Rules, Table

_FIRST_CALL = 3  # the number of that card in its round
# For that card and each after it. Ringing blind on any one of them takes about an eighth of the
# cards, which loses to paying attention.
_CALLS_IN_100 = (24, 24, 25, 27, 30, 35, 42, 62)
_CALLS_IN_100_TOGETHER = 27  # its piles keep no covered cards to count
_LONGEST_PILE = 56  # only a set position has more, and searching it at each flip would be slow


def steered(rules: Rules, table: Table) -> Table:
    """Bring the card that format 2 would have turned next to the top of its pile."""
    if not rules.steered or table.over or not 0 < len(table.draw[table.turn]) <= _LONGEST_PILE:
        return table
    return table.with_on_top(pick(rules, table)) or table


def pick(rules: Rules, table: Table) -> Card:
    """Return the highest card in the pile that suits."""
    seat, visible = table.turn, table.visible
    number = sum(map(len, table.face_up)) + 1
    cards = dict.fromkeys(table.draw[seat])

    def read(shown: Visible) -> Reading:
        return rules.game.read(shown, rules.options)

    if number >= _FIRST_CALL and _lot(rules, table) < _odds(table, number):
        for card in cards:
            if read(_covered(visible, seat, card)).calls:
                return card
    after = next((one for one in table.clockwise_from(seat)[1:] if table.draw[one]), seat)
    answers, misses = set(table.draw[after]), {}
    for card in cards:
        shown = _covered(visible, seat, card)
        reading = read(shown)
        over = reading.total - rules.options.total
        misses[card] = (reading.calls, abs(over))
        if reading.calls:
            continue
        if number + 1 < _FIRST_CALL:
            if over < 0 or not rules.options.one_fruit:
                return card
        elif any(read(_covered(shown, after, answer)).calls for answer in answers):
            return card
    return min(cards, key=misses.__getitem__)


def _odds(table: Table, number: int) -> int:
    if table.scores:
        return _CALLS_IN_100_TOGETHER
    return _CALLS_IN_100[min(number - _FIRST_CALL, len(_CALLS_IN_100) - 1)]


def _covered(visible: Visible, seat: int, card: Card) -> Visible:
    return (*visible[:seat], card, *visible[seat + 1 :])


def _lot(rules: Rules, table: Table) -> int:
    """Return a number from 0 to 99, which is the same in every replay."""
    facts = (rules.seed, *map(len, table.face_up), *table.visible, *table.draw[table.turn])
    return crc32(" ".join(map(str, facts)).encode()) % 100
