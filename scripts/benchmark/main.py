"""Times Sumsmith beside its peers and prints the tables. Run it through scripts/bench."""

import argparse
import random
import resource
import tempfile
from pathlib import Path

import boards
import general
import puzzles
import sizes
import waiting
import yardstick
from peers import Sumsmith
from tables import Ratio, chart

PARTS = ["small", "large", "boards", "making", "sizes", "proofs", "sweep", "yardstick"]


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="puzzles to time in place of seeded ones")
    parser.add_argument("--sumsmith", default="target/release/sumsmith")
    parser.add_argument("--only", choices=PARTS, action="append", help="run just this part")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("-n", type=int, default=50, help="puzzles of each kind, or from each file")
    parser.add_argument("--shared", type=Path, help="a folder with tools/yardstick.rs, cases/ and data/")
    parser.add_argument("--large", action="store_true", help="also search 1,000 words: minutes for the yardstick")
    parser.add_argument("--earlier", help="another build of Sumsmith to compare with; needs --shared")
    parser.add_argument("--chart", type=Path, help="write the ratios as SVG")
    args = parser.parse_args()
    if not args.shared and (args.earlier or args.large or "yardstick" in (args.only or [])):
        parser.error("that comparison needs --shared")
    return args


def main() -> None:
    args = arguments()
    # CP-SAT tries to list the values of some long products.
    resource.setrlimit(resource.RLIMIT_AS, (8 << 30, 8 << 30))
    sumsmith, parts = Sumsmith(args.sumsmith), args.only or (["small"] if args.files else PARTS)
    ratios: list[Ratio] = []
    if "small" in parts:
        files = {path.name: puzzles.split(path.read_text(encoding="utf-8")) for path in args.files}
        sets = {name: random.Random(args.seed).sample(texts, min(args.n, len(texts))) for name, texts in files.items()}
        sets = sets or puzzles.in_base_ten(args.sumsmith, args.seed, args.n)
        ratios += general.compare(sumsmith, sets, with_prolog=True)
    if "large" in parts:
        sets = puzzles.long_sums(args.seed, args.n)
        for path in sorted(args.shared.glob("cases/slow/grid*.txt")) if args.shared else []:
            sets[path.stem] = puzzles.split(path.read_text())
        ratios += general.compare(sumsmith, sets, with_prolog=False)
    if "boards" in parts:
        ratios += boards.compare(sumsmith, args.seed, args.n)
    if "making" in parts:
        waiting.one_new_puzzle(args.sumsmith)
    if "sizes" in parts:
        sizes.at_ten_times(args.sumsmith, args.seed)
    if "proofs" in parts:
        sizes.dearest_proofs(args.sumsmith, args.seed, args.n)
    if "sweep" in parts:
        general.sweep(sumsmith, puzzles.sweep(args.seed))
    if "yardstick" in parts and args.shared:
        with tempfile.TemporaryDirectory() as folder:
            ratios += yardstick.compare(sumsmith, args.shared, args.large, Path(folder))
    if args.earlier:
        yardstick.compare_builds(args.sumsmith, args.earlier, args.shared)
        waiting.compare_builds(args.sumsmith, args.earlier, args.shared)
    if args.chart:
        args.chart.write_text(chart(ratios), encoding="utf-8")


if __name__ == "__main__":
    main()
