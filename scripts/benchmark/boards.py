"""Boards of whole numbers beside CP-SAT, which gets each board's equations and bank."""

import json
import re
import subprocess
from collections import Counter
from collections.abc import Callable
from itertools import groupby, pairwise
from typing import Any

import peers
from ortools.sat.python import cp_model
from peers import Sumsmith
from tables import Ratio, duration, header, row, times

Cell = cp_model.IntVar | int
Made = dict[str, Any]

# CP-SAT needs a bound on every number. No made board comes near these.
LARGEST_NUMBER = 10_000
LARGEST_TERM = 10**9
RUNS = 5


class Board:
    """A CP-SAT model whose blanks share the board's bank, if it has one."""

    def __init__(self, made: Made) -> None:
        self.model = cp_model.CpModel()
        self.bank = Counter[int](made.get("bank", []))
        self.blanks: list[cp_model.IntVar] = []

    def cell(self, text: str) -> Cell:
        if text.isdigit():
            return int(text)
        domain = cp_model.Domain.from_values(list(self.bank)) if self.bank else cp_model.Domain(0, LARGEST_NUMBER)
        self.blanks.append(self.model.new_int_var_from_domain(domain, ""))
        return self.blanks[-1]

    def rows(self, text: str) -> list[list[Cell]]:
        """The rows of a wall or a square, which stand between its heading and its bank."""
        lines = [line for line in text.splitlines()[1:] if not line.startswith("Numbers:")]
        return [[self.cell(cell) for cell in re.findall(r"\d+|□", line)] for line in lines]

    def finished(self) -> cp_model.CpModel:
        choices: dict[int, list[cp_model.IntVar]] = {tile: [] for tile in self.bank}
        for blank in self.blanks if self.bank else []:
            chosen = {tile: self.model.new_bool_var("") for tile in self.bank}
            self.model.add_exactly_one(chosen.values())
            self.model.add(blank == sum(tile * is_chosen for tile, is_chosen in chosen.items()))
            for tile, is_chosen in chosen.items():
                choices[tile].append(is_chosen)
        for tile, uses in choices.items():
            self.model.add(sum(uses) <= self.bank[tile])
        return self.model


def cross_math(made: Made) -> cp_model.CpModel:
    board, texts = Board(made), made["board"]
    places = [[(y, x) for x in range(len(texts[0]))] for y in range(len(texts))]
    cells = {(y, x): board.cell(texts[y][x]) for line in places for y, x in line if re.match(r"\d|\?", texts[y][x])}
    for line in [*places, *zip(*places, strict=True)]:
        for is_filled, group in groupby(line, key=lambda place: texts[place[0]][place[1]] != ""):
            run = list(group)
            if not is_filled or len(run) == 1:
                continue
            first, (y, x), second, _, last = run
            left, right, result = cells[first], cells[second], cells[last]
            match texts[y][x]:
                case "+":
                    board.model.add(left + right == result)
                case "-":
                    board.model.add(left - right == result)
                case "*":
                    board.model.add_multiplication_equality(result, [left, right])
                case _:
                    board.model.add_multiplication_equality(left, [right, result])
    return board.finished()


def wall(made: Made) -> cp_model.CpModel:
    board = Board(made)
    rows = board.rows(made["puzzle"])
    for above, below in pairwise(rows):
        for place, brick in enumerate(above):
            board.model.add(brick == below[place] + below[place + 1])
    return board.finished()


def magic_square(made: Made) -> cp_model.CpModel:
    board = Board(made)
    rows = board.rows(made["puzzle"])
    given = re.search(r"sum (\d+)", made["puzzle"])
    total = int(given[1]) if given else board.model.new_int_var(0, LARGEST_NUMBER, "")
    falling = [line[place] for place, line in enumerate(rows)]
    rising = [line[-1 - place] for place, line in enumerate(rows)]
    for line in [*rows, *map(list, zip(*rows, strict=True)), falling, rising]:
        board.model.add(sum(line) == total)
    return board.finished()


def signs(made: Made) -> cp_model.CpModel:
    """Each sign ends the running term or extends it. Division is exact, which only helps the peer."""
    model = cp_model.CpModel()
    first, *others, result = map(int, re.findall(r"-?\d+", made["puzzle"]))
    total: Cell = 0
    term: Cell = first
    for number in others:
        add, subtract, multiply, divide = choices = [model.new_bool_var("") for _ in range(4)]
        model.add_exactly_one(choices)
        next_total, next_term = (model.new_int_var(-LARGEST_TERM, LARGEST_TERM, "") for _ in range(2))
        model.add(next_term == number).only_enforce_if(add)
        model.add(next_term == -number).only_enforce_if(subtract)
        model.add(next_term == term * number).only_enforce_if(multiply)
        model.add(next_term * number == term).only_enforce_if(divide)
        for ends_term in (add, subtract):
            model.add(next_total == total + term).only_enforce_if(ends_term)
        for extends_term in (multiply, divide):
            model.add(next_total == total).only_enforce_if(extends_term)
        total, term = next_total, next_term
    model.add(total + term == result)
    return model


KINDS: dict[str, Callable[[Made], cp_model.CpModel]] = {
    "cross-math --bank --size 8": cross_math,
    "cross-math --bank --size 18": cross_math,
    "wall --size 5": wall,
    "wall --size 5 --bank": wall,
    "magic-square --size 3": magic_square,
    "magic-square --size 5": magic_square,
    "magic-square --size 4 --bank --level hard": magic_square,
    "signs": signs,
}


def median_run(model: cp_model.CpModel) -> peers.Run:
    """One run is too short to time well, and the first would count CP-SAT's own warming up."""
    runs = sorted((peers.count_solutions(model) for _ in range(RUNS)), key=lambda run: run.cpu_seconds)
    return runs[RUNS // 2]


def compare(sumsmith: Sumsmith, seed: int, count: int) -> list[Ratio]:
    header("CPU time a board", "Sumsmith", "CP-SAT")
    ratios = []
    for recipe, model_of in KINDS.items():
        command = [sumsmith.program, "new", *recipe.split(), "-n", str(count), "--seed", str(seed), "--json"]
        lines = subprocess.run(command, check=True, capture_output=True, text=True).stdout.splitlines()
        boards = [json.loads(line) for line in lines]
        ours = sumsmith.run([made["puzzle"] for made in boards])
        theirs = [median_run(model_of(made)) for made in boards]
        for made, our_count, run in zip(boards, ours.counts, theirs, strict=True):
            if run.counts != [our_count]:
                raise SystemExit(f"CP-SAT counts {run.counts[0]} and Sumsmith {our_count}:\n{made['puzzle']}")
        total = sum(run.cpu_seconds for run in theirs)
        ratio = total / ours.cpu_seconds
        row(f"`{recipe}`", duration(ours.cpu_seconds / count), f"{duration(total / count)} ({times(ratio)})")
        ratios.append(Ratio(f"{recipe.replace('--', '')}, CP-SAT", ratio))
    return ratios
