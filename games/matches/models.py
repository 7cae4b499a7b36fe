"""A game in progress, on a score pad or on screen, and the people who sit at it.

Every match is made by `Match.start`, and every move is saved by `Match._store`. Nights and groups
follow it through `match_changed`.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any, Self

from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.dispatch import Signal
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import cached_property

from games.catalogue.models import Game
from games.catalogue.score_sheets import as_shipped, sheet_for
from games.catalogue.variations import vary, with_words
from games.common.errors import StaleError
from games.common.keys import new_key, new_stamp
from games.common.optional_writes import note_use
from games.engine import rulebook
from games.engine.pad import Pad, read_sheet, tally
from games.engine.pad.carrying import carried_over
from games.engine.pad.sheet import Mark, Move, Sheet
from games.engine.screen.scene import Scene
from games.engine.screen.sitting import MOST_ANSWERS, OutdatedError, Sitting
from games.engine.words import listed
from games.matches import storage
from games.matches.outcome import scoring_seats, verdict

CHANGED_BY_PLAY = (
    *("mode", "description", "moves", "seen", "revision", "stamp"),
    *("scores", "winners", "board", "finished_at", "first_finished_at", "played_at"),
)

# Sent with `match` and `has_new_result`, in the transaction that starts, ends or corrects a match.
match_changed = Signal()


class Mode(models.TextChoices):
    PAD = "pad", "Keep score"
    SCREEN = "screen", "Play on screen"


# In place of a mode, for a result that was typed into a group's history. It has no pages.
ELSEWHERE = "elsewhere"


class MatchQuerySet(models.QuerySet["Match"]):
    def opened_by(self, key: str) -> Self:
        """The match that has this key in its host's, its players' or its watchers' link."""
        links = models.Q(key=key) | models.Q(join_key=key) | models.Q(watch_key=key)
        return self.filter(links).exclude(mode=ELSEWHERE)

    def counting_at(self, slot: int, table: int) -> Self:
        """Those that count towards one table's result, in the order that they were played."""
        return self.filter(slot=slot, table=table, counts=True).order_by("played_at")

    def finished(self) -> Self:
        return self.exclude(finished_at=None)

    def unfinished(self) -> Self:
        return self.filter(finished_at=None)


