"""The taps that have been applied, so that none is applied twice and conflicts can be found."""

from django.db import models

from games.engine.pad import Pad
from games.engine.pad.fours import InFours

LONGEST_ID = 100

# A place on a pad is one mark, such as "score 2 0" (its row, then its seat), or one of these.
END = "end"  # whether the game is over
ROUND = "round"  # the round that tables of four are playing


class Tap(models.Model):
    """One change that a phone made to a match or to a night."""

    match = models.ForeignKey(
        "games.Match", models.CASCADE, null=True, blank=True, related_name="taps", db_index=False
    )
    night = models.ForeignKey(
        "games.Night", models.CASCADE, null=True, blank=True, related_name="taps", db_index=False
    )
    key = models.CharField(max_length=LONGEST_ID)  # the id that the phone gave it
    phone = models.CharField(max_length=LONGEST_ID, blank=True)  # the page that it was made on

    # On a pad: the revision that it led to, and the places that it changed
    revision = models.PositiveIntegerField(null=True, blank=True)
    places = models.JSONField(default=list, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["match", "key"], name="one_tap_an_id_in_a_match"),
            models.UniqueConstraint(fields=["night", "key"], name="one_tap_an_id_in_a_night"),
        ]

    def __str__(self) -> str:
        return self.key


def places_changed(before: Pad, after: Pad) -> list[str]:
    places = []
    for place in before.marks.keys() | after.marks.keys():
        if before.marks.get(place) != after.marks.get(place):
            places.append(place_of(*place))
    if before.finished != after.finished:
        places.append(END)
    if _round(before) != _round(after):
        places.append(ROUND)
    return sorted(places)


def _round(pad: Pad) -> int | None:
    return pad.round_in_play if isinstance(pad, InFours) else None


def place_of(mark: str, row: int, seat: int) -> str:
    return f"{mark} {row} {seat}"
