"""What the host has chosen, kept from one start to the next."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, replace

from halli_qt.paths import data_folder
from halli_qt.rules.game import Game
from halli_qt.rules.options import Options
from halli_qt.storage import fields
from halli_qt.storage.documents import Document, Mishap
from halli_qt.storage.record import Pacing
from halli_qt.storage.record_header import OPTION_CHECKS, PACING_CHECKS

FORMAT = 1


@dataclass(frozen=True, slots=True)
class Choices:
    """How one game is played."""

    pacing: Pacing
    options: Options

    @classmethod
    def printed(cls, game: Game) -> "Choices":
        return cls(Pacing(game.pace_ms), game.defaults)


class Settings:
    """A value that makes no sense gives way to its default. Unknown keys are kept."""

    def __init__(self, on_mishap: Callable[[Mishap], object]) -> None:
        self._document = Document(data_folder() / "settings.json", FORMAT, on_mishap)
        self._content = self._document.load()

    def section(self, name: str) -> dict[str, object]:
        section = self._content.get(name)
        return section if isinstance(section, dict) else {}

    def store(self, name: str, section: dict[str, object]) -> None:
        self._content[name] = section
        self._document.save(self._content)

    def choices(self, game: Game) -> Choices:
        saved, printed = self.section(game.name), Choices.printed(game)
        options = fields.usable(saved, OPTION_CHECKS)
        options.pop("handicap_ms", None)  # those belong to players, not to a game
        return Choices(
            replace(printed.pacing, **fields.usable(saved, PACING_CHECKS)),
            replace(printed.options, **options),
        )

    def choose(self, game: Game, choices: Choices) -> None:
        self.store(game.name, asdict(choices.pacing) | asdict(choices.options))
