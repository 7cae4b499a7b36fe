"""What is filled in for the owner."""

from django.utils.text import slugify

from games.catalogue.choices import Arithmetic, DiceGroup, Paper, Style
from games.catalogue.models import Game
from games.engine.pad.kinds import KINDS, TotalsSheet

NEW_GAME = {
    "hook": "One of our own.",
    "dice": 2,
    "min_players": 2,
    "max_players": 6,
    "minutes": 15,
    "min_age": 6,
    "style": Style.LUCK,
    "arithmetic": Arithmetic.ADDING,
    "paper": Paper.SCORE,
    "ties": "Tied players take one more turn each until one is ahead.",
    "sheet": TotalsSheet.kind,
}
GROUPS = {
    1: DiceGroup.ONE,
    2: DiceGroup.TWO,
    3: DiceGroup.THREE,
    4: DiceGroup.FOUR,
    5: DiceGroup.FIVE,
}
LONGEST_SLUG = 40


def slug_from(text: str) -> str:
    return slugify(text.replace("&", " and "))[:LONGEST_SLUG].strip("-_")


def free_slug(name: str) -> str:
    stem = slug_from(name) or "game"
    taken = set(Game.objects.filter(slug__startswith=stem).values_list("slug", flat=True))
    slug, number = stem, 1
    while slug in taken:
        number += 1
        slug = f"{stem}-{number}"
    return slug


def usual_group(dice: int | None) -> str:
    return GROUPS.get(dice or 0, DiceGroup.SIX).value


def usual_ending(sheet: str | None, target: int | None) -> str:
    return KINDS.get(sheet or "", TotalsSheet).usual_ending(target).value
