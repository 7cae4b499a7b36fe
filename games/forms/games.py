"""Turn the keys in an address or a command into games."""

import re
from collections.abc import Sequence
from contextlib import suppress

from django.core.exceptions import ValidationError

from games.engine.words import listed
from games.forms.fields import PartlyUsableError, quoted
from games.forms.rules import usable_variations
from games.models import Game, GameQuerySet
from games.models.suggestions import games_like
from games.models.variation import vary

MOST_UNKNOWN_NAMED = 10


def games_named(keys: Sequence[str], rows: GameQuerySet | None = None) -> list[Game]:
    """The games for keys such as `pig` and `knock-out:ten-rounds`, in the order given."""
    found = _rows(Game.objects.all() if rows is None else rows, keys)
    try:
        _check_known(keys, found)
        games = []
        for key in keys:
            slug, *variations = key.split(":")
            games.append(vary(found[slug], filter(None, variations)))
    except ValidationError as error:
        raise PartlyUsableError(error.messages[0], _usable_keys(keys, found)) from error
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


def _check_known(keys: Sequence[str], found: dict[str, Game]) -> None:
    slugs = [key.partition(":")[0] for key in keys]
    unknown = [slug for slug in slugs if slug not in found]
    if not unknown:
        return
    message = f"There is no game {listed(map(quoted, unknown[:MOST_UNKNOWN_NAMED]), 'or')}."
    for game in games_like(unknown[0])[:1]:
        message += f" Did you mean {game.slug}?"
    raise ValidationError(message)


def _usable_keys(keys: Sequence[str], found: dict[str, Game]) -> list[str]:
    """The keys, less each unknown game and each variation that cannot be played."""
    usable = []
    for key in keys:
        slug, *variations = key.split(":")
        if slug in found:
            usable.append(":".join([slug, *usable_variations(found[slug], variations)]))
    return usable


def _rows(games: GameQuerySet, keys: Sequence[str]) -> dict[str, Game]:
    if any(":" in key for key in keys):
        games = games.prefetch_related("variations")
    return games.in_bulk([key.partition(":")[0] for key in keys], field_name="slug")
