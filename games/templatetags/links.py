from typing import Any

from django import template
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from games.addresses import address
from games.models import Game

register = template.Library()
register.simple_tag(address)


@register.simple_tag
def game_address(game: Game, players: int | None = None, view: str = "game") -> str:
    """One of a game's pages, carrying over its variations and the head count."""
    variations = [variation.slug for variation in game.chosen]
    return address(view, game.slug, variation=variations, players=players)


@register.simple_tag(takes_context=True)
def link(context: template.Context, view: str, *args: str, **more: Any) -> str:
    """An address that carries everything that this page has been told."""
    return str(context["told"].link(view, *args, **more))


@register.simple_tag(takes_context=True)
def game_link(context: template.Context, game: Game, view: str = "game") -> str:
    return str(context["told"].game_link(game, view))


@register.simple_tag(takes_context=True)
def told_fields(context: template.Context, *on_show: str) -> SafeString:
    """Hidden fields that carry what this page has been told, but for those that a form shows."""
    fields = context["told"].hidden_fields(*on_show)
    return format_html_join("", '<input type="hidden" name="{}" value="{}">', fields)
