"""What users wait for: rating, explaining, printing and making."""

import random
import re
from pathlib import Path
from statistics import quantiles

from peers import timed
from tables import duration, header, row, times

SUMS = 100
LEVELS = ["easy", "medium", "hard", "expert"]
SEEDS = 20


def compare_builds(program: str, earlier: str, shared: Path) -> None:
    """The two may give different proofs and puzzles, so only their times are compared."""
    all_sums = timed([program, "search", str(shared / "data/words/common-250.txt")]).output.splitlines()
    sums = "\n".join(random.Random(1).sample(all_sums, SUMS))
    works = {
        "explain --batch --rating": sums,
        "explain --batch": sums,
        "print --format pdf -o /dev/null": sums,
        "new grid -n 1000 --seed 1": "",
        "new alphametic --level hard -n 20 --seed 1": "",
    }
    header("CPU time", "Sumsmith", "Earlier build", "Ratio")
    for work, stdin in works.items():
        ours, theirs = (timed([build, *work.split(), "--threads", "1"], stdin) for build in (program, earlier))
        ratio = times(theirs.cpu_seconds / ours.cpu_seconds)
        row(f"`{work}`", duration(ours.cpu_seconds), duration(theirs.cpu_seconds), ratio)


def time_to_make(program: str, kind: str, level: str) -> str:
    """The 95th percentile over the seeds, and how many of them were refused."""
    seconds = []
    for seed in range(SEEDS):
        try:
            command = [program, "new", kind, "--level", level, "--threads", "1", "--seed", str(seed)]
            seconds.append(timed(command).cpu_seconds)
        except SystemExit:
            continue
    if len(seconds) < 2:
        return "refused"
    figure = duration(quantiles(seconds, n=20, method="inclusive")[-1])
    return figure if len(seconds) == SEEDS else f"{figure}; {SEEDS - len(seconds)} refused"


def kinds(program: str) -> list[str]:
    """As the help of `new` lists them."""
    listing = timed([program, "new", "--help"]).output.split("\nKinds:\n")[1].split("\n\n")[0]
    return re.findall(r"^  (\S+)", listing, re.MULTILINE)


def one_new_puzzle(program: str) -> None:
    header("One new puzzle, 95th percentile", *LEVELS)
    for kind in kinds(program):
        row(kind, *(time_to_make(program, kind, level) for level in LEVELS))
