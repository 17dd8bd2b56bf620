"""Times Sumsmith beside its peers and prints the tables. Run it through scripts/bench."""

import argparse
import math
import random
import subprocess
import tempfile
from html import escape
from pathlib import Path
from statistics import median

import peers
import puzzles

Ratios = list[tuple[str, float]]
ROUNDS = 7


def duration(seconds: float) -> str:
    for unit, size in [("s", 1), ("ms", 1e-3)]:
        if seconds >= size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds * 1e6:.3g} µs"


def beside_peers(program: str, sets: dict[str, list[str]]) -> Ratios:
    names = ["CP-SAT", "SWI-Prolog clpfd", "GNU Prolog"]
    print(f"| CPU time a puzzle | Sumsmith | {' | '.join(names)} |\n|---|---|---|---|---|")
    ratios, start_ups = [], [0.0] * 4
    for name, texts in sets.items():
        models = [puzzles.model(text) for text in texts]
        ours = peers.sumsmith(program, texts)
        runs = [peers.cp_sat(models), peers.prolog(models, gnu=False), peers.prolog(models, gnu=True)]
        cells = [duration(ours.seconds / len(texts))]
        for peer, run in zip(names, runs, strict=True):
            wrong = sum(theirs != mine for theirs, mine in zip(run.counts, ours.counts, strict=True))
            if wrong and peer != "GNU Prolog":
                raise SystemExit(f"{peer} and Sumsmith disagree on {wrong} of the {name}")
            ratio = run.seconds / ours.seconds
            timing = f"{duration(run.seconds / len(texts))} ({ratio:,.{0 if ratio >= 10 else 1}f}×)"
            cells.append(f"{wrong} of {len(texts)} wrong" if wrong else timing)
            ratios += [] if wrong else [(f"{name}, {peer}", ratio)]
        start_ups = [max(most, run.start_up) for most, run in zip(start_ups, [ours, *runs], strict=True)]
        print(f"| {len(texts)} {name} | {' | '.join(cells)} |", flush=True)
    print(f"| Start-up, counted apart | {' | '.join(map(duration, start_ups))} |\n")
    return ratios


def canonical(output: str) -> list[str]:
    return sorted(output.splitlines()) if "=" in output else output.split()


def beside_yardstick(program: str, shared: Path, large: bool, folder: Path) -> Ratios:
    yardstick = str(folder / "yardstick")
    source = str(shared / "tools/yardstick.rs")
    subprocess.run(["rustc", "--edition=2024", "-O", "-Ctarget-cpu=native", "-o", yardstick, source], check=True)
    solve, collection = ["solve", "--batch", "--count"], shared / "data/collection"
    additions = (collection / "additions.txt").read_text()
    bases = [line.split("\t") for line in (collection / "other-bases.tsv").read_text().splitlines()]
    # A name, our arguments and input, and the yardstick's runs.
    works = [
        ("solve additions.txt", solve, additions, [(["count"], additions)]),
        (
            "solve other-bases.tsv",
            solve,
            "\n".join(f"{text}; base {base}" for text, base, _ in bases),
            [(["count", base], text) for text, base, _ in bases],
        ),
    ]
    lists = [("greek", 99), ("colors", 99), ("monsters", 99), ("common-250", 2), ("common-1000", 2)]
    for name, most in lists if large else lists[:-1]:
        words = str(shared / f"data/words/{name}.txt")
        ours = ["search", words, "--addends", f"2..{most}"]
        works.append((f"search {name}.txt", ours, "", [(["search", words, "2", str(most)], "")]))

    print("| CPU time | Sumsmith | Yardstick | Ratio |\n|---|---|---|---|")
    ratios = []
    for name, arguments, stdin, runs in works:
        our_times: list[float] = []
        their_times: list[float] = []
        # The two take turns, so that a busy moment slows both.
        for _ in range(ROUNDS):
            if sum(their_times) < 60:
                theirs = [peers.timed([yardstick, *flags], text) for flags, text in runs]
                their_times.append(sum(run[1] for run in theirs))
            output, seconds = peers.timed([program, *arguments, "--threads", "1"], stdin)
            our_times.append(seconds)
            if canonical(output) != canonical("".join(run[0] for run in theirs)):
                raise SystemExit(f"the yardstick and Sumsmith disagree on: {name}")
        seconds, total = median(our_times), median(their_times)
        print(f"| {name} | {duration(seconds)} | {duration(total)} | {total / seconds:.1f}× |", flush=True)
        ratios.append((f"{name}, yardstick", total / seconds))
    print()
    return ratios


def chart(ratios: Ratios) -> str:
    """Bars on a scale of powers of ten."""
    left, decade, row, height = 270, 90, 20, 20 * len(ratios) + 56
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="760" height="{height}" font-family="sans-serif" font-size="13">',
        '<rect width="100%" height="100%" fill="#fff"/>',
        f'<text x="{left}" y="18" font-weight="bold">Times as fast as the peer</text>',
    ]
    for power in range(6):
        x = left + power * decade
        parts.append(f'<path d="M{x} 28V{height - 22}" stroke="#ddd"/>')
        parts.append(f'<text x="{x}" y="{height - 6}" text-anchor="middle" fill="#555">{10**power:,}×</text>')
    for index, (name, ratio) in enumerate(ratios):
        y, width = 32 + index * row, round(decade * math.log10(max(ratio, 1)))
        parts.append(f'<text x="{left - 8}" y="{y + 12}" text-anchor="end">{escape(name)}</text>')
        parts.append(f'<rect x="{left}" y="{y}" width="{width}" height="15" fill="#2f7a78"/>')
        parts.append(f'<text x="{left + width + 5}" y="{y + 12}">{ratio:,.0f}×</text>')
    return "\n".join([*parts, "</svg>\n"])


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="puzzles to time in place of seeded ones")
    parser.add_argument("--sumsmith", default="target/release/sumsmith")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("-n", type=int, default=50, help="puzzles of each kind, or from each file")
    parser.add_argument("--shared", type=Path, help="a folder with tools/yardstick.rs and data/")
    parser.add_argument(
        "--large", action="store_true", help="also search 1,000 words, which takes the yardstick minutes"
    )
    parser.add_argument("--chart", type=Path, help="write the ratios as SVG")
    args = parser.parse_args()

    files = {path.name: puzzles.split(path.read_text(encoding="utf-8")) for path in args.files}
    sets = {name: random.Random(args.seed).sample(texts, min(args.n, len(texts))) for name, texts in files.items()}
    ratios = beside_peers(args.sumsmith, sets or puzzles.seeded(args.sumsmith, args.seed, args.n))
    if args.shared:
        with tempfile.TemporaryDirectory() as folder:
            ratios += beside_yardstick(args.sumsmith, args.shared, args.large, Path(folder))
    if args.chart:
        args.chart.write_text(chart(ratios), encoding="utf-8")


if __name__ == "__main__":
    main()
