"""What someone should know before they print: where the paper will not be what they asked for."""

from collections.abc import Sequence

from games.catalogue.models import Game
from games.engine.words import counted, listed
from games.printing.options import PrintOptions

MOST_NAMED = 6


def selection_notes(games: Sequence[Game], options: PrintOptions) -> list[str]:
    notes = score_sheet_notes(games, options)
    if options.names and not options.scores:
        notes.append("Names are printed only on score sheets, and you have not added those.")
    people = options.head_count or 0
    crowded = [game for game in games if game.max_players < people]
    if crowded:
        who = "names" if len(options.names) == people else "players"
        notes.append(
            f"There are {people} {who}, but {_seats_at(crowded)}. "
            "The pages say how to split into tables. Or plan a night, to have everyone seated."
        )
    return notes


def score_sheet_notes(games: Sequence[Game], options: PrintOptions) -> list[str]:
    without = list(dict.fromkeys(game.title for game in games if not game.has_score_sheet))
    if not options.scores or not without:
        return []
    if len(without) == 1:
        return [f"{without[0]} has no score sheet, as it is played without paper."]
    return [f"{_some_of(without)} have no score sheet, as they are played without paper."]


def _seats_at(games: list[Game]) -> str:
    if len(games) > MOST_NAMED:
        return f"{len(games)} of these games seat fewer"
    first, *others = games
    seats = [f"{game.title} {game.max_players}" for game in others]
    return listed([f"{first.title} seats at most {first.max_players}", *seats])


def _some_of(games: list[str]) -> str:
    if len(games) <= MOST_NAMED:
        return listed(games)
    named = games[: MOST_NAMED - 1]
    return listed([*named, counted(len(games) - len(named), "other game")])