class Match(models.Model):
    # Its links: the host's, the players' and the watchers'
    key = models.CharField(max_length=22, unique=True, default=new_key, editable=False)
    join_key = models.CharField(max_length=22, unique=True, default=new_key, editable=False)
    watch_key = models.CharField(max_length=22, unique=True, default=new_key, editable=False)
    code = models.CharField(max_length=6, unique=True, null=True, blank=True, editable=False)
    code_expires = models.DateTimeField(null=True, blank=True, editable=False)

    game = models.ForeignKey(Game, models.PROTECT, related_name="matches")
    variations = models.JSONField(default=list, blank=True)
    own_words = models.CharField(max_length=200, blank=True)  # its group's line, at the start
    mode = models.CharField(max_length=10, choices=[*Mode.choices, (ELSEWHERE, "Played elsewhere")])
    description = models.JSONField()  # of the score sheet, as it was at the start
    rules_version = models.PositiveSmallIntegerField(null=True, blank=True)
    stored_version = models.PositiveSmallIntegerField(default=storage.VERSION)  # of its JSON

    # The engine's answers, or the pad's entries
    moves = models.JSONField(default=list, blank=True)
    seen = models.PositiveIntegerField(default=0)  # answers that came before the last tap
    revision = models.PositiveIntegerField(default=0)  # rises with each move
    stamp = models.CharField(max_length=12, default=new_stamp, editable=False)  # pages poll this

    # Where the moves led, which stays true whatever becomes of the rules
    scores = models.JSONField(default=list)
    winners = models.JSONField(default=list, blank=True)
    board = models.JSONField(default=dict, blank=True)
    finished_at = models.DateTimeField(null=True, blank=True)
    first_finished_at = models.DateTimeField(null=True, blank=True)  # an undo leaves it

    started_at = models.DateTimeField(auto_now_add=True)
    played_at = models.DateTimeField(default=timezone.now, db_index=True)
    used_at = models.DateTimeField(null=True, blank=True)  # when it was last opened, to the hour
    rematch = models.OneToOneField(
        "self", models.SET_NULL, null=True, blank=True, related_name="previous"
    )

    # Where in a planned night it is played, if anywhere
    night = models.ForeignKey(
        "games.Night", models.CASCADE, null=True, blank=True, related_name="matches"
    )
    slot = models.PositiveIntegerField(null=True, blank=True)
    table = models.PositiveSmallIntegerField(null=True, blank=True)
    counts = models.BooleanField(default=False)  # towards that night's scoreboard
    group = models.ForeignKey(
        "games.Group",
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="matches",
        db_index=False,
    )
    # The group whose history it was taken out of. It is still deleted when that is forgotten.
    taken_out_of = models.ForeignKey(
        "games.Group", models.SET_NULL, null=True, blank=True, related_name="+"
    )

    # The filters that its game was picked with, for picking another
    picked_with = models.JSONField(default=dict, blank=True)

    objects = MatchQuerySet.as_manager()

    # The key that this copy was opened by, if not the host's. Its address is then made from that
    # one, so that no page or redirect can give a guest the host's link.
    guests_key = ""

    class Meta:
        verbose_name_plural = "matches"
        indexes = [models.Index(fields=["group", "slot"], name="matches_outside_nights")]

    def __str__(self) -> str:
        return f"{self.game}: {listed(self.names)}"

    def save(self, **options: Any) -> None:
        self.stamp = new_stamp() if self.pk else str(self.revision)
        super().save(**options)

    def get_absolute_url(self) -> str:
        return reverse("match", args=[self.link_key])

    @property
    def link_key(self) -> str:
        """The key to put in links on this match's pages."""
        return self.guests_key or self.key

    def refresh_from_db(self, *args: Any, **options: Any) -> None:
        super().refresh_from_db(*args, **options)
        self.__dict__.pop("seating", None)

    @cached_property
    def seating(self) -> list["Seat"]:
        return list(self.seats.all())

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seating]

    @property
    def marks(self) -> list[int]:
        """The number of each seat's colour and shape. One that brought none has the first free."""
        brought = [seat.mark for seat in self.seating]
        free = (mark for mark in count() if mark not in brought)
        return [next(free) if mark is None else mark for mark in brought]

    @property
    def deserves_a_trophy(self) -> bool:
        return any(not self.seating[seat].is_computer for seat in self.winners)

    @property
    def computers(self) -> list[int]:
        """The seats that the computer plays."""
        return [seat.position for seat in self.seating if seat.is_computer]

    @property
    def guests(self) -> list[int | None]:
        """At a night, the number of each seat's guest, or None for a seat that is nobody's."""
        if not self.night_id:
            return []
        return [seat.guest.number if seat.guest else None for seat in self.seating]

    @property
    def has_moved_on(self) -> bool:
        """Whether its table has gone on to a rematch, or was seated afresh before any move."""
        return bool(self.rematch_id and (self.finished_at or not self.revision))

    def note_use(self) -> None:
        note_use(self, self.used_at, self.played_at)

    def touch(self) -> None:
        """Have every open page draw the match again, after a change that is not a move."""
        self.stamp = new_stamp()
        Match.objects.filter(pk=self.pk).update(stamp=self.stamp)

    @classmethod
    def start(
        cls,
        game: Game,
        mode: str,
        names: Sequence[str],
        computers: Collection[int] = (),
        stand_ins: Sequence[int] = (),
        guest_ids: Sequence[int | None] = (),
        person_ids: Sequence[int | None] = (),
        claims: Sequence[str] = (),
        marks: Sequence[int] = (),
        **place: Any,
    ) -> "Match":
        """A new match of a game with its variations on. On screen, the game must have an engine.

        `stand_ins` are seats that make up a four. `place` ties the match to a night or a group.
        """
        on_screen = mode == Mode.SCREEN
        sheet = sheet_for(as_shipped(game) if on_screen else game, len(names))
        if sheet.in_fours:
            sheet = replace(sheet, stand_ins=stand_ins or _empty_seats(guest_ids))
        match = cls(
            game=game.unvaried or game,
            variations=[variation.slug for variation in game.chosen],
            own_words=game.own_words,
            mode=mode,
            description=sheet.stored(),
            **place,
        )
        if match.night:
            match.group_id = match.night.group_id
        match.seating = [
            Seat(
                match=match,
                position=seat,
                name=name,
                is_computer=on_screen and seat in computers,
                guest_id=guest_ids[seat] if guest_ids else None,
                person_id=person_ids[seat] if seat < len(person_ids) else None,
                claim=claims[seat] if claims else "",
                mark=marks[seat] if marks else None,
            )
            for seat, name in enumerate(names)
        ]
        if on_screen:
            match.rules_version = rulebook.rules_for(game.slug).version
            scene = match.sitting().scene()
            match.scores, match.board = scene.table.scores, storage.write_board(scene)
        else:
            match.scores = match.pad().totals
        with transaction.atomic():
            match.save()
            Seat.objects.bulk_create(match.seating)
            match_changed.send(Match, match=match, has_new_result=False)
        return match

    @transaction.atomic
    def play_again(self) -> "Match":
        """The same players, with the next one starting. Asking twice gives the same match."""
        self.lock_night()
        stored = Match.objects.select_for_update().get(pk=self.pk)
        if stored.night and stored.counts and stored.slot and stored.table:
            waiting = stored.night.match_in_play(stored.slot, stored.table)
            if waiting and waiting != stored:
                return waiting
        if not stored.rematch:
            stored.rematch = stored._start_rematch()
            stored.save(update_fields=["rematch", "stamp"])
        return stored.rematch

    def rematch_order(self) -> list[int]:
        """The seats, with the next player first, less any who left or retired and can be spared."""
        seats = list(range(len(self.seating)))
        if self.mode == Mode.PAD and not self.sheet.in_fours:
            present = self.pad().present
            if len(present) in self.rules.head_counts:
                seats = present
        staying = [seat for seat in seats if seat not in self._retired]
        if len(staying) in self.rules.head_counts and not self.sheet.in_fours:
            seats = staying
        return [*seats[1:], *seats[:1]]

    @cached_property
    def _retired(self) -> set[int]:
        """The seats of those who have since left its group. In a rematch they could only visit."""
        retired = self.seats.filter(person__retired=True).values_list("position", flat=True)
        return set(retired) if self.group_id else set()

    def _start_rematch(self) -> "Match":
        order = self.rematch_order()
        seats = [self.seating[seat] for seat in order]
        on_screen = self.rules_version is not None and self.rules.has_engine
        night_is_over = self.night and self.night.is_over()
        return Match.start(
            self.rules,
            Mode.SCREEN if on_screen else Mode.PAD,
            names=[seat.name for seat in seats],
            computers=[place for place, seat in enumerate(seats) if seat.is_computer],
            stand_ins=[place for place, seat in enumerate(order) if seat in self.sheet.stand_ins],
            guest_ids=[seat.guest_id for seat in seats],
            person_ids=[
                None if each.position in self._retired else each.person_id for each in seats
            ],
            claims=[seat.claim for seat in seats],
            marks=[self.marks[seat] for seat in order],
            night=self.night,
            group_id=self.group_id,
            taken_out_of_id=self.taken_out_of_id,
            slot=self.slot,
            table=self.table,
            counts=self.counts and not night_is_over,
            picked_with=self.picked_with,
        )

    @cached_property
    def rules(self) -> Game:
        """The game as it reads today, with this match's variations if it still has them."""
        try:
            varied = vary(self.game, self.variations)
        except ValidationError:
            varied = self.game
        return with_words(varied, self.own_words)

    @property
    def sheet(self) -> Sheet:
        return read_sheet(self.description)

    @property
    def result(self) -> str:
        """One sentence, with seats in place of names."""
        return verdict(self.sheet, self.scores, self.winners, len(self.names))

    def winners_among(self, numbers: Collection[int]) -> list[int]:
        """Which of these guests this match scores for."""
        eligible = {
            seat: guest for seat, guest in enumerate(self.guests) if guest and guest in numbers
        }
        seats = scoring_seats(self.sheet, self.scores, self.winners, eligible)
        return [eligible[seat] for seat in seats]

    def sitting(self) -> Sitting:
        """Raises `OutdatedError` unless today's engine plays by the rules that this began with."""
        storage.check_version(self.stored_version)
        slug = self.game.slug
        if slug not in rulebook.slugs() or len(self.moves) >= MOST_ANSWERS:
            raise OutdatedError
        rules = rulebook.rules_for(slug)
        if rules.version != self.rules_version or not rules.runs(self.variations):
            raise OutdatedError
        play = rules.game(self.variations)
        if stand_ins := self.sheet.stand_ins:
            play = partial(play, stand_ins=stand_ins)
        answers, scores = storage.read_answers(self.moves), self.scores or None
        return Sitting(play, len(self.seating), self.computers, answers, self.seen, scores)

    def scene(self) -> Scene | None:
        """What the screen shows, or None once the moves do not lead to the stored position."""
        try:
            scene = self.sitting().scene()
        except OutdatedError:
            return None
        position = scene.position
        is_as_stored = position.finished == bool(self.finished_at)
        return scene if is_as_stored and list(position.winners) == self.winners else None

    def store_scene(self, scene: Scene) -> None:
        self.moves = storage.write_answers(scene.table.answers)
        self.seen, self.board = scene.seen, storage.write_board(scene)
        self._store(scene.table.scores, scene.position.winners, scene.position.finished)

    def move_to_pad(self) -> None:
        """Go on as a score pad. This is saved only with a score, so looking loses no answers."""
        cards = storage.read_cards(self.board)
        sheet, carried = carried_over(self.sheet, self.scores, cards, self.board["seat"])
        self.board["was_too_long"] = len(self.moves) >= MOST_ANSWERS
        self.mode, self.description = Mode.PAD, sheet.stored()
        self.moves, self.seen = storage.write_moves([carried]), 1

    def pad(self) -> Pad:
        storage.check_version(self.stored_version)
        return tally(self.sheet, len(self.names), storage.read_moves(self.moves))

    def enter(self, moves: Sequence[Move]) -> Pad:
        """Make these the pad's moves, and add them up. Nothing is saved until `store_entered`.

        Undoing a latecomer's arrival takes their seat away too.
        """
        last, self.moves = self.moves[len(moves) :], storage.write_moves(moves)
        for move in last:
            mark, _, seat, _ = move[0]
            if mark == Mark.JOINED and move not in self.moves:
                del self.seating[seat:]
        return self.pad()

    @transaction.atomic
    def store_entered(self, pad: Pad) -> None:
        has_lost_a_seat = len(self.seating) < len(self.scores)
        self._store(pad.totals, pad.winners, pad.finished)
        if has_lost_a_seat:
            self.seats.filter(position__gte=len(self.seating)).delete()

    def _store(self, scores: Sequence[int], winners: Sequence[int], finished: bool) -> None:
        """Save a move. A correction or an undo can change the night's result, or take it away."""
        is_news = finished != bool(self.finished_at) or list(winners) != self.winners
        is_or_was_finished = finished or self.finished_at
        self.scores, self.winners = list(scores), list(winners)
        self.played_at = timezone.now()
        self.finished_at = (self.finished_at or self.played_at) if finished else None
        self.first_finished_at = self.first_finished_at or self.finished_at
        unchanged = Match.objects.filter(pk=self.pk, revision=self.revision)
        self.revision += 1
        self.stamp = str(self.revision)
        with transaction.atomic():
            if is_news and self.counts:
                self.lock_night()
            if not unchanged.update(**{name: getattr(self, name) for name in CHANGED_BY_PLAY}):
                raise StaleError
            if is_or_was_finished:
                # It may have joined or left a group since it was read.
                self.group_id = Match.objects.values_list("group").get(pk=self.pk)[0]
                match_changed.send(Match, match=self, has_new_result=is_news)

    def lock_night(self) -> None:
        """Lock its night, always before its own row: a change of plan takes them in that order."""
        if self.night:
            self.night.lock()


