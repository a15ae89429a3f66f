"""What the visible cards say, why, and which skill it takes to see it."""

from typing import NamedTuple

from halli_qt.rules.cards import Card, Fruit

Visible = tuple[Card | None, ...]  # the top face-up card of each seat


class Reason(NamedTuple):
    """Why cards call for a ring, or why they do not. Each game defines its own."""

    name: str
    calls: bool
    tempts: float = 1  # scales how often robots fall for a trap with this reason


class Topic(NamedTuple):
    """What cards test in a player: a skill such as "make-10", and a detail such as "3+7"."""

    skill: str
    detail: str = ""

    def __str__(self) -> str:
        return f"{self.skill}/{self.detail}" if self.detail else self.skill

    @classmethod
    def parse(cls, name: str) -> "Topic":
        return cls(*name.split("/", 1))


class Reading(NamedTuple):
    reason: Reason
    topic: Topic | None = None  # None if the cards neither call for a ring nor seem to
    seats: tuple[int, ...] = ()  # the cards that call for a ring, or only seem to
    spoilers: tuple[int, ...] = ()  # the cards that keep those from calling
    fruit: Fruit | None = None  # the fruit to point out on them, if the reason is about one
    total: int = 0  # what they add up to, if the reason is a sum
    also: tuple[int, ...] = ()  # other cards that call for a ring, for a reason of their own

    @property
    def calls(self) -> bool:
        return self.reason.calls

    @property
    def is_trap(self) -> bool:
        """Whether the cards only seem to call for a ring."""
        return self.topic is not None and not self.reason.calls


NOTHING = Reading(Reason("nothing", calls=False))


def seats_showing(card: Card, visible: Visible) -> tuple[int, ...]:
    return tuple(seat for seat, shown in enumerate(visible) if shown == card)
