"""What is written down about a game: the keys of its file in fixtures/games/."""

from typing import Any

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from games.engine.pad.kinds import NoScoreSheet
from games.engine.pad.sheet import Counts, Ending
from games.models import lines
from games.models.choices import COUNTS, Arithmetic, Cups, DicePer, Group, Paper, Style, sheet_kinds
from games.models.choices import Ending as EndingChoices
from games.models.lines import LinesField

USUAL_START = (
    "Everyone rolls one die and the highest goes first (roll again if tied). "
    "Turns pass to the left."
)


def between(least: int, most: int) -> list[Any]:
    return [MinValueValidator(least), MaxValueValidator(most)]


class GameFields(models.Model):
    slug = models.SlugField(unique=True)
    name = models.CharField(max_length=60)
    hook = models.CharField(max_length=120)  # one line on why to play
    other_names = LinesField(default=list, blank=True)
    # Never shown: local names and makers' trade names, but no misspellings.
    search_names = LinesField(default=list, blank=True)

    # What it takes
    group = models.CharField(max_length=20, choices=Group)
    dice = models.PositiveSmallIntegerField(validators=between(1, 30))
    dice_per = models.CharField(max_length=20, choices=DicePer, default=DicePer.TABLE)
    min_players = models.PositiveSmallIntegerField(validators=between(1, 100))
    max_players = models.PositiveSmallIntegerField(validators=between(1, 100))
    # Bunco's 4, 8 or 12 is a step of 4.
    players_step = models.PositiveSmallIntegerField(default=1, validators=between(1, 10))
    minutes = models.PositiveSmallIntegerField(validators=between(1, 240))
    paper = models.CharField(max_length=20, choices=Paper, default=Paper.NONE)
    cups = models.CharField(max_length=20, choices=Cups, default=Cups.NONE)
    # Counters, lives and markers: so many a player, plus a fixed number.
    counters_each = models.PositiveSmallIntegerField(default=0, validators=between(0, 100))
    counters_each_for_two = models.PositiveSmallIntegerField(
        null=True, blank=True, validators=between(0, 100)
    )
    counters_extra = models.PositiveSmallIntegerField(default=0, validators=between(0, 500))

    # Whom it suits
    style = models.CharField(max_length=20, choices=Style)
    min_age = models.PositiveSmallIntegerField(validators=between(2, 18))
    arithmetic = models.CharField(max_length=20, choices=Arithmetic)  # the hardest that it uses
    drops_out = models.BooleanField(default=False)  # for good, while the others play on
    good_for_two = models.BooleanField(default=False)
    for_adults = models.BooleanField(default=False)
    classic = models.BooleanField(default=False)
    # Near-twins share one. A night takes only one of them, and three picks avoid a second.
    family = models.SlugField(blank=True, db_index=False)
    # The slug of the game whose variations page covers this one, and shows its table rulings.
    variations_page = models.SlugField(blank=True, db_index=False)

    # The rules
    setup = LinesField(default=list, blank=True)
    start = models.CharField(max_length=400, blank=True, default=USUAL_START)
    steps = LinesField()
    # Lines of `roll | worth`. A ranking runs from best to worst, and its end rows say so.
    scoring = LinesField(default=list, blank=True, validators=[lines.validate_scoring])
    win = models.CharField(max_length=400)
    ties = models.CharField(max_length=400)
    plays_off_ties = models.BooleanField(default=True)  # so a printed sheet has tie-break rows
    # Lines of `Question? Answer.`
    rulings = LinesField(default=list, blank=True, validators=[lines.validate_rulings])
    table_rulings = LinesField(default=list, blank=True, validators=[lines.validate_rulings])
    short_way = models.CharField(max_length=200, blank=True)  # how to finish sooner
    secret = LinesField(default=list, blank=True)  # for the host alone
    house_rules = LinesField(default=list, blank=True)

    # The score sheet, on paper and on screen
    sheet = models.CharField(max_length=20, choices=sheet_kinds, default=NoScoreSheet.kind)
    sheet_rows = LinesField(default=list, blank=True, validators=[lines.validate_sheet_rows])
    # Other things to write on the paper: `The point`, or `Knock-out number | each` for everyone.
    sheet_blanks = LinesField(default=list, blank=True, validators=[lines.validate_blanks])
    sheet_note = models.CharField(max_length=200, blank=True)
    # Such as `0, 4..12, 50.. by 50`. The score pad queries anything else.
    possible_scores = models.CharField(
        max_length=200, blank=True, validators=[lines.validate_possible_scores]
    )
    unit = models.CharField(max_length=20, default="points")  # in the plural
    counts = models.CharField(max_length=20, choices=COUNTS, default=Counts.POINTS.value)
    low_wins = models.BooleanField(default=False)
    ending = models.CharField(max_length=20, choices=EndingChoices, default=Ending.SHEET_FULL.value)
    target = models.PositiveIntegerField(null=True, blank=True, validators=between(1, 10**6))
    wipe = models.CharField(max_length=60, blank=True)  # the roll that takes a score back to 0

    class Meta:
        abstract = True
