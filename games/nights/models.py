"""A planned night, its guests, edits and results, and the lock under which they change."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, time
from typing import Any, NamedTuple, Self

from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import cached_property

from games.catalogue.models import Game
from games.catalogue.variations import variation_named, vary
from games.common.keys import new_key, new_stamp
from games.common.optional_writes import note_use
from games.matches.models import Match, MatchQuerySet
from games.matches.sets import records_over
from games.planning.candidates import Outcome
from games.planning.game_key import GameKey
from games.planning.guests import Guest as PlannedGuest
from games.planning.honours import champions
from games.planning.lateness import Pace, pace
from games.planning.obstacles import PlanError
from games.planning.plan import Plan
from games.planning.progress import apparent_start, finishing_times
from games.planning.running_order import Entry, running_order
from games.planning.standings import POINTS, Finish, Standing, finish_of, standings, won_most

USUAL_START = time(19)
UNTITLED = "Game night"
MOST_EDITS = 30  # kept for each night
SETTINGS = ("title", "start", "utc_offset", "began", "called_off")  # shared with Night
TYPED = 0  # as a result's `plays`: the host typed it, and no match is behind it
BEHIND = (
    "This night was changed in another tab or on another phone, or by a tap just before this one, "
    "so this last change was not made. Check the plan as it now stands before you try again."
)


class Night(models.Model):
    host_key = models.CharField(max_length=32, unique=True, default=new_key, editable=False)
    guest_key = models.CharField(max_length=32, unique=True, default=new_key, editable=False)
    title = models.CharField(max_length=60, blank=True)
    start = models.TimeField(default=USUAL_START)  # on the host's own clock
    utc_offset = models.SmallIntegerField(null=True, blank=True)  # that clock's, in minutes
    began = models.DateTimeField(null=True, blank=True)
    called_off = models.BooleanField(default=False)  # ended with games still unplayed
    stored_plan = models.JSONField()  # a `games.planning.stored.StoredPlan`
    # When each cleared result was first recorded, by "game/table", for the one that replaces it.
    cleared = models.JSONField(default=dict, blank=True)
    revision = models.PositiveIntegerField(default=1)
    stamp = models.CharField(max_length=12, default=new_stamp, editable=False)  # pages poll this
    created = models.DateTimeField(default=timezone.now)
    used_at = models.DateTimeField(null=True, blank=True)  # when it was last opened, to the hour
    group = models.ForeignKey(
        "games.Group", models.SET_NULL, null=True, blank=True, related_name="nights"
    )
    # The group whose history it was taken out of. It is still deleted when that is forgotten.
    taken_out_of = models.ForeignKey(
        "games.Group", models.SET_NULL, null=True, blank=True, related_name="+"
    )

    def __str__(self) -> str:
        return self.title or UNTITLED

    def save(self, **options: Any) -> None:
        self.stamp = new_stamp()
        super().save(**options)

    def get_absolute_url(self) -> str:
        """The guests' link. The host's is given out only on purpose."""
        return reverse("night", args=[self.guest_key])

    @classmethod
    def with_plan(cls, plan: Plan, **settings: Any) -> Self:
        """A new night, for `save_plan` to save."""
        night = cls(**settings)
        night.plan = plan
        return night

    @transaction.atomic
    def save_plan(self) -> None:
        """Save the night with `plan` as it now stands, and make its guests' rows follow."""
        self.stored_plan = self.plan.stored()
        self.save()
        for guest in store_guests(self.pk, self.plan.guests):
            guest.seats.update(name=str(guest))
        self.matches.update(stamp=new_stamp())  # they show its title and its guests' names

    def note_use(self) -> None:
        note_use(self, self.used_at, self.created)

    def refresh_from_db(self, *args: Any, **options: Any) -> None:
        super().refresh_from_db(*args, **options)
        self.__dict__.pop("plan", None)

    @cached_property
    def plan(self) -> Plan:
        while not (plan := self._read_plan()).knows_everyone:
            # Someone came or went between reading the night and reading its guests.
            revision = self.revision
            self.refresh_from_db()
            if self.revision == revision:
                break
        return plan

    @property
    def outline(self) -> Plan:
        """The plan without its guests, which is all that a list of nights needs to read."""
        return Plan.read(self.stored_plan, ())

    @property
    def order(self) -> list[Entry]:
        return running_order(self.plan, self.start)

    def games(self) -> dict[str, Game]:
        """Today's rules by planned key, less any variation or game that has gone."""
        games = planned_games(self.plan)
        return (
            {key: self.group.worded(game) for key, game in games.items()} if self.group else games
        )

    def standings(self, results: Collection["Result"]) -> list[Standing]:
        outcomes = [(result.winners, result.finish) for result in with_players(results)]
        return standings(self.plan.guests, outcomes)

    def pace(self, results: Collection["Result"], now: datetime) -> Pace:
        order = self.order
        began = self.began or apparent_start(order, results, self.start, self.utc_offset)
        return pace(order, finishing_times(order, results), began, now)

    def is_over(self) -> bool:
        """Whether the host has ended it, or every game has its results."""
        if self.called_off:
            return True
        return len(finishing_times(self.order, list(self.results.all()))) == len(self.plan.slots)

    def lock(self) -> None:
        """Read the night afresh, and hold it against other writers until the transaction ends.

        Every change is made under this lock, so taking it is what renews the stamp.
        """
        Night.objects.filter(pk=self.pk).update(stamp=new_stamp())
        self.refresh_from_db()

    @contextmanager
    def locked(self) -> Iterator[None]:
        """A transaction that holds the night's lock."""
        with transaction.atomic():
            self.lock()
            yield

    def matches_at(self, slot: int, table: int) -> MatchQuerySet:
        return Match.objects.filter(night=self).counting_at(slot, table)

    def match_in_play(self, slot: int, table: int) -> Match | None:
        return self.matches_at(slot, table).unfinished().last()

    def record_result(
        self, slot: int, table: int, winners: Collection[int], plays: int = TYPED
    ) -> "Result":
        """Record or replace the result of one table, counted from 1, of one planned game.

        `winners` are guests' numbers: all but the loser where a game has only a loser, and none
        where nobody won. Raises PlanError, changing nothing, if the plan has no such table or
        they are not at it. Safe to repeat, and to call from several requests at once.
        """
        with self.locked(), closing_at_the_end(self):
            return ScoreLine(self, slot, table).record(winners, plays)

    def count_matches(self, slot: int, table: int) -> None:
        """Make a table's result whoever won most of its matches, unless the host typed one."""
        with self.locked():
            ScoreLine(self, slot, table).count_matches()

    def _read_plan(self) -> Plan:
        return Plan.read(self.stored_plan, [guest.planned for guest in self.guests.all()])


