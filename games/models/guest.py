"""The people at a night."""

from collections.abc import Sequence

from django.db import models

from games.planning.guests import Guest as PlannedGuest


class Guest(models.Model):
    """One person at one night. Seats and results point to this row, so its name is free to change.

    Guests are changed along with their night's plan: see `games.models.attendance`.
    """

    night = models.ForeignKey("games.Night", models.CASCADE, related_name="guests", db_index=False)
    number = models.PositiveIntegerField()  # what the plan and the page's forms know them by
    position = models.PositiveIntegerField()  # on the list
    name = models.TextField(blank=True)
    away = models.BooleanField(default=False)  # has left, but had a part in a game
    # Whom they replaced on a pasted list, until the host says whether that is the same person.
    might_be = models.PositiveIntegerField(null=True, blank=True)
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
        return PlannedGuest(self.number, self.name, self.away, self.might_be)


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
            might_be=guest.might_be,
        )
        changed.append(row)
        if old and old.name != guest.name:
            renamed.append(row)
    Guest.objects.filter(pk__in=[row.pk for row in unlisted.values()]).delete()
    Guest.objects.bulk_create(
        changed,
        update_conflicts=True,
        unique_fields=["night", "number"],
        update_fields=["position", "name", "away", "might_be"],
    )
    return renamed


def guests_by_number(night_id: int | None) -> dict[int, Guest]:
    if night_id is None:
        return {}
    return {guest.number: guest for guest in Guest.objects.filter(night=night_id)}
