"""Turn the keys in an address or a command into games."""

import re
from collections.abc import Sequence
from contextlib import suppress

from django.core.exceptions import ValidationError

from games.forms.fields import quoted
from games.models import Game, GameQuerySet
from games.models.suggestions import games_like
from games.models.variation import vary


def games_named(keys: Sequence[str]) -> list[Game]:
    """The games for keys such as `pig` and `knock-out:ten-rounds`, in the order given."""
    found = _rows(Game.objects.all(), keys)
    games = []
    for key in keys:
        slug, *variations = key.split(":")
        if slug not in found:
            hint = next((f" Did you mean {game.slug}?" for game in games_like(slug)), "")
            raise ValidationError(f"There is no game {quoted(slug)}.{hint}")
        games.append(vary(found[slug], filter(None, variations)))
    return games


def games_on_offer(keys: Sequence[str]) -> list[Game]:
    """The same for keys that a browser remembered: any that no longer work are passed over."""
    keys = [key for key in keys if re.fullmatch(r"[a-z0-9_:-]+", key)]
    found = _rows(Game.objects.on_offer().defer("shipped"), keys)
    games = {}
    for key in keys:
        slug, *variations = key.split(":")
        with suppress(KeyError, ValidationError):
            game = vary(found[slug], filter(None, variations))
            if not game.has_hidden_variation:
                games[game.key] = game
    return list(games.values())


def _rows(games: GameQuerySet, keys: Sequence[str]) -> dict[str, Game]:
    if any(":" in key for key in keys):
        games = games.prefetch_related("variations")
    return games.in_bulk([key.partition(":")[0] for key in keys], field_name="slug")