@contextmanager
def closing_at_the_end(night: Night) -> Iterator[None]:
    """If this change ends the night, the matches that are still going on stop counting."""
    was_over = night.is_over()
    yield
    if was_over or not night.is_over():
        return
    # A typed result is safe from its table's match, which the host may yet go back to.
    typed = set(night.results.filter(plays=TYPED).values_list("slot", "table"))
    unfinished = night.matches.filter(counts=True, finished_at=None)
    stop_counting([each for each in unfinished if (each.slot, each.table) not in typed])


def stop_counting(matches: Sequence[Match]) -> None:
    stopped = Match.objects.filter(pk__in=[match.pk for match in matches])
    stopped.update(counts=False, stamp=new_stamp())


class Guest(models.Model):
    """One person at one night. Seats and results point to this row, so its name is free to change.

    Guests are changed along with their night's plan: see `games.nights.editing`.
    """

    night = models.ForeignKey("games.Night", models.CASCADE, related_name="guests", db_index=False)
    number = models.PositiveIntegerField()  # what the plan and the page's forms know them by
    position = models.PositiveIntegerField()  # on the list
    name = models.TextField(blank=True)
    away = models.BooleanField(default=False)  # has left, but had a part in a game
    person = models.ForeignKey(
        "games.Person", models.SET_NULL, null=True, blank=True, related_name="guests"
    )

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["night", "number"], name="one_guest_a_number")
        ]

    def __str__(self) -> str:
        return str(self.planned)

    @property
    def planned(self) -> PlannedGuest:
        return PlannedGuest(self.number, self.name, self.away, self.person_id)


