import doctest
import os
import pickle
import signal
import subprocess
import sys
import threading
import urllib.request
from pathlib import Path

import pytest
import sumsmith

MONEY = "SEND + MORE = MONEY"
ENDLESS = "ABCDEFGHIJKL < MNOPQRSTUVWX; base 36"
MANY_WORDS = "[a + b + c + d for a in 'sarilot' for b in 'sarilot' for c in 'sarilot' for d in 'en']"


def test_bad_text_names_its_place():
    with pytest.raises(ValueError) as caught:
        sumsmith.solve("A + B = C\nD + (E = F")
    error = pickle.loads(pickle.dumps(caught.value))
    assert isinstance(error, sumsmith.PuzzleError)
    assert (error.line, error.kind) == (2, "input")
    assert f"line 2, column {error.column}: {error.message}" in str(error)


def test_a_bad_puzzle_in_a_list_is_named():
    with pytest.raises(sumsmith.PuzzleError, match="index 2") as caught:
        sumsmith.solve([MONEY, MONEY, "A + ", MONEY])
    assert (caught.value.index, len(caught.value.partial)) == (2, 2)


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: sumsmith.solve(""), "no puzzle"),
        (lambda: sumsmith.solve("A + \ud800 = B"), "column 5"),
        (lambda: sumsmith.solve("A+" * 2**20 + "A=B"), "limit"),
        (lambda: sumsmith.solve(MONEY, base=99), "base"),
        (lambda: sumsmith.solve(MONEY, base=-1), "`base` can't be `-1`"),
        (lambda: sumsmith.solve(MONEY, base=True), "`base` can't be `true`"),
        (lambda: sumsmith.solve(MONEY, leading_zeros="few"), "`leading_zeros` can't be `few`.*never"),
        (lambda: sumsmith.solve(MONEY, shared_digits="no"), "`shared_digits` can't be `no`.*boolean"),
        (lambda: sumsmith.solve(MONEY, all=True, limit=3), "`all` can't be used with `limit`"),
        (lambda: sumsmith.solve(MONEY, maximize="M", minimize="S"), "`maximize` can't be used with `minimize`"),
        (lambda: sumsmith.solve(MONEY, timeout=-1), "`timeout`"),
        (lambda: sumsmith.solve([MONEY], threads=0), "`threads`"),
        (lambda: sumsmith.new("sudoku"), "the kinds are"),
        (lambda: sumsmith.new("grid", n=0), "`n` can't be `0`"),
        (lambda: sumsmith.search([]), "word"),
        (lambda: sumsmith.worksheet(["A + B = C"]), "force"),
        (lambda: sumsmith.worksheet([MONEY], format="png"), "pdf"),
        (lambda: sumsmith.permute("dsl"), "line 1"),
    ],
)
def test_bad_input_is_a_puzzle_error_in_the_words_of_python(call, said):
    with pytest.raises(sumsmith.PuzzleError, match=said) as caught:
        call()
    assert "--" not in str(caught.value)


def test_a_wrong_keyword_or_type_is_a_type_error():
    with pytest.raises(TypeError, match="did you mean 'leading_zeros'"):
        sumsmith.solve(MONEY, leading_zero="any")
    with pytest.raises(TypeError, match="not bytes"):
        sumsmith.solve(MONEY.encode())


def test_a_file_is_unicode_unless_its_encoding_is_named(tmp_path):
    path = tmp_path / "puzzle.txt"
    path.write_text("УДАР + УДАР = ДРАКА", encoding="windows-1251")
    with pytest.raises(sumsmith.PuzzleError, match="`encoding`|encoding="):
        sumsmith.solve(path)
    assert sumsmith.solve(path, encoding="windows-1251").solutions[0]["У"] == 8


def test_a_word_that_is_left_out_is_a_warning():
    with pytest.warns(sumsmith.PuzzleWarning) as caught:
        assert list(sumsmith.search(["send", "more", "money", "r2d2"])) == ["send + more = money"]
    assert caught[0].filename == __file__


def test_a_timeout_is_never_silent():
    assert not sumsmith.solve(ENDLESS, timeout=0.1).complete
    with pytest.raises(sumsmith.PuzzleTimeout):
        sum(1 for _ in sumsmith.solutions(ENDLESS, timeout=0.1))
    with pytest.raises(TimeoutError):
        sumsmith.new("division", n=10**6, timeout=0.1)


def test_other_threads_run_during_a_long_call():
    solver, turns = threading.Thread(target=lambda: sumsmith.solve(ENDLESS, timeout=1)), 0
    solver.start()
    while solver.is_alive():
        solver.join(0.01)
        turns += 1
    assert turns > 5


@pytest.mark.parametrize(
    "call",
    [
        f"solve({ENDLESS!r})",
        f"check([{ENDLESS!r}] * 4, ask='A')",
        "new('division', n=10**6)",
        f"search({MANY_WORDS}, addends='9..', level='easy').__next__()",
    ],
)
def test_ctrl_c_stops_a_long_call(call):
    script = f"""
import signal, sumsmith, threading
signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job starts with it ignored.
threading.Timer(0.3, print, [1], dict(flush=True)).start()
sumsmith.{call}
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as python:
        try:
            python.stdout.readline()
            python.send_signal(signal.SIGINT)
            assert b"KeyboardInterrupt" in python.communicate(timeout=20)[1]
        finally:
            python.kill()


def test_the_command_keeps_its_exit_statuses_and_serves_the_game(program):
    statuses = [subprocess.run([program, "check", text], check=False).returncode for text in (MONEY, "A + B = C", "(")]
    assert statuses == [0, 1, 2]
    with subprocess.Popen([program, "play", "--no-open", "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            assert b"Sumsmith" in direct.open(server.stdout.readline().strip()).read()
        finally:
            server.terminate()


def test_the_manual(tmp_path, monkeypatch):
    page = os.fspath(Path(__file__).parents[2] / "docs/python.md")
    monkeypatch.chdir(tmp_path)
    results = [doctest.testfile(page, module_relative=False, encoding="utf-8"), doctest.testmod(sumsmith)]
    assert all(result.attempted and not result.failed for result in results)
