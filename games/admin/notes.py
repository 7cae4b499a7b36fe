"""What the owner is told on saving a game, so that nothing typed is ignored in silence."""

from collections.abc import Iterator
from contextlib import suppress

from games.admin import edits
from games.admin.wording import LABELS
from games.catalogue.models import Game
from games.catalogue.score_sheets import sheet_for
from games.engine.pad import KINDS
from games.engine.pad.sheet import Ending
from games.engine.words import listed
from games.printing.errors import PrintingError
from games.printing.pdf.fonts import unprintable_names

MOST_LETTERS_SHOWN = 20


def aim_of(game: Game) -> str:
    return sheet_for(game, game.min_players).aim


def unused_by_sheet(game: Game) -> Iterator[str]:
    """A sentence for each thing that is filled in, and that the score sheet cannot use."""
    sheet = sheet_for(game, game.min_players)
    kind = f"The score sheet “{sheet.label}”"
    if game.sheet_rows and not sheet.has_rows:
        with_rows = [each for each in KINDS.values() if each.has_rows and not each.has_fixed_rows]
        others = listed((f"“{each.label}”" for each in with_rows), "or")
        yield (
            f"{kind} has no rows, so your “{LABELS['sheet_rows']}” are kept but not used. "
            f"To use them, choose {others}."
        )
    if game.sheet_blanks and not sheet.printed:
        yield f"{kind} is never printed, so your “{LABELS['sheet_blanks']}” are kept but not used."
    if sheet.ending != game.ending:
        yield (
            f"{kind} cannot end “{Ending(game.ending).label.lower()}”, "
            f"so it ends “{sheet.ending.label.lower()}”."
        )
    if game.target and not sheet.target:
        yield (
            f"Reaching {game.target:,} does nothing, "
            f"because the game ends “{sheet.ending.label.lower()}”."
        )
    if game.low_wins and not sheet.low_wins:
        yield f"“{LABELS['low_wins']}” does nothing here. {sheet.aim}"


def target_not_in_rules(game: Game) -> Iterator[str]:
    """Where the target is a place on a sheet, no sentence can simply take a new number."""
    edited = game.edited_fields
    if "target" in edited and "win" not in edited and game.win == (game.shipped or {})["win"]:
        yield f"“{LABELS['win']}” cannot follow your target by itself, and still says: {game.win}"


def namesakes(game: Game) -> Iterator[str]:
    other = Game.objects.filter(sort_name=game.sort_name).exclude(pk=game.pk).first()
    if other:
        yield (
            f"Another game is already called {other}, at {other.get_absolute_url()}. "
            "Lists will show both under the same name, so you may want to rename or hide one."
        )


def missing_letters(game: Game) -> Iterator[str]:
    letters: set[str] = set()
    for name in LABELS:
        letters.update(*edits.shown(name, getattr(game, name)))
    with suppress(PrintingError):  # printing will say so itself
        missing = unprintable_names(sorted(letters))[:MOST_LETTERS_SHOWN]
        if missing:
            yield f"This computer has no font to print these: {' '.join(missing)}"
