"""Tick boxes that are never lost.

Without JavaScript, a ticked box is forgotten as soon as a link is followed. So each box is written
twice: as a real one where scripts run, and otherwise as a button that sends the page's form.
"""

from typing import Protocol

from django import template
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from games.models import Game

register = template.Library()


class Named(Protocol):
    @property
    def key(self) -> str: ...

    @property
    def title(self) -> str: ...


@register.simple_tag(takes_context=True)
def print_box(context: template.Context, game: Named) -> SafeString:
    key, title = escape(game.key), escape(game.title)
    label = f'<span>Print<span class="unseen"> {title}</span></span>'
    is_on = key in context["ticked_keys"]
    box = _box(f'name="tick" value="{key}" data-title="{title}"', label, is_on)
    return mark_safe(box + _button(f"print-{key}", "was" if is_on else "tick", key, label, is_on))


@register.simple_tag
def listed_box(game: Game) -> SafeString:
    """A game in the list of those that are ticked."""
    key, title = escape(game.key), escape(game.title)
    label = f"<span>{title}</span>"
    box = _box(f'name="tick" value="{key}" data-title="{title}"', label, is_on=True)
    button = _button(f"ticked-{key}", "was", key, label, is_on=True, then_show="ticked-list")
    return mark_safe(box + button)


@register.simple_tag(takes_context=True)
def keep_box(context: template.Context, game: Game) -> SafeString:
    key, slug = escape(game.key), escape(game.slug)
    label = f'<span>Keep<span class="unseen"> {escape(game.title)}</span></span>'
    is_on = key in context["told"].keep
    box = _box(f'name="keep" value="{key}" form="choices"', label, is_on)
    name, value = ("let_go", slug) if is_on else ("keep", key)
    return mark_safe(box + _button(f"keep-{key}", name, value, label, is_on))


def _box(attributes: str, label: str, is_on: bool) -> str:
    checked = " checked" if is_on else ""
    return (
        f'<label class="check with-script">'
        f'<input type="checkbox" {attributes} autocomplete="off"{checked}> {label}</label>'
    )


def _button(
    anchor: str, name: str, value: str, label: str, is_on: bool, then_show: str = ""
) -> str:
    checked = "true" if is_on else "false"
    return (
        f'<button id="{anchor}" class="check without-script" role="checkbox" '
        f'aria-checked="{checked}" form="choices" formaction="#{then_show or anchor}" '
        f'name="{name}" value="{value}">{label}</button>'
    )
