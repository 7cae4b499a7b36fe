"""A game in progress, on a score pad or on screen.

Every match is made by `Match.start`, and every later change is saved by `Match._store`.
"""

from collections.abc import Collection, Sequence
from dataclasses import asdict, replace
from functools import cached_property, partial
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.urls import reverse
from django.utils import timezone

from games.engine import rulebook
from games.engine.pad import Pad, tally
from games.engine.pad.carrying import carried_over
from games.engine.pad.sheet import Move, Sheet
from games.engine.screen.scene import Scene
from games.engine.screen.sitting import MOST_ANSWERS, OutdatedError, Sitting
from games.engine.shapes.turns import best
from games.engine.words import listed, who
from games.models.errors import StaleError
from games.models.game import Game
from games.models.keys import new_key
from games.models.night import Night
from games.models.sheets import as_shipped, sheet_for
from games.models.variation import vary


class Mode(models.TextChoices):
    PAD = "pad", "Keep score"
    SCREEN = "screen", "Play on screen"


class Match(models.Model):
    key = models.CharField(max_length=22, unique=True, default=new_key, editable=False)
    game = models.ForeignKey(Game, models.PROTECT, related_name="matches")
    variations = models.JSONField(default=list, blank=True)
    mode = models.CharField(max_length=10, choices=Mode)
    names = models.JSONField()  # by seat; seat 0 starts
    computers = models.JSONField(default=list, blank=True)
    description = models.JSONField()  # of the score sheet, as it was at the start
    rules_version = models.PositiveSmallIntegerField(null=True, blank=True)

    # The engine's answers, or the pad's entries
    moves = models.JSONField(default=list, blank=True)
    seen = models.PositiveIntegerField(default=0)  # answers that came before the last tap
    revision = models.PositiveIntegerField(default=0)

    # Where the moves led, which stays true whatever becomes of the rules
    scores = models.JSONField(default=list)
    winners = models.JSONField(default=list, blank=True)
    board = models.JSONField(default=dict, blank=True)  # on screen: cards, facts and whose turn
    finished_at = models.DateTimeField(null=True, blank=True)

    started_at = models.DateTimeField(auto_now_add=True)
    played_at = models.DateTimeField(default=timezone.now, db_index=True)
    rematch = models.OneToOneField(
        "self", models.SET_NULL, null=True, blank=True, related_name="previous"
    )

    # Where in a planned night it is played, if anywhere
    night = models.ForeignKey(Night, models.SET_NULL, null=True, blank=True, related_name="matches")
    slot = models.PositiveIntegerField(null=True, blank=True)
    table = models.PositiveSmallIntegerField(null=True, blank=True)
    guests = models.JSONField(default=list, blank=True)  # their numbers by seat; None for nobody's
    counts = models.BooleanField(default=False)  # towards that night's scoreboard

    class Meta:
        verbose_name_plural = "matches"

    def __str__(self) -> str:
        return f"{self.game}: {listed(self.names)}"

    def get_absolute_url(self) -> str:
        return reverse("match", args=[self.key])

    @classmethod
    def start(
        cls,
        game: Game,
        mode: str,
        names: Sequence[str],
        computers: Collection[int] = (),
        **place: Any,
    ) -> "Match":
        """`game` comes with its variations on, and must have an engine to be played on screen.

        `place` holds the fields that tie it to a night.
        """
        on_screen = mode == Mode.SCREEN
        sheet = sheet_for(as_shipped(game) if on_screen else game, len(names))
        guests = place.get("guests", ())
        if sheet.kind == "bunco" and any(guests):
            empty = [seat for seat, guest in enumerate(guests) if not guest]
            sheet = replace(sheet, stand_ins=empty)
        match = cls(
            game=game.unvaried or game,
            variations=[variation.slug for variation in game.chosen],
            mode=mode,
            names=list(names),
            computers=sorted(computers) if on_screen else [],
            description=asdict(sheet),
            rules_version=rulebook.rules_for(game.slug).version if on_screen else None,
            **place,
        )
        if on_screen:
            scene = match.sitting().scene()
            match.scores, match.board = scene.table.scores, _board(scene)
        else:
            match.scores = match.pad().totals
        match.save()
        return match

    def play_again(self) -> "Match":
        """The same table, with the next player starting. Asking twice gives the same match."""
        with transaction.atomic():
            night = self._lock_night()
            stored = Match.objects.select_for_update().get(pk=self.pk)
            if night and stored.counts and stored.slot and stored.table:
                waiting = night.match_in_play(stored.slot, stored.table)
                if waiting and waiting != stored:
                    return waiting
            if not stored.rematch:
                game, players = self.rules, len(self.names)
                was_on_screen = self.rules_version is not None
                stored.rematch = Match.start(
                    game,
                    Mode.SCREEN if was_on_screen and game.has_engine else Mode.PAD,
                    [*self.names[1:], self.names[0]],
                    [(seat - 1) % players for seat in self.computers],
                    night=night,
                    slot=stored.slot,
                    table=stored.table,
                    guests=[*stored.guests[1:], *stored.guests[:1]],
                    counts=stored.counts,
                )
                stored.save(update_fields=["rematch"])
            return stored.rematch

    @cached_property
    def rules(self) -> Game:
        """The game as it reads today, with this match's variations if it still has them."""
        try:
            return vary(self.game, self.variations)
        except ValidationError:
            return self.game

    @property
    def sheet(self) -> Sheet:
        return Sheet.read(self.description)

    @property
    def result(self) -> str:
        """One sentence, with seats in place of names."""
        players, winners = len(self.names), self.winners
        if players == 1 and self.sheet.kind != "none":
            outcome = "wins" if winners and self.sheet.kind != "boxes" else "finishes"
            return f"{who(0)} {outcome} with a score of {self.scores[0]:,}."
        if len(winners) <= 1:
            return f"{who(winners[0])} wins." if winners else "The game is over, with no winner."
        if self.sheet.has_one_loser and len(winners) == players - 1:
            [loser] = set(range(players)) - set(winners)
            return f"{who(loser)} loses, and everyone else shares the win."
        return f"{listed(map(who, winners))} tie for the lead, and share the win."

    @property
    def winning_guests(self) -> list[int]:
        """If Bunco went to a seat that is nobody's, then the guests who won most rounds."""
        seats = [seat for seat in self.winners if self.guests[seat]]
        if self.winners and not seats and self.sheet.kind == "bunco":
            seats = best({seat: won for seat, won in enumerate(self.scores) if self.guests[seat]})
        return [self.guests[seat] for seat in seats]

    def sitting(self) -> Sitting:
        """Raises `OutdatedError` unless today's engine plays by the rules that this began with."""
        slug = self.game.slug
        rules = rulebook.rules_for(slug) if slug in rulebook.slugs() else None
        if not rules or rules.version != self.rules_version or not rules.runs(self.variations):
            raise OutdatedError
        if len(self.moves) >= MOST_ANSWERS:
            raise OutdatedError
        answers = [tuple(answer) if isinstance(answer, list) else answer for answer in self.moves]
        play = rules.game(self.variations)
        if stand_ins := self.sheet.stand_ins:
            play = partial(play, stand_ins=stand_ins)
        scores = self.scores or None
        return Sitting(play, len(self.names), self.computers, answers, self.seen, scores)

    def scene(self) -> Scene | None:
        """None once the moves cannot be replayed to the stored position."""
        try:
            scene = self.sitting().scene()
        except OutdatedError:
            return None
        replayed = (scene.position.finished, list(scene.position.winners))
        return scene if replayed == (bool(self.finished_at), self.winners) else None

    def move_to_pad(self) -> None:
        """Nothing is saved until a score is entered, so merely looking loses no answers."""
        cards = [dict(card) for card in self.board["cards"]]
        sheet, carried = carried_over(self.sheet, self.scores, cards, self.board["seat"])
        self.board["was_too_long"] = len(self.moves) >= MOST_ANSWERS
        self.mode, self.description, self.moves = Mode.PAD, asdict(sheet), [carried]
        self.seen = 1

    def pad(self) -> Pad:
        return tally(self.sheet, len(self.names), self.moves)

    def store_scene(self, scene: Scene) -> None:
        self.moves, self.seen, self.board = scene.table.answers, scene.seen, _board(scene)
        self._store(scene.table.scores, scene.position.winners, scene.position.finished)

    def store_pad(self, moves: Sequence[Move]) -> None:
        self.moves = list(moves)
        pad = self.pad()
        self._store(pad.totals, pad.winners, pad.finished)

    def _store(self, scores: Sequence[int], winners: Sequence[int], finished: bool) -> None:
        """A correction or an undo can change a result, or take it away again."""
        is_news = (finished, list(winners)) != (bool(self.finished_at), self.winners)
        self.scores, self.winners = list(scores), list(winners)
        self.played_at = timezone.now()
        self.finished_at = (self.finished_at or self.played_at) if finished else None
        unchanged = Match.objects.filter(pk=self.pk, revision=self.revision)
        self.revision += 1
        with transaction.atomic():
            night = self._lock_night() if is_news and self.counts else None
            if not unchanged.update(**{name: getattr(self, name) for name in CHANGED_BY_PLAY}):
                raise StaleError
            if night and self.slot and self.table:
                night.count_matches(self.slot, self.table)

    def _lock_night(self) -> Night | None:
        """Always before the match's own row, the order in which a change of plan takes them."""
        if not self.night_id:
            return None
        return Night.objects.select_for_update().filter(pk=self.night_id).first()


CHANGED_BY_PLAY = (
    *("mode", "description", "moves", "seen", "revision"),
    *("scores", "winners", "board", "finished_at", "played_at"),
)


def _board(scene: Scene) -> dict[str, Any]:
    # As pairs, because a database need not keep the order of a JSON object's keys.
    return {
        "cards": [list(card.items()) for card in scene.table.cards],
        "facts": list(scene.table.facts.items()),
        "seat": scene.seat,
    }
