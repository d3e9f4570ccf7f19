"""Ways to keep what has been worked out from a frozen value, for as long as it lives."""

from collections.abc import Callable, Hashable
from typing import Any, Generic, TypeVar

MOST_KEPT = 32

_T = TypeVar("_T")


class remembered(Generic[_T]):
    """A property that is worked out once. `functools.cached_property` locks on Python 3.11."""

    def __init__(self, work_out: Callable[[Any], _T]) -> None:
        self._work_out = work_out
        self._name = work_out.__name__
        self.__doc__ = work_out.__doc__

    def __get__(self, holder: object, owner: type | None = None) -> _T:
        if holder is None:
            return self  # type: ignore[return-value]
        value = holder.__dict__[self._name] = self._work_out(holder)
        return value


class Memo(dict[Hashable, Any]):
    """Answers, each under a key that holds all that it rests on. When full it starts afresh."""

    def keep(self, key: Hashable, answer: _T) -> _T:
        if len(self) >= MOST_KEPT:
            self.clear()
        self[key] = answer
        return answer


class ThatVery(Generic[_T]):
    """A cache's key that stands for one object, and so is never compared part by part."""

    def __init__(self, value: _T) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ThatVery) and other.value is self.value
