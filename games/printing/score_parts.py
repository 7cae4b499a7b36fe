"""A game's score sheet as parts: one for each page of players."""

from collections.abc import Sequence
from itertools import groupby

from games.engine.pad.sheet import Sheet
from games.models import Game
from games.models.lines import PossibleScores, SheetRow
from games.models.print_options import PrintOptions
from games.models.sheets import sheet_for
from games.printing.parts import Part
from games.printing.rule_parts import in_groups, part

DENSITIES = {"roomy": 8, "medium": 13, "tight": 18}  # and the most rows that each fits
BLANK_COLUMNS = 6
ONE_LANE = 12  # squares
# Rows that fill a page, for the sheets whose length the game does not fix.
OPEN_ROWS, OPEN_ROWS_LARGE = {"a4": 25, "letter": 22}, 11
CONTEST_ROWS, CONTEST_ROWS_LARGE = 10, 7


def score_parts(game: Game, options: PrintOptions, place: str = "", plays: int = 1) -> list[Part]:
    """None for a game that needs no paper. `place` names the table, where there are several."""
    sheet = sheet_for(game, game.min_players)
    form = sheet.printed
    if not form or not game.has_score_sheet:
        return []
    room = form.most_players_large if options.large else form.most_players
    rows = _rows(game, sheet, options)
    copies = -(-plays // len(rows)) if sheet.is_one_round else plays
    if options.large and form.template == "lanes" and len(rows) <= ONE_LANE:
        room *= 2
    heads = options.head_count or min(game.max_players, room, BLANK_COLUMNS)
    seats = [*options.names, *[""] * (heads - len(options.names))]
    return [
        part(
            f"scores/{form.template}",
            game=game,
            sheet=sheet,
            place=place,
            seats=page,
            rows=rows,
            lanes=[(hint, list(run)) for hint, run in groupby(rows, lambda row: row.hint)],
            density=_density(len(rows), page),
        )
        for page in _shared_out(seats, room)
    ] * copies


def _shared_out(seats: Sequence[str], room: int) -> list[Sequence[str]]:
    """Over as few pages as they fit, without leaving one player alone on the last."""
    pages = -(-len(seats) // room)
    return in_groups(seats, -(-len(seats) // pages))


def _rows(game: Game, sheet: Sheet, options: PrintOptions) -> list[SheetRow]:
    rows, large = game.sheet_row_list, options.large
    if sheet.is_open_ended:
        count = OPEN_ROWS_LARGE if large else OPEN_ROWS[options.paper]
        labels = [str(line + 1) for line in range(count)]
    elif sheet.is_one_round:
        labels = [f"Game {n + 1}" for n in range(CONTEST_ROWS_LARGE if large else CONTEST_ROWS)]
    elif sheet.counts_rounds and not sheet.in_fours:
        return [*rows, SheetRow("Tie-break", "", PossibleScores())]
    else:
        return rows
    return [SheetRow(label, "", PossibleScores()) for label in labels]


def _density(rows: int, seats: Sequence[str]) -> str:
    """The roomiest boxes that keep the sheet to a page. Long names take the room of a few rows."""
    needed = rows + max(map(len, seats)) // 14
    return next((name for name, most in DENSITIES.items() if needed <= most), "tighter")
