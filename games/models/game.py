from operator import attrgetter
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models
from django.urls import reverse

from games.engine import rulebook
from games.engine.pad import KINDS
from games.engine.pad.sheet import Ending, Sheet
from games.models import lines
from games.models.choices import (
    Cups,
    DicePer,
    Group,
    Paper,
    Skill,
)
from games.models.estimates import Estimate, estimate
from games.models.game_fields import USUAL_START, GameFields
from games.models.lines import LinesField
from games.models.patch import Variation
from games.models.queries import GameQueries
from games.models.search import fold, has_words, squash
from games.planning.game_key import GameKey
from games.planning.kit import Kit
from games.planning.length import Length, runs_past, runs_past_listed

STRAY_DIE = "A die lands tilted or off the table? Roll that die again."
STRAY_DIE_IN_CUP = "A die is tilted, stacked or spilt from the cup? Shake that whole cup again."
PLAYED = {
    *("dice", "dice_per", "min_players", "max_players", "players_step", "counters_each"),
    *("setup", "start", "steps", "scoring", "win", "ties", "rulings"),
    *("sheet", "sheet_rows", "low_wins", "ending", "target"),
}


class GameQuerySet(GameQueries["Game"]):
    pass


class Game(GameFields):
    """One game: its facts and words, what follows from them, and how it is filed."""

    hidden = models.BooleanField(default=False)
    retired = models.BooleanField(default=False, editable=False)
    shipped = models.JSONField(null=True, editable=False)
    clashes = LinesField(default=list, blank=True, editable=False)  # edited, then shipped anew
    figures = models.JSONField(default=dict, blank=True, editable=False)  # from simulation
    skill = models.CharField(max_length=20, choices=Skill, blank=True, editable=False)
    sort_name = models.CharField(max_length=200, editable=False)
    search_index = models.TextField(editable=False)

    objects = GameQuerySet.as_manager()

    # Set only on the copies that `vary` makes.
    chosen: tuple[Variation, ...] = ()
    unvaried: "Game | None" = None

    class Meta:
        ordering = ["sort_name"]

    def __str__(self) -> str:
        return self.name

    def save(self, **options: Any) -> None:
        if self.chosen:
            raise TypeError("A game with variations applied is a view of the rules, not a row.")
        self.sort_name = fold(self.name)[:200]
        self.search_index = self.searchable_text()
        super().save(**options)
        Game.objects.filter(variations__same_as=self.slug).follow_twins()

    def get_absolute_url(self) -> str:
        query = {"variation": [variation.slug for variation in self.chosen]}
        return reverse("game", args=[self.slug], query=query)

    def clean(self) -> None:
        problems = {}
        if self.min_players and self.max_players and self.max_players < self.min_players:
            problems["max_players"] = "The most players cannot be fewer than the fewest."
        if self.sheet in KINDS and self.sheet_kind.has_rows and not self.sheet_rows:
            problems["sheet_rows"] = "This kind of score sheet needs its rows."
        if self.ending in list(Ending) and Ending(self.ending).needs_target and not self.target:
            problems["target"] = "A game that ends at a target needs one."
        if problems:
            raise ValidationError(problems)

    @property
    def key(self) -> GameKey:
        return GameKey.of(self.slug, [variation.slug for variation in self.chosen])

    @property
    def title(self) -> str:
        variations = ", ".join(variation.name for variation in self.chosen)
        return f"{self.name}: {variations}" if variations else self.name

    @property
    def offered_variations(self) -> list["Variation"]:
        """Its variations, without any that stand for a hidden game unless they are already on."""
        return [each for each in self.variations.all() if not each.hidden or each in self.chosen]

    @property
    def variations_small_first(self) -> list["Variation"]:
        """Those offered, with any that rewrite the steps last: they are really other games."""
        return sorted(self.offered_variations, key=attrgetter("rewrites_game"))

    @property
    def has_hidden_variation(self) -> bool:
        return any(variation.hidden for variation in self.chosen)

    @property
    def head_counts(self) -> range:
        return range(self.min_players, self.max_players + 1, self.players_step)

    @property
    def setup_lines(self) -> list[str]:
        return [*self.setup, self.start] if self.start else list(self.setup)

    @property
    def own_start(self) -> str:
        return "" if self.start == USUAL_START else self.start

    @property
    def scoring_rows(self) -> list[lines.ScoringRow]:
        return [lines.read_scoring_row(line) for line in self.scoring]

    @property
    def ruling_list(self) -> list[lines.Ruling]:
        stray_die = STRAY_DIE if self.cups == Cups.NONE else STRAY_DIE_IN_CUP
        return [lines.read_ruling(line) for line in [*self.rulings, stray_die]]

    @property
    def table_ruling_list(self) -> list[lines.Ruling]:
        return [*map(lines.read_ruling, self.table_rulings), *self.ruling_list]

    @property
    def sheet_row_list(self) -> list[lines.SheetRow]:
        rows = (lines.read_sheet_rows(line, self.possible_scores) for line in self.sheet_rows)
        return [row for run in rows for row in run]

    @property
    def sheet_kind(self) -> type[Sheet]:
        return KINDS[self.sheet]

    @property
    def has_score_sheet(self) -> bool:
        """Whether there is a score sheet to print. A shipped game that needs no paper has none."""
        needs_no_paper = self.paper == Paper.NONE and bool(self.shipped)
        return self.sheet_kind.printed is not None and not needs_no_paper

    @property
    def has_engine(self) -> bool:
        """Whether these rules, variations included, can be played on screen."""
        return (
            self.shipped is not None
            and self.slug in rulebook.slugs()
            and rulebook.rules_for(self.slug).runs([variation.slug for variation in self.chosen])
        )

    @property
    def scorer(self) -> rulebook.Scorer | None:
        if not self.has_engine:
            return None
        return rulebook.rules_for(self.slug).scorer_for([each.slug for each in self.chosen])

    @property
    def edited_fields(self) -> list[str]:
        """The fields of a shipped game that its owner has changed."""
        stored = self.unvaried or self
        shipped = self.shipped or {}
        names = (field.name for field in self._meta.fields if field.editable)
        return [
            name for name in names if name in shipped and getattr(stored, name) != shipped[name]
        ]

    @property
    def rules_edited(self) -> bool:
        return not PLAYED.isdisjoint(self.edited_fields)

    @property
    def differs_from_engine(self) -> bool:
        """On-screen play follows the shipped rules, whatever the owner has written since."""
        return self.has_engine and (bool(self.house_rules) or self.rules_edited)

    def counters_per_player(self, players: int) -> int:
        if players == 2 and self.counters_each_for_two is not None:
            return self.counters_each_for_two
        return self.counters_each

    def kit(self, players: int) -> Kit:
        tables = -(-players // 4) if self.dice_per == DicePer.FOUR_PLAYERS else 1
        cups: dict[str, int] = {Cups.NONE: 0, Cups.ONE: tables, Cups.EACH: players}
        pencils: dict[str, int] = {Paper.NONE: 0, Paper.SHEET_EACH: players}
        return Kit(
            dice=self.dice * (players if self.dice_per == DicePer.PLAYER else tables),
            counters=self.counters_per_player(players) * players + self.counters_extra,
            cups=cups[self.cups],
            pencils=pencils.get(self.paper, tables),
        )

    def is_simulated(self, players: int) -> bool:
        """Whether its length comes from simulation. Not once the owner sets a time or a target."""
        return self._timed_estimate(players) is not None

    def length(self, players: int) -> Length:
        """From simulation where there is one, and otherwise the listed time."""
        expected = self._timed_estimate(players)
        if expected is None:
            return Length(self.minutes, self.minutes)
        typical = max(1, round(expected.typical_minutes))
        return Length(typical, max(typical, round(expected.long_minutes)))

    def long_turns(self, players: int) -> int | None:
        """The turns for each player that nine games in ten stay within, or None if unknown."""
        expected = self._estimate(players)
        return round(expected.long_turns) if expected else None

    def minutes_for(self, players: int | None) -> int:
        """The one time that pages and paper give: typical for this head count, or else listed."""
        return self.length(players).typical if players else self.minutes

    def overruns(self, players: int | None, minutes: int | None = None) -> bool:
        """Whether it typically runs clearly past these minutes, or else past its listed time."""
        typical = self.minutes_for(players)
        if minutes:
            return runs_past(typical, minutes)
        return runs_past_listed(typical, self.minutes)

    def name_match(self, query: str) -> int | None:
        """How well a search names this game, 0 being best. None if it only matches the rules."""
        others = [*self.other_names, *self.search_names]
        matches = [
            squash(self.name) == squash(query),
            any(squash(name) == squash(query) for name in others),
            fold(self.name).startswith(fold(query)),
            has_words(self.name, query),
            any(has_words(name, query) for name in others),
        ]
        return matches.index(True) if any(matches) else None

    def searchable_text(self) -> str:
        """Everything that a search may match, which never includes the secret."""
        names = [self.name, *self.other_names, *self.search_names]
        for variation in self.offered_variations if self.pk else ():
            names += [variation.name, variation.slug]
        rules = [
            self.get_style_display(),
            self.hook,
            *self.setup,
            *self.steps,
            *self.scoring,
            self.win,
            *self.rulings,
        ]
        return f" {fold(' '.join([*names, *rules]))} {' '.join(map(squash, names))} "

    def _estimate(self, players: int) -> Estimate | None:
        owner_set_target = (self.unvaried or self).target != self.figures.get("target")
        if owner_set_target or players not in self.head_counts:
            return None
        return estimate(self.figures, [variation.slug for variation in self.chosen], players)

    def _timed_estimate(self, players: int) -> Estimate | None:
        owner_set_time = (self.unvaried or self).minutes != self.figures.get("listed")
        return None if owner_set_time else self._estimate(players)


def by_dice(games: list[Game]) -> dict[str, list[Game]]:
    """The games under the name of each dice group, from one die upwards."""
    return {
        label: [game for game in games if game.group == group] for group, label in Group.choices
    }
