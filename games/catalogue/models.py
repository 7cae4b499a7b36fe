"""A game, and the variations that patch it."""

import copy
from operator import attrgetter
from typing import Any, NamedTuple, Self

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import Case, Q, When
from django.urls import reverse
from django.utils.functional import cached_property

from games.catalogue import rule_text
from games.catalogue.choices import (
    COUNTS,
    Arithmetic,
    Cups,
    DiceGroup,
    DicePer,
    Paper,
    Skill,
    Style,
    sheet_kinds,
)
from games.catalogue.choices import Ending as EndingChoices
from games.catalogue.estimates import Estimate, estimate
from games.catalogue.numbers import Number, with_number
from games.catalogue.rule_text import TARGET, LinesField
from games.engine import rulebook
from games.engine.pad import KINDS
from games.engine.pad.kinds import NoScoreSheet
from games.engine.pad.sheet import Counts, Ending, Sheet
from games.planning.game_key import GameKey
from games.planning.kit import Kit
from games.planning.length import Length
from games.planning.tables import Sizes, splits
from games.text.search import fold, has_words, squash, without_filler

# These describe the rules rather than set them, so two variations never clash over one.
# Each `minutes` scales the listed time, notes are joined, and otherwise the later one stands.
DESCRIPTIONS = {"hook", "minutes", "short_way", "sheet_note"}
# A search for any of these finds the games that have a table of odds.
ODDS_WORDS = "odds probability probabilities statistics"


class Variation(models.Model):
    game = models.ForeignKey("games.Game", models.CASCADE, related_name="variations")
    slug = models.SlugField(db_index=False)
    position = models.PositiveSmallIntegerField(default=0)
    name = models.CharField(max_length=60)
    summary = models.CharField(max_length=400)
    search_names = LinesField(default=list, blank=True)  # those of its game's that mean this
    needs = models.SlugField(blank=True, db_index=False)  # an earlier one, turned on with this
    clashes = LinesField(default=list, blank=True)  # senseless beside this, without overlapping it
    same_as = models.SlugField(blank=True, db_index=False)  # its twin: the game that it stands for
    hidden = models.BooleanField(default=False, editable=False)  # because its twin is

    # Each is keyed by a field of Game. Lines are numbered from 1; an edit to "" drops the line.
    replace = models.JSONField(default=dict, blank=True)
    edit = models.JSONField(default=dict, blank=True)
    add = models.JSONField(default=dict, blank=True)
    # The fields of a `Number`, if it takes one. Its text then has places for that.
    number = models.JSONField(default=dict, blank=True)

    value: int | None = None  # the number, on the copies that `at` makes

    class Meta:
        ordering = ["position"]
        constraints = [models.UniqueConstraint("game", "slug", name="one_slug_per_game")]

    def __str__(self) -> str:
        return self.name

    @property
    def key(self) -> str:
        return ":".join(filter(None, [self.game.slug, self.needs, self.slug]))

    @cached_property
    def takes(self) -> Number | None:
        return Number(**self.number) if self.number else None

    @property
    def stem(self) -> str:
        """Its slug without its number."""
        return self.slug.removesuffix(f"-{self.value}")

    def at(self, value: int) -> "Variation":
        """A copy of a variation that takes a number, with this one in its slug and its text."""
        assert self.takes
        assert self.value is None
        numbered = copy.copy(self)
        numbered.value = value
        if not (self.takes.is_implied and value == self.takes.offered):
            numbered.slug = f"{self.slug}-{value}"
        numbered.name, numbered.summary = with_number([self.name, self.summary], value)
        for patch in ("replace", "edit", "add"):
            written = {
                field: with_number(text, value, is_prose=field in SENTENCES)
                for field, text in getattr(self, patch).items()
            }
            setattr(numbered, patch, written)
        numbered.replace |= dict.fromkeys(self.takes.sets, value)
        return numbered

    @property
    def as_listed(self) -> "Variation | None":
        """As it stands among the variations. Some numbers are set only under “Our rules”."""
        if not self.takes:
            return self
        return self.at(self.takes.offered) if self.takes.offered else None

    @property
    def rewrites_game(self) -> bool:
        return "steps" in self.replace

    @property
    def suits_any_target(self) -> bool:
        """Such a `win` combines with a variation that moves the target, and takes its place."""
        return TARGET in self.replace.get("win", "")

    @cached_property
    def twin(self) -> "Game | None":
        return Game.objects.filter(slug=self.same_as).first() if self.same_as else None

    @property
    def twins_edits(self) -> dict[str, Any]:
        """What the owner has changed in the game that this stands for."""
        if not self.twin:
            return {}
        now = {name: getattr(self.twin, name) for name in self.replace}
        return {name: value for name, value in now.items() if value != self.replace[name]}

    def patches(self, field: str) -> bool:
        return field in self.replace or field in self.edit or field in self.add

    def clashes_with(self, other: "Variation") -> bool:
        if self.needs == other.slug or other.needs == self.slug:
            return False
        if other.stem in self.clashes or self.stem in other.clashes:
            return True
        if self.stem == other.stem:
            return self.value != other.value
        if self.rewrites_game or other.rewrites_game:
            # Reading the game's file has listed, in `clashes`, each new game that a patch misfits.
            return self.rewrites_game and other.rewrites_game
        return self._overwrites(other) or other._overwrites(self)

    def _overwrites(self, other: "Variation") -> bool:
        """Whether this would undo a change that the other makes to the rules."""
        contested = self.replace.keys() - DESCRIPTIONS
        if self._restates_target_of(other) or other._restates_target_of(self):
            contested.discard("win")
        for field in contested:
            value = self.replace[field]
            if field in other.edit or other.replace.get(field, value) != value:
                return True
        for field, edits in self.edit.items():
            their_edits = other.edit.get(field, {})
            if any(their_edits.get(number, line) != line for number, line in edits.items()):
                return True
        return False

    def _restates_target_of(self, other: "Variation") -> bool:
        return self.suits_any_target and "target" in other.replace and not other.suits_any_target


