import pickle
from html.parser import HTMLParser
from itertools import islice, permutations

import pytest
import sumsmith
from sumsmith import _native, options

MONEY = "SEND + MORE = MONEY"
GRID = ".+.x.=70\n+#x#+\n.-9+.=-5\n+#x#/\n.-.-.=1\n14#288#4"
CALLS = [
    (lambda: sumsmith.solve(MONEY, key="0-9", show_reading=True), ["solve", MONEY, "--key=0-9", "--show-reading"]),
    (lambda: sumsmith.solve(GRID), ["solve", GRID]),
    (lambda: sumsmith.solve("a + b = 30", numbers=range(14, 17)), ["solve", "a + b = 30", "--numbers", "14-16"]),
    (lambda: sumsmith.explain(MONEY, language="ru"), ["explain", MONEY, "--language", "ru"]),
    (lambda: sumsmith.new("alphametic", seed=1, language="es")[0], ["new", "alphametic", "--seed=1", "--language=es"]),
    (lambda: sumsmith.new("cross_math", seed=3, bank=True)[0], ["new", "cross-math", "--seed", "3", "--bank"]),
    (
        lambda: sumsmith.new("doubly-true", seed=1, language="it")[0],
        ["new", "doubly-true", "--seed=1", "--language=it"],
    ),
    (lambda: sumsmith.solve("BIG + CAT = LION", ask="L"), ["solve", "BIG + CAT = LION", "--ask", "L"]),
    (lambda: sumsmith.solve("AB + C = D"), ["solve", "AB + C = D"]),
    (lambda: sumsmith.check("TWO + TWO = FOUR", base=8), ["check", "TWO + TWO = FOUR", "--base", "8"]),
    (lambda: sumsmith.explain(MONEY, verify=True), ["explain", MONEY, "--verify"]),
    (lambda: sumsmith.explain(GRID), ["explain", GRID]),
    (lambda: sumsmith.explain(MONEY, hint=True, where={"M": 1}), ["explain", MONEY, "--hint", "--where", "M=1"]),
    (lambda: sumsmith.new("grid", seed=3, level="easy")[0], ["new", "grid", "--seed", "3", "--level", "easy"]),
    (lambda: sumsmith.new("letters", seed=3, question=True)[0], ["new", "letters", "--seed", "3", "--question"]),
    (lambda: sumsmith.compose("MERRY + XMAS = SANTA", n=1)[0], ["compose", "MERRY + XMAS = SANTA", "-n", "1"]),
]


def plain(value):
    if isinstance(value, sumsmith.Solution):
        return {name: value.blanks if name == "values" else getattr(value, name) for name in value.to_dict()}
    if hasattr(value, "to_dict"):
        return {name: plain(getattr(value, name)) for name in value.to_dict()}
    return [plain(item) for item in value] if isinstance(value, list) else value


@pytest.mark.filterwarnings("ignore:as it stands")
@pytest.mark.parametrize(("call", "arguments"), CALLS)
def test_a_result_is_the_json_of_the_command_and_survives_pickling(command, call, arguments):
    result, [printed] = call(), command(*arguments)
    assert result.to_dict() == printed
    for name, value in printed.items():
        attribute = getattr(result, name)
        assert plain(attribute[: len(value)] if name == "solutions" else attribute) == value
    copy = pickle.loads(pickle.dumps(result))
    assert (copy, repr(copy), str(copy)) == (result, repr(result), str(result))
    assert repr(result).startswith(type(result).__name__ + "(")


def test_solutions_are_all_there_unless_limited():
    answer = pickle.loads(pickle.dumps(sumsmith.solve("BIG + CAT = LION", where="L = 1", base=10)))
    texts = [solution.text for solution in answer.solutions]
    assert len(set(texts)) == len(texts) == len(answer.solutions) == answer.count == 168
    assert [answer.solutions[-1].text, *(it.text for it in answer.solutions[20:9:-5])] == [texts[-1], *texts[20:9:-5]]
    assert sorted(texts) == sorted(it.text for it in sumsmith.solutions("BIG + CAT = LION"))
    assert len(sumsmith.solve("BIG + CAT = LION", limit=3).solutions) == 3
    with pytest.raises(IndexError):
        answer.solutions[168]


def test_a_keyword_may_be_written_as_in_a_shell():
    assert sumsmith.solve("TWO + TWO = FOUR", base="8") == sumsmith.solve("TWO + TWO = FOUR", base=8)
    assert sumsmith.new("grid", level="Easy", seed=1) == sumsmith.new("grid", level="easy", seed=1)
    assert sumsmith.solve("1@ + 1 = 1$", blank=["@", "$"]).count == 9


