"""Chooses what classic rings for, as one line of a game's options."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from halli_qt.rules.activities import ACTIVITIES, Activity
from halli_qt.rules.game import Game
from halli_qt.rules.games import CLASSIC
from halli_qt.rules.options import Options
from halli_qt.storage.settings import Settings
from halli_qt.ui.games.activities import ActivityChooser


class SumChooser(ActivityChooser):
    def __init__(self, options: Options, choose: Callable[..., object]) -> None:
        """`choose` is given the options that make up the sum, as keywords."""

        def on_choice(activity: Activity) -> None:
            new = activity.options
            choose(total=new.total, one_fruit=new.one_fruit, any_fruit=new.any_fruit)

        sums = [one for one in ACTIVITIES.values() if one.game is CLASSIC]
        super().__init__(Activity.of(CLASSIC, options), on_choice, among=sums)

    @classmethod
    def remembered(cls, settings: Settings, game: Game) -> "SumChooser":
        def choose(**change: Any) -> None:
            choices = settings.choices(game)
            settings.choose(game, replace(choices, options=replace(choices.options, **change)))

        return cls(settings.choices(game).options, choose)
