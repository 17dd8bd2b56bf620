"""The puzzles that are timed: true calculations with a letter for each digit, and grids."""

import random
import re
import string
import subprocess

LARGE_BASES = [16, 20, 24, 26, 30, 36]
# Greek capitals that look like no Latin one make up the 36.
LETTERS = string.ascii_uppercase + "ΓΔΘΛΞΠΦΨΩБ"


def spelt(rng: random.Random, text: str, base: int = 10) -> str:
    """The text's decimal numbers are written in the base, with a letter for each digit."""
    letters = rng.sample(LETTERS[: max(base, 26)], base)

    def word(number: int) -> str:
        return (word(number // base) if number >= base else "") + letters[number % base]

    return re.sub(r"\d+", lambda number: word(int(number[0])), text) + ("" if base == 10 else f"; base {base}")


def number(rng: random.Random, base: int, length: int) -> int:
    return rng.randrange(base ** (length - 1), base**length)


def addition(addends: list[int]) -> str:
    return f"{' + '.join(map(str, addends))} = {sum(addends)}"


def product(rng: random.Random) -> str:
    a, b, c = rng.randrange(20, 100), rng.randrange(20, 100), rng.randrange(100, 1000)
    return f"{a * b} * {c} = {a * c} * {b}" if rng.random() < 0.5 else f"{a * b} * {c} = {a * b * c}"


def in_base_ten(sumsmith: str, seed: int, count: int) -> dict[str, list[str]]:
    rng = random.Random(seed)

    def any_addition() -> str:
        return addition([rng.randrange(10**4, 10**7) for _ in range(rng.randint(2, 8))])

    def system() -> str:
        a, b, c, d = (rng.randrange(100, 5000) for _ in range(4))
        rows = [[a, b], [c, d], [a + c, b + d], [a, c], [b, d], [a + b, c + d]]
        return "; ".join(map(addition, rows))

    sets = {
        name: [spelt(rng, make()) for _ in range(count)]
        for name, make in [("additions", any_addition), ("products", lambda: product(rng)), ("systems", system)]
    }
    command = [sumsmith, "new", "grid", "-n", str(count), "--seed", str(seed)]
    return sets | {"grids": split(subprocess.run(command, check=True, capture_output=True, text=True).stdout)}


def long_sums(seed: int, count: int) -> dict[str, list[str]]:
    """Two addends with a quarter more columns than the base has digits, which mostly gives one solution."""
    rng = random.Random(seed)

    def long_sum(base: int) -> str:
        return spelt(rng, addition([number(rng, base, base * 5 // 4) for _ in range(2)]), base)

    return {f"long sums in base {base}": [long_sum(base) for _ in range(count)] for base in LARGE_BASES}


def sweep(seed: int) -> dict[str, str]:
    """One puzzle for each base, length and form, by a name that says so."""
    rng = random.Random(seed)
    puzzles: dict[str, str] = {}
    for base in [2, 3, 5, 8, 10, 11, 12, 14, *LARGE_BASES]:
        for length in sorted({3, base // 2 + 2, base + 2, 2 * base + 4}):
            a, b, c = sorted(number(rng, base, length) for _ in range(3))
            x, y = number(rng, base, (length + 1) // 2), number(rng, base, length // 2 + 1)
            forms = {f"{n} addends": addition([number(rng, base, length) for _ in range(n)]) for n in (2, 3, 5, 12)}
            forms["difference"] = f"{c} - {a} = {c - a}"
            forms["plus and minus"] = f"{c} - {a} + {b} = {c - a + b}"
            forms["two sums"] = f"{addition([a, b])}; {addition([b, c])}"
            forms["times a letter"] = f"{a} * {(digit := rng.randrange(1, base))} = {a * digit}"
            forms["product"] = f"{x} * {y} = {x * y}"
            puzzles |= {f"base {base}, {length} columns, {form}": spelt(rng, it, base) for form, it in forms.items()}
    return puzzles


def split(text: str) -> list[str]:
    """Strict grids parted by empty lines, or one-line puzzles, each up to any tab."""
    if "#" in text:
        return text.strip().split("\n\n")
    return [line.split("\t")[0] for line in text.splitlines() if line.strip()]
