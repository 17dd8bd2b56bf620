"""Sumsmith beside general solvers, each with the better of its models."""

import peers
from models import models
from peers import GIVE_UP_SECONDS, Run, Sumsmith
from tables import Ratio, duration, header, row, times

SWEEP_SECONDS = 2


def best_cp_sat(text: str, count: int | None, limit: float = GIVE_UP_SECONDS) -> float | None:
    """The time of the model that is quicker on this puzzle, if one finishes."""
    best = None
    for model in reversed(models(text).values()):
        run = peers.cp_sat(model, limit if best is None else 2 * best)
        if run.counts == [None]:
            continue
        if count is not None and run.counts != [count]:
            raise SystemExit(f"CP-SAT counts {run.counts[0]} and Sumsmith {count}: {text}")
        best = min(run.cpu_seconds, best or limit * 2)
    return best


def best_prolog(texts: list[str], ours: Run, gnu: bool) -> float | None:
    """The time of the model that is quicker on these puzzles, among those that count them all rightly."""
    all_models = [models(text) for text in texts]
    runs = [peers.prolog([each[name] for each in all_models], gnu) for name in all_models[0]]
    return min((run.cpu_seconds for run in runs if run.counts == ours.counts), default=None)


def compare(sumsmith: Sumsmith, sets: dict[str, list[str]], with_prolog: bool) -> list[Ratio]:
    prologs = {"SWI-Prolog clpfd": False, "GNU Prolog": True} if with_prolog else {}
    header("CPU time a puzzle", "Sumsmith", "Its slowest", "CP-SAT", "Least lead on CP-SAT", *prologs)
    ratios = []
    for name, texts in sets.items():
        ours = sumsmith.run(texts)
        singles = [sumsmith.run([text], least=0.03).cpu_seconds for text in texts]
        # A puzzle that it gives up counts for the time that it had.
        cp_sat = [best_cp_sat(text, count) or GIVE_UP_SECONDS for text, count in zip(texts, ours.counts, strict=True)]
        totals = {"CP-SAT": sum(cp_sat)} | {peer: best_prolog(texts, ours, gnu) for peer, gnu in prologs.items()}
        cells = [
            f"{duration(total / len(texts))} ({times(total / ours.cpu_seconds)})" if total else "no answer"
            for total in totals.values()
        ]
        if GIVE_UP_SECONDS in cp_sat:
            cells[0] = f"over {cells[0]}"
        least = min(theirs / mine for theirs, mine in zip(cp_sat, singles, strict=True))
        mean = duration(ours.cpu_seconds / len(texts))
        row(f"{len(texts)} {name}", mean, duration(max(singles)), cells[0], times(least), *cells[1:])
        ratios += [Ratio(f"{name}, {peer}", total / ours.cpu_seconds) for peer, total in totals.items() if total]
    return ratios


def sweep(sumsmith: Sumsmith, puzzles: dict[str, str]) -> None:
    """Lists the puzzles on which CP-SAT is faster."""
    header("CP-SAT is faster", "Sumsmith", "CP-SAT")
    ahead = behind = 0
    for name, text in puzzles.items():
        ours = sumsmith.run([text], least=0.01, limit=SWEEP_SECONDS)
        [count] = ours.counts
        # It need only run until it has lost. Its limit is of elapsed time, hence the margin.
        theirs = best_cp_sat(text, count, SWEEP_SECONDS if count is None else 2 * ours.cpu_seconds + 0.01)
        if theirs is not None and (count is None or theirs < ours.cpu_seconds):
            behind += 1
            row(name, f"over {SWEEP_SECONDS} s" if count is None else duration(ours.cpu_seconds), duration(theirs))
        else:
            ahead += count is not None
    neither = len(puzzles) - ahead - behind
    print(f"\nSumsmith is faster on {ahead}, CP-SAT on {behind}, and neither finishes {neither} in {SWEEP_SECONDS} s.")