def test_late_solutions_have_their_key():
    assert all(it.key for it in sumsmith.solve("BIG + CAT = LION", key="0-9").solutions)


def test_a_given_is_a_number_in_any_base():
    assert {it["A"] for it in sumsmith.solve("AB + AB = CBD", base=16, where={"A": 10}).solutions} == {10}
    assert sumsmith.solve(GRID, where={"r2c2": 9}).count == 1


def test_a_solution_maps_letters_and_cells():
    [solution] = sumsmith.solve("to + go = out").solutions
    assert solution == {"t": 2, "o": 1, "g": 8, "u": 0}
    assert (solution["G"], solution.get("Z")) == (8, None)
    assert sumsmith.solve(GRID).solutions[0]["r2c2"] == 9


def test_iterators_are_lazy():
    endless = sumsmith.solutions("ABCDEFGHIJKL < MNOPQRSTUVWX", base=36)
    assert len(list(islice(endless, 5))) == 5
    words = ["money", "send", "more", *map("".join, permutations("abcfghi", 4))]
    assert sumsmith.check(next(sumsmith.search(words, addends=range(2, 4), timeout=60)))


def test_a_list_is_answered_in_order():
    texts = [f"A + B = {total}" for total in range(1, 18)] * 40
    assert [it.count for it in sumsmith.solve(texts)] == [sumsmith.solve(text).count for text in texts]
    assert [bool(it) for it in sumsmith.check(iter([MONEY, "A + B = C"]))] == [True, False]
    assert sumsmith.solve([]) == []


def test_search_takes_a_list_a_text_or_a_file(tmp_path):
    words, path = ["earth", "uranus", "saturn", "neptune", "pluto", "planets"], tmp_path / "words.txt"
    path.write_text("\r\n".join(words), encoding="utf-16")
    found = list(sumsmith.search(words, addends="2..4"))
    assert (
        found == list(sumsmith.search(path, addends="2..4")) == list(sumsmith.search(", ".join(words), addends="2..4"))
    )
    assert found and all(sumsmith.check(found))


def test_worksheets_come_in_each_format(tmp_path):
    made = sumsmith.new("missing_digits", n=2, seed=1)
    assert sumsmith.worksheet(made, points=[2, 3], answers=tmp_path / "key.pdf").startswith(b"%PDF")
    assert (tmp_path / "key.pdf").read_bytes().startswith(b"%PDF")
    assert sumsmith.worksheet(f"{MONEY}\nTO + GO = OUT", format="docx").startswith(b"PK")
    assert b"<svg" in sumsmith.worksheet(MONEY, format="svg")


def test_programs():
    assert "solve satisfy" in sumsmith.export(MONEY, "minizinc")
    source = 'dsl permute for "pro" domain v values a b c names X Y end'
    assert ":-" in sumsmith.permute(source)
    assert sumsmith.permute(source, count=True) == 6
    assert list(sumsmith.permute(source, where="X = c", run=True)) == [{"X": "c", "Y": "a"}, {"X": "c", "Y": "b"}]


def tags(html):
    found = set()
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, _: found.add(tag)
    parser.feed(html)
    return found


def test_a_notebook_draws_puzzles_and_proofs():
    assert all("table" in tags(sumsmith.read(text)._repr_html_()) for text in (MONEY, GRID))
    assert {"pre", "table"} <= tags(sumsmith.explain("CROSS + ROADS = DANGER")._repr_html_())


def test_text_stays_text_in_a_notebook():
    text = f'Try the tag "<script>alert(1)</script>" now.\n{MONEY}'
    answers = sumsmith.solve(text, skip_unread=True), sumsmith.explain(text, skip_unread=True)
    for result in (sumsmith.Puzzle(text), sumsmith.Puzzle("<script>"), *answers):
        assert "script" not in tags(result._repr_html_())


@pytest.mark.parametrize("function", ["solve", "check", "explain", "compose", "search", "worksheet", "export"])
def test_the_typed_keywords_are_the_flags(function):
    typed = set(getattr(options, function.title()).__annotations__)
    assert typed == set(_native.keywords(function, None)) - {"hint", "to"}


def test_the_typed_keywords_of_new_are_the_flags_of_its_kinds():
    flags = {name for kind in options.Kind.__args__ for name in _native.keywords("new", kind)}
    assert set(options.New.__annotations__) == flags
