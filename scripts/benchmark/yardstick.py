"""Sumsmith beside a plain solver for additions, and beside an earlier build of itself."""

import random
import subprocess
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from peers import Sumsmith, timed
from tables import Ratio, duration, header, row, times

ROUNDS = 5
SOLVE = ["solve", "--batch", "--count"]


@dataclass
class Call:
    arguments: list[str]
    stdin: str = ""


@dataclass
class Work:
    name: str
    ours: Call
    theirs: list[Call]


def canonical(output: str) -> list[str]:
    return sorted(output.splitlines()) if "=" in output else output.split()


def race(program: str, peer: str, work: Work) -> Ratio:
    our_times: list[float] = []
    their_times: list[float] = []
    # The two take turns, so that a busy moment slows both.
    for _ in range(ROUNDS):
        if sum(their_times) < 30:
            theirs = [timed([peer, *call.arguments], call.stdin) for call in work.theirs]
            their_times.append(sum(run.cpu_seconds for run in theirs))
        ours = timed([program, *work.ours.arguments, "--threads", "1"], work.ours.stdin)
        our_times.append(ours.cpu_seconds)
        if canonical(ours.output) != canonical("".join(run.output for run in theirs)):
            raise SystemExit(f"{peer} and Sumsmith disagree on: {work.name}")
    mine, other = median(our_times), median(their_times)
    row(work.name, duration(mine), duration(other), times(other / mine))
    return Ratio(f"{work.name}, yardstick", other / mine)


def table(path: Path) -> list[list[str]]:
    return [line.split("\t") for line in path.read_text().splitlines()]


def search(words: Path, most: int) -> Work:
    theirs = Call(["search", str(words), "2", str(most)])
    return Work(f"search {words.name}", Call(["search", str(words), "--addends", f"2..{most}"]), [theirs])


def compare(sumsmith: Sumsmith, shared: Path, large: bool, folder: Path) -> list[Ratio]:
    yardstick, source = str(folder / "yardstick"), str(shared / "tools/yardstick.rs")
    subprocess.run(["rustc", "--edition=2024", "-O", "-Ctarget-cpu=native", "-o", yardstick, source], check=True)
    collection, lists, sample = shared / "data/collection", shared / "data/words", folder / "450-common-words.txt"
    additions, bases = (collection / "additions.txt").read_text(), table(collection / "other-bases.tsv")
    sample.write_text("\n".join(random.Random(1).sample((lists / "common-3944.txt").read_text().split(), 450)))
    works = [
        Work("solve additions.txt", Call(SOLVE, additions), [Call(["count"], additions)]),
        Work(
            "solve other-bases.tsv",
            Call(SOLVE, "\n".join(f"{text}; base {base}" for text, base, _ in bases)),
            [Call(["count", base], text) for text, base, _ in bases],
        ),
        *(search(lists / f"{name}.txt", 99) for name in ["greek", "colors", "monsters"]),
        search(sample, 2),
        *([search(lists / "common-1000.txt", 2)] if large else []),
    ]
    header("CPU time", "Sumsmith", "Yardstick", "Ratio")
    ratios = [race(sumsmith.program, yardstick, work) for work in works]

    header("CPU time", "Sumsmith", "Of the yardstick's time on additions.txt")
    unit = median(timed([yardstick, "count"], additions).cpu_seconds for _ in range(3))
    for text, _, count in (it for it in table(shared / "cases/slow/equations.tsv") if "^" in it[0]):
        run = sumsmith.run([text])
        if run.counts != [int(count)]:
            raise SystemExit(f"a wrong count for {text}")
        row(f"`{text}`", duration(run.cpu_seconds), f"{run.cpu_seconds / unit:.1%}")
    return ratios


def compare_builds(program: str, earlier: str, shared: Path) -> None:
    equations = [text for text, _ in table(shared / "data/collection/products-and-systems.tsv")]
    calls = {
        "solve additions.txt": Call(SOLVE, (shared / "data/collection/additions.txt").read_text()),
        "solve products": Call(SOLVE, "\n".join(text for text in equations if "&&" not in text)),
        "search common-1000.txt": search(shared / "data/words/common-1000.txt", 2).ours,
    }
    header("CPU time", "Sumsmith", "Earlier build", "Ratio")
    for name, call in calls.items():
        race(program, earlier, Work(name, call, [Call([*call.arguments, "--threads", "1"], call.stdin)]))