def _empty_seats(guests: Sequence[int | None]) -> list[int]:
    if not any(guests):
        return []
    return [seat for seat, guest in enumerate(guests) if not guest]


class SeatManager(models.Manager["Seat"]):
    def get_queryset(self) -> models.QuerySet["Seat"]:
        return super().get_queryset().select_related("guest")


class Seat(models.Model):
    """One place in a match. It has a name of its own, because a match can outlive its night."""

    match = models.ForeignKey("games.Match", models.CASCADE, related_name="seats", db_index=False)
    position = models.PositiveSmallIntegerField()  # from 0, which starts
    name = models.TextField()
    is_computer = models.BooleanField(default=False)
    # Its colour and shape, if it brought them from the match before. See `Match.marks`.
    mark = models.PositiveSmallIntegerField(null=True, blank=True, editable=False)
    guest = models.ForeignKey(
        "games.Guest", models.SET_NULL, null=True, blank=True, related_name="seats"
    )
    # Who of the match's group this is. At a night, it is the guest who says.
    person = models.ForeignKey(
        "games.Person", models.SET_NULL, null=True, blank=True, related_name="seats"
    )
    # The token of the phone that has taken it. An untaken seat is played on the host's phone.
    claim = models.CharField(max_length=22, blank=True, default="", editable=False)
    # The positions of those who have asked for it to be freed, as its phone has died.
    asked_by = models.JSONField(default=list, blank=True, editable=False)
    asked_at = models.DateTimeField(null=True, blank=True, editable=False)  # by the first of them

    objects = SeatManager()

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["match", "position"], name="one_seat_a_position")
        ]

    def __str__(self) -> str:
        return self.name


class Remark(models.Model):
    """One sentence for every phone at the table, with seats in place of names."""

    match = models.ForeignKey("games.Match", models.CASCADE, related_name="remarks")
    sentence = models.TextField()

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.sentence


class Handover(models.Model):
    """A guest took a seat in mid-round, or the host freed it."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="handovers")
    shakes = models.PositiveIntegerField()  # in the match so far, which tells its rounds apart
    position = models.PositiveSmallIntegerField()
    claim = models.CharField(max_length=22)  # of the phone that gained or lost the seat
    was_freed = models.BooleanField(default=False)
    had_cup = models.BooleanField()  # in some games only one seat has

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Seat {self.position} was {'freed' if self.was_freed else 'taken'}"
