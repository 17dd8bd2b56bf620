"""Counts solutions with each peer, on one thread, and times it apart from its start-up."""

import ast
import re
import resource
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from puzzles import QUOTIENT_BOUND, Model


@dataclass
class Run:
    """CPU seconds. A count is None where the peer raised an error."""

    counts: list[int | None]
    seconds: float
    start_up: float


def timed(command: list[str], stdin: str = "") -> tuple[str, float]:
    """What a whole process prints, and its CPU time."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.run(command, input=stdin, capture_output=True, text=True, check=True).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return output, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def sumsmith(program: str, puzzles: list[str]) -> Run:
    # Repeated, since one pass is over too soon to time.
    rounds, command = max(1, 5000 // len(puzzles)), [program, "solve", "--batch", "--count", "--threads", "1"]
    start_up = timed(command, "A = A")[1]
    output, seconds = timed(command, "\n\n".join(puzzles * rounds))
    return Run([int(count) for count in output.split()[: len(puzzles)]], (seconds - start_up) / rounds, start_up)


def cp_sat(models: list[Model]) -> Run:
    started = time.process_time()
    from ortools.sat.python import cp_model

    start_up = time.process_time() - started

    class Counter(cp_model.CpSolverSolutionCallback):
        count = 0

        def on_solution_callback(self) -> None:
            self.count += 1

    def build(model: Model) -> cp_model.CpModel:
        built = cp_model.CpModel()
        values = {name: built.new_int_var(model.low[name], model.high, name) for name in model.names}
        built.add_all_different(values.values())
        values |= {name: built.new_int_var(-QUOTIENT_BOUND, QUOTIENT_BOUND, name) for name in model.quotients}

        def linear(node: ast.expr) -> tuple[cp_model.LinearExpr | int, int]:
            """The expression, with a variable for each product, and a bound on its size."""
            if isinstance(node, ast.Name):
                return values[node.id], QUOTIENT_BOUND if node.id in model.quotients else model.high
            if isinstance(node, ast.Constant) and isinstance(node.value, int):
                return node.value, node.value
            if not isinstance(node, ast.BinOp):
                raise SystemExit("the peers' models take only + - and *")
            (left, a), (right, b) = linear(node.left), linear(node.right)
            if not isinstance(node.op, ast.Mult):
                return (left + right if isinstance(node.op, ast.Add) else left - right), a + b
            if isinstance(left, int):
                return right * left, a * b
            if isinstance(right, int):
                return left * right, a * b
            product = built.new_int_var(-a * b, a * b, "")
            built.add_multiplication_equality(product, [left, right])
            return product, a * b

        for sides in model.equations:
            left, right = (linear(ast.parse(side, mode="eval").body)[0] for side in sides)
            built.add(left == right)
        return built

    run = Run([], 0, start_up)
    for built in map(build, models):
        solver, counter = cp_model.CpSolver(), Counter()
        solver.parameters.num_workers = 1
        solver.parameters.enumerate_all_solutions = True
        # Building the model in Python is not the solver's time.
        started = time.process_time()
        status = solver.solve(built, counter)
        run.seconds += time.process_time() - started
        run.counts.append(counter.count if status in (cp_model.OPTIMAL, cp_model.INFEASIBLE) else None)
    return run


def clause(model: Model, gnu: bool) -> str:
    names = f"[{', '.join(model.names)}]"
    if gnu:
        # Its variables can't be negative, so a quotient is shifted.
        goals = [f"fd_domain({name}, {model.low[name]}, {model.high})" for name in model.names]
        goals += [f"fd_domain({name}, 0, {2 * QUOTIENT_BOUND})" for name in model.quotients]
        goals.append(f"fd_all_different({names})")
    else:
        goals = [f"{name} in {model.low[name]}..{model.high}" for name in model.names]
        goals.append(f"all_different({names})")

    def named(word: re.Match[str]) -> str:
        goals.append(f"W{len(goals)} #= {word[0]}")
        return f"W{len(goals) - 1}"

    for left, right in model.equations:
        equation = f"{left} #= {right}"
        if gnu and ") * (" in equation:
            # It multiplies words out, and overflows, unless each has a variable.
            equation = re.sub(r"\([^()]*\)", named, equation)
        for name in model.quotients if gnu else []:
            equation = equation.replace(name, f"({name} - {QUOTIENT_BOUND})")
        goals.append(equation)
    goals.append(f"fd_labeling({names}, [variable_method(ff)])" if gnu else f"labeling([ff], {names})")
    return ", ".join(goals)


def prolog(models: list[Model], gnu: bool) -> Run:
    """The program times its own solving, so loading it counts as start-up."""
    lines = [] if gnu else [":- use_module(library(clpfd))."]
    lines += [f"p({index}) :- {clause(model, gnu)}." for index, model in enumerate(models)]
    lines.append(
        "count(I) :- catch((findall(x, p(I), L), length(L, N)), _, N = error), write('count '), write(N), nl.\n"
        f"each(G) :- forall(between(0, {len(models) - 1}, I), call(G, I)).\n"
        "quiet(I) :- catch(findall(x, p(I), _), _, true).\n"
        "took(G, T) :- statistics(runtime, [A, _]), call(G), statistics(runtime, [B, _]), T is B - A.\n"
        # Its clock counts milliseconds, so a quick pass is repeated.
        "main :- statistics(runtime, [S, _]), nl, write('time '), write(S), nl, took(each(count), T),\n"
        "  (T > 200 -> U is T * 100 ; took(forall(between(1, 100, _), each(quiet)), U)),\n"
        "  write('time '), write(U), nl, halt."
    )
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "puzzles.pl"
        path.write_text("\n".join(lines) + "\n")
        swi = ["swipl", "-O", "-q", "-g", "main", str(path)]
        output, _ = timed(["gprolog", "--consult-file", str(path), "--query-goal", "main"] if gnu else swi)
    fields = [line.split() for line in output.splitlines() if line.startswith(("count ", "time "))]
    solving = int(fields[-1][1]) / 100_000
    return Run(
        [int(count) if count.isdigit() else None for _, count in fields[1:-1]], solving, int(fields[0][1]) / 1000
    )