class Change(NamedTuple):
    """What a page says is unusual about its rules."""

    name: str
    summary: str

    def __str__(self) -> str:
        return self.name


OUR_RULES = Change("Our rules", "The numbers in these rules are your own.")
IN_A_ROW = (
    *("slug", "name", "hook", "group", "dice", "dice_per", "minutes", "min_age"),
    *("min_players", "max_players", "players_step", "target"),
)


class GameQuerySet(models.QuerySet["Game"]):
    def on_offer(self) -> Self:
        return self.filter(hidden=False, retired=False)

    def update(self, **values: Any) -> int:
        updated = super().update(**values)
        if "hidden" in values:
            self.model.objects.follow_twins()
        return updated

    def follow_twins(self) -> None:
        """Hide or show each variation that stands for a game, as that game is hidden or shown."""
        hidden_slugs = self.model.objects.filter(hidden=True).values("slug")
        may_change = Q(variations__same_as__gt="") | Q(variations__hidden=True)
        for game in self.filter(may_change).distinct():
            twins = [twin.slug for twin in game.variations.filter(same_as__in=hidden_slugs)]
            going = Q(slug__in=twins) | Q(needs__in=twins)
            game.variations.filter(going).update(hidden=True)
            game.variations.exclude(going).update(hidden=False)
            self.model.objects.filter(pk=game.pk).update(search_index=game.searchable_text())

    def dice_groups(self) -> list[DiceGroup]:
        """The usual groups, and "Four dice" if any of these games is in it."""
        return DiceGroup.shown(with_four=self.filter(group=DiceGroup.FOUR).exists())

    def for_listing(self) -> Self:
        """Without the long texts, which a list never shows."""
        return self.defer(
            *("setup", "steps", "scoring", "rulings", "table_rulings", "secret", "sheet_rows"),
            *("shipped", "search_index", "house_rules", "clashes"),
        )

    def for_rows(self, *more: str) -> Self:
        """With only what a row of the list shows, and these fields too."""
        return self.only(*IN_A_ROW, *more)

    def by_dice_group(self) -> Self:
        places = [When(group=group, then=place) for place, group in enumerate(DiceGroup.values)]
        return self.order_by(Case(*places), "sort_name")


USUAL_START = (
    "Everyone rolls one die and the highest goes first (roll again if tied). "
    "Turns pass to the left."
)
USUAL_START_IN_BRIEF = "Highest roll starts. Turns pass left."
STRAY_DIE = "A die lands tilted or off the table? Roll that die again."
STRAY_DIE_IN_CUP = "A die is tilted, stacked or spilt from the cup? Shake that whole cup again."
PLAYED = {
    *("dice", "dice_per", "min_players", "max_players", "players_step", "counters_each"),
    *("setup", "start", "steps", "scoring", "win", "ties", "rulings"),
    *("sheet", "sheet_rows", "low_wins", "ending", "target"),
}
# Those that may name the target.
SENTENCES = (
    "hook",
    "setup",
    "steps",
    "scoring",
    "win",
    "ties",
    "rulings",
    "short_way",
    "sheet_note",
)


def between(least: int, most: int) -> list[Any]:
    return [MinValueValidator(least), MaxValueValidator(most)]


