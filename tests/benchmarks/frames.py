"""Plays a real game at 1920x1080 with no GPU, and measures how it paints, starts and idles.

Needs only the app's own dependencies, and Linux for /proc. See docs/performance.md.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).parents[2]))

SIZE = (1920, 1080)


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def child(*arguments):
    """Runs a part in a fresh process with an empty data folder, and returns its JSON."""
    with tempfile.TemporaryDirectory() as home:
        screen = {"name": "tv", "x": 0, "y": 0, "width": SIZE[0], "height": SIZE[1]}
        Path(home, "screens.json").write_text(json.dumps({"screens": [screen]}))
        platform = os.environ.get("BENCHMARK_PLATFORM", f"offscreen:configfile={home}/screens.json")
        environment = os.environ | {"HALLI_QT_HOME": home, "QT_QPA_PLATFORM": platform}
        command = [sys.executable, "-m", "tests.benchmarks.frames_game", *map(str, arguments)]
        root = Path(__file__).parents[2]
        done = subprocess.run(
            command, env=environment, cwd=root, stdout=subprocess.PIPE, check=True
        )
    return json.loads(done.stdout.splitlines()[-1])


def start_seconds():
    launched = time.perf_counter()
    return child("start") - launched


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--quick", action="store_true", help="one game for 22 s, not all three for 60 s each"
    )
    parser.add_argument("--json", action="store_true", help="end with one line of JSON")
    given = parser.parse_args()

    starts = [start_seconds() for _ in range(3 if given.quick else 11)]
    games = (
        [("extreme", 22, 2)]
        if given.quick
        else [(g, 60, 10) for g in ("junior", "extreme", "classic")]
    )
    runs = [child("play", *game) for game in games]
    paints = [ms for run in runs for ms in run["paints"]]
    feedbacks = [ms for run in runs for ms in run["feedbacks"]]
    result = {
        "paint_p99_ms": round(percentile(paints, 0.99), 2),
        "press_to_feedback_p99_ms": round(percentile(feedbacks, 0.99), 2),
        "start_s": round(median(starts), 3),
        "memory_mb": round(max(run["memory_mb"] for run in runs), 1),
    }
    print(
        f"paint: {len(paints)} frames, median {median(paints):.2f} ms, "
        f"p99 {result['paint_p99_ms']} ms, worst {max(paints):.1f} ms"
    )
    print(
        f"press to feedback: {len(feedbacks)} presses, p99 {result['press_to_feedback_p99_ms']} ms"
    )
    print(f"start: median {result['start_s']} s of {len(starts)}, worst {max(starts):.3f} s")
    print(f"memory: {result['memory_mb']} MB, the peaks of both processes added up")
    print(f"paused: {max(run['paused_cpu_percent'] for run in runs):.2f}% of a core")
    if given.json:
        print(json.dumps(result))


if __name__ == "__main__":
    main()
