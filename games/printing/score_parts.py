"""A game's score sheet as parts, one for each page."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import NamedTuple

from games.engine.pad.sheet import Shape
from games.models import Game
from games.models.print_options import PrintOptions
from games.models.sheets import sheet_for
from games.printing.parts import Part
from games.printing.rule_parts import part
from games.printing.score_grids import Band, contests_to_a_sheet, grid_pages
from games.printing.score_lanes import lanes_pages
from games.printing.score_room import Names, Room, shared_out

BLANK_SEATS = 6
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
    game: Game, options: PrintOptions, place: str = "", plays: int = 1, *, halved: bool = False
) -> list[Part]:
    """Pages enough to play the game so many times. `place` names one table of several.

    If `halved`, each is a `HalfPage` wherever a whole page's players and rows fit on half.
    """
    sheet = sheet_for(game, game.min_players)
    if not sheet.printed or not game.has_score_sheet:
        return []
    room = Room(game, sheet, options, place)
    plan = PLANNERS[sheet.printed.shape]
    template = f"scores/{sheet.printed.template}"
    pages = plan(room, _seats(room))
    halves = plan(replace(room, is_half=True), _seats(room)) if halved and _may_halve(room) else ()
    fits_half = len(halves) == len(pages)
    parts = [
        part(template, game=game, sheet=sheet, place=place, page=page)
        for page in (halves if fits_half else pages)
    ]
    if fits_half:
        parts = [HalfPage(each.body) for each in parts]
    plays_to_a_sheet = contests_to_a_sheet(room) if sheet.is_one_round else 1
    return parts * ceil(plays / plays_to_a_sheet)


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
    return not room.large and not room.sheet.in_fours


def _seats(room: Room) -> list[str]:
    """Everyone's name, with an empty one for each player who will write in their own."""
    names = room.options.names
    usual = min(room.game.max_players, room.most_players, BLANK_SEATS)
    players = room.options.head_count or usual
    return [*names, *[""] * (players - len(names))]
