"""The rules for each table of a night, on little paper."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from games.printing.layout.fitting import fit_one_page
from games.printing.layout.rule_pages import GAMES_ON_ONE_PAGE, TableRules, rule_parts, shared_page
from games.printing.layout.score_room import in_fewest_runs
from games.printing.options import Layout
from games.printing.pdf.parts import Part

FEW_TABLES = 5  # which have a page each


def rules_for_tables(tables: Sequence[TableRules]) -> Iterator[Part]:
    """Each table's games together. Among many tables, those with short rules share a page."""
    is_a_crowd = len(tables) > FEW_TABLES
    pages: list[Sequence[TableRules]] = []
    for _, alike in groupby(tables, lambda table: table[0]):
        pages += in_fewest_runs(list(alike), lambda run: is_a_crowd and _can_share(run))
    for page, copies in groupby(pages):
        parts = [shared_page(page)] if len(page) > 1 else _own_pages(page[0])
        yield from parts * len(list(copies))


def _is_brief(table: TableRules) -> bool:
    _, options = table
    return options.layout == Layout.COMPACT and not options.large


def _can_share(tables: Sequence[TableRules]) -> bool:
    games = [game for at_table, _ in tables for game in at_table]
    return _is_brief(tables[0]) and (len(games) <= GAMES_ON_ONE_PAGE or fit_one_page(games))


def _own_pages(table: TableRules) -> list[Part]:
    games, options = table
    if len(games) == 1 and _is_brief(table):
        options = replace(options, layout=Layout.SHEETS)  # in full, it is still one page
    return rule_parts(games, options)
