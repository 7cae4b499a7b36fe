from collections.abc import Iterable, Sequence
from typing import Any

from django import template

from games.engine.words import listed, who

register = template.Library()


@register.filter
def at(things: Sequence[Any], place: int) -> Any:
    return things[place]


@register.filter
def figure(value: object) -> object:
    """A number with commas and a true minus sign. Anything else is left alone."""
    return f"{value:,}".replace("-", "−") if isinstance(value, int) else value


@register.filter
def everyone_in(seats: Iterable[int]) -> str:
    return listed(map(who, seats))
