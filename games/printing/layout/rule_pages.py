"""The rules of some games as parts, in each layout."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from django.template.loader import render_to_string

from games.catalogue.models import Game
from games.catalogue.score_sheets import sheet_for
from games.catalogue.wording import kit_words, players_words, split_words, time_words
from games.printing.layout import booklet, fitting
from games.printing.options import Layout, PrintOptions
from games.printing.pdf.parts import Columns, Part

GAMES_ON_ONE_PAGE = 3
BOOKLET_FROM = 10  # games; fewer need no contents or index
CARDS_TO_A_PAGE = 4

TableRules = tuple[Sequence[Game], PrintOptions]


def part(template: str, **context: Any) -> Part:
    return Part(render_to_string(f"{template}.html", context))


def public_part(template: str, **context: Any) -> Part:
    """One that holds only the catalogue's words."""
    return replace(part(template, **context), is_public=True)


def kept_private(parts: list[Part], games: Sequence[Game]) -> list[Part]:
    """A group's own words can be on any page with its rules, and must not reach the disk."""
    if not any(game.own_words for game in games):
        return parts
    return [replace(each, is_public=False) for each in parts]


def rule_parts(games: Sequence[Game], options: PrintOptions) -> list[Part]:
    if options.layout == Layout.SHEETS:
        return [_rule_page(game, options) for game in games]
    if options.layout == Layout.CARDS:
        return _cards(games, options)
    if len(games) <= GAMES_ON_ONE_PAGE and not options.large:
        return [shared_page([(games, options)])]
    return [_compact(games, options)]


def shared_page(tables: Sequence[TableRules]) -> Part:
    """One page of games in brief, with a line to cut along between one table's and the next's."""
    splits = [_split(game, options) for games, options in tables for game in games]
    space = fitting.shared_space([game for games, _ in tables for game in games], splits)
    briefs = [[_brief(game, options, space) for game in games] for games, options in tables]
    return public_part("printing/one_page", tables=briefs)


def host_parts(games: Sequence[Game]) -> list[Part]:
    """A page for the host of each game that has a secret. Never hand these to guests."""
    secretive = {game.slug: game for game in games if game.secret}
    return [public_part("printing/secret", game=game) for game in secretive.values()]


def in_groups(things: Sequence[Any], size: int) -> list[Sequence[Any]]:
    return [things[start : start + size] for start in range(0, len(things), size)]


def _rule_page(game: Game, options: PrintOptions) -> Part:
    split = _split(game, options)
    page = fitting.large_rule_page(game) if options.large else fitting.rule_page(game, split)
    return public_part(
        "printing/rule_page",
        **page._asdict(),
        emblem=None if options.large else fitting.emblem(game, fitting.PAGE_HEADING),
        **_facts(game, options),
    )


def _cards(games: Sequence[Game], options: PrintOptions) -> list[Part]:
    if options.large:
        cards = [_brief(game, options, fitting.LARGE_CARD, "cut") for game in games]
        return [_in_columns("Cards", cards, across=1)]
    pages: list[Sequence[Game]] = []
    # One that runs on has its pages to itself, so that they are headed with its name.
    for runs_on, run in groupby(games, fitting.may_run_on):
        pages += in_groups(list(run), 1 if runs_on else CARDS_TO_A_PAGE)
    return [_page_of_cards(page, options) for page in pages]


def _page_of_cards(games: Sequence[Game], options: PrintOptions) -> Part:
    cards = [
        _brief(game, options, fitting.card_space(game, _split(game, options)), "cut")
        for game in games
    ]
    return public_part("printing/cards", rows=in_groups(cards, 2))


def _compact(games: Sequence[Game], options: PrintOptions) -> Part:
    space, across = (fitting.LARGE_COLUMN, 1) if options.large else (fitting.COLUMN, 2)
    blocks = [_brief(game, options, space) for game in games]
    if len(games) < BOOKLET_FROM:
        return _in_columns("Dice games", blocks, across)
    contents = booklet.contents(games, options.text)
    index = booklet.index_by_players(games, options.text)
    before = _listing("Contents", contents, cover=f"{len(games)} dice games")
    return _in_columns("Dice games", blocks, across, before, _listing("Index by players", index))


def _listing(heading: str, pages: Sequence[booklet.Page], cover: str = "") -> tuple[Part, ...]:
    first, *later = pages
    return (
        public_part("printing/listing", heading=heading, columns=first, cover=cover),
        *(
            public_part("printing/listing", heading=heading, columns=page, is_continued=True)
            for page in later
        ),
    )


def _in_columns(
    bookmark: str,
    blocks: Sequence[str],
    across: int,
    before: tuple[Part, ...] = (),
    after: tuple[Part, ...] = (),
) -> Columns:
    preview = public_part("printing/columns", before=before, blocks=blocks, after=after)
    return Columns(preview.body, bookmark, tuple(blocks), across, before, after, is_public=True)


def _brief(game: Game, options: PrintOptions, space: fitting.Space, kind: str = "") -> str:
    """All that it takes to play a game, without its pictures or rulings."""
    brief = public_part(
        "printing/brief",
        look=f"{kind} {space.look}",
        emblem=None if options.large else fitting.emblem(game, space.heading),
        scoring=fitting.scoring(game, space),
        omits_summary=space in fitting.TIGHT_SPACES,  # the rules show what a variation changes
        **_facts(game, options),
    )
    return brief.body


def _facts(game: Game, options: PrintOptions) -> dict[str, Any]:
    """The context for a game's strip. It names the head count only where that changes the kit."""
    seats = dict(options.seated).get(game.slug)
    players = seats or options.head_count
    kit = kit_words(game, players)
    kit_for = players if kit != kit_words(game) else None
    time = time_words(game, options.timed_for(game.slug))
    # A night seats any number of fours, whatever head counts the game lists.
    is_one_of_fours = seats and sheet_for(game, game.min_players).in_fours
    who = f"{seats} per table" if is_one_of_fours else players_words(game)
    facts = {"game": game, "players": who, "time": time, "kit": kit, "kit_for": kit_for}
    return facts | {"split": _split(game, options)}


def _split(game: Game, options: PrintOptions) -> str:
    """How a crowd can all play, unless a night has seated them."""
    words = "" if options.seated else split_words(game, options.head_count)
    return words and f"For {options.head_count}: {words}"
