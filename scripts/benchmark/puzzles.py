"""The puzzles that are timed, made from a seed or read from a file, and their form for the peers."""

import ast
import random
import re
import subprocess
from dataclasses import dataclass


@dataclass
class Model:
    """Different values for the names, and equations over + - * in those names."""

    names: list[str]
    low: dict[str, int]
    high: int
    equations: list[tuple[str, str]]
    # Values that a grid's exact divisions bring in, and a bound on their size.
    quotients: list[str]


QUOTIENT_BOUND = 100


def alphametic(text: str) -> Model:
    names: dict[str, str] = {}
    low: dict[str, int] = {}

    def word(match: re.Match[str]) -> str:
        if match[0].startswith("'") or match[0].isdigit():
            return match[0].strip("'")
        letters = [names.setdefault(letter, f"V{len(names)}") for letter in match[0].lower()]
        if len(letters) > 1:
            low[letters[0]] = 1
        return "(" + " + ".join(f"{10**place} * {name}" for place, name in enumerate(reversed(letters))) + ")"

    equations = []
    for equation in re.split(r";|&&", text):
        left, right = re.sub(r"'\d+'|[^\s+\-*=()]+", word, equation).split("=")
        ast.parse(left.strip()), ast.parse(right.strip())
        equations.append((left.strip(), right.strip()))
    return Model(list(names.values()), {name: low.get(name, 0) for name in names.values()}, 9, equations, [])


def grid(text: str) -> Model:
    lines = text.split("\n")
    names = [f"V{cell}" for cell in range(9)]
    model = Model(names, dict.fromkeys(names, 1), 9, [], [])
    sums = [(names[3 * row : 3 * row + 3], lines[2 * row][1:4:2], lines[2 * row][6:]) for row in range(3)]
    sums += [(names[at::3], lines[1][2 * at] + lines[3][2 * at], lines[5].split("#")[at]) for at in range(3)]
    for cells, signs, total in sums:
        value = cells[0]
        for sign, cell in zip(signs, cells[1:], strict=True):
            if sign == "/":
                model.quotients.append(f"Q{len(model.quotients)}")
                model.equations.append((value, f"{model.quotients[-1]} * {cell}"))
                value = model.quotients[-1]
            else:
                value = f"({value} {sign.replace('x', '*')} {cell})"
        model.equations.append((value, f"0 - {total[1:]}" if total[0] == "-" else total))
    givens = [lines[2 * (cell // 3)][2 * (cell % 3)] for cell in range(9)]
    model.equations += [(name, given) for name, given in zip(names, givens, strict=True) if given != "."]
    return model


def model(text: str) -> Model:
    return grid(text) if "\n" in text else alphametic(text)


def spelt(rng: random.Random, text: str) -> str:
    return text.translate(str.maketrans("0123456789", "".join(rng.sample("abcdefghij", 10))))


def seeded(sumsmith: str, seed: int, count: int) -> dict[str, list[str]]:
    """True calculations with a letter for each digit, so that each has a solution; and new grids."""
    rng = random.Random(seed)

    def addition() -> str:
        addends = [rng.randrange(10**4, 10**7) for _ in range(rng.randint(2, 8))]
        return f"{' + '.join(map(str, addends))} = {sum(addends)}"

    def product() -> str:
        a, b, c = rng.randrange(20, 100), rng.randrange(20, 100), rng.randrange(100, 1000)
        return f"{a * b} * {c} = {a * c} * {b}" if rng.random() < 0.5 else f"{a * b} * {c} = {a * b * c}"

    def system() -> str:
        a, b, c, d = (rng.randrange(100, 5000) for _ in range(4))
        rows = [(a, b), (c, d), (a + c, b + d), (a, c), (b, d), (a + b, c + d)]
        return "; ".join(f"{x} + {y} = {x + y}" for x, y in rows)

    sets = {
        name: [spelt(rng, make()) for _ in range(count)]
        for name, make in [("additions", addition), ("products", product), ("systems", system)]
    }
    command = [sumsmith, "new", "grid", "-n", str(count), "--seed", str(seed)]
    return sets | {"grids": split(subprocess.run(command, check=True, capture_output=True, text=True).stdout)}


def split(text: str) -> list[str]:
    """Strict 3x3 grids parted by empty lines, or one-line puzzles, each up to any tab."""
    if "#" in text:
        return text.strip().split("\n\n")
    return [line.split("\t")[0] for line in text.splitlines() if line.strip()]
