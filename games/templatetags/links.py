from django import template

from games.models import Game
from games.views.addresses import address

register = template.Library()
register.simple_tag(address)


@register.simple_tag
def game_address(game: Game, players: int | None = None, view: str = "game") -> str:
    """One of a game's pages, carrying over its variations and the head count."""
    variations = [variation.slug for variation in game.chosen]
    return address(view, game.slug, variation=variations, players=players)
