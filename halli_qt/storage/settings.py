"""What the host has chosen, kept from one start to the next."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, TypeVar

from msgspec import Meta

from halli_qt.rules.game import Game
from halli_qt.rules.modes.table import TABLE
from halli_qt.rules.modes.together import ALL_TOGETHER
from halli_qt.rules.options import Options, Severity
from halli_qt.storage import fields
from halli_qt.storage.convert import Json, to_json, with_saved
from halli_qt.storage.documents import Document
from halli_qt.storage.folder import DataFolder
from halli_qt.storage.record import DEFAULT_TIME_LIMIT_MS, FlipMode, Pacing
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
    def printed(cls, game: Game) -> "Choices":
        return cls(Pacing(game.pace_ms), game.defaults)

    @classmethod
    def usual(cls, game: Game) -> "Choices":
        """The printed rules, at a lively pace unless the game is for the very young."""
        return cls(Pacing(game.pace_ms, lively=game.from_age >= _LIVELY_FROM_AGE), game.defaults)

    @classmethod
    def little_ones(cls, game: Game) -> "Choices":
        options = replace(
            game.defaults, penalty=Severity.SLEEP, nobody_out=True, grace_ms=_LITTLE_ONES_GRACE_MS
        )
        pace_ms, limit_ms = TABLE.usual_pace_ms(game, True), TABLE.usual_time_limit_ms(True)
        return cls(Pacing(pace_ms, time_limit_ms=limit_ms, little_ones=True), options)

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

    def for_all_together(self) -> "Choices":
        """Nobody has a pile to flip, and only time ends the game, so the usual limit is shorter."""
        pacing = self.pacing
        if pacing.flip_mode is FlipMode.PLAYERS:
            pacing = replace(pacing, flip_mode=FlipMode.AUTO)
        if pacing.time_limit_ms == DEFAULT_TIME_LIMIT_MS:
            pacing = replace(pacing, time_limit_ms=ALL_TOGETHER.time_limit_ms)
        return Choices(pacing, replace(self.options, penalty=Severity.PRINTED))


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

    def choices(self, game: Game) -> Choices:
        if not (saved := self.section(game.name)):
            return Choices.usual(game)
        # Handicaps belong to players, not to a game.
        unused = {"handicap_ms", *(() if game.sum_deck else ("total", "one_fruit", "any_fruit"))}
        return Choices.from_json(game, {key: saved[key] for key in saved.keys() - unused})

    def choose(self, game: Game, choices: Choices) -> None:
        self.store(game.name, choices.to_json())
