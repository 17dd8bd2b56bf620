"""Arguments on their way to the native module, and results on their way back."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple, TypeVar

from . import _native
from ._errors import PuzzleError, bad_option, from_native

T = TypeVar("T")

Text = str | os.PathLike[str]
"""A `str` is always the text itself, and a path names a file."""
Words = Text | Iterable[str]

FILE_BYTES = 64 << 20
# The flag takes these items together, where others are given once for each.
JOINED = {"order": ",", "points": ",", "digits": ",", "blank_digits": ",", "operators": ""}


class Limits(NamedTuple):
    timeout: float | None
    threads: int | None = None


def text_of(source: object) -> str:
    if isinstance(source, str):
        # The reader refuses a lone surrogate with its place, once it is a character that Rust can hold.
        return source if source.isascii() else source.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    if not isinstance(source, os.PathLike):
        raise TypeError(f"expected text or a pathlib.Path, not {type(source).__name__}")
    with open(source, "rb") as file:
        data = file.read(FILE_BYTES + 1)
    if len(data) > FILE_BYTES:
        message = f"{os.fspath(source)} is past the limit of 64 MiB"
        raise from_native(message, "too-long", message, None, None, None)
    return _native.decoded(data)


def word_list(words: Words) -> str:
    return text_of(words) if isinstance(words, str | os.PathLike) else "\n".join(map(text_of, words))


@cache
def keywords(function: str, kind: str | None) -> list[str]:
    return _native.keywords(function, kind)


def given(name: str, number: object) -> str:
    # Quotes keep a number decimal in any base, and where digits are letters. A grid's cell needs none.
    is_quoted = isinstance(number, int) and not re.fullmatch(r"r\d+c\d+", name, re.IGNORECASE)
    return f"{name}='{number}'" if is_quoted else f"{name}={number}"


def values_of(name: str, value: object) -> list[object]:
    if isinstance(value, range) and name not in JOINED:
        if value.step != 1 or not value:
            raise bad_option(f"`{name}` takes a rising range with a step of 1")
        return [f"{value[0]}..{value[-1]}"]
    if isinstance(value, Mapping):
        return [given(str(name), number) for name, number in value.items()]
    if isinstance(value, str) or not isinstance(value, Iterable):
        return [value]
    return [JOINED[name].join(map(str, value))] if name in JOINED else list(value)


def flags(function: str, options: Mapping[str, Any], kind: str | None = None) -> tuple[str, ...]:
    """The options as they would be typed in a shell."""
    known, typed = keywords(function, kind), [kind] if kind else []
    for name, value in options.items():
        if name not in known:
            from difflib import get_close_matches

            advice = "".join(f"; did you mean {near!r}?" for near in get_close_matches(name, known, 1))
            raise TypeError(f"{function}({kind or ''}) takes no keyword {name!r}{advice}")
        flag = "-n" if name == "n" else f"--{name.replace('_', '-')}"
        if value is True:
            typed.append(flag)
        elif value is not False and value is not None:
            values = [word_list(value)] if name == "words" else values_of(name, value)
            typed += [f"{flag}={text_of(str(one))}" for one in values]
    return tuple(typed)


def lazily(stream: _native.Stream, convert: Callable[[Any], Iterable[T]]) -> Iterator[T]:
    try:
        for item in stream:
            yield from convert(item)
    finally:
        stream.close()


def gathered(stream: _native.Stream, convert: Callable[[Any], Iterable[T]]) -> list[T]:
    results: list[T] = []
    try:
        results.extend(lazily(stream, convert))
    except PuzzleError as error:
        error.partial = results
        raise
    return results
