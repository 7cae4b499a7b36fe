"""Seats that change phones while there are dice under the cups.

Whoever gains a seat can see its cup, so the host must hand it over, and every phone is told.
"""

from django.db import models

from games.engine.screen.scene import Scene
from games.models.match import Match, Mode
from games.models.seat import Seat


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


def in_this_round(match: Match, scene: Scene | None) -> list[Handover]:
    """The handovers since the last shake. Undo never crosses one."""
    if not scene or not scene.shakes:
        return []
    return list(match.handovers.filter(shakes=scene.shakes))


def held_back(match: Match, covered: Scene | None) -> set[int]:
    """The seats that no guest may take in this round, as the host has not handed them over."""
    if not covered:
        return set()
    handed_over = {each.position for each in in_this_round(match, covered) if each.was_freed}
    return set(covered.table.seats) - handed_over


def covered_scene(match: Match) -> Scene | None:
    """The match's scene, if there are dice under a cup."""
    scene = match.scene() if match.mode == Mode.SCREEN else None
    return scene if scene and scene.table.cups else None


def record(seat: Seat, scene: Scene, *, was_freed: bool) -> None:
    Handover.objects.get_or_create(
        match_id=seat.match_id,
        shakes=scene.shakes,
        position=seat.position,
        claim=seat.claim,
        was_freed=was_freed,
        had_cup=seat.position in scene.table.cups,
    )
