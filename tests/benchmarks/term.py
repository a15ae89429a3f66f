"""Runs three weeks of several classes of bots, and counts whom Progress says needs help.

Five children of each class are weak at one skill. See docs/contributors/classroom.md.
"""

import argparse
import json
import sys
from collections import Counter
from pathlib import Path
from random import Random
from statistics import fmean

sys.path.insert(0, str(Path(__file__).parents[2]))

from halli_qt.classroom.skills import Mastery, assess
from halli_qt.classroom.statistics import add_practice, progress_of
from halli_qt.storage.practice_file import PracticeRound
from halli_qt.storage.pupil import Pupil
from tests.benchmarks.handicaps import new_data_folder
from tests.support.term import child_of, run_weeks

CHILDREN, WEAK, WEEKS = 26, 5, 3
FIRST_SEED = 3000  # the thresholds were tuned on lower seeds


def run_class(seed):
    """Returns its counts, and whether each answer of the last week's practice was right."""
    random, total = Random(seed), ("make-5", "make-10")[seed % 2]
    skills = random.choices(["pairs", "sad-clowns", total, total], k=WEAK) + [""] * CHILDREN
    pupils = [Pupil(str(n), f"P{n}", "fox", random.randint(4, 6)) for n in range(CHILDREN)]
    children = [child_of(one, random, skill) for one, skill in zip(pupils, skills, strict=False)]
    with new_data_folder():
        rounds, answers = run_weeks(children, ("junior", total), WEEKS, seed)
        progress = progress_of(one.id for one in pupils)
    add_practice(progress, [PracticeRound.from_json(one.key, one.to_json()) for one in rounds])
    counts = Counter()
    for child in children:
        masteries = {key: one.mastery for key, one in assess(progress[child.pupil.id]).items()}
        flagged = {key for key, one in masteries.items() if one is Mastery.NEEDS_HELP}
        if child.weak_at:
            praised = masteries.get(child.weak_at) is Mastery.CAN
            counts.update(weak=1, weak_found=child.weak_at in flagged, weak_praised=praised)
        else:
            counts.update(others=1, others_flagged=bool(flagged), other_skills=len(masteries))
            counts.update(others_can=sum(one is Mastery.CAN for one in masteries.values()))
    return counts, answers


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="10 classes instead of 40")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first class's")
    parser.add_argument("--json", action="store_true", help="end with one line of JSON")
    given = parser.parse_args()
    counts, answers = Counter(), []
    for seed in range(given.seed, given.seed + (10 if given.quick else 40)):
        own, right = run_class(seed)
        counts.update(own)
        answers += right
    result = {key: int(counts[key]) for key in ("weak", "weak_found", "others", "others_flagged")}
    result["practice_success"] = round(fmean(answers), 3)
    print(
        "Of {weak} weak children, {weak_found} need help with that skill, and {weak_praised} are "
        "said to have it.\nOf {others} others, {others_flagged} are said to need help, and they "
        "are said to have {others_can} of their {other_skills} skills.".format_map(counts)
    )
    print(f"In the last week's practice, {fmean(answers):.0%} of the answers were right.")
    if given.json:
        print(json.dumps(result))


if __name__ == "__main__":
    main()
