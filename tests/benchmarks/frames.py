"""Plays a real game at 1920x1080 with no GPU, and measures its frames, start and rest.

Needs Linux for /proc, and PulseAudio with its tools for sound.
See docs/contributors/performance.md.
"""

import argparse
import compileall
import json
import math
import os
import shutil
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).parents[2]))

from tests.sound.server import AVAILABLE, CAN_SPEAK, AudioServer, bell_level

ROOT = Path(__file__).parents[2]
SIZE = (1920, 1080)
BELL_LEVEL, QUIET_LEVEL = 8_000, 4_000  # at the bell's pitch, which the music leaves free


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def child(root, *arguments):
    """Runs a part of a checkout afresh, with an empty data folder, and returns its JSON."""
    with tempfile.TemporaryDirectory() as home:
        screen = {"name": "tv", "x": 0, "y": 0, "width": SIZE[0], "height": SIZE[1]}
        Path(home, "screens.json").write_text(json.dumps({"screens": [screen]}))
        platform = os.environ.get("BENCHMARK_PLATFORM", f"offscreen:configfile={home}/screens.json")
        environment = os.environ | {"HALLI_QT_HOME": home, "QT_QPA_PLATFORM": platform}
        environment["PYTHONPATH"] = str(root)
        command = [sys.executable, "-m", "tests.benchmarks.frames_game", *map(str, arguments)]
        done = subprocess.run(
            command, env=environment, cwd=root, stdout=subprocess.PIPE, check=True
        )
    return json.loads(done.stdout.splitlines()[-1])


def start_seconds(root):
    launched = time.perf_counter()
    return child(root, "start") - launched


def sound_delays(rings, listener):
    """In ms, for each press whose stroke can be told from what sounded just before it."""
    for (before, _), (due, by_key) in pairwise([(0, False), *rings]):
        near = (one for one in listener.blocks if due - 0.05 < one[0] < due + 0.3)
        levels = [(at, bell_level(block)) for at, block in near]
        quiet = all(level < QUIET_LEVEL for at, level in levels if at <= due)
        if by_key and quiet and due - before > 0.3:
            heard = (at for at, level in levels if at > due and level > BELL_LEVEL)
            yield (next(heard, math.inf) - due) * 1000


def seconds_until_heard(listener):
    since = time.perf_counter()
    while not (heard := listener.first_heard()):
        assert time.perf_counter() - since < 60, "nothing is heard"
        time.sleep(0.02)
    return heard - since


def recovery_seconds(server):
    """A fast game of bots sounds several times a second."""
    play = "play --game classic --bots 6 --seed 5 --speed 4 -platform offscreen"
    with tempfile.TemporaryDirectory() as home:
        app = subprocess.Popen(
            [sys.executable, "-m", "halli_qt", *play.split()],
            env=os.environ | {"HALLI_QT_HOME": home},
            cwd=ROOT,
        )
        try:
            seconds_until_heard(server.listen())
            server.stop()
            server.start()
            restart = seconds_until_heard(server.listen())
            server.control("set-default-sink", "projector")
            return restart, seconds_until_heard(server.listen("projector"))
        finally:
            app.kill()
            app.wait()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--quick", action="store_true", help="two short games, not four of 60 s each"
    )
    parser.add_argument("--json", action="store_true", help="end with one line of JSON")
    parser.add_argument(
        "--against",
        type=Path,
        metavar="CHECKOUT",
        help="measure that one too, part by part in turn",
    )
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, AudioServer(Path(folder)) as server:
        roots = [ROOT]
        if given.against:  # a copy, so that nothing is written there
            hidden = shutil.ignore_patterns(".*")
            roots.append(shutil.copytree(given.against, Path(folder, "other"), ignore=hidden))
        for root in roots:  # as installing does
            compileall.compile_dir(root / "halli_qt", quiet=1)
        os.environ.update(server.variables, HALLI_QT_SOUND="on")
        if AVAILABLE:
            server.start()
            if CAN_SPEAK:
                server.start_speech()
        measure(given, server, roots)


