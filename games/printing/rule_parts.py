"""The rules of some games as parts, in each layout."""

from collections.abc import Sequence
from typing import Any

from django.template.loader import render_to_string

from games.models import Game
from games.models.print_options import Layout, PrintOptions
from games.printing.parts import Part

BOOKLET_FROM = 10  # games; fewer need no contents or index
CARDS_TO_A_PAGE = 4


def part(template: str, **context: Any) -> Part:
    return Part(render_to_string(f"print/{template}.html", context))


def rule_parts(games: Sequence[Game], options: PrintOptions) -> list[Part]:
    players = options.head_count
    if options.layout == Layout.COMPACT:
        index = _by_players(games) if len(games) >= BOOKLET_FROM else None
        return [part("compact", games=games, players=players, index=index)]
    if options.layout == Layout.CARDS:
        across = 1 if options.large else 2
        return [
            part("cards", rows=in_groups(page, across), players=players)
            for page in in_groups(games, len(games) if options.large else CARDS_TO_A_PAGE)
        ]
    return [part("sheet", game=game, players=players) for game in games]


def host_parts(games: Sequence[Game]) -> list[Part]:
    """A page for the host of each game that has a secret. Never hand these to guests."""
    secretive = {game.slug: game for game in games if game.secret}
    return [part("secret", game=game) for game in secretive.values()]


def in_groups(things: Sequence[Any], size: int) -> list[Sequence[Any]]:
    return [things[start : start + size] for start in range(0, len(things), size)]


def _by_players(games: Sequence[Game]) -> list[list[Game]]:
    """The games under each range of head counts that any of them takes, fewest players first."""
    index: dict[range, list[Game]] = {}
    for game in sorted(
        games, key=lambda game: (game.min_players, game.max_players, game.sort_name)
    ):
        index.setdefault(game.head_counts, []).append(game)
    return list(index.values())
