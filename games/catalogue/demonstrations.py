"""“Show me”: a game's frames, each with all that the templates of play on screen need."""

from typing import Any, NamedTuple

from games.catalogue.models import Game
from games.catalogue.score_sheets import sheet_for
from games.engine.pad.sheet import Sheet
from games.engine.screen.boards import MOST_CARD_LINES_IN_A_SEAT, Board, board_for
from games.engine.screen.frames import Frame, can_show, frames_for

NAMES = ("Ana", "Ben", "Cleo", "Dev")


class Panel(NamedTuple):
    scene: Frame
    board: Board
    seats: list[dict[str, Any]]


class Demonstration(NamedTuple):
    names: tuple[str, ...]
    sheet: Sheet
    panels: list[Panel]


def is_shown(game: Game) -> bool:
    """Not if its owner has changed the rules, or a variation would make a caption untrue."""
    return game.has_engine and not game.rules_edited and can_show(game.slug, _variations(game))


def demonstration(game: Game) -> Demonstration | None:
    if not is_shown(game):
        return None
    frames = frames_for(game.slug, _variations(game))
    names = NAMES[: frames[0].table.players]
    sheet = sheet_for(game, len(names))
    panels = []
    for frame in frames:
        board = board_for(sheet, frame, names)
        panels.append(Panel(frame, board, _seats(frame, board)))
    return Demonstration(names, sheet, panels)


def _variations(game: Game) -> tuple[str, ...]:
    return tuple(each.slug for each in game.chosen)


def _seats(frame: Frame, board: Board) -> list[dict[str, Any]]:
    seats = []
    for seat, card in enumerate(frame.table.cards):
        # Of a long card, such as Yacht's, only what has just been written.
        lines = (
            list(card.items()) if len(card) <= MOST_CARD_LINES_IN_A_SEAT else frame.written[seat]
        )
        seats.append(
            {
                "seat": seat,
                "name": board.names[seat],
                "score": board.scores[seat],
                "card": () if board.shows_cards or frame.is_ending else lines,
                "has_turn": seat == frame.actor and not frame.is_ending,
                "won": seat in frame.position.winners,
                "is_out": board.sheet.puts_out(board.scores[seat]),
            }
        )
    return seats
