from django import template

from games.models import Game
from games.views.addresses import address

register = template.Library()
register.simple_tag(address)


@register.simple_tag
def game_address(game: Game, players: int | None = None) -> str:
    """A game's rules, with its variations on and its kit counted for the table."""
    variations = [variation.slug for variation in game.chosen]
    return address("game", game.slug, variation=variations, players=players)