def store_guests(night_id: int, guests: Sequence[PlannedGuest]) -> list[Guest]:
    """Make a night's rows match this list. Returns those who were renamed."""
    unlisted = {row.number: row for row in Guest.objects.filter(night=night_id)}
    changed, renamed = [], []
    for position, guest in enumerate(guests):
        old = unlisted.pop(guest.number, None)
        if old and (old.position, old.planned) == (position, guest):
            continue
        row = Guest(
            night_id=night_id,
            number=guest.number,
            position=position,
            name=guest.name,
            away=guest.away,
            person_id=guest.person,
        )
        changed.append(row)
        if old and old.name != guest.name:
            renamed.append(row)
    Guest.objects.filter(pk__in=[row.pk for row in unlisted.values()]).delete()
    Guest.objects.bulk_create(
        changed,
        update_conflicts=True,
        unique_fields=["night", "number"],
        update_fields=["position", "name", "away", "person"],
    )
    return renamed


def guests_by_number(night_id: int | None) -> dict[int, Guest]:
    if night_id is None:
        return {}
    return {guest.number: guest for guest in Guest.objects.filter(night=night_id)}


class Edit(models.Model):
    """One change to a night. It serves to undo that change, and to tell what an old page showed."""

    night = models.ForeignKey("games.Night", models.CASCADE, related_name="edits", db_index=False)
    summary = models.TextField()
    made = models.DateTimeField(default=timezone.now)
    can_be_undone = models.BooleanField(default=True)  # not once it has been, nor if it is an undo
    dropped = models.JSONField(default=list, blank=True)  # ids of matches that stopped counting

    # The night before the change
    revision = models.PositiveIntegerField()
    stored_plan = models.JSONField()  # from `Plan.to_json`, so with its guests
    persons = models.JSONField(default=dict, blank=True)  # remembered people's ids, by guest number
    title = models.CharField(max_length=60, blank=True)
    start = models.TimeField()
    utc_offset = models.SmallIntegerField(null=True, blank=True)
    began = models.DateTimeField(null=True, blank=True)
    called_off = models.BooleanField(default=False)

    class Meta:
        ordering = ["revision"]
        constraints = [
            models.UniqueConstraint(fields=["night", "revision"], name="one_edit_a_revision")
        ]

    def __str__(self) -> str:
        return self.summary

    @cached_property
    def plan(self) -> Plan:
        return Plan.from_json(self.stored_plan)


class Lineup(NamedTuple):
    """A result's people, by their numbers."""

    players: list[int]
    winners: list[int]


