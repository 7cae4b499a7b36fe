"""The fixed vocabularies that describe a game."""

from typing import Any

from django.db.models import TextChoices

from games.engine.pad import KINDS, sheet


class DiceGroup(TextChoices):
    ONE = "one", "One die"
    TWO = "two", "Two dice"
    THREE = "three", "Three dice"
    FOUR = "four", "Four dice"  # no shipped game has four, so it shows only with an owner's
    FIVE = "five", "Five dice"
    SIX = "six", "Six dice, or as many as you like"

    @classmethod
    def shown(cls, *, with_four: bool) -> list["DiceGroup"]:
        return [group for group in cls if with_four or group != cls.FOUR]


class DicePer(TextChoices):
    TABLE = "table", "for the table"
    TABLE_OR_MORE = "table-or-more", "or more for the table"
    PLAYER = "player", "for each player"
    FOUR_PLAYERS = "four-players", "for every four players"


class Style(TextChoices):
    LUCK = "luck", "Pure luck"
    PUSH_YOUR_LUCK = "push-your-luck", "Push your luck"
    CHOOSE_AND_SCORE = "choose-and-score", "Choose and score"
    BLUFFING = "bluffing", "Bluffing"
    RACE = "race", "Race"
    PUZZLE = "puzzle", "Puzzle"


class Skill(TextChoices):
    LUCK = "luck", "All luck"
    MIXED = "mixed", "Some skill"
    SKILL = "skill", "Skill counts"


class Arithmetic(TextChoices):
    NONE = "none", "No sums"
    COUNTING = "counting", "Counting"
    ADDING = "adding", "Adding"
    DOUBLING = "doubling", "Adding and doubling"
    HALVING = "halving", "Halving and doubling"
    HUNDREDS = "hundreds", "Adding large numbers"
    SUBTRACTING = "subtracting", "Adding and subtracting"
    MULTIPLYING = "multiplying", "Multiplying"


class Paper(TextChoices):
    NONE = "none", "No paper"
    SCORE = "score", "Only to keep score"
    SHEET = "sheet", "A sheet or board drawn first"
    SHEET_EACH = "sheet-each", "A sheet and a pencil each"


class Cups(TextChoices):
    NONE = "none", "No cups"
    ONE = "one", "One for the table"
    EACH = "each", "One each"


class Collection(TextChoices):
    PARTY = "party", "For a party"
    TWO_PLAYER = "two-player", "Good for two"
    KIDS = "kids", "For young children"
    ADULTS = "adults", "For grown-ups"
    CLASSICS = "classics", "Classics"
    DICE_ONLY = "dice-only", "Dice only"
    PAPER = "paper", "Paper and pencil"


def _as_choices(name: str, labels: dict[str, str]) -> Any:
    """The score sheet's own words, in the form that a model's field takes."""
    members = {word.upper().replace("-", "_"): (word, label) for word, label in labels.items()}
    return TextChoices(name, members)  # type: ignore[call-overload]


def sheet_kinds() -> list[tuple[str, str]]:
    """A function, so that a new kind of sheet needs no migration."""
    return [(word, kind.label) for word, kind in KINDS.items()]


SheetKind = _as_choices("SheetKind", dict(sheet_kinds()))
Ending = _as_choices("Ending", {ending.value: ending.label for ending in sheet.Ending})
COUNTS = [(counts.value, counts.label) for counts in sheet.Counts]
