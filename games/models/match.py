"""A game in progress, on a score pad or on screen.

Every match is made by `Match.start`, and every later change is saved by `Match._store`.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any, Self

from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import cached_property

from games.engine import rulebook
from games.engine.pad import Pad, read_sheet, tally
from games.engine.pad.carrying import carried_over
from games.engine.pad.sheet import Move, Sheet
from games.engine.screen.scene import Scene
from games.engine.screen.sitting import MOST_ANSWERS, Sitting
from games.engine.words import listed
from games.models import rematches, stored_match
from games.models.belonging import follow_match
from games.models.errors import StaleError
from games.models.game import Game
from games.models.keys import new_stamp
from games.models.links import Invitable
from games.models.mode import Mode as Mode
from games.models.reading import note_use
from games.models.screen_play import Replay
from games.models.seat import Seated
from games.models.sheets import as_shipped, sheet_for
from games.models.variation import vary
from games.models.verdicts import scoring_seats, verdict

CHANGED_BY_PLAY = (
    *("mode", "description", "moves", "seen", "revision", "stamp"),
    *("scores", "winners", "board", "finished_at", "played_at"),
)


class MatchQuerySet(models.QuerySet["Match"]):
    def opened_by(self, key: str) -> Self:
        """The match that has this key in its host's, its players' or its watchers' link."""
        return self.filter(models.Q(key=key) | models.Q(join_key=key) | models.Q(watch_key=key))

    def counting_at(self, slot: int, table: int) -> Self:
        """Those that count towards one table's result, in the order that they were played."""
        return self.filter(slot=slot, table=table, counts=True).order_by("played_at")

    def finished(self) -> Self:
        return self.exclude(finished_at=None)

    def unfinished(self) -> Self:
        return self.filter(finished_at=None)


