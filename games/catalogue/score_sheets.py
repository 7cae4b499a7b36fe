"""What a match takes from its game when it starts, so that later edits cannot disturb it."""

import copy
from dataclasses import replace

from games.catalogue.models import Game
from games.catalogue.rule_text import read_blank
from games.catalogue.variations import vary
from games.engine import rulebook
from games.engine.aids import Aid, ChoosingABox
from games.engine.dice import Dice
from games.engine.pad.kinds import BoxesSheet, CountersSheet
from games.engine.pad.sheet import Counts, Ending, Row, Sheet

USUAL_LIVES = 3
# An owner who changes one of these may score a roll differently from the engine.
SCORING = {"dice", "steps", "scoring", "sheet", "sheet_rows", "possible_scores", "wipe"}


def sheet_for(game: Game, players: int) -> Sheet:
    rows = [Row(row.label, row.hint, row.possible.text) for row in game.sheet_row_list]
    blanks = [read_blank(line) for line in game.sheet_blanks]
    sheet = replace(_without_rows(game), rows=rows, blanks=blanks).playable()
    if isinstance(sheet, CountersSheet):
        return replace(sheet, start=_counters_each(game, sheet, players))
    return sheet


def aid_for(game: Game, sheet: Sheet) -> Aid | None:
    """The engine's help with a match's sums, if the game and its sheet still score its way."""
    rules = game.engine_rules
    if not rules or not SCORING.isdisjoint(game.edits_in_play):
        return None
    if sheet.kind != game.sheet or sheet.wipe != game.wipe:
        return None
    aid = rules.aid_for([variation.slug for variation in game.chosen])
    if not aid and isinstance(sheet, BoxesSheet) and game.scorer:
        return _box_aid(game.scorer)
    return aid


def _box_aid(scorer: rulebook.Scorer) -> ChoosingABox:
    def worth(dice: Dice) -> dict[str, int]:
        boxes = [box for box in scorer.worth(dice) if isinstance(box, rulebook.Worth)]
        return {box.box: box.points for box in boxes}

    return ChoosingABox(scorer.dice[-1], worth)


def has_one_loser(game: Game) -> bool:
    """Whether one player loses and the rest share the win. It is quicker than `sheet_for`."""
    return _without_rows(game).playable().has_one_loser


def as_shipped(game: Game) -> Game:
    """The game without its owner's edits, which is how the engine plays it."""
    stored = game.unvaried or game
    plain = copy.copy(stored)
    for name in game.edited_fields:
        setattr(plain, name, (game.shipped or {})[name])
    plain.reword_for_target(stored.target)
    plain.house_rules = []
    return vary(plain, [variation.slug for variation in game.chosen], with_twins_edits=False)


def _without_rows(game: Game) -> Sheet:
    return game.sheet_kind(
        possible=game.possible_scores,
        unit=game.unit,
        counts=Counts(game.counts),
        low_wins=game.low_wins,
        ending=Ending(game.ending),
        target=game.target,
        wipe=game.wipe,
        note=game.sheet_note,
        ties=game.ties,
        plays_off_ties=game.plays_off_ties,
    )


def _counters_each(game: Game, sheet: CountersSheet, players: int) -> int:
    if sheet.ending.needs_target:
        return 0
    if sheet.counts_dice:
        return game.dice
    return game.counters_per_player(players) or (USUAL_LIVES if sheet.runs_out else 0)
