"""A game's score sheet as parts, one for each page."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import product
from math import ceil
from typing import NamedTuple

from games.catalogue.models import Game
from games.catalogue.score_sheets import sheet_for
from games.engine.pad.sheet import Shape
from games.printing.layout.rule_pages import part, public_part
from games.printing.layout.score_grids import Band, contests_to_a_sheet, grid_pages
from games.printing.layout.score_lanes import lanes_pages
from games.printing.layout.score_room import Names, Room, in_runs, shared_out
from games.printing.options import PrintOptions
from games.printing.pdf.parts import Part

MOST_PLAYS = 5  # to a sheet
CARD_PADDING = 10  # mm, both sides together
CARD_ROW, CARD_ROW_LARGE = 11, 18  # mm


class CardsPage(NamedTuple):
    names: Names
    has_two_across: bool
    band: Band  # the sheet's rows, for a card that rules them


@dataclass(frozen=True)
class HalfPage(Part):
    """A score sheet that is to share its page with another."""


def score_parts(
    game: Game, options: PrintOptions, place: str = "", plays: int = 1, *, thrifty: bool = False
) -> list[Part]:
    """Pages enough to play the game so many times. `place` names one table of several.

    If `thrifty`, plays share a sheet, and a sheet is a `HalfPage`, wherever that saves paper.
    Otherwise any room that is left on a page goes to more plays.
    """
    sheet = sheet_for(game, game.min_players)
    if not sheet.printed or not game.has_score_sheet:
        return []
    room = Room(game, sheet, options, place)
    if sheet.is_one_round:
        plays = ceil(plays / contests_to_a_sheet(room))
    plays = ceil(plays / sheet.printed.plays)
    room = _thriftiest(room, plays) if thrifty else _fullest(room)
    template = f"printing/scores/{sheet.printed.template}"
    draw = part if any(options.names) else public_part
    parts = [draw(template, game=game, sheet=sheet, place=place, page=page) for page in _plan(room)]
    if room.is_half:
        parts = [HalfPage(each.body, is_public=each.is_public) for each in parts]
    return parts * ceil(plays / room.plays)


def _plan(room: Room) -> Sequence[object]:
    return [page for pages in _pages_by_table(room) for page in pages]


def _pages_by_table(room: Room) -> list[Sequence[object]]:
    assert room.sheet.printed
    return [PLANNERS[room.sheet.printed.shape](room, names) for names in _at_each_table(room)]


def _at_each_table(room: Room) -> list[Names]:
    """The seats in order, split as the rules' page says. A game in fours splits itself."""
    seats = _seats(room)
    sizes = room.game.tables_for(len(seats))
    if len(sizes) < 2 or room.sheet.in_fours:
        return [seats]
    return in_runs(seats, sizes)


def _thriftiest(whole: Room, plays: int) -> Room:
    """The room that takes least paper for these plays, of those that split a play no further."""
    page_count = len(_plan(whole))
    halves = [False, True] if _may_halve(whole) else [False]
    most_plays = min(plays, MOST_PLAYS) if _may_share(whole) else 1
    rooms = []
    for is_half, together in product(halves, range(1, most_plays + 1)):
        room = replace(whole, is_half=is_half, plays=together)
        if len(_plan(room)) == page_count:
            rooms.append(room)
    return min(rooms, key=lambda room: ceil(plays / room.plays) / (2 if room.is_half else 1))


def _fullest(room: Room) -> Room:
    """The room with the most plays that still makes one page for each table."""
    if room.large or room.sheet.is_one_round or not _may_share(room):
        return room
    for plays in range(MOST_PLAYS, 1, -1):
        shared = replace(room, plays=plays)
        if all(len(pages) == 1 for pages in _pages_by_table(shared)):
            return shared
    return room


def cards_pages(room: Room, names: Names) -> list[CardsPage]:
    """A card for each player, two across unless a name needs the width of the page."""
    half = room.width / 2 - CARD_PADDING

    def fit_two_across(names: Names) -> bool:
        return not room.large and all(room.bold.widest_word(name) <= half for name in names)

    def fit_together(names: Names) -> bool:
        return len(names) <= room.most_players and fit_two_across(names)

    band = Band([room.sheet.rows], CARD_ROW_LARGE if room.large else CARD_ROW)
    return [CardsPage(page, fit_two_across(page), band) for page in shared_out(names, fit_together)]


PLANNERS: dict[Shape, Callable[[Room, Names], Sequence[object]]] = {
    Shape.GRID: grid_pages,
    Shape.LANES: lanes_pages,
    Shape.CARDS: cards_pages,
}


def _may_halve(room: Room) -> bool:
    """Large print keeps its whole page, and so do cards, which are already several to a page."""
    assert room.sheet.printed
    is_card = room.sheet.printed.shape == Shape.CARDS
    return not room.large and not (is_card and room.sheet.printed.most_players > 1)


def _may_share(room: Room) -> bool:
    """Whether plays can share a sheet: not a player's own card, nor one with a box for the play."""
    assert room.sheet.printed
    return room.sheet.printed.shape != Shape.CARDS and not room.sheet.table_blanks


def _seats(room: Room) -> list[str]:
    """Everyone's name, with an empty one for each player who will write in their own."""
    names = room.options.names
    usual = min(room.game.max_players, room.most_players)
    players = room.options.head_count or usual
    return [*names, *[""] * (players - len(names))]
