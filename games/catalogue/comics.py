"""A demonstration as a comic strip in black on white, for paper and the pocket edition."""

from typing import NamedTuple

from games.catalogue.demonstrations import NAMES, Panel, demonstration
from games.catalogue.models import Game
from games.catalogue.rule_text import MARKUP
from games.engine.screen.boards import Beetles, Lane, Tiles, Track
from games.engine.screen.scene import Die
from games.engine.words import joined


class Handful(NamedTuple):
    dice: list[Die]
    kind: str = ""  # "cupful", or "before" for dice that were rolled earlier
    owner: str = ""


class Cell(NamedTuple):
    number: int
    handfuls: list[Handful]
    beetle: Lane | None
    standing: str
    caption: str


class Comic(NamedTuple):
    cells: list[Cell]
    across: int

    @property
    def rows(self) -> list[list[Cell]]:
        starts = range(0, len(self.cells), self.across)
        return [self.cells[start : start + self.across] for start in starts]


def comic_cells(game: Game) -> list[Cell]:
    """Empty if the game is not shown."""
    shown = demonstration(game)
    return [_cell(number, panel) for number, panel in enumerate(shown.panels, 1)] if shown else []


def comic(game: Game) -> Comic | None:
    """In one row."""
    cells = comic_cells(game)
    return Comic(cells, len(cells)) if cells else None


def _cell(number: int, panel: Panel) -> Cell:
    scene, board = panel.scene, panel.board
    handfuls = [Handful(cup.dice, "cupful", f"{NAMES[cup.seat]} ") for cup in scene.open_cups]
    earlier = [*(throw.dice for throw in scene.earlier_throws), scene.aside]
    handfuls += [Handful(dice, "before") for dice in earlier if dice]
    handfuls += [Handful(scene.dice)] if scene.dice else []
    beetle = board.in_play if isinstance(board, Beetles) else None
    caption = MARKUP.sub(lambda mark: NAMES[int(mark[2])] if mark[2] else mark[0], scene.caption)
    return Cell(number, handfuls, beetle, _standing(panel), caption)


def _standing(panel: Panel) -> str:
    """The board in a few words, if the frame changed it."""
    scene, board = panel.scene, panel.board
    if isinstance(board, Beetles):
        return ""
    if isinstance(board, Tiles) and not scene.position.finished:
        return " ".join(
            f"{lane.name} crosses off {joined(new)}"
            for lane in board.lanes
            if (new := [tile.label for tile in lane.tiles if tile.is_new])
        )
    if not any(scene.changes) and not scene.position.finished:
        return ""
    if isinstance(board, Track):
        return joined(
            f"{pawn.name}\u00a0on\u00a0{pawn.square}" for pawn in board.pawns if pawn.steps
        )
    return " · ".join(f"{seat['name']}\u00a0{seat['score']:,}" for seat in panel.seats)
