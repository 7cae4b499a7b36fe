"""A remembered group: a family, class or club that plays together again and again."""

from datetime import UTC, datetime, timedelta

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import cached_property

from games.catalogue.filters import Filters
from games.catalogue.models import Game
from games.common.keys import new_key
from games.common.optional_writes import note_use
from games.engine.words import listed

NAMES_IN_A_TITLE = 4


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
    utc_offset = models.SmallIntegerField(null=True, blank=True)  # the host's clock's, in minutes
    created = models.DateTimeField(default=timezone.now)
    used_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        if self.title:
            return self.title
        names = [person.name for person in self.members]
        if len(names) > NAMES_IN_A_TITLE:
            return f"{names[0]}, {names[1]} and {len(names) - 2} others"
        return listed(names)

    def get_absolute_url(self) -> str:
        """The view-only link. The host's is given out only on purpose."""
        return reverse("group", args=[self.view_key])

    @cached_property
    def everyone(self) -> list["Person"]:
        return list(self.people.all())

    @property
    def members(self) -> list["Person"]:
        return [person for person in self.everyone if not person.retired]

    @property
    def names_here(self) -> list[str]:
        """Who is playing tonight. That is everyone, unless the host has just said otherwise."""
        here = [person for person in self.members if person.is_here]
        return [person.name for person in here or self.members]

    @property
    def filters(self) -> Filters:
        return Filters(players=len(self.names_here), age=self.age, dice=self.dice)

    def on_its_clock(self, moment: datetime) -> datetime:
        """A moment as the group's own clock showed it, so that Friday night is dated Friday."""
        if self.utc_offset is None:
            return timezone.make_naive(moment)
        return timezone.make_naive(moment, UTC) + timedelta(minutes=self.utc_offset)

    def note_use(self) -> None:
        note_use(self, self.used_at)

    def lock(self) -> None:
        """Hold it against other writers until the transaction ends, and read its people afresh.

        Locks are always taken in this order: a group's, a night's, a match's.
        """
        Group.objects.filter(pk=self.pk).update(used_at=timezone.now())
        self.refresh_from_db()
        self.__dict__.pop("everyone", None)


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
    score = models.BigIntegerField()
    # The score, negated where the lowest wins. Only a match's best has it, if it can be a record.
    merit = models.BigIntegerField(null=True, blank=True)
    finished_at = models.DateTimeField()

    class Meta:
        indexes = [
            models.Index(fields=["group", "night", "game_key"], name="scores_outside_nights"),
            models.Index(fields=["group", "game_key", "merit"], name="record_scores"),
        ]

    def __str__(self) -> str:
        return f"{self.seat}: {self.score}"
