"""The parts of the benchmark, with their sizes and their targets."""

from itertools import product

from tests.benchmarks.races import buzz_pipes, jack_kits
from tests.benchmarks.races.idle_cpu import idle_percent
from tests.benchmarks.races.loads import Load
from tests.benchmarks.races.report import RACE_COLUMNS, Sheet, target
from tests.benchmarks.races.ties import dead_heats
from tests.benchmarks.races.track import open_track

GAPS_MS = (0.5, 1, 2, 5, 20)
_HEADLINE_GAP_MS = 1
_TABLES_IN_A_FREEZE = 4
_PHONES = 32
_MOST_FLOORS, _LEAST_RATIO, _MOST_DEVIATIONS, _MOST_IDLE_PERCENT = 2, 50, 3, 3


def quick():
    return _headline({Load.FROZEN: 300})


def headline():
    return _headline({Load.FROZEN: 10_000, Load.ANIMATING: 2000})


def phones(races=300):
    title = f"Two HID devices, {_HEADLINE_GAP_MS} ms apart, and {_PHONES} phones that tap"
    sheet = Sheet(title, RACE_COLUMNS)
    with open_track(buzz_pipes) as track, track.phones(_PHONES):
        sheet.races(row := track.run(_HEADLINE_GAP_MS, Load.FROZEN, races))
        sheet.notes(*_priority_notes(track), *_targets(row))
    sheet.figures = {"with_phones": _figures(row)}
    return sheet


def drums(races=300):
    """The worst ordinary case: two kits, and a user who may not have real-time priority."""
    sheet = Sheet(f"Two drum kits, {_HEADLINE_GAP_MS} ms apart, priority refused", RACE_COLUMNS)
    if missing := jack_kits.missing():
        sheet.notes(f"**MIDI was not measured**: {missing}.")
        return sheet
    rows = []
    with open_track(jack_kits, refuse_priority=True) as track:
        for load in (Load.FROZEN, Load.ANIMATING):
            rows.append(track.run(_HEADLINE_GAP_MS, load, races))
            sheet.races(rows[-1])
    sheet.figures = {
        "drum_races": sum(len(row.races) for row in rows),
        "drum_wrong_winners": sum(row.wrong_winners for row in rows),
        "drum_p99_ms": round(max(row.error_ms(99) for row in rows), 4),
    }
    return sheet


def table(races=60):
    sheet = Sheet("Every case", RACE_COLUMNS)
    kinds, notes = _device_kinds()
    for devices, refuse_priority in product(kinds, (False, True)):
        with open_track(devices, refuse_priority) as track:
            for load, gap_ms in product(Load, GAPS_MS):
                sheet.races(track.run(gap_ms, load, races))
            if not refuse_priority:
                notes += _priority_notes(track)
    sheet.notes(*dict.fromkeys(notes))
    return sheet


def ties(count=10_000):
    sheet = Sheet("Dead heats", ("Seat", "Tied in", "Won", "Fair share", "Standard deviations"))
    shares, unsettled = dead_heats(count)
    for seat, one in enumerate(shares, 1):
        sheet.row(seat, one.entered, one.won, f"{one.expected:.0f}", f"{one.deviations:+.2f}")
    worst = max(abs(one.deviations) for one in shares)
    sheet.notes(
        f"{count - unsettled} of {count} were settled by lot among all the seats that pressed.",
        target(
            f"No seat more than {_MOST_DEVIATIONS} standard deviations from its share",
            worst <= _MOST_DEVIATIONS and not unsettled,
        ),
    )
    sheet.figures = {"dead_heats": count, "dead_heat_wins": [one.won for one in shares]}
    return sheet


def cpu(seconds=10):
    sheet = Sheet("Idle input process", ("Devices", "Outside play", "In play"))
    kinds, notes = _device_kinds()
    worst = 0
    for devices in kinds:
        percents = idle_percent(devices, seconds)
        sheet.row(f"4 {devices.NAME}", *(f"{percent:.2f}%" for percent in percents))
        worst = max(worst, *percents)
    sheet.notes(
        *notes, target(f"Under {_MOST_IDLE_PERCENT}% of a core", worst < _MOST_IDLE_PERCENT)
    )
    sheet.figures = {"idle_cpu_percent": round(worst, 2)}
    return sheet


def _headline(races_by_load):
    sheet = Sheet(f"Two HID devices, {_HEADLINE_GAP_MS} ms apart", RACE_COLUMNS)
    rows, notes = {}, ["Named pipes stood in for hidapi, and the window was offscreen."]
    for load, races in races_by_load.items():
        tables = _TABLES_IN_A_FREEZE if load is Load.FROZEN else 1
        with open_track(buzz_pipes, tables=tables) as track:
            rows[load] = track.run(_HEADLINE_GAP_MS, load, races)
            notes += _priority_notes(track)
        sheet.races(rows[load])
    sheet.notes(*dict.fromkeys(notes), *(line for row in rows.values() for line in _targets(row)))
    sheet.figures = _figures(rows[Load.FROZEN])
    return sheet


def _figures(row):
    return {
        "races": len(row.races),
        "wrong_winners": row.wrong_winners,
        "p99_ms": round(row.error_ms(99), 4),
        "floor_p99_ms": round(row.floor_error_ms(99), 4),
        "baseline_p99_ms": round(row.baseline_error_ms(99), 4),
    }


def _targets(row):
    p99_ms, load = row.error_ms(99), row.load.capitalize()
    floors, ratio = p99_ms / row.floor_error_ms(99), row.baseline_error_ms(99) / p99_ms
    return [
        target(f"{load}, no wrong winner", not row.wrong_winners),
        target(
            f"{load}, p99 at most {_MOST_FLOORS} times the floor's ({floors:.1f} times)",
            floors <= _MOST_FLOORS,
        ),
        target(
            f"{load}, p99 at least {_LEAST_RATIO} times below the baseline's ({ratio:.0f} times)",
            ratio >= _LEAST_RATIO,
        ),
    ]


def _priority_notes(track):
    if track.priority.granted:
        notes = [f"Granted priority was {track.priority.detail}."]
    else:
        notes = [f"**Priority was asked for and refused** ({track.priority.detail})."]
    if not track.sender_is_real_time:
        notes.append("The sender had no real-time priority, so its own delays count as error.")
    return notes


def _device_kinds():
    if missing := jack_kits.missing():
        return [buzz_pipes], [f"**MIDI was not measured**: {missing}."]
    return [buzz_pipes, jack_kits], []
