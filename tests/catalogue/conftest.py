from contextlib import suppress

import pytest
from django.core.exceptions import ValidationError

from games.catalogue.variations import vary
from games.models import Game


def editions_of(game, most):
    """The game alone, and with every choice of up to `most` variations that combine."""
    choices = [[]]
    editions = {game.key: game}
    for variation in game.offered_variations:
        for earlier in [choice for choice in choices if len(choice) < most]:
            with suppress(ValidationError):
                edition = vary(game, [*earlier, variation.slug])
                editions[edition.key] = edition
                choices.append([*earlier, variation.slug])
    return editions.values()


@pytest.fixture
def games(db):
    return Game.objects.prefetch_related("variations")


@pytest.fixture(params=[2, pytest.param(99, marks=pytest.mark.slow)], ids=["pairs", "all"])
def editions(request, games):
    return [edition for game in games for edition in editions_of(game, request.param)]
