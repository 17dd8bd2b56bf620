"""Proofs and their steps."""

from html import escape

from . import _native
from ._record import Field, Record, list_of, optional
from ._results import Solution


class Step(Record):
    """`uses` holds the numbers of the steps that it rests on."""

    _shown = ("number", "technique", "text")

    number = Field(int)
    technique = Field(str)
    text = Field(str)
    placed: Field[dict[str, int]] = Field(dict)
    eliminated: Field[dict[str, list[int]]] = Field(dict)
    carries: Field[dict[str, int]] = Field(dict)
    uses = list_of(int)
    contradiction = Field(bool)

    @property
    def cases(self) -> list["Case"]:
        return [Case(case) for case in self._fields["cases"]]

    def __str__(self) -> str:
        return self.text


class Case(Record):
    _shown = ("suppose", "dead_end")

    suppose = Field(str)
    dead_end = Field(bool)
    steps = list_of(Step)


class Proof(Record):
    """`str()` gives it as `sumsmith explain` prints it, and `markdown` as `--markdown` does."""

    _shown = ("level", "grade", "length", "conclusion", "verified", "unread")

    kind = Field(str)
    level = Field(str)
    grade = Field(int)
    score = Field(int)
    conclusion = Field(str)
    complete = Field(bool)
    length = Field(int)
    sets = optional(float)
    solution = optional(Solution)
    values = list_of(str)
    closing = Field(str)
    unread = list_of(str)
    verified = optional(bool)
    steps = list_of(Step)

    def __init__(self, source: str, text: str, markdown: str) -> None:
        super().__init__(source)
        self._text, self.markdown = text, markdown

    def __str__(self) -> str:
        return self._text.rstrip()

    def _repr_html_(self) -> str:
        return _native.markdown_html(self.markdown)


class Hint(Record):
    """The next step, or else the mistake in what is known."""

    _shown = ("steps", "mistake")

    kind = Field(str)
    steps = list_of(Step)
    mistake = optional(str)

    def __str__(self) -> str:
        return self.mistake or "\n".join(step.text for step in self.steps)

    def _repr_html_(self) -> str:
        return f"<p>{escape(str(self))}</p>"
