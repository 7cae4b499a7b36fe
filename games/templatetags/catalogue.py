"""A game in words, and links that carry a page's filters on."""

from typing import Any

from django import template
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from games.catalogue import wording
from games.catalogue.comics import comic
from games.catalogue.demonstrations import is_shown
from games.catalogue.links import address
from games.catalogue.models import Game
from games.catalogue.picture_keys import beetle_part, picture_key
from games.engine.words import joined

register = template.Library()
register.simple_tag(address)
register.filter(joined)
register.filter(wording.other_names)
register.filter(wording.dice_words)
register.filter(wording.players_words)
register.filter(wording.split_words)
register.filter(wording.kit_words)
register.filter("minutes_for", Game.minutes_for)
register.filter(is_shown)
register.filter(comic)
register.filter(picture_key)
register.filter(beetle_part)
register.filter(wording.odds)
register.filter(wording.time_words)
register.filter(wording.length_bars)
register.filter(wording.skill_words)
register.filter(wording.first_seat_words)


@register.simple_tag
def game_address(game: Game, players: int | None = None, view: str = "game") -> str:
    """One of a game's pages, carrying over its variations and the head count."""
    variations = [variation.slug for variation in game.chosen]
    return address(view, game.slug, variation=variations, players=players)


@register.simple_tag(takes_context=True)
def link(context: template.Context, view: str, *args: str, **more: Any) -> str:
    """An address that carries everything that this page has been carried."""
    return str(context["carried"].link(view, *args, **more))


@register.simple_tag(takes_context=True)
def game_link(context: template.Context, game: Game, view: str = "game") -> str:
    return str(context["carried"].game_link(game, view))


@register.simple_tag(takes_context=True)
def carried_fields_except(context: template.Context, *on_show: str) -> SafeString:
    """Hidden fields that carry what this page has been carried, but for those that a form shows."""
    fields = context["carried"].hidden_fields(*on_show)
    return format_html_join("", '<input type="hidden" name="{}" value="{}">', fields)
