"""`halli-qt replay`: judges records without Qt."""

import json
import sys
from collections import Counter
from pathlib import Path

from halli_qt.commands import BadInputError
from halli_qt.rules.outcomes import Ring
from halli_qt.rules.referee import Referee, judge
from halli_qt.rules.table import Table
from halli_qt.storage.record import Header
from halli_qt.storage.record_error import RecordError
from halli_qt.storage.record_reader import read_record


def run(files: list[Path], as_json: bool) -> int:
    for path in files:
        try:
            record = read_record(path)
        except RecordError as error:
            raise BadInputError(f"{path}: {error}") from None
        if record.cut_line:
            warning = f"line {record.cut_line}: the last event was cut short and is left out"
            print(f"halli-qt: warning: {path}: {warning}", file=sys.stderr)
        referee = judge(record.header.setup, record.events)
        if as_json:
            print(result_line(referee.rings, referee.table))
        else:
            print(_summary(path, record.header, referee))
    return 0


def result_line(rings: list[Ring], table: Table) -> str:
    result = {
        "rings": [{"t": t, "seat": seat, "verdict": verdict} for t, seat, verdict in sorted(rings)],
        "draw": [len(pile) for pile in table.draw],
        "face_up": [len(pile) for pile in table.face_up],
        "under_bell": len(table.under_bell),
        "out": [seat in table.out for seat in table.seats],
        "over": table.over,
        "winners": table.winners,
    }
    if table.scores:
        result["scores"] = table.scores
    return json.dumps(result)


def _summary(path: Path, header: Header, referee: Referee) -> str:
    table = referee.table
    names = [player.name for player in header.players]
    winners = " and ".join(names[seat] for seat in table.winners)
    mode = header.setup.mode
    game = header.setup.game.name + ("" if mode.own_piles else ", all together")
    lines = [f"{path}: {game}, {f'won by {winners}' if winners else 'not over'}"]
    for seat, name in enumerate(names):
        verdicts = Counter(ring.verdict for ring in referee.rings if ring.seat == seat)
        rings = ", ".join(f"{number} {verdict}" for verdict, number in verdicts.most_common())
        state = ", out" if seat in table.out else ""
        lines.append(
            f"  {name}: {mode.unit} {table.cards_of(seat)}{state}; rings: {rings or 'none'}"
        )
    return "\n".join(lines)
