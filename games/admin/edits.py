"""How an owner's version of a shipped game differs, and what that does to its variations."""

from collections.abc import Iterator
from typing import Any

from django.core.exceptions import ValidationError

from games.admin.wording import LABELS
from games.catalogue.models import Game, Variation
from games.catalogue.variations import each_variation
from games.engine.words import listed


def shown(name: str, value: Any) -> list[str]:
    """A field's value as lines for a person to read."""
    if isinstance(value, bool):
        return ["Yes" if value else "No"]
    if isinstance(value, list):
        return value
    choices = dict(getattr(Game._meta.get_field(name), "flatchoices", ()))
    return [] if value in {None, ""} else [str(choices.get(value, value))]


def restore_shipped(game: Game) -> None:
    """Undo the owner's edits. House rules stay, and so does being hidden."""
    for name in game.edited_fields:
        setattr(game, name, (game.shipped or {})[name])
    game.clashes = []
    game.save()


def variation_notes(game: Game) -> list[str]:
    """A sentence for each way in which the owner's edits upset the game's variations."""
    variations = [row.at(row.takes.least) if row.takes else row for row in game.variations.all()]
    notes: list[str] = []
    for variation in variations:
        notes += _displaced_lines(game, variation)
    for name in game.edited_fields:
        own = [f"“{each}”" for each in variations if name in each.replace]
        if own:
            notes.append(f"Your “{LABELS[name]}” is set aside in {listed(own)}.")
    for varied in each_variation(game):
        try:
            varied.clean()
        except ValidationError as error:
            notes.append(f"“{varied.chosen[-1]}” no longer fits your version. {error.messages[0]}")
    return notes


def _displaced_lines(game: Game, variation: Variation) -> Iterator[str]:
    """Where a variation, which changes lines by number, now meets a line of the owner's."""
    edited = set(game.edited_fields)
    for each in game.variations.all():
        if each.slug in (variation.slug, variation.needs):
            edited -= set(each.replace)
    for name in sorted(edited & set(variation.edit)):
        theirs, shipped = getattr(game, name), (game.shipped or {})[name]
        for number in sorted(map(int, variation.edit[name])):
            place = f"“{variation}” changes line {number} of “{LABELS[name]}”"
            if number > len(theirs):
                yield f"{place}. Yours has no such line, so any new wording goes at the end."
            elif theirs[number - 1] != shipped[number - 1]:
                yield f"{place}, so with it on you lose your line “{theirs[number - 1]}”"
