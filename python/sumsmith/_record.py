"""Results whose attributes are the fields of their JSON."""

import json
from collections.abc import Callable
from typing import Any, ClassVar, Generic, TypeVar, overload

T = TypeVar("T")


class Record:
    """It keeps the JSON as text until a field is asked for."""

    _shown: ClassVar[tuple[str, ...]] = ()

    def __init__(self, source: str | dict[str, Any]) -> None:
        self._source = source

    @property
    def _fields(self) -> dict[str, Any]:
        if isinstance(self._source, str):
            fields: dict[str, Any] = json.loads(self._source)
            self._source = fields
        return self._source

    def to_dict(self) -> dict[str, Any]:
        """What the command prints with `--json`."""
        fields: dict[str, Any] = json.loads(json.dumps(self._fields))
        return fields

    def __eq__(self, other: object) -> bool:
        return self._fields == other._fields if isinstance(other, type(self)) else NotImplemented

    def __hash__(self) -> int:
        return hash(json.dumps(self._fields))

    def __repr__(self) -> str:
        shown = (f"{name}={getattr(self, name)!r}" for name in self._shown if self._fields.get(name) is not None)
        return f"{type(self).__name__}({', '.join(shown)})"


class Field(Generic[T]):
    """One that the JSON leaves out is None, or an empty list."""

    def __init__(self, convert: Callable[[Any], T] = lambda value: value, absent: Callable[[], object] = lambda: None):
        self._convert, self._absent = convert, absent

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    @overload
    def __get__(self, record: None, owner: type) -> "Field[T]": ...
    @overload
    def __get__(self, record: Record, owner: type) -> T: ...
    def __get__(self, record: Record | None, owner: type) -> object:
        if record is None:
            return self
        value = record._fields.get(self._name)
        return self._absent() if value is None else self._convert(value)


def list_of(convert: Callable[[Any], T]) -> Field[list[T]]:
    return Field(lambda values: [convert(value) for value in values], list)


def optional(convert: Callable[[Any], T]) -> Field[T | None]:
    return Field(convert)
