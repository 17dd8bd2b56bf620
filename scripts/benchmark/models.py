"""A puzzle as the peers take it: over whole words, or with one equation a column."""

import ast
import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import product, zip_longest
from math import prod
from typing import NamedTuple


class Range(NamedTuple):
    low: int
    high: int


@dataclass
class Model:
    """Different values for the letters, and equations over + - * in them and the helpers."""

    letters: dict[str, Range]
    equations: list[tuple[str, str]] = field(default_factory=list)
    # Carries, and the quotients of a grid's exact divisions.
    helpers: dict[str, Range] = field(default_factory=dict)

    def helper(self, low: int, high: int) -> str:
        name = f"H{len(self.helpers)}"
        self.helpers[name] = Range(low, high)
        return name

    def range_of(self, node: ast.expr) -> Range:
        if isinstance(node, ast.Name):
            return self.letters.get(node.id) or self.helpers[node.id]
        if isinstance(node, ast.Constant) and isinstance(node.value, int):
            return Range(node.value, node.value)
        if not isinstance(node, ast.BinOp) or not isinstance(node.op, ast.Add | ast.Sub | ast.Mult):
            raise SystemExit("the peers' models take only + - and *")
        left, right = self.range_of(node.left), self.range_of(node.right)
        if isinstance(node.op, ast.Add):
            return Range(left.low + right.low, left.high + right.high)
        if isinstance(node.op, ast.Sub):
            return Range(left.low - right.high, left.high - right.low)
        corners = [a * b for a, b in product(left, right)]
        return Range(min(corners), max(corners))

    def reach(self) -> int:
        """No side of an equation is further from 0."""
        return max(abs(end) for sides in self.equations for side in sides for end in self.range_of(parsed(side)))


def parsed(expression: str) -> ast.expr:
    return ast.parse(expression, mode="eval").body


# One column's sum: how many times each product of letters stands in it.
Column = Counter[tuple[str, ...]]


class Alphametic:
    def __init__(self, text: str) -> None:
        text, _, base = text.partition("; base ")
        self.base = int(base or 10)
        self.names: dict[str, str] = {}
        self.letters: dict[str, Range] = {}
        # Each word's letters, from the units up.
        self.words: dict[str, list[str]] = {}
        spelt = re.sub(r"'\d+'|[^\s+\-*=();&]+", self.word, text)
        self.equations = [[side.strip() for side in equation.split("=")] for equation in re.split(r";|&&", spelt)]

    def word(self, match: re.Match[str]) -> str:
        if match[0].startswith("'"):
            return match[0].strip("'")
        if match[0].isdigit():
            return str(int(match[0], self.base))
        letters = [self.names.setdefault(letter, f"V{len(self.names)}") for letter in match[0].lower()]
        for letter in letters:
            self.letters.setdefault(letter, Range(0, self.base - 1))
        if len(letters) > 1:
            self.letters[letters[0]] = Range(1, self.base - 1)
        name = f"W{len(self.words)}"
        self.words[name] = letters[::-1]
        return name

    def by_words(self) -> Model:
        def value(word: re.Match[str]) -> str:
            terms = [f"{self.base**place} * {letter}" for place, letter in enumerate(self.words[word[0]])]
            return f"({' + '.join(terms)})"

        sides = [[re.sub(r"W\d+", value, side) for side in equation] for equation in self.equations]
        return Model(self.letters, [(left, right) for left, right in sides])

    def columns(self, node: ast.expr) -> list[Column]:
        """The expression multiplied out, from the units up."""
        if isinstance(node, ast.Name):
            return [Counter({(letter,): 1}) for letter in self.words[node.id]]
        if isinstance(node, ast.Constant) and isinstance(node.value, int):
            return [Counter({(): node.value})]
        if not isinstance(node, ast.BinOp):
            raise SystemExit("the peers' models take only + - and *")
        left, right = self.columns(node.left), self.columns(node.right)
        if isinstance(node.op, ast.Mult):
            result: list[Column] = [Counter() for _ in range(len(left) + len(right) - 1)]
            for (i, first), (j, second) in product(enumerate(left), enumerate(right)):
                for (these, a), (those, b) in product(first.items(), second.items()):
                    result[i + j][tuple(sorted(these + those))] += a * b
            return result
        result = []
        for mine, other in zip_longest(left, right):
            column: Column = Counter(mine)
            (column.update if isinstance(node.op, ast.Add) else column.subtract)(other)
            result.append(column)
        return result

    def by_columns(self) -> Model:
        model = Model(self.letters)
        for left, right in self.equations:
            columns = self.columns(parsed(f"({left}) - ({right})"))
            carry, reach = "0", Range(0, 0)
            for place, column in enumerate(columns, 1):
                terms = {" * ".join([str(abs(times)), *letters]): times for letters, times in column.items()}
                plus = " + ".join([carry, *(term for term, times in terms.items() if times > 0)])
                minus = " + ".join(["0", *(term for term, times in terms.items() if times < 0)])
                ends = [times * prod(self.base - 1 for _ in letters) for letters, times in column.items()]
                low = -((-reach.low - sum(end for end in ends if end < 0)) // self.base)
                reach = Range(low, (reach.high + sum(end for end in ends if end > 0)) // self.base)
                carry = model.helper(*reach) if place < len(columns) else "0"
                model.equations.append((plus, f"{minus} + {self.base} * {carry}"))
        return model


def grid(text: str) -> Model:
    """From the strict format, in any size."""
    *lines, totals = text.strip().split("\n")
    size = len(totals.split("#"))
    names = [f"V{cell}" for cell in range(size * size)]
    model = Model(dict.fromkeys(names, Range(1, size * size)))
    sums = []
    for row, line in enumerate(lines[::2]):
        cells, total = line.split("=")
        here = names[size * row : size * (row + 1)]
        sums.append((here, re.findall(r"[-+x/]", cells), total))
        for name, given in zip(here, re.split(r"[-+x/]", cells), strict=True):
            if given != ".":
                model.letters[name] = Range(int(given), int(given))
    for at, total in enumerate(totals.split("#")):
        sums.append((names[at::size], [line[2 * at] for line in lines[1::2]], total))
    for (value, *rest), signs, total in sums:
        for sign, cell in zip(signs, rest, strict=True):
            if sign == "/":
                low, high = model.range_of(parsed(value))
                quotient = model.helper(min(low, 0), high)
                model.equations.append((value, f"{quotient} * {cell}"))
                value = quotient
            else:
                value = f"({value} {sign.replace('x', '*')} {cell})"
        model.equations.append((value, f"0 - {total[1:]}" if total[0] == "-" else total))
    return model


def models(text: str) -> dict[str, Model]:
    """Each way to model the puzzle, by name."""
    if "\n" in text:
        return {"sums": grid(text)}
    puzzle = Alphametic(text)
    return {"words": puzzle.by_words(), "columns": puzzle.by_columns()}
