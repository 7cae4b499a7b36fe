"""Put together the document for a selection of games."""

from collections.abc import Sequence

from django.utils.text import slugify

from games.catalogue.models import Game
from games.catalogue.variations import each_variation
from games.engine.words import listed
from games.printing.layout.rule_pages import host_parts, kept_private, public_part, rule_parts
from games.printing.layout.score_pages import score_parts
from games.printing.options import Layout, PrintOptions
from games.printing.pdf import page_limit
from games.printing.pdf.parts import Document, Part

MOST_NAMED_IN_TITLE = 3


def selection_document(games: Sequence[Game], options: PrintOptions) -> Document:
    editions = _editions(games) if options.variations else list(games)
    parts = []
    has_a_sheet_each = options.layout == Layout.SHEETS
    if not has_a_sheet_each:
        parts += rule_parts(editions, options)
    for game in editions:
        if has_a_sheet_each:
            parts += rule_parts([game], options)
        parts += _extras(game, options)
        if len(parts) > page_limit.MOST_PAGES:
            break  # it will be refused, and the rest might be thousands of score sheets
    if options.secrets:
        parts += host_parts(games)
    parts = kept_private(parts, games)
    numbered = options.layout != Layout.CARDS
    return Document(_title(games, options), parts, options.paper, options.text, numbered)


def file_name(document: Document) -> str:
    slug = slugify(document.title)[:80].strip("-")
    return f"game-night-{slug or 'games'}.pdf"


def _editions(games: Sequence[Game]) -> list[Game]:
    """Each game followed by its variations, and nothing twice."""
    stored = Game.objects.prefetch_related("variations").in_bulk([game.pk for game in games])
    editions = {}
    for game in games:
        for edition in [game, *each_variation(stored[game.pk])]:
            editions[edition.key] = edition
    return list(editions.values())


def _extras(game: Game, options: PrintOptions) -> list[Part]:
    parts = []
    if options.variations and game.table_rulings and not game.chosen:
        parts.append(public_part("printing/table_rulings", game=game))
    if options.scores:
        parts += score_parts(game, options)
    return parts


def _title(games: Sequence[Game], options: PrintOptions) -> str:
    if len(games) > MOST_NAMED_IN_TITLE:
        return f"{len(games)} dice games"
    titles = listed(game.title for game in games)
    return f"{titles} with variations" if options.variations else titles
