"""Arguments on their way to the native module, and results on their way back."""

import json
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple, TypeVar, cast

from . import _native
from ._errors import PuzzleError, bad_option, from_native

T = TypeVar("T")

Text = str | os.PathLike[str]
"""A `str` is always the text itself, and a path names a file."""
Words = Text | Iterable[str]

FILE_BYTES = 64 << 20
# These keywords take their items as one text, with this between them.
JOINED = {"order": ",", "points": ",", "digits": ",", "blank_digits": ",", "operators": "", "blank": ""}


class Limits(NamedTuple):
    timeout: float | None
    threads: int | None = None


def text_of(source: object, encoding: str | None = None) -> str:
    """A `str` as it is, or the text of the file that a path names."""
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
    return _native.decoded(data, encoding)


def word_list(words: Words, encoding: str | None = None) -> str:
    if isinstance(words, str | os.PathLike):
        return text_of(words, encoding)
    return "\n".join(text_of(word) for word in words)


@cache
def keywords_of(function: str, kind: str | None) -> list[str]:
    return _native.keywords(function, kind)


def condition(name: str, number: object) -> str:
    # Quotes keep a number decimal in any base, and where digits are letters. A grid's cell needs none.
    is_quoted = isinstance(number, int) and not re.fullmatch(r"r\d+c\d+", name, re.IGNORECASE)
    return f"{name}='{number}'" if is_quoted else f"{name}={number}"


def plain_value(name: str, value: object, encoding: str | None) -> object:
    """A keyword's value as JSON can hold it."""
    if name == "words":
        return word_list(cast(Words, value), encoding)
    if isinstance(value, bool | int | float):
        return value
    if isinstance(value, range) and name not in JOINED:
        if value.step != 1 or not value:
            raise bad_option(f"`{name}` takes a rising range with a step of 1")
        return f"{value[0]}..{value[-1]}"
    if isinstance(value, Mapping):
        return [text_of(condition(str(unknown), number)) for unknown, number in value.items()]
    if isinstance(value, str) or not isinstance(value, Iterable):
        return text_of(str(value))
    items = [text_of(str(item)) for item in value]
    return JOINED[name].join(items) if name in JOINED else items


def request(function: str, options: Mapping[str, Any], kind: str | None = None) -> str:
    """The keywords that are set, as one JSON object."""
    known = keywords_of(function, kind)
    fields: dict[str, object] = {} if kind is None else {"kind": kind}
    for name, value in options.items():
        if name not in known:
            from difflib import get_close_matches

            advice = "".join(f"; did you mean {near!r}?" for near in get_close_matches(name, known, 1))
            raise TypeError(f"{function}({kind or ''}) takes no keyword {name!r}{advice}")
        if value is not False and value is not None:
            fields[name] = plain_value(name, value, options.get("encoding"))
    return json.dumps(fields)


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
