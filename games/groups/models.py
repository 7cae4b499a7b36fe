"""A remembered group: a family, class or club that plays together again and again."""

from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.db import models
from django.db.models import Max
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import cached_property

from games.catalogue.filters import Filters
from games.catalogue.forms.game_keys import usable_variations
from games.catalogue.models import Game
from games.catalogue.variations import vary, with_words
from games.common.keys import new_key
from games.common.optional_writes import note_use
from games.engine.words import listed
from games.nights.models import Result
from games.planning.brief import KIT, Brief, History
from games.planning.game_key import GameKey

NAMES_IN_A_TITLE = 4
PLANS_REMEMBERED = 12

LONGEST_WORDS = 200


@cache
def time_zones() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


class Group(models.Model):
    host_key = models.CharField(max_length=22, unique=True, default=new_key, editable=False)
    view_key = models.CharField(max_length=22, unique=True, default=new_key, editable=False)
    title = models.CharField(max_length=60, blank=True)
    age = models.PositiveSmallIntegerField(null=True, blank=True)  # of the youngest
    dice = models.PositiveSmallIntegerField(null=True, blank=True)
    paper = models.BooleanField(default=True)
    counters = models.BooleanField(default=True)
    cups = models.BooleanField(default=True)
    minutes = models.PositiveSmallIntegerField(default=60)  # of its next night
    time_zone = models.CharField(max_length=64, blank=True)  # an IANA name. Until then it is UTC
    created = models.DateTimeField(default=timezone.now)
    used_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.title or listed(self.title_parts)

    def get_absolute_url(self) -> str:
        """The view-only link. The host's is given out only on purpose."""
        return reverse("group", args=[self.view_key])

    @property
    def title_parts(self) -> list[str]:
        """Its title, or else the names that stand for one."""
        if self.title:
            return [self.title]
        names = [person.name for person in self.members]
        return [*names[:2], f"{len(names) - 2} others"] if names[NAMES_IN_A_TITLE:] else names

    @cached_property
    def everyone(self) -> list["Person"]:
        return list(self.people.all())

    @property
    def members(self) -> list["Person"]:
        return [person for person in self.everyone if not person.retired]

    @property
    def here(self) -> list["Person"]:
        """Who is playing tonight. That is everyone, unless the host has just said otherwise."""
        return [person for person in self.members if person.is_here] or self.members

    @property
    def filters(self) -> Filters:
        return Filters(players=len(self.here), age=self.age, dice=self.dice)

    @cached_property
    def brief(self) -> Brief:
        """What every pick, plan, swap and next night goes by.

        The games of recent plans count as played, because a night on paper leaves no results.
        """
        latest = self.last_played()
        for night in self.nights.filter(called_off=False).order_by("-created")[:PLANS_REMEMBERED]:
            for slot in night.outline.slots:
                slug = slot.game.slug
                latest[slug] = max(night.created, latest.get(slug, night.created))
        marks = dict(self.opinions.values_list("game__slug", "verdict"))
        history = History(
            played=tuple(sorted(latest, key=latest.__getitem__, reverse=True)),
            favourites=tuple(slug for slug in marks if marks[slug] == Verdict.FAVOURITE),
            banned=tuple(slug for slug in marks if marks[slug] == Verdict.NEVER),
            rules=tuple(own.rules.key for own in self.rules_by_slug.values() if own.rules.chosen),
        )
        kit = {name: getattr(self, name) for name in KIT}
        return Brief(len(self.here), self.minutes, **kit, history=history)

    @cached_property
    def rules_by_slug(self) -> dict[str, "OwnRules"]:
        rows = self.own_rules.select_related("game").prefetch_related("game__variations")
        return {row.game.slug: row for row in rows.order_by("game__sort_name")}

    def our_way(self, game: Game) -> Game:
        """The game as this group plays it, unless it has variations on already."""
        own = self.rules_by_slug.get(game.slug)
        return own.rules if own and not game.chosen else game

    def worded(self, game: Game) -> Game:
        """The game with this group's own line, if it has the rules that that was written for."""
        own = self.rules_by_slug.get(game.slug)
        is_theirs = own and set(own.rules.key.variations) <= set(game.key.variations)
        return with_words(game, own.words) if own and is_theirs else game

    def last_played(self) -> dict[str, datetime]:
        """When they last finished each game that they have tried, by its slug."""
        results = Result.objects.filter(night__group=self, game__isnull=False)
        latest = dict(results.values_list("game__slug").annotate(Max("recorded")))
        outside_nights = self.final_scores.filter(night=None)
        for key, moment in outside_nights.values_list("game_key").annotate(Max("finished_at")):
            slug = GameKey(key).slug
            latest[slug] = max(moment, latest.get(slug, moment))
        return latest

    def on_its_clock(self, moment: datetime) -> datetime:
        """A moment as the group's own clock showed it, so that Friday night is dated Friday."""
        return timezone.make_naive(moment, ZoneInfo(self.time_zone or "UTC"))

    def learn_time_zone(self, name: str) -> None:
        """Take a browser's, if it has none or only an offset. A holiday then moves nothing."""
        is_named = self.time_zone and not self.time_zone.startswith("Etc/GMT")
        if not is_named and name in time_zones():
            self.time_zone = name
            Group.objects.filter(pk=self.pk).update(time_zone=name)

    def note_use(self) -> None:
        note_use(self, self.used_at)

    def lock(self) -> None:
        """Hold it against other writers until the transaction ends, and read its people afresh.

        Locks are always taken in this order: a group's, a night's, a match's.
        """
        Group.objects.filter(pk=self.pk).update(used_at=timezone.now())
        self.refresh_from_db()
        self.read_people_again()

    def read_people_again(self) -> None:
        for name in ("everyone", "brief", "rules_by_slug"):
            self.__dict__.pop(name, None)


