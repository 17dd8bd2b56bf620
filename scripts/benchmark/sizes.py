"""Time and peak memory: each command at ten times its usual size, and the dearest proofs."""

import random
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import puzzles
from peers import timed
from tables import duration, header, row

WORDS = Path(__file__).parents[2] / "crates/make/data/themes/en/common.txt"
BOARDS = "new cross-math --bank --size 8"
GROWTH = 10
# No proof of a puzzle of ten letters should take more than these.
MOST_PROOF_SECONDS = 2
MOST_PROOF_MEGABYTES = 200
# Each of its 136,080 values has 65,000 bits.
VAST_QUESTION = "ABCDEF > 0; find ABCDEF * 2^65000"


class Cost(NamedTuple):
    cpu_seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{duration(self.cpu_seconds)}, {self.megabytes:.0f} MB"


@dataclass
class Work:
    """`{size}` in the command is the size, and `stdin` gives the input of that size."""

    command: str
    unit: str
    usual: int
    stdin: Callable[[int], str] = lambda _size: ""


def cost_of(program: str, arguments: list[str], stdin: str = "") -> Cost:
    """GNU time measures the memory, since a child of Python would count Python's as its own."""
    with tempfile.TemporaryDirectory() as folder:
        peak, output = Path(folder) / "peak", Path(folder) / "output"
        command = [program, *arguments, "--threads", "1", "-o", str(output)]
        run = timed(["time", "--quiet", "--format=%M", f"--output={peak}", *command], stdin)
        return Cost(run.cpu_seconds, int(peak.read_text()) * 1024 / 1e6)


def works(program: str, seed: int) -> list[Work]:
    rng = random.Random(seed)
    words = rng.sample(WORDS.read_text(encoding="utf-8").split(), 1000)
    fair_sums = timed([program, "search", "-"], "\n".join(words[:250])).output.splitlines()
    made_boards = timed([program, *BOARDS.split(), "-n", "100", "--seed", str(seed)]).output.strip("\n").split("\n\n")

    def sums(count: int) -> str:
        return "\n".join(random.Random(seed).choices(fair_sums, k=count))

    def boards(count: int) -> str:
        return "\n\n".join(random.Random(seed).choices(made_boards, k=count))

    def long_sum(addends: int) -> str:
        return puzzles.spelt(rng, puzzles.addition([puzzles.number(rng, 10, 6) for _ in range(addends)]))

    return [
        Work("solve --batch", "sums", 10_000, sums),
        Work("check --batch", "sums", 10_000, sums),
        Work("explain --batch", "sums", 20, sums),
        Work("print --format pdf", "sums", 100, sums),
        Work(f"new alphametic -n {{size}} --seed {seed}", "sums", 20),
        Work(f"new grid -n {{size}} --seed {seed}", "grids", 1000),
        Work("search -", "words", 100, lambda count: "\n".join(words[:count])),
        Work("export --to prolog", "addends", 4, long_sum),
        Work("solve --batch", "boards", 100, boards),
        Work("check --batch", "boards", 100, boards),
        Work("explain --batch", "boards", 100, boards),
        Work("print --format pdf", "boards", 100, boards),
        Work(f"{BOARDS} -n {{size}} --seed {seed}", "boards", 100),
    ]


def at_ten_times(program: str, seed: int) -> None:
    header("CPU time and peak memory", "Usual", "Ten times that")
    for work in works(program, seed):
        cells = []
        for size in (work.usual, GROWTH * work.usual):
            cost = cost_of(program, work.command.format(size=size).split(), work.stdin(size))
            cells.append(f"{size:,} {work.unit}: {cost}")
        row(f"`{work.command.format(size='N')}`", *cells)
    # A sum has three to five cells, so the longest stands for ten times the usual.
    three, five = (cost_of(program, ["sets", text]) for text in ("A+B+C=15", "A+B+C+D+E=65"))
    row("`sets`", f"3 cells: {three}", f"5 cells: {five}")


def ten_letter_puzzles(program: str, seed: int, count: int) -> dict[str, list[str]]:
    """True calculations that hold every digit, and that have one solution when they are put in letters."""
    rng = random.Random(seed)

    def any_sum() -> str:
        return puzzles.addition([rng.randrange(10**4, 10**8) for _ in range(rng.randint(2, 6))])

    def long_product() -> str:
        a, b = rng.randrange(10**3, 10**6), rng.randrange(10**2, 10**5)
        return f"{a} * {b} = {a * b}"

    def fair(calculation: Callable[[], str]) -> list[str]:
        found: list[str] = []
        while len(found) < count:
            drafts = [calculation() for _ in range(1000)]
            texts = [puzzles.spelt(rng, draft) for draft in drafts if set(draft) >= set("0123456789")]
            counts = timed([program, "solve", "--batch", "--count"], "\n".join(texts)).output.split()
            found += [text for text, solutions in zip(texts, counts, strict=True) if solutions == "1"]
        return found[:count]

    return {"sums": fair(any_sum), "products": fair(lambda: puzzles.product(rng)), "long products": fair(long_product)}


def dearest_proofs(program: str, seed: int, count: int) -> None:
    header("Explaining ten letters", "Longest time", "Most memory", "Past a limit")
    past_a_limit: dict[str, Cost] = {}
    for name, texts in ten_letter_puzzles(program, seed, count).items():
        costs = {text: cost_of(program, ["explain", text]) for text in texts}
        too_dear = {
            text: cost
            for text, cost in costs.items()
            if cost.cpu_seconds > MOST_PROOF_SECONDS or cost.megabytes > MOST_PROOF_MEGABYTES
        }
        longest = max(cost.cpu_seconds for cost in costs.values())
        largest = max(cost.megabytes for cost in costs.values())
        row(f"{count} {name}", duration(longest), f"{largest:.0f} MB", str(len(too_dear)))
        past_a_limit |= too_dear
    print()
    for text, cost in past_a_limit.items():
        print(f"Past {MOST_PROOF_SECONDS} s or {MOST_PROOF_MEGABYTES} MB: `{text}` takes {cost}.")
    print(f"Solving `{VAST_QUESTION}` takes {cost_of(program, ['solve', VAST_QUESTION])}.")
