"""Turn the keys and variations in an address or a command into games."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from games.catalogue.models import Game, GameQuerySet
from games.catalogue.suggestions import games_like
from games.catalogue.variations import vary
from games.common.fields import MOST_PEOPLE, PartlyUsableError, SlugsField, WholeNumberField, quoted
from games.engine.words import listed
from games.planning.game_key import GameKey


class RulesForm(forms.Form):
    """How one game's page is read: with which variations, and with kit for how many."""

    players = WholeNumberField("Players", 1, MOST_PEOPLE)
    variation = SlugsField("Variations", 30)

    def __init__(self, game: Game, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.game = game

    def clean_variation(self) -> list[str]:
        slugs: list[str] = self.cleaned_data["variation"]
        try:
            self.game = vary(self.game, slugs)
        except ValidationError as error:
            rest = usable_variations(self.game, slugs)
            raise PartlyUsableError(error.messages[0], rest) from error
        return slugs


def usable_variations(game: Game, slugs: Iterable[str]) -> list[str]:
    """These variations, less any that the game lacks or that clashes with an earlier one."""
    usable: list[str] = []
    for slug in slugs:
        with suppress(ValidationError):
            vary(game, [*usable, slug])
            usable.append(slug)
    return usable


MOST_UNKNOWN_NAMED = 10


def games_named(typed: Sequence[str], rows: GameQuerySet | None = None) -> list[Game]:
    """The games for keys such as `pig` and `knock-out:ten-rounds`, in the order given."""
    keys = [GameKey(key) for key in typed]
    found = _rows(Game.objects.all() if rows is None else rows, keys)
    try:
        _check_known(keys, found)
        return [vary(found[key.slug], key.variations) for key in keys]
    except ValidationError as error:
        raise PartlyUsableError(error.messages[0], _usable_keys(keys, found)) from error


def games_on_offer(remembered: Sequence[str]) -> list[Game]:
    """The same for keys that a browser remembered: any that no longer work are passed over."""
    keys = [GameKey(key) for key in remembered if re.fullmatch(r"[a-z0-9_:-]+", key)]
    found = _rows(Game.objects.on_offer().defer("shipped"), keys)
    games = {}
    for key in keys:
        with suppress(KeyError, ValidationError):
            game = vary(found[key.slug], key.variations)
            if not game.has_hidden_variation:
                games[game.key] = game
    return list(games.values())


def _check_known(keys: Sequence[GameKey], found: dict[str, Game]) -> None:
    unknown = [key.slug for key in keys if key.slug not in found]
    if not unknown:
        return
    message = f"There is no game {listed(map(quoted, unknown[:MOST_UNKNOWN_NAMED]), 'or')}."
    for game in games_like(unknown[0])[:1]:
        message += f" Did you mean {game.slug}?"
    raise ValidationError(message)


def _usable_keys(keys: Sequence[GameKey], found: dict[str, Game]) -> list[str]:
    """The keys, less each unknown game and each variation that cannot be played."""
    usable: list[str] = []
    for key in keys:
        if key.slug in found:
            variations = usable_variations(found[key.slug], key.variations)
            usable.append(GameKey.of(key.slug, variations))
    return usable


def _rows(games: GameQuerySet, keys: Sequence[GameKey]) -> dict[str, Game]:
    if any(key.variations for key in keys):
        games = games.prefetch_related("variations")
    return games.in_bulk([key.slug for key in keys], field_name="slug")
