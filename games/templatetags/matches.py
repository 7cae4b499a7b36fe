from collections.abc import Iterable, Sequence
from typing import Any

from django import template

from games.catalogue.links import address
from games.engine.words import listed, who
from games.groups.models import Group
from games.matches.models import Match

register = template.Library()


@register.filter
def at(things: Sequence[Any], place: int) -> Any:
    return things[place]


@register.filter
def figure(value: object) -> object:
    """A number with commas and a true minus sign. Anything else is left alone."""
    return f"{value:,}".replace("-", "−") if isinstance(value, int) else value


@register.filter
def signed(change: int) -> str:
    return f"{change:+,}".replace("-", "−")


@register.filter
def everyone_in(seats: Iterable[int]) -> str:
    return listed(map(who, seats))


@register.simple_tag
def another_pick(match: Match) -> str:
    """The address of three more games for these people, chosen as this one was."""
    group = Group.objects.filter(pk=match.group_id).first() if match.group_id else None
    filters = group.filters.query if group else {}
    people = len(match.names) - len(match.computers)
    return address(
        "home", **filters | match.picked_with | {"players": people}, playing_as=match.group_id
    )