class Result(models.Model):
    """It has its own title and players, so that it outlives its place in the plan, and its game."""

    night = models.ForeignKey("games.Night", models.CASCADE, related_name="results")
    slot = models.PositiveIntegerField()
    table = models.PositiveSmallIntegerField()
    game = models.ForeignKey(Game, models.SET_NULL, null=True, blank=True, related_name="results")
    title = models.TextField()
    finish = models.CharField(max_length=10)  # the `Finish` of each of its winners
    plays = models.PositiveIntegerField(default=TYPED)  # the matches behind it
    recorded = models.DateTimeField(default=timezone.now)  # a correction leaves it
    first_recorded = models.DateTimeField(default=timezone.now)  # which decides its season

    _lineup: Lineup | None = None

    class Meta:
        ordering = ["recorded", "pk"]
        constraints = [models.UniqueConstraint("night", "slot", "table", name="one_result_a_table")]

    def __str__(self) -> str:
        return f"{self.title}, table {self.table}"

    def save_with(
        self, players: Sequence[int], winners: Collection[int], only_a_loser: bool
    ) -> None:
        """Save it with these guests, by their numbers. Hold the night's lock."""
        self.finish = finish_of(len(set(winners)), only_a_loser)
        self.save()
        guests = guests_by_number(self.night_id)
        self.people.all().delete()
        ResultPlayer.objects.bulk_create(
            ResultPlayer(result=self, guest=guests[number], won=number in winners)
            for number in players
        )
        self._lineup = Lineup(list(players), list(set(winners)))

    def refresh_from_db(self, *args: Any, **options: Any) -> None:
        super().refresh_from_db(*args, **options)
        self._lineup = None

    @property
    def lineup(self) -> Lineup:
        if self._lineup is None:
            self._lineup = _read_lineups([self.pk])[self.pk]
        return self._lineup

    @property
    def players(self) -> list[int]:
        return list(self.lineup.players)

    @property
    def winners(self) -> list[int]:
        """Those who score. Where a game has only a loser, that is everyone else."""
        return sorted(self.lineup.winners)

    @property
    def only_a_loser(self) -> bool:
        return self.finish == Finish.NOT_LOSING

    @property
    def typed_by_host(self) -> bool:
        return self.plays == TYPED

    def completes(self, planned_plays: int) -> bool:
        return self.typed_by_host or self.plays >= planned_plays

    @property
    def points(self) -> int:
        return POINTS[self.finish]

    @property
    def named(self) -> list[int]:
        """The guests to name in telling it: the winners, or the loser where there is only that."""
        winners = self.winners
        if self.only_a_loser and winners:
            return [player for player in self.players if player not in winners]
        return winners

    @property
    def stamp(self) -> str:
        """A word that changes with the winners, so that a page can say which result it saw."""
        return stamp_of(self.winners)


class ResultPlayer(models.Model):
    """One guest's part in one result."""

    result = models.ForeignKey(Result, models.CASCADE, related_name="people", db_index=False)
    guest = models.ForeignKey(Guest, models.RESTRICT, related_name="results")
    won = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]  # as they sat
        constraints = [models.UniqueConstraint(fields=["result", "guest"], name="once_in_a_result")]

    def __str__(self) -> str:
        return f"{self.guest} in {self.result}"


def stamp_of(winners: Iterable[int]) -> str:
    return "-".join(map(str, ["won", *sorted(winners)]))


def with_players(results: Iterable[Result]) -> list[Result]:
    """The results, with the players and winners of them all read in one query."""
    results = list(results)
    unread = [result for result in results if result._lineup is None]
    lineups = _read_lineups([result.pk for result in unread])
    for result in unread:
        result._lineup = lineups[result.pk]
    return results


def _read_lineups(result_ids: Collection[int]) -> dict[int, Lineup]:
    # As plain values: every poll reads these, and a large night has a thousand.
    lineups = {result_id: Lineup([], []) for result_id in result_ids}
    rows = ResultPlayer.objects.filter(result__in=result_ids)
    for result_id, number, won in rows.values_list("result", "guest__number", "won"):
        lineups[result_id].players.append(number)
        if won:
            lineups[result_id].winners.append(number)
    return lineups


class Tally(models.Model):
    """It belongs to the result that it decided, or to none while other cards are awaited."""

    result = models.ForeignKey(
        Result, models.CASCADE, null=True, blank=True, related_name="tallies", db_index=False
    )
    guest = models.ForeignKey(Guest, models.CASCADE, related_name="tallies")
    wins = models.PositiveSmallIntegerField()
    losses = models.PositiveSmallIntegerField()
    feats = models.PositiveSmallIntegerField()

    class Meta:
        verbose_name_plural = "tallies"
        constraints = [models.UniqueConstraint(fields=["result", "guest"], name="one_tally_each")]

    def __str__(self) -> str:
        return f"{self.guest}'s card"


