"""The rules of some games as parts, in each layout."""

from collections.abc import Sequence
from math import ceil
from typing import Any

from django.template.loader import render_to_string

from games.models import Game
from games.models.print_options import Layout, PrintOptions
from games.printing.parts import Part
from games.templatetags.figures import example

BOOKLET_FROM = 10  # games; fewer need no contents or index
CARDS_TO_A_PAGE = 4
LETTERS_ACROSS_A_CARD = 46
# In points: the roomier type sizes of css/paper/rules.css, and the text block of a Letter page.
ROOMY_TYPE = {"airy": 13, "easy": 11.75}
TEXT_WIDTH, TEXT_HEIGHT = 420, 690


def part(template: str, **context: Any) -> Part:
    return Part(render_to_string(f"print/{template}.html", context))


def rule_parts(games: Sequence[Game], options: PrintOptions) -> list[Part]:
    players = options.head_count
    if options.layout == Layout.COMPACT:
        index = _by_players(games) if len(games) >= BOOKLET_FROM else None
        return [part("compact", games=games, players=players, index=index)]
    if options.layout == Layout.CARDS:
        cards = [(game, _card_type_size(game)) for game in games]
        across = 1 if options.large else 2
        return [
            part("cards", rows=in_groups(page, across), players=players)
            for page in in_groups(cards, len(games) if options.large else CARDS_TO_A_PAGE)
        ]
    return [
        part("sheet", game=game, players=players, size=_type_size(game), emblem=_emblem(game))
        for game in games
    ]


def host_parts(games: Sequence[Game]) -> list[Part]:
    """A page for the host of each game that has a secret. Never hand these to guests."""
    secretive = {game.slug: game for game in games if game.secret}
    return [part("secret", game=game) for game in secretive.values()]


def in_groups(things: Sequence[Any], size: int) -> list[Sequence[Any]]:
    return [things[start : start + size] for start in range(0, len(things), size)]


def _type_size(game: Game) -> str:
    """The largest type in which the rules should still fit one page, judged by counting lines."""
    told = example(game)
    story = [told["lesson"], told["paragraph"].replace("@", "Name")] if told else []
    paragraphs = [
        *(game.hook, *game.setup_lines, *game.steps, game.win, game.ties, game.short_way, *story),
        *(max(row, key=len) * 2 for row in game.scoring_rows),
        *(*game.house_rules, *game.rulings, *(variation.summary for variation in game.chosen)),
    ]
    for name, size in ROOMY_TYPE.items():
        letters_to_a_line = TEXT_WIDTH / (0.49 * size)
        lines = sum(ceil(len(text) / letters_to_a_line) + 0.25 for text in paragraphs) + 6
        if lines * 1.32 * size <= TEXT_HEIGHT:
            return name
    return ""


def _card_type_size(game: Game) -> str:
    paragraphs = [*game.steps, *game.scoring, game.win, *game.house_rules]
    paragraphs += [f"Variation on: {each}. {each.summary}" for each in game.chosen]
    lines = sum(ceil(len(text) / LETTERS_ACROSS_A_CARD) for text in paragraphs)
    return "airy" if lines <= 13 else "" if lines <= 21 else "dense"


def _emblem(game: Game) -> str:
    """As many dice as the game is played with, for the corner of its sheet."""
    return " ".join("526314"[: game.dice])


def _by_players(games: Sequence[Game]) -> list[list[Game]]:
    """The games under each range of head counts that any of them takes, fewest players first."""
    index: dict[range, list[Game]] = {}
    for game in sorted(
        games, key=lambda game: (game.min_players, game.max_players, game.sort_name)
    ):
        index.setdefault(game.head_counts, []).append(game)
    return list(index.values())
