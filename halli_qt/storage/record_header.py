"""A record's first line, to and from JSON."""

from dataclasses import asdict, replace

from halli_qt.rules.game import FEWEST_PLAYERS, Game
from halli_qt.rules.games import GAMES, card_in
from halli_qt.rules.modes.mode import Mode
from halli_qt.rules.modes.table import TABLE
from halli_qt.rules.modes.together import ALL_TOGETHER, PILES, Together
from halli_qt.rules.options import TOTALS, Options
from halli_qt.rules.setup import Setup
from halli_qt.storage import fields
from halli_qt.storage.disk import NewerFileError
from halli_qt.storage.migrations import migrate_record_header
from halli_qt.storage.record import FORMAT, Header, Pacing, Player

OPTION_CHECKS = fields.checks_of(Options)
OPTION_CHECKS["total"] = lambda value, what: _total(value, what)
PACING_CHECKS = fields.checks_of(Pacing)
_TOGETHER_CHECKS = fields.checks_of(Together, but="players")
_SEAT_CHECKS = fields.checks_of(Player, but="name")
_MOST_POINTS = 1000


def header_to_json(header: Header) -> dict[str, object]:
    setup = header.setup
    return {
        "format": FORMAT,
        "game": setup.game.name,
        "players": [player.name for player in header.players],
        "piles": [[str(card) for card in pile] for pile in setup.piles],
        "first": setup.first,
        "seed": setup.seed,
        "options": asdict(setup.options),
        **_mode_to_json(setup.mode),
        **({"steered": True} if setup.steered else {}),
        **({"calls_often": True} if setup.calls_often else {}),
        "date": header.date,
        **({} if header.ranked else {"ranked": False}),
        **({} if header.hosted else {"hosted": False}),
        **{key: value for key, value in asdict(header.pacing).items() if value is not False},
        "seats": [
            {key: value for key in _SEAT_CHECKS if (value := getattr(player, key))}
            for player in header.players
        ],
    }


def _mode_to_json(mode: Mode) -> dict[str, object]:
    """The number of players is left out, as it stands in "players"."""
    settings = {key: value for key, value in asdict(mode).items() if key != "players"}
    return {mode.name: settings} if settings else {}


def header_from_json(line: dict[str, object]) -> Header:
    """Read the first line of a record of any format, or raise ValueError or NewerFileError."""
    _check_format(_required(line, "format"))
    line = migrate_record_header(line)
    setup, names = _setup_and_names(line)
    setup = replace(setup, **fields.usable(line, {"calls_often": fields.flag}))
    seats: object = line.get("seats")
    if not isinstance(seats, list) or len(seats) != len(names):
        seats = [None] * len(names)
    players = tuple(
        Player(name, **fields.usable(seat, _SEAT_CHECKS))
        for name, seat in zip(names, seats, strict=True)
    )
    pacing = replace(Pacing(setup.game.pace_ms), **fields.usable(line, PACING_CHECKS))
    about = fields.usable(line, {"date": fields.text, "ranked": fields.flag, "hosted": fields.flag})
    return Header(setup, players, pacing, **about)


def _setup_and_names(line: dict[str, object]) -> tuple[Setup, list[str]]:
    game = _game(_required(line, "game"))
    names = [fields.text(name, "a player's name") for name in _required_list(line, "players")]
    mode = _together(line["together"], len(names)) if "together" in line else TABLE
    piles = [_pile(pile) for pile in _required_list(line, "piles")]
    if mode.own_piles and len(piles) != len(names):
        raise ValueError(f"there are {len(names)} players but {len(piles)} piles")
    check_player_count(game, len(names), mode)
    options = _options(line.get("options", {}), game, len(names))
    seed = fields.whole_number(line.get("seed", 0), '"seed"')
    steered = fields.flag(line.get("steered", False), '"steered"')
    shared = PILES if steered else options.most_piles or PILES
    if not mode.own_piles and len(piles) != shared:
        raise ValueError(f"all together is played on {shared} piles, not {len(piles)}")
    cards = tuple(tuple([card_in(game, name, options) for name in pile]) for pile in piles)
    first = fields.seat_number(line.get("first", 0), len(piles), '"first"')
    steered = steered and not options.has_printed_sum
    return Setup(game, cards, options, first, seed, mode.for_players(len(names)), steered), names


def check_player_count(game: Game, count: int, mode: Mode) -> None:
    most = mode.most_players(game)
    if not FEWEST_PLAYERS <= count <= most:
        name = game.name if mode.own_piles else "all together"
        raise ValueError(f"{name} is for {FEWEST_PLAYERS} to {most} players, not {count}")


def _together(given: object, seats: int) -> Mode:
    values = {}
    for key, value in fields.mapping(given, '"together"').items():
        if key not in _TOGETHER_CHECKS:
            raise ValueError(f'unknown key {fields.quoted(key)} in "together"')
        values[key] = _TOGETHER_CHECKS[key](value, f'"{key}"')
    mode = replace(ALL_TOGETHER, **values)
    if not mode.points:
        raise ValueError('"points" needs at least one number')
    if mode.start and (len(mode.start) != seats or min(mode.start) < 0):
        raise ValueError(f'"start" needs 0 or more points for each of the {seats} seats')
    for points in (*mode.points, mode.cost, mode.most_marks, mode.worth):
        if not 0 <= points <= _MOST_POINTS:
            wrong = fields.quoted(points)
            raise ValueError(f'points in "together" must be from 0 to {_MOST_POINTS}, not {wrong}')
    return mode


def _total(value: object, what: str) -> int:
    if (total := fields.whole_number(value, what)) not in TOTALS:
        span = f"from {TOTALS[0]} to {TOTALS[-1]}"
        raise ValueError(f"{what} must be {span}, not {fields.quoted(value)}")
    return total


def _required(line: dict[str, object], key: str) -> object:
    if key not in line:
        raise ValueError(f'the first line has no "{key}", so this is not a game record')
    return line[key]


def _required_list(line: dict[str, object], key: str) -> list[object]:
    return fields.items(_required(line, key), f'"{key}"')


def _check_format(value: object) -> None:
    number = fields.whole_number(value, '"format"')
    if number > FORMAT:
        raise NewerFileError(f"format {fields.quoted(number)} needs a newer version of halli-qt")
    if number < 1:
        raise ValueError(f"unknown format {fields.quoted(number)}")


def _game(name: object) -> Game:
    if isinstance(name, str) and name in GAMES:
        return GAMES[name]
    raise ValueError(f"unknown game {fields.quoted(name)}; the games are {', '.join(GAMES)}")


def _pile(given: object) -> list[str]:
    if not (names := fields.items(given, "a pile")):
        raise ValueError("a pile is empty")
    return [fields.text(name, "a card") for name in names]


def _options(given: object, game: Game, seats: int) -> Options:
    values = {}
    for key, value in fields.mapping(given, '"options"').items():
        if key not in OPTION_CHECKS:
            raise ValueError(f"unknown option {fields.quoted(key)}")
        values[key] = OPTION_CHECKS[key](value, f'the option "{key}"')
    if "handicap_ms" in values and len(values["handicap_ms"]) != seats:
        raise ValueError(f'the option "handicap_ms" needs a number for each of the {seats} seats')
    options = replace(game.defaults, **values)
    if not (game.sum_deck or options.has_printed_sum):
        raise ValueError(f'{game.name} has no options "total", "one_fruit" and "any_fruit"')
    return options