class Person(models.Model):
    """One of a group's people. Guests and seats point to this row, so its name can change."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="people")
    name = models.TextField()
    retired = models.BooleanField(default=False)  # no longer comes, but stays in the history
    away_until = models.DateTimeField(null=True, blank=True)  # is missing just tonight

    class Meta:
        ordering = ["pk"]
        verbose_name_plural = "people"

    def __str__(self) -> str:
        return self.name

    @property
    def is_here(self) -> bool:
        return not self.away_until or self.away_until < timezone.now()


class Verdict(models.TextChoices):
    FAVOURITE = "favourite", "Favourite"
    NEVER = "never", "Never again"


class Opinion(models.Model):
    """What a group thinks of a game."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="opinions", db_index=False)
    game = models.ForeignKey(Game, models.CASCADE, related_name="+")
    verdict = models.CharField(max_length=10, choices=Verdict)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["group", "game"], name="one_opinion_a_game")]

    def __str__(self) -> str:
        return f"{self.game}: {self.get_verdict_display()}"


class OwnRules(models.Model):
    """How a group plays a game."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="own_rules", db_index=False)
    game = models.ForeignKey(Game, models.CASCADE, related_name="+")
    variations = models.JSONField(default=list, blank=True)  # slugs, with their numbers
    words = models.CharField(max_length=LONGEST_WORDS, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["group", "game"], name="own_rules_a_game")]
        verbose_name_plural = "own rules"

    def __str__(self) -> str:
        return GameKey.of(self.game.slug, self.variations)

    @cached_property
    def rules(self) -> Game:
        """Less any variation that the game no longer has, and without the words."""
        return vary(self.game, usable_variations(self.game, self.variations))


class Season(models.Model):
    """A fresh start for a group's standings. Its first season needs no row."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="seasons")
    began = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["began"]

    def __str__(self) -> str:
        return f"Season from {self.began:%d %B %Y}"


class FinalScore(models.Model):
    """One seat's part in a finished match, copied from its JSON so that a database can sum it."""

    group = models.ForeignKey(
        "games.Group", models.CASCADE, related_name="final_scores", db_index=False
    )
    seat = models.OneToOneField("games.Seat", models.CASCADE, related_name="final_score")
    # At a night, the points are those of the night's result, and none are counted here.
    night = models.ForeignKey(
        "games.Night", models.CASCADE, null=True, blank=True, related_name="+"
    )
    game_key = models.TextField()  # with its variations, as each has a record of its own
    finish = models.CharField(max_length=10, blank=True)  # a `Finish`, if it earns points
    score = models.BigIntegerField(null=True, blank=True)  # one played elsewhere may have none
    # The score, negated where the lowest wins. Only a match's best has it, if it can be a record.
    merit = models.BigIntegerField(null=True, blank=True)
    finished_at = models.DateTimeField()  # for the first time

    class Meta:
        indexes = [
            models.Index(fields=["group", "night", "game_key"], name="scores_outside_nights"),
            models.Index(fields=["group", "game_key", "merit"], name="record_scores"),
        ]

    def __str__(self) -> str:
        return f"{self.seat}: {self.score}"
