"""Score sheets for a night's pack that save paper: two to a page, and tally cards for a party."""

from collections.abc import Sequence
from typing import NamedTuple

from games.catalogue.models import Game
from games.catalogue.score_sheets import sheet_for
from games.printing.layout.rule_pages import in_groups, part, public_part
from games.printing.layout.score_pages import HalfPage
from games.printing.options import PrintOptions
from games.printing.pdf.parts import Part

SETS_TO_A_CARD = 3
CARDS_TO_A_PAGE = 4
MOST_ROUNDS_ACROSS = 6


class TallyCard(NamedTuple):
    name: str
    sets: Sequence[int]


def two_to_a_page(sheets: Sequence[Part]) -> list[Part]:
    """These sheets in order, except that each half page is joined by the next one."""
    pages: list[Part] = []
    pairs = iter(in_groups([sheet for sheet in sheets if isinstance(sheet, HalfPage)], 2))
    halves_seen = 0
    for sheet in sheets:
        if not isinstance(sheet, HalfPage):
            pages.append(sheet)
            continue
        if halves_seen % 2 == 0:
            pair = next(pairs)
            draw = public_part if all(half.is_public for half in pair) else part
            pages.append(draw("nights/pack/halves", sheets=pair))
        halves_seen += 1
    return pages


def fits_a_tally_card(game: Game) -> bool:
    return len(sheet_for(game, game.min_players).rows) <= MOST_ROUNDS_ACROSS


def tally_cards(
    game: Game, options: PrintOptions, names: Sequence[str], place: str, sets: int
) -> list[Part]:
    """One table's cards: one for each seat that lasts the night, unless it has many sets."""
    sheet = sheet_for(game, game.min_players)
    cards = []
    for numbers in in_groups(range(1, sets + 1), SETS_TO_A_CARD):
        cards += [TallyCard(name, numbers) for name in names]
    return [
        part("nights/pack/tally_cards", game=game, sheet=sheet, place=place, cards=page)
        for page in in_groups(cards, 1 if options.large else CARDS_TO_A_PAGE)
    ]
