"""Tick boxes that are never lost.

Without JavaScript, a ticked box is forgotten as soon as a link is followed. So each box is written
twice: as a real one where scripts run, and otherwise as a link to `here` with the box changed.
They are tags rather than templates because the list has one for every game.
"""

from typing import Protocol

from django import template
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from games.catalogue.links import extended

register = template.Library()


class Named(Protocol):
    @property
    def key(self) -> str: ...

    @property
    def title(self) -> str: ...


@register.simple_tag(takes_context=True)
def print_box(context: template.Context, game: Named) -> SafeString:
    key, title = escape(game.key), escape(game.title)
    is_on = key in context["ticked_keys"]
    link = extended(context["here"], "was" if is_on else "tick", key)
    return _box(
        label=f'Print<span class="unseen"> {title}</span>',
        box=f'name="tick" value="{key}" data-title="{title}"',
        link=f'id="print-{key}" href="{escape(link)}#print-{key}"',
        is_on=is_on,
    )


@register.simple_tag(takes_context=True)
def ticked_box(context: template.Context, game: Named) -> SafeString:
    """A game in the list of those that are ticked."""
    key, title = escape(game.key), escape(game.title)
    link = extended(context["here"], "was", key)
    return _box(
        label=title,
        box=f'name="tick" value="{key}" data-title="{title}"',
        link=f'href="{escape(link)}#ticked-list"',
        is_on=True,
    )


@register.simple_tag(takes_context=True)
def keep_box(context: template.Context, game: Named) -> SafeString:
    key, title = escape(game.key), escape(game.title)
    is_on = key in context["carried"].keep
    link = extended(context["here"], "let_go" if is_on else "keep", key)
    return _box(
        label=f'Keep<span class="unseen"> {title}</span>',
        box=f'name="keep" value="{key}" form="choices"',
        link=f'id="keep-{key}" href="{escape(link)}#keep-{key}"',
        is_on=is_on,
    )


def _box(label: str, box: str, link: str, is_on: bool) -> SafeString:
    """Both forms of one box, from HTML that is already escaped."""
    checked, aria_checked = (" checked", "true") if is_on else ("", "false")
    return mark_safe(
        f'<label class="check with-script"><input type="checkbox" {box} autocomplete="off"'
        f"{checked}> <span>{label}</span></label> "
        f'<a class="check without-script" role="checkbox" aria-checked="{aria_checked}" '
        f'rel="nofollow" {link}><span>{label}</span></a>'
    )
