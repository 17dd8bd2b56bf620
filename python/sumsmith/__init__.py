"""Solves, explains, rates, makes and prints arithmetic puzzles.

>>> import sumsmith
>>> sumsmith.solve("SEND + MORE = MONEY").solutions[0]["M"]
1

Keywords are named as the `sumsmith` command's flags are, and results have the fields of its JSON.
"""

from . import _native
from ._errors import PuzzleError, PuzzleTimeout, PuzzleWarning
from ._making import compose, new, search, worksheet
from ._programs import export, permute
from ._proofs import Case, Hint, Proof, Step
from ._results import Answer, Check, Made, Near, Puzzle, Question, Solution, Stats
from ._solving import check, explain, read, solutions, solve

__version__ = _native.VERSION

__all__ = [
    "Answer",
    "Case",
    "Check",
    "Hint",
    "Made",
    "Near",
    "Proof",
    "Puzzle",
    "PuzzleError",
    "PuzzleTimeout",
    "PuzzleWarning",
    "Question",
    "Solution",
    "Stats",
    "Step",
    "check",
    "compose",
    "explain",
    "export",
    "new",
    "permute",
    "read",
    "search",
    "solutions",
    "solve",
    "worksheet",
]

# Pickles then name the classes where they will stay.
for _class in (Answer, Case, Check, Hint, Made, Near, Proof, Puzzle, Question, Solution, Stats, Step):
    _class.__module__ = __name__
