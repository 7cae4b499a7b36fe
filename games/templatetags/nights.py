from collections.abc import Iterable

from django import template
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from games.engine.words import listed

register = template.Library()


@register.filter
def named(people: Iterable[object]) -> SafeString:
    """A list of names, each kept apart from the direction of its neighbours' scripts."""
    return mark_safe(listed(f"<bdi>{escape(person)}</bdi>" for person in people))
