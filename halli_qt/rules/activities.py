"""What a class can work on: each game, and each of its variants, such as making 10."""

from dataclasses import dataclass, replace
from enum import StrEnum

from halli_qt.rules.game import Game
from halli_qt.rules.games import GAMES
from halli_qt.rules.options import Options


class Twist(StrEnum):
    """The ways to work on a total."""

    ONE_FRUIT = ""
    ANY_FRUIT = "any-fruit"  # all fruits count towards one sum
    EACH_FRUIT = "each-fruit"  # each fruit has a sum of its own, as in classic
    MISSING_PART = "missing-part"  # in practice, one card stays while others pass


@dataclass(frozen=True, slots=True)
class Activity:
    name: str  # a game's or a variant's, such as "make-10"
    game: Game
    options: Options
    twist: Twist = Twist.ONE_FRUIT

    @classmethod
    def of(cls, game: Game, options: Options) -> "Activity":
        """Return the activity that a game is when it is played with these options."""
        totals = [name for name, one in game.variants.items() if one.total == options.total]
        if options.has_printed_sum or not totals:
            return cls(game.name, game, options)
        twist = Twist.ANY_FRUIT if options.any_fruit else Twist.EACH_FRUIT
        return cls(totals[0], game, options, Twist.ONE_FRUIT if options.one_fruit else twist)

    @classmethod
    def from_key(cls, key: object) -> "Activity":
        """Return the activity that was stored as `key`, or the first one if there is none such."""
        name, _, twist = str(key).partition("/")
        known = all_activities()
        activity = known.get(name, next(iter(known.values())))
        return activity.with_twist(Twist(twist)) if twist in tuple(Twist) else activity

    @property
    def key(self) -> str:
        """The name to store it under, which includes its twist."""
        return f"{self.name}/{self.twist}" if self.twist else self.name

    @property
    def has_twists(self) -> bool:
        return self.name != self.game.name and self.game.sum_deck is not None

    def with_twist(self, twist: Twist) -> "Activity":
        if not self.has_twists:
            return self
        one_fruit = twist in (Twist.ONE_FRUIT, Twist.MISSING_PART)
        options = replace(self.options, one_fruit=one_fruit, any_fruit=twist is Twist.ANY_FRUIT)
        return replace(self, options=options, twist=twist)

    def under(self, house_rules: Options) -> "Activity":
        """Return this activity with the host's options for everything but its sum."""
        return replace(self, options=house_rules.with_sum_of(self.options))


def all_activities() -> dict[str, Activity]:
    """Return them by name: first the games, then their variants."""
    games = [Activity(game.name, game, game.defaults) for game in GAMES.values()]
    variants = [
        Activity(name, game, options)
        for game in GAMES.values()
        for name, options in game.variants.items()
    ]
    return {one.name: one for one in (*games, *variants)}


ACTIVITIES = all_activities()
