"""What a match takes from its game when it starts, so that later edits cannot disturb it."""

import copy

from games.engine.pad.sheet import Row, Sheet
from games.models.choices import Ending, SheetKind
from games.models.game import NEEDS_TARGET, Game
from games.models.variation import vary

USUAL_LIVES = 3
MOST_OF_A_PART = 12


def sheet_for(game: Game, players: int) -> Sheet:
    rows = [Row(row.label, row.hint, row.possible.text) for row in game.sheet_row_list]
    if game.sheet == SheetKind.BEETLE:
        rows = [Row(row.label, row.hint) for row in rows for _ in range(_parts_needed(row))]
    return Sheet(
        kind=game.sheet,
        rows=[] if game.sheet == SheetKind.TOTALS else rows,
        possible=game.possible_scores,
        unit=game.unit,
        low_wins=game.low_wins and game.unit != "rounds",
        ending=game.ending,
        target=game.target if game.ending in NEEDS_TARGET else None,
        start=_counters_each(game, players),
        wipe=game.wipe,
        note=game.sheet_note,
        ties=game.ties,
    )


def has_one_loser(game: Game) -> bool:
    """As its sheet says, without the cost of reading the rows."""
    sheet = Sheet(game.sheet, unit=game.unit, low_wins=game.low_wins, ending=game.ending)
    return sheet.has_one_loser


def as_shipped(game: Game) -> Game:
    """The game without its owner's edits, which is how the engine plays it."""
    plain = copy.copy(game.unvaried or game)
    for name in game.edited_fields:
        setattr(plain, name, (game.shipped or {})[name])
    plain.house_rules = []
    return vary(plain, [variation.slug for variation in game.chosen])


def _parts_needed(row: Row) -> int:
    return max(1, min(int(row.possible), MOST_OF_A_PART)) if row.possible.isdecimal() else 1


def _counters_each(game: Game, players: int) -> int:
    if game.sheet != SheetKind.COUNTERS or game.ending in NEEDS_TARGET:
        return 0
    if game.unit == "dice":
        return game.dice
    runs_out = game.ending in (Ending.LAST_STANDING, Ending.FIRST_EMPTY)
    return game.counters_per_player(players) or (USUAL_LIVES if runs_out else 0)
