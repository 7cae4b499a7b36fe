"""`cached_property` for the code that does without Django's.

Before Python 3.12 the standard one holds a lock that every instance shares, so one request would
wait for another's sums.
"""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

Value = TypeVar("Value")


class cached_property(Generic[Value]):  # noqa: N801
    def __init__(self, work_out: Callable[[Any], Value]) -> None:
        self.work_out = work_out

    def __get__(self, instance: object, owner: type | None = None) -> Value:
        if instance is None:
            return self  # type: ignore[return-value]
        value = vars(instance)[self.work_out.__name__] = self.work_out(instance)
        return value
