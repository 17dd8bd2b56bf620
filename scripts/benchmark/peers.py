"""Counts solutions with each solver, on one thread, and times it apart from its start-up."""

import ast
import re
import resource
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from models import Model, parsed
from ortools.sat.python import cp_model

GIVE_UP_SECONDS = 60


class Process(NamedTuple):
    output: str
    cpu_seconds: float


@dataclass
class Run:
    """A count is None where the solver failed or ran out of time."""

    counts: list[int | None]
    cpu_seconds: float


def timed(command: list[str], stdin: str = "", limit: float | None = None) -> Process:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(command, input=stdin, capture_output=True, text=True, timeout=limit, check=False)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    # Sumsmith's status is 3 at a time limit.
    if done.returncode not in (0, 3):
        raise SystemExit(f"{command[0]} failed: {done.stderr}")
    return Process(done.stdout, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)


class Sumsmith:
    def __init__(self, program: str) -> None:
        self.program = program
        self.command = [program, "solve", "--batch", "--count", "--threads", "1"]
        self.start_up = min(timed(self.command, "A = A").cpu_seconds for _ in range(9))

    def run(self, texts: list[str], least: float = 0.5, limit: float | None = None) -> Run:
        """Reading is included. The puzzles are repeated until they take `least` seconds."""
        rounds, command = 1, self.command + (["--timeout", str(limit)] if limit else [])
        while True:
            output, seconds = timed(command, "\n\n".join(texts * rounds))
            if seconds - self.start_up >= least:
                counts = [int(line) if line.isdigit() else None for line in output.splitlines()[: len(texts)]]
                return Run(counts, (seconds - self.start_up) / rounds)
            rounds *= max(2, min(100, int(1.2 * least / max(seconds - self.start_up, 1e-3))))


class Counter(cp_model.CpSolverSolutionCallback):
    count = 0

    def on_solution_callback(self) -> None:
        self.count += 1


def cp_sat_model(model: Model) -> cp_model.CpModel:
    built = cp_model.CpModel()
    values = {name: built.new_int_var(*ends, name) for name, ends in (model.letters | model.helpers).items()}
    built.add_all_different(values[name] for name in model.letters)
    products: dict[str, cp_model.IntVar] = {}

    def linear(node: ast.expr) -> cp_model.LinearExpr | int:
        """The expression, with a variable for each different product."""
        if isinstance(node, ast.Name):
            return values[node.id]
        if not isinstance(node, ast.BinOp):
            return model.range_of(node).low
        left, right = linear(node.left), linear(node.right)
        if not isinstance(node.op, ast.Mult):
            return left + right if isinstance(node.op, ast.Add) else left - right
        if isinstance(left, int):
            return right * left
        if isinstance(right, int):
            return left * right
        key = ast.dump(node)
        if key not in products:
            products[key] = built.new_int_var(*model.range_of(node), "")
            built.add_multiplication_equality(products[key], [left, right])
        return products[key]

    for left, right in model.equations:
        built.add(linear(parsed(left)) == linear(parsed(right)))
    return built


def cp_sat(model: Model, limit: float = GIVE_UP_SECONDS) -> Run:
    # Its integers have 64 bits.
    if model.reach() >= 2**61:
        return Run([None], 0)
    return count_solutions(cp_sat_model(model), limit)


def count_solutions(built: cp_model.CpModel, limit: float = GIVE_UP_SECONDS) -> Run:
    solver, counter = cp_model.CpSolver(), Counter()
    solver.parameters.num_workers = 1
    solver.parameters.enumerate_all_solutions = True
    solver.parameters.max_time_in_seconds = limit
    # Building the model in Python is not the solver's time.
    started = time.process_time()
    try:
        is_done = solver.solve(built, counter) in (cp_model.OPTIMAL, cp_model.INFEASIBLE)
    except MemoryError:
        is_done = False
    return Run([counter.count if is_done else None], time.process_time() - started)


def clause(model: Model, gnu: bool) -> str:
    letters, ranges = f"[{', '.join(model.letters)}]", model.letters | model.helpers
    # GNU Prolog's variables can't be negative, so those that may be are shifted.
    shifts = {name: -ends.low for name, ends in ranges.items() if gnu and ends.low < 0}
    goals = [
        f"fd_domain({name}, {low + shifts.get(name, 0)}, {high + shifts.get(name, 0)})"
        if gnu
        else f"{name} in {low} .. {high}"
        for name, (low, high) in ranges.items()
    ]
    goals.append(f"fd_all_different({letters})" if gnu else f"all_different({letters})")

    def named(word: re.Match[str]) -> str:
        goals.append(f"W{len(goals)} #= {word[0]}")
        return f"W{len(goals) - 1}"

    def shifted(name: re.Match[str]) -> str:
        return f"({name[0]} - {shifts[name[0]]})" if name[0] in shifts else name[0]

    for left, right in model.equations:
        equation = f"{left} #= {right}"
        if gnu and ") * (" in equation:
            # It multiplies words out, and overflows, unless each has a variable.
            equation = re.sub(r"\([^()]*\)", named, equation)
        goals.append(re.sub(r"H\d+", shifted, equation))
    names = f"[{', '.join(ranges)}]"
    goals.append(f"fd_labeling({names}, [variable_method(ff)])" if gnu else f"labeling([ff], {names})")
    return ", ".join(goals)


def prolog(models: list[Model], gnu: bool) -> Run:
    """The program times its own solving, so loading it is left out."""
    lines = [] if gnu else [":- use_module(library(clpfd))."]
    lines += [f"p({index}) :- {clause(model, gnu)}." for index, model in enumerate(models)]
    lines.append(
        "count(I) :- catch((findall(x, p(I), L), length(L, N)), _, N = error), write('count '), write(N), nl.\n"
        f"each(G) :- forall(between(0, {len(models) - 1}, I), call(G, I)).\n"
        "quiet(I) :- catch(findall(x, p(I), _), _, true).\n"
        "took(G, T) :- statistics(runtime, [A, _]), call(G), statistics(runtime, [B, _]), T is B - A.\n"
        # Its clock counts milliseconds, so a quick pass is repeated.
        "main :- nl, took(each(count), T),\n"
        "  R is 1000 // (T + 1),\n"
        "  (T > 100 -> U is T * 1000 ; took(forall(between(1, R, _), each(quiet)), S), U is S * 1000 // R),\n"
        "  write('time '), write(U), nl, halt."
    )
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "puzzles.pl"
        path.write_text("\n".join(lines) + "\n")
        gnu_command = ["gprolog", "--consult-file", str(path), "--query-goal", "main"]
        try:
            run = timed(gnu_command if gnu else ["swipl", "-O", "-q", "-g", "main", str(path)], limit=GIVE_UP_SECONDS)
        except subprocess.TimeoutExpired:
            return Run([None] * len(models), GIVE_UP_SECONDS)
    *counts, took = [line.split()[1] for line in run.output.splitlines() if line.startswith(("count ", "time "))]
    return Run([int(count) if count.isdigit() else None for count in counts], int(took) / 1_000_000)
