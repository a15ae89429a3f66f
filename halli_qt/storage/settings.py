"""What the host has chosen, kept from one start to the next."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, Any, TypeVar
from uuid import uuid4

from msgspec import Meta

from halli_qt.rules.game import Game
from halli_qt.rules.modes.mode import Mode
from halli_qt.rules.modes.table import TABLE
from halli_qt.rules.options import Options, Severity
from halli_qt.storage import fields
from halli_qt.storage.convert import Json, to_json, with_saved
from halli_qt.storage.disk import Mishap
from halli_qt.storage.documents import Document
from halli_qt.storage.folder import DataFolder
from halli_qt.storage.record import FlipMode, Pacing
from halli_qt.storage.record_header import OPTION_CHECKS, PACING_CHECKS

FORMAT = 1
_Section = TypeVar("_Section")
_LIVELY_FROM_AGE = 6
_LITTLE_ONES_GRACE_MS = 1000


@dataclass(frozen=True, slots=True)
class Choices:
    """How one game is played."""

    pacing: Pacing
    options: Options

    @classmethod
    def printed(cls, game: Game, mode: Mode = TABLE) -> "Choices":
        pacing = Pacing(mode.usual_pace_ms(game), time_limit_ms=mode.usual_time_limit_ms())
        return cls(pacing, game.defaults)

    @classmethod
    def usual(cls, game: Game, mode: Mode = TABLE) -> "Choices":
        """Takes the printed rules, at a lively pace unless the game is for the very young."""
        pacing = replace(cls.printed(game, mode).pacing, lively=game.from_age >= _LIVELY_FROM_AGE)
        return cls(pacing, game.defaults)

    @classmethod
    def little_ones(cls, game: Game, mode: Mode = TABLE) -> "Choices":
        options = replace(
            game.defaults, penalty=Severity.SLEEP, nobody_out=True, grace_ms=_LITTLE_ONES_GRACE_MS
        )
        pace_ms, limit_ms = mode.usual_pace_ms(game, True), mode.usual_time_limit_ms(True)
        pacing = Pacing(pace_ms, time_limit_ms=limit_ms, little_ones=True)
        return cls(pacing, options).in_force(game, mode)

    @classmethod
    def from_json(cls, game: Game, saved: object) -> "Choices":
        """The keys are those of a record. One that is missing or wrong is as printed."""
        printed = cls.printed(game)
        return cls(
            replace(printed.pacing, **fields.usable(saved, PACING_CHECKS)),
            replace(printed.options, **fields.usable(saved, OPTION_CHECKS)),
        )

    def to_json(self) -> Json:
        return {**to_json(self.pacing), **to_json(self.options)}

    def with_sum_of(self, other: Options) -> "Choices":
        """What classic rings for is the lesson's subject, which gentler rules do not change."""
        return replace(self, options=self.options.with_sum_of(other))

    def in_force(self, game: Game, mode: Mode) -> "Choices":
        """Drops the choices that mean nothing in this mode."""
        pacing = self.pacing
        if pacing.flip_mode is FlipMode.PLAYERS and not mode.own_piles:
            pacing = replace(pacing, flip_mode=FlipMode.AUTO)
        return Choices(pacing, mode.options_in_force(game, self.options))


@dataclass(frozen=True, slots=True)
class Preferences:
    language: str = ""  # the system's
    volume: Annotated[int, Meta(ge=0, le=100)] = 80
    muted: bool = False
    music: bool = True
    spoken: bool = False
    reduced_motion: bool = False
    reminder: bool = True
    one_bell: bool = False
    full_screen: bool = False


class Settings:
    """Named sections of one file. A wrong value gives way to its default; unknown ones are kept."""

    def __init__(self, folder: DataFolder) -> None:
        self.folder = folder
        self._document = Document(folder, "settings.json", Json, FORMAT)
        self._content = self._document.load() or {}
        self._changes: Json = {}
        self.preferences = self.load("preferences", Preferences())

    def prefer(self, **change: Any) -> None:
        self.preferences = replace(self.preferences, **change)
        self.store("preferences", self.preferences)

    def section(self, name: str) -> dict[str, object]:
        section = self._content.get(name)
        return section if isinstance(section, dict) else {}

    def load(self, name: str, default: _Section) -> _Section:
        """Reads a section into a dataclass, whose values stand wherever none is stored."""
        return with_saved(default, self.section(name))

    def store(self, name: str, section: object) -> None:
        """The section is a dataclass or a dict."""
        self._content[name] = self._changes[name] = to_json(section)
        self._document.save(self._content, self._changes)

    def forget(self, ids: Iterable[str]) -> Mishap | None:
        """Swaps each erased id for one that leads to nobody, and returns any obstacle."""
        for erased in map(json.dumps, ids):
            unknown = json.dumps(uuid4().hex)
            for name, section in list(self._content.items()):
                if erased in (text := json.dumps(section)):
                    self.store(name, json.loads(text.replace(erased, unknown)))
        return self.folder.save_and_check(self._document.path)

    def choices(self, game: Game, mode: Mode = TABLE) -> Choices:
        """A mode that has no choices of its own yet takes those of the printed table."""
        if not (saved := self.section(_section_for(game, mode)) or self.section(game.name)):
            return Choices.usual(game, mode)
        # Handicaps belong to players, not to a game.
        unused = {"handicap_ms", *(() if game.sum_deck else ("total", "one_fruit", "any_fruit"))}
        return Choices.from_json(game, {key: saved[key] for key in saved.keys() - unused})

    def choose(self, game: Game, choices: Choices, mode: Mode = TABLE) -> None:
        self.store(_section_for(game, mode), choices.to_json())


def _section_for(game: Game, mode: Mode) -> str:
    return game.name if mode.name == TABLE.name else f"{game.name}-{mode.name}"
