"""The games of a plan, as the catalogue has them today."""

from django.core.exceptions import ValidationError

from games.models.game import Game
from games.models.variation import vary
from games.planning.game_key import GameKey
from games.planning.plan import Plan


def planned_games(plan: Plan) -> dict[str, Game]:
    """Each game that is still on the site, by its planned key."""
    planned = [slot.game for slot in (*plan.slots, plan.spare) if slot]
    slugs = [game.slug for game in planned]
    rows = Game.objects.prefetch_related("variations").in_bulk(slugs, field_name="slug")
    games = {}
    for game in planned:
        if game.slug in rows:
            games[game.key] = _as_planned(rows[game.slug], game.key)
    return games


def _as_planned(game: Game, key: str) -> Game:
    """The game with those of the key's variations that it still has, if they still combine."""
    offered = {variation.slug for variation in game.variations.all()}
    try:
        return vary(game, offered.intersection(GameKey(key).variations))
    except ValidationError:
        return game
