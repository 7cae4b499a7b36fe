"""A game's score sheet as parts: one for each page of players."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from games.models import Game
from games.models.choices import Paper, SheetKind
from games.models.lines import PossibleScores, SheetRow
from games.models.print_options import PrintOptions
from games.printing.parts import Part
from games.printing.rule_parts import in_groups, part


@dataclass(frozen=True)
class Form:
    """How one kind of sheet is drawn, and how many players fit a page in normal and large print."""

    template: str
    players: int
    players_large: int


FORMS: dict[str, Form] = {
    SheetKind.TOTALS: Form("grid", 8, 4),
    SheetKind.ROUNDS: Form("grid", 8, 4),
    SheetKind.ROUND_WINS: Form("grid", 8, 4),
    SheetKind.FRAMES: Form("grid", 6, 3),
    SheetKind.BOXES: Form("grid", 6, 3),
    SheetKind.CROSS_OFF: Form("lanes", 6, 2),
    SheetKind.TRACK: Form("lanes", 6, 2),
    SheetKind.BUNCO: Form("bunco", 4, 1),
    SheetKind.BEETLE: Form("beetle", 1, 1),
}
DENSITIES = {"roomy": 8, "medium": 13, "tight": 18}  # and the most rows that each fits
BLANK_COLUMNS = 6
ONE_LANE = 12  # squares
# Rows that fill a page, for the sheets whose length the game does not fix.
OPEN_ROWS, OPEN_ROWS_LARGE = {"a4": 25, "letter": 22}, 11
CONTEST_ROWS, CONTEST_ROWS_LARGE = 10, 7


def score_parts(game: Game, options: PrintOptions, place: str = "") -> list[Part]:
    """None for a game that needs no paper. `place` names the table, where there are several."""
    if game.sheet not in FORMS or (game.paper == Paper.NONE and game.shipped):
        return []
    form = FORMS[game.sheet]
    room = form.players_large if options.large else form.players
    rows = _rows(game, options)
    if options.large and form.template == "lanes" and len(rows) <= ONE_LANE:
        room *= 2
    heads = options.head_count or min(game.max_players, room, BLANK_COLUMNS)
    seats = [*options.names, *[""] * (heads - len(options.names))]
    return [
        part(
            f"scores/{form.template}",
            game=game,
            place=place,
            seats=page,
            rows=rows,
            lanes=[(hint, list(run)) for hint, run in groupby(rows, lambda row: row.hint)],
            density=_density(len(rows), page),
        )
        for page in _shared_out(seats, room)
    ]


def _shared_out(seats: Sequence[str], room: int) -> list[Sequence[str]]:
    """Over as few pages as they fit, without leaving one player alone on the last."""
    pages = -(-len(seats) // room)
    return in_groups(seats, -(-len(seats) // pages))


def _rows(game: Game, options: PrintOptions) -> list[SheetRow]:
    rows, large = game.sheet_row_list, options.large
    if game.sheet == SheetKind.TOTALS:
        count = OPEN_ROWS_LARGE if large else OPEN_ROWS[options.paper]
        labels = [str(line + 1) for line in range(count)]
    elif game.sheet == SheetKind.ROUND_WINS and len(rows) == 1:
        labels = [f"Game {n + 1}" for n in range(CONTEST_ROWS_LARGE if large else CONTEST_ROWS)]
    elif game.sheet == SheetKind.ROUND_WINS:
        return [*rows, SheetRow("Tie-break", "", PossibleScores())]
    else:
        return rows
    return [SheetRow(label, "", PossibleScores()) for label in labels]


def _density(rows: int, seats: Sequence[str]) -> str:
    """The roomiest boxes that keep the sheet to a page. Long names take the room of a few rows."""
    needed = rows + max(map(len, seats)) // 14
    return next((name for name, most in DENSITIES.items() if needed <= most), "tighter")