class Match(Seated, Invitable):
    game = models.ForeignKey(Game, models.PROTECT, related_name="matches")
    variations = models.JSONField(default=list, blank=True)
    mode = models.CharField(max_length=10, choices=Mode)
    description = models.JSONField()  # of the score sheet, as it was at the start
    rules_version = models.PositiveSmallIntegerField(null=True, blank=True)
    stored_version = models.PositiveSmallIntegerField(default=stored_match.VERSION)  # of its JSON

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
    playgroup = models.ForeignKey(
        "games.Playgroup",
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="matches",
        db_index=False,
    )
    # The table whose history it was taken out of. It is still deleted when that is forgotten.
    taken_out_of = models.ForeignKey(
        "games.Playgroup", models.SET_NULL, null=True, blank=True, related_name="+"
    )

    objects = MatchQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "matches"
        indexes = [models.Index(fields=["playgroup", "slot"], name="matches_outside_nights")]

    def __str__(self) -> str:
        return f"{self.game}: {listed(self.names)}"

    def save(self, **options: Any) -> None:
        seating = self.seating
        self.stamp = new_stamp() if self.pk else str(self.revision)
        with transaction.atomic():
            super().save(**options)
            seating.save(self.pk)
            follow_match(self)

    def get_absolute_url(self) -> str:
        return reverse("match", args=[self.link_key])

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
        **place: Any,
    ) -> "Match":
        """A new match of a game with its variations on. On screen, the game must have an engine.

        `stand_ins` are seats that make up a four. `place` is what ties the match to a night.
        """
        on_screen = mode == Mode.SCREEN
        sheet = sheet_for(as_shipped(game) if on_screen else game, len(names))
        if sheet.in_fours:
            sheet = replace(sheet, stand_ins=stand_ins or _empty_seats(place.get("guests", ())))
        match = cls(
            game=game.unvaried or game,
            variations=[variation.slug for variation in game.chosen],
            mode=mode,
            description=sheet.stored(),
            **place,
        )
        if match.night:
            match.playgroup_id = match.night.playgroup_id
        match.names = names
        if on_screen:
            match.computers, match.rules_version = computers, rulebook.rules_for(game.slug).version
            scene = match.sitting().scene()
            match.scores, match.board = scene.table.scores, stored_match.write_board(scene)
        else:
            match.scores = match.pad().totals
        match.save()
        return match

    def play_again(self) -> "Match":
        """The same table, with the next player starting. Asking twice gives the same match."""
        return rematches.play_again(self)

    def rematch_order(self) -> list[int]:
        return rematches.seats_in_order(self)

    @cached_property
    def rules(self) -> Game:
        """The game as it reads today, with this match's variations if it still has them."""
        try:
            return vary(self.game, self.variations)
        except ValidationError:
            return self.game

    @property
    def sheet(self) -> Sheet:
        return read_sheet(self.description)

    @property
    def result(self) -> str:
        """One sentence, with seats in place of names."""
        return verdict(self.sheet, self.scores, self.winners, len(self.names))

    @property
    def winning_guests(self) -> list[int]:
        """The numbers of the guests who won this match."""
        return self.winners_among([number for number in self.guests if number])

    def winners_among(self, numbers: Collection[int]) -> list[int]:
        """Which of these guests this match scores for."""
        eligible = {
            seat: guest for seat, guest in enumerate(self.guests) if guest and guest in numbers
        }
        seats = scoring_seats(self.sheet, self.scores, self.winners, eligible)
        return [eligible[seat] for seat in seats]

    def sitting(self) -> Sitting:
        """Raises `OutdatedError` unless today's engine plays by the rules that this began with."""
        return Replay.of(self).sitting()

    def scene(self) -> Scene | None:
        """What the screen shows, or None once the moves do not lead to the stored position."""
        return Replay.of(self).scene(bool(self.finished_at), self.winners)

    def store_scene(self, scene: Scene) -> None:
        self.moves = stored_match.write_answers(scene.table.answers)
        self.seen, self.board = scene.seen, stored_match.write_board(scene)
        self._store(scene.table.scores, scene.position.winners, scene.position.finished)

    def move_to_pad(self) -> None:
        """Go on as a score pad. This is saved only with a score, so looking loses no answers."""
        cards = stored_match.read_cards(self.board)
        sheet, carried = carried_over(self.sheet, self.scores, cards, self.board["seat"])
        self.board["was_too_long"] = len(self.moves) >= MOST_ANSWERS
        self.mode, self.description = Mode.PAD, sheet.stored()
        self.moves, self.seen = stored_match.write_moves([carried]), 1

    def pad(self) -> Pad:
        stored_match.check_version(self.stored_version)
        return tally(self.sheet, len(self.names), stored_match.read_moves(self.moves))

    def store_pad(self, moves: Sequence[Move]) -> None:
        self.store_entered(self.enter(moves))

    def enter(self, moves: Sequence[Move]) -> Pad:
        """Make these the pad's moves, and add them up. Nothing is saved until `store_entered`."""
        self.moves = stored_match.write_moves(moves)
        return self.pad()

    def store_entered(self, pad: Pad) -> None:
        with transaction.atomic():
            self._store(pad.totals, pad.winners, pad.finished)
            self.seating.save(self.pk)

    def _store(self, scores: Sequence[int], winners: Sequence[int], finished: bool) -> None:
        """Save a move. A correction or an undo can change the night's result, or take it away."""
        is_news = finished != bool(self.finished_at) or list(winners) != self.winners
        tells_night = is_news and self.counts
        is_or_was_finished = finished or self.finished_at
        self.scores, self.winners = list(scores), list(winners)
        self.played_at = timezone.now()
        self.finished_at = (self.finished_at or self.played_at) if finished else None
        unchanged = Match.objects.filter(pk=self.pk, revision=self.revision)
        self.revision += 1
        self.stamp = str(self.revision)
        with transaction.atomic():
            if tells_night:
                self.lock_night()
            if not unchanged.update(**{name: getattr(self, name) for name in CHANGED_BY_PLAY}):
                raise StaleError
            if is_or_was_finished:
                # It may have been filed or taken out since it was read.
                self.playgroup_id = Match.objects.values_list("playgroup").get(pk=self.pk)[0]
                follow_match(self)
            if tells_night and self.night and self.slot and self.table:
                self.night.count_matches(self.slot, self.table)

    def lock_night(self) -> None:
        """Lock its night, always before its own row: a change of plan takes them in that order."""
        if self.night:
            self.night.lock()


def _empty_seats(guests: Sequence[int | None]) -> list[int]:
    if not any(guests):
        return []
    return [seat for seat, guest in enumerate(guests) if not guest]