def measure(given, server, roots):
    games = (
        [("extreme", 22, 1, "together"), ("extreme", 30, 2)]
        if given.quick
        else [
            ("extreme", 60, 10, "together"),
            *((g, 60, 10) for g in ("junior", "extreme", "classic")),
        ]
    )
    starts = [list(map(start_seconds, roots)) for _ in range(3 if given.quick else 11)]
    listener = AVAILABLE and server.listen(latency_ms=5)
    runs = [[child(root, "play", *game) for root in roots] for game in games]
    own, *others = zip(zip(*starts, strict=True), zip(*runs, strict=True), strict=True)
    result = report(*own, listener)
    if listener:
        restart, change = recovery_seconds(server)
        print(f"sound is back {restart:.1f} s after a restart, {change:.1f} s after a new output")
    for other in others:
        print(f"\n{given.against}:")
        result["against"] = against = report(*other, listener)
        result["ratios"] = {
            part: round(result[part]["frame_cpu_p99_ms"] / against[part]["frame_cpu_p99_ms"], 2)
            for part in ("at_the_table", "with_32_players")
        } | {key: round(result[key] / against[key], 2) for key in ("frame_cpu_p99_ms", "start_s")}
        print("\nthis checkout over that one:", result["ratios"])
    if given.json:
        print(json.dumps(result))


def report(starts, runs, listener):
    """Prints and returns one checkout's figures. The first of its runs has 32 players."""
    paints = [ms for run in runs for ms in run["paints"]]
    frames, on_processor = zip(*(frame for run in runs for frame in run["frames"]), strict=True)
    feedbacks = [ms for run in runs for ms in run["feedbacks"]]
    memory = max((run["memory_mb"] for run in runs), key=lambda parts: sum(parts.values()))
    result = {
        "frame_p99_ms": round(percentile(frames, 0.99), 2),
        "frame_cpu_p99_ms": round(percentile(on_processor, 0.99), 2),
        "paint_p99_ms": round(percentile(paints, 0.99), 2),
        "press_to_feedback_p99_ms": round(percentile(feedbacks, 0.99), 2),
        "start_s": round(median(starts), 3),
        "memory_mb": round(sum(memory.values()), 1),
        "press_to_sound_p99_ms": None,
    }
    print(
        f"frame: {len(frames)} frames with {sum(run['jackpots'] for run in runs)} jackpots, "
        f"median {median(frames):.2f} ms, p99 {result['frame_p99_ms']} ms, "
        f"worst {max(frames):.1f} ms; of processor time, p99 {result['frame_cpu_p99_ms']} ms"
    )
    print(
        f"paint: {len(paints)} frames, median {median(paints):.2f} ms, "
        f"p99 {result['paint_p99_ms']} ms, worst {max(paints):.1f} ms"
    )
    print(
        f"press to feedback: {len(feedbacks)} presses, p99 {result['press_to_feedback_p99_ms']} ms"
    )
    for part, some in (("at_the_table", runs[1:]), ("with_32_players", runs[:1])):
        own = {
            "frame": [frame for run in some for frame, _ in run["frames"]],
            "frame_cpu": [on_processor for run in some for _, on_processor in run["frames"]],
            "paint": [ms for run in some for ms in run["paints"]],
            "press_to_feedback": [ms for run in some for ms in run["feedbacks"]],
        }
        result[part] = {
            f"{name}_p99_ms": round(percentile(ms, 0.99), 2) for name, ms in own.items()
        }
        figures = ", ".join(f"{name} {ms}" for name, ms in result[part].items())
        print(
            f"{part.replace('_', ' ')}: {len(own['frame'])} frames in "
            f"{sum(own['frame_cpu']) / 1000:.1f} s of processor time, {figures}"
        )
    print(f"start: median {result['start_s']} s of {len(starts)}, worst {max(starts):.3f} s")
    peaks = ", ".join(f"{name} {mb:.0f}" for name, mb in memory.items())
    print(f"memory: {result['memory_mb']} MB, the peaks of all processes added up ({peaks})")
    print(f"paused: {max(run['paused_cpu_percent'] for run in runs):.2f}% of a core")
    if not listener:
        print("press to sound: not measured, because pulseaudio, parec or pactl is missing")
    elif delays := [ms for run in runs for ms in sound_delays(run["rings"], listener)]:
        result["press_to_sound_p99_ms"] = p99 = round(percentile(delays, 0.99), 2)
        print(
            f"press to sound: {len(delays)} presses, median {median(delays):.1f} ms, p99 {p99} ms"
        )
    else:
        print("press to sound: not measured, because no press came in near silence")
    return result


if __name__ == "__main__":
    main()
