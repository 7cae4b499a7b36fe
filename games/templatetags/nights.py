"""What a night's pages need, and the way in to a Bunco night."""

from django import template
from django.urls import reverse

from games.catalogue.models import Game
from games.engine.fours import USUAL_PARTY
from games.engine.pad import KINDS
from games.nights.bunco import PlannedFours
from games.nights.models import Night

register = template.Library()


@register.simple_tag
def planned_fours(night: Night) -> PlannedFours | None:
    """The night's game in fours, if it has one."""
    return PlannedFours.find(night)


@register.simple_tag
def party_games() -> list[Game]:
    """The games that a whole room plays in fours."""
    kinds = [name for name, kind in KINDS.items() if kind.in_fours]
    return list(Game.objects.on_offer().filter(sheet__in=kinds).only("slug", "name"))


@register.filter
def party_address(game: Game) -> str:
    """The short form for a night of this game alone, filled in for a usual one."""
    query = {
        "games": game.slug,
        "only": 1,
        "players": USUAL_PARTY,
        "minutes": 120,
        "title": f"{game.name} night",
    }
    return reverse("night-new", query=query)