@dataclass(frozen=True)
class ScoreLine:
    """The scoreboard's line for one table of one game: its result, and the matches behind it."""

    night: Night  # whose lock is held
    slot: int
    table: int

    @property
    def stored(self) -> QuerySet[Result]:
        return self.night.results.filter(slot=self.slot, table=self.table)

    @property
    def matches(self) -> MatchQuerySet:
        return self.night.matches_at(self.slot, self.table)

    def record(self, winners: Collection[int], plays: int) -> Result:
        planned = self.night.plan.slot(self.slot)
        game, players = planned.game, planned.contest(self.table)
        if not players:
            raise PlanError(f"{game.title} has no table {self.table}.")
        if not set(winners) <= set(players):
            raise PlanError(f"Only those who played {game.title} at that table can win it.")
        if winners and game.outcome == Outcome.NEITHER:
            raise PlanError(f"Nobody wins {game.title}.")

        result = self.stored.first()
        if not result:
            result = Result(night=self.night, slot=self.slot, table=self.table)
            if first := self.night.cleared.get(self._key):
                result.first_recorded = datetime.fromisoformat(first)
            result.game_id = (
                Game.objects.filter(slug=game.slug).values_list("pk", flat=True).first()
            )
        result.title, result.plays = game.title, plays
        result.save_with(players, winners, only_a_loser=game.outcome == Outcome.LOSER)
        return result

    def count_matches(self) -> None:
        """Make the result whoever won most of the table's matches, unless the host typed one."""
        result = self.stored.first()
        if result and result.typed_by_host:
            return
        finished = list(self.matches.finished().prefetch_related("seats"))
        if not finished:
            self._delete()
            return

        planned = self.night.plan.find(self.slot)
        if planned:
            if result and result.plays < len(finished) <= planned.plays:
                self.stored.update(recorded=timezone.now())  # one more of the planned plays is over
            winners = self._winners(finished)
            self.night.record_result(self.slot, self.table, winners, len(finished))
        elif result:  # its game has left the plan, but it still follows corrections
            result.plays = len(finished)
            result.save_with(
                result.players, _best_of(finished, result.players), result.only_a_loser
            )

    def clear(self) -> None:
        """Delete the result. If it came from the matches, they stop counting."""
        if self.stored.exclude(plays=TYPED).exists():
            self.matches.finished().update(counts=False)
        self._delete()

    @property
    def _key(self) -> str:
        return f"{self.slot}/{self.table}"

    def _delete(self) -> None:
        if result := self.stored.first():
            self.night.cleared[self._key] = result.first_recorded.isoformat()
            Night.objects.filter(pk=self.night.pk).update(cleared=self.night.cleared)
            result.delete()

    def _winners(self, finished: Sequence[Match]) -> list[int]:
        planned = self.night.plan.slot(self.slot)
        players = planned.contest(self.table)
        if planned.game.outcome == Outcome.NEITHER:
            return []
        return (_champions if planned.game.in_fours else _best_of)(finished, players)


def _best_of(matches: Sequence[Match], players: Collection[int]) -> list[int]:
    return won_most(match.winners_among(players) for match in matches)


def _champions(sets: Sequence[Match], players: Collection[int]) -> list[int]:
    """The winners of a game in fours, by the same rule as when tally cards are typed in."""
    records = {guest: record for guest, record in records_over(sets).items() if guest in players}
    if any(record.wins for record in records.values()):
        return champions(records)
    return _best_of(sets, players)  # no round was scored, and the winners were only named


def planned_games(plan: Plan) -> dict[str, Game]:
    """Each game that is still on the site, by its planned key."""
    planned = [slot.game for slot in (*plan.slots, plan.spare) if slot]
    slugs = [game.slug for game in planned]
    rows = Game.objects.prefetch_related("variations").in_bulk(slugs, field_name="slug")
    games = {}
    for game in planned:
        if game.slug in rows:
            games[game.key] = _as_planned(rows[game.slug], game.key)
    return games


def _as_planned(game: Game, key: str) -> Game:
    """The game with those of the key's variations that it still has, if they still combine."""
    rows = {row.slug: row for row in game.variations.all()}
    try:
        return vary(game, [slug for slug in GameKey(key).variations if variation_named(rows, slug)])
    except ValidationError:
        return game
