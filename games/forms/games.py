"""Turn the slugs in an address or a command into games."""

from collections.abc import Sequence
from difflib import get_close_matches

from django.core.exceptions import ValidationError

from games.forms.fields import quoted
from games.models import Game
from games.models.search import squash
from games.models.variation import vary


def games_named(keys: Sequence[str]) -> list[Game]:
    """The games for keys such as `pig` and `knock-out:ten-rounds`, in the order given."""
    parts = [key.split(":") for key in keys]
    rows = Game.objects.prefetch_related("variations") if ":" in "".join(keys) else Game.objects
    found = rows.in_bulk([slug for slug, *_ in parts], field_name="slug")
    for slug, *_ in parts:
        if slug not in found:
            hint = next((f" Did you mean {game.slug}?" for game in games_like(slug)), "")
            raise ValidationError(f"There is no game {quoted(slug)}.{hint}")
    return [vary(found[slug], filter(None, variations)) for slug, *variations in parts]


def games_like(mistake: str) -> list[Game]:
    """Up to three games that a mistyped slug or name may have meant."""
    by_name = {
        squash(name): game
        for game in Game.objects.on_offer()
        for name in [game.slug, game.name, *game.other_names, *game.search_names]
    }
    close = get_close_matches(squash(mistake[:60]), by_name, cutoff=0.65)
    return list(dict.fromkeys(by_name[name] for name in close))