class Game(models.Model):
    """One game: its facts and words, what follows from them, and how it is filed."""

    slug = models.SlugField(unique=True)
    name = models.CharField(max_length=60)
    hook = models.CharField(max_length=120)  # one line on why to play
    other_names = LinesField(default=list, blank=True)
    # Never shown: rare names and makers' trade names, but no misspellings.
    search_names = LinesField(default=list, blank=True)

    # What it takes
    group = models.CharField(max_length=20, choices=DiceGroup)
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
    scoring = LinesField(default=list, blank=True, validators=[rule_text.validate_scoring])
    win = models.CharField(max_length=400)
    ties = models.CharField(max_length=400)
    can_tie = models.BooleanField(default=True)  # so its card says what a tie does
    plays_off_ties = models.BooleanField(default=True)  # so a printed sheet has tie-break rows
    # Lines of `Question? Answer.`
    rulings = LinesField(default=list, blank=True, validators=[rule_text.validate_rulings])
    table_rulings = LinesField(default=list, blank=True, validators=[rule_text.validate_rulings])
    short_way = models.CharField(max_length=200, blank=True)  # how to finish sooner
    secret = LinesField(default=list, blank=True)  # for the host alone
    house_rules = LinesField(default=list, blank=True)

    # The score sheet, on paper and on screen
    sheet = models.CharField(max_length=20, choices=sheet_kinds, default=NoScoreSheet.kind)
    sheet_rows = LinesField(default=list, blank=True, validators=[rule_text.validate_sheet_rows])
    # Other things to write on the paper: `The point`, or `Knock-out number | each` for everyone.
    sheet_blanks = LinesField(default=list, blank=True, validators=[rule_text.validate_blanks])
    sheet_note = models.CharField(max_length=200, blank=True)
    # Such as `0, 4..12, 50.. by 50`. The score pad queries anything else.
    possible_scores = models.CharField(
        max_length=200, blank=True, validators=[rule_text.validate_possible_scores]
    )
    unit = models.CharField(max_length=20, default="points")  # in the plural
    counts = models.CharField(max_length=20, choices=COUNTS, default=Counts.POINTS.value)
    low_wins = models.BooleanField(default=False)
    ending = models.CharField(max_length=20, choices=EndingChoices, default=Ending.SHEET_FULL.value)
    target = models.PositiveIntegerField(null=True, blank=True, validators=between(1, 10**6))
    wipe = models.CharField(max_length=60, blank=True)  # the roll that takes a score back to 0

    # How it is filed. Everything above is a key of its file in fixtures/games/.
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
    own_words = ""  # a group's, on the copies that `with_words` makes. They must stay private

    class Meta:
        ordering = ["sort_name"]

    def __str__(self) -> str:
        return self.name

    def save(self, **options: Any) -> None:
        if self.chosen or self.own_words:
            raise TypeError("A game with variations applied is a view of the rules, not a row.")
        if self.shipped:
            stored = Game.objects.filter(pk=self.pk).values_list("target", flat=True)
            self.reword_for_target(self.shipped.get("target"), *stored)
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
        changes = ", ".join(change.name for change in self.changes)
        return f"{self.name}: {changes}" if changes else self.name

    @property
    def changes(self) -> list[Change]:
        """One for each variation that is on, except that several house numbers are one."""
        own = [each for each in self.chosen if each.takes and each.value != each.takes.offered]
        if len(own) < 2:
            return [Change(each.name, each.summary) for each in self.chosen]
        others = [Change(each.name, each.summary) for each in self.chosen if not each.takes]
        return [OUR_RULES, *others]

    @property
    def offered_variations(self) -> list[Variation]:
        """Those that are on, and the others that are listed and stand for no hidden game."""
        on = {each.pk: each for each in self.chosen}
        rows = [row for row in self.variations.all() if not row.hidden or row.pk in on]
        return [each for row in rows if (each := on.get(row.pk) or row.as_listed)]

    @property
    def variations_small_first(self) -> list[Variation]:
        """Those offered, with any that rewrite the steps last: they are really other games."""
        return sorted(self.offered_variations, key=attrgetter("rewrites_game"))

    @property
    def is_on_offer(self) -> bool:
        return not (self.hidden or self.retired or self.has_hidden_variation)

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
    def start_in_brief(self) -> str:
        return USUAL_START_IN_BRIEF if self.start == USUAL_START else self.start

    @property
    def scoring_rows(self) -> list[rule_text.ScoringRow]:
        return [rule_text.read_scoring_row(line) for line in self.scoring]

    @property
    def ruling_list(self) -> list[rule_text.Ruling]:
        stray_die = STRAY_DIE if self.cups == Cups.NONE else STRAY_DIE_IN_CUP
        return [rule_text.read_ruling(line) for line in [*self.rulings, stray_die]]

    @property
    def table_ruling_list(self) -> list[rule_text.Ruling]:
        return [*map(rule_text.read_ruling, self.table_rulings), *self.ruling_list]

    @property
    def sheet_row_list(self) -> list[rule_text.SheetRow]:
        rows = (rule_text.read_sheet_rows(line, self.possible_scores) for line in self.sheet_rows)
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
        rules = self.engine_rules
        return bool(rules and rules.runs([variation.slug for variation in self.chosen]))

    @property
    def engine_rules(self) -> rulebook.Rules | None:
        """What the engine knows of the game, whatever variations are on."""
        is_known = self.shipped is not None and self.slug in rulebook.slugs()
        return rulebook.rules_for(self.slug) if is_known else None

    @property
    def scorer(self) -> rulebook.Scorer | None:
        """A variation that the engine cannot play spoils this only if it changes the scoring."""
        rules = self.engine_rules
        if not rules:
            return None
        played = [each for each in self.chosen if rules.runs([each.slug])]
        if any(each.patches("scoring") for each in self.chosen if each not in played):
            return None
        return rules.scorer_for([each.slug for each in played])

    @property
    def edited_fields(self) -> list[str]:
        """The fields of a shipped game that its owner has changed."""
        stored = self.unvaried or self
        shipped = self.shipped or {}
        edited = []
        for name in (field.name for field in self._meta.fields if field.editable):
            if name in shipped:
                value = self._reworded(getattr(stored, name), stored.target, shipped["target"])
                edited += [name] if value != shipped[name] else []
        return edited

    @property
    def edits_in_play(self) -> set[str]:
        """The same, with those of any game that one of its variations stands for."""
        return {*self.edited_fields, *(name for each in self.chosen for name in each.twins_edits)}

    def reword_for_target(self, *earlier_targets: int | None) -> None:
        """Put the target into each shipped sentence that still names one of these."""
        for name in SENTENCES:
            for earlier in earlier_targets:
                setattr(self, name, self._reworded(getattr(self, name), earlier, self.target))

    def _reworded(self, value: Any, old: int | None, new: int | None) -> Any:
        if old == new:
            return value
        return rule_text.retargeted(value, (self.shipped or {}).get("target_lines", ()), old, new)

    @property
    def rules_edited(self) -> bool:
        return not PLAYED.isdisjoint(self.edits_in_play)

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
            # In fours, everyone carries a card of their own from table to table.
            pencils=pencils.get(self.paper, players if self.sheet_kind.in_fours else tables),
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

    def tables_for(self, people: int) -> Sizes:
        """How many sit at each table: one if it can be. None if they cannot all be seated."""
        ways = splits(people, tuple(self.head_counts))
        return ways[0] if ways else ()

    def is_against_computer(self, people: int | None) -> bool:
        return people == 1 and self.min_players == 2 and self.has_engine

    def minutes_for(self, people: int | None) -> int:
        """The one time that pages, paper and filters go by: the slowest table's, or else listed.

        Too few people take as long as its smallest table, as the computer would make that up.
        """
        sizes = set(self.tables_for(max(people, self.min_players))) if people else ()
        return max((self.length(size).typical for size in sizes), default=self.minutes)

    def dice_for(self, people: int | None) -> int:
        """For all the tables that they need, or else for its smallest."""
        sizes = self.tables_for(people or 0) or (self.min_players,)
        return sum(self.kit(size).dice for size in sizes)

    def name_match(self, query: str) -> int | None:
        """How well a search names this game, 0 being best. None if it only matches the rules."""
        others = [*self.other_names, *self.search_names]
        spellings = {squash(query), squash(without_filler(query))}
        matches = [
            squash(self.name) in spellings,
            any(squash(name) in spellings for name in others),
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
        if self.engine_rules and self.engine_rules.odds:
            rules.append(ODDS_WORDS)
        return f" {fold(' '.join([*names, *rules]))} {' '.join(map(squash, names))} "

    def _estimate(self, players: int) -> Estimate | None:
        owner_set_target = (self.unvaried or self).target != self.figures.get("target")
        if owner_set_target or self._twin_has_own("target") or players not in self.head_counts:
            return None
        return estimate(self.figures, [(each.stem, each.value) for each in self.chosen], players)

    def _timed_estimate(self, players: int) -> Estimate | None:
        owner_set_time = (self.unvaried or self).minutes != self.figures.get("listed")
        return None if owner_set_time or self._twin_has_own("minutes") else self._estimate(players)

    def _twin_has_own(self, field: str) -> bool:
        return any(field in variation.twins_edits for variation in self.chosen)


def by_dice(games: list[Game]) -> dict[str, list[Game]]:
    """The games under the name of each dice group, from one die upwards."""
    return {
        label: [game for game in games if game.group == group] for group, label in DiceGroup.choices
    }
