"""Who sits where in a match."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from django.db import models
from django.utils.functional import cached_property

from games.models.guest import Guest, guests_by_number


class SeatManager(models.Manager["Seat"]):
    def get_queryset(self) -> models.QuerySet["Seat"]:
        return super().get_queryset().select_related("guest")


class Seat(models.Model):
    """One place in a match. It has a name of its own, because a match can outlive its night."""

    match = models.ForeignKey("games.Match", models.CASCADE, related_name="seats", db_index=False)
    position = models.PositiveSmallIntegerField()  # from 0, which starts
    name = models.TextField()
    is_computer = models.BooleanField(default=False)
    guest = models.ForeignKey(Guest, models.SET_NULL, null=True, blank=True, related_name="seats")
    person = models.ForeignKey(
        "games.Person", models.SET_NULL, null=True, blank=True, related_name="seats"
    )
    # The token of the phone that has taken it. An untaken seat is played on the host's phone.
    claim = models.CharField(max_length=22, blank=True, default="", editable=False)

    objects = SeatManager()

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["match", "position"], name="one_seat_a_position")
        ]

    def __str__(self) -> str:
        return self.name


class Seating:
    """A match's seats in order. Changes to them wait here until the match is saved."""

    def __init__(self, seats: Iterable[Seat] = ()) -> None:
        self.seats = list(seats)
        self.is_changed = False

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def computers(self) -> list[int]:
        return [seat.position for seat in self.seats if seat.is_computer]

    @property
    def guests(self) -> list[int | None]:
        return [seat.guest.number if seat.guest else None for seat in self.seats]

    @property
    def claims(self) -> list[str]:
        return [seat.claim for seat in self.seats]

    def set_names(self, names: Sequence[str]) -> None:
        self._make_room(len(names))
        del self.seats[len(names) :]
        for seat, name in zip(self.seats, names, strict=True):
            seat.name = name

    def set_computers(self, positions: Collection[int]) -> None:
        self._make_room(max(positions, default=-1) + 1)
        for seat in self.seats:
            seat.is_computer = seat.position in positions

    def set_guests(self, night_id: int | None, numbers: Sequence[int | None]) -> None:
        self._make_room(len(numbers))
        guests, by_position = guests_by_number(night_id), dict(enumerate(numbers))
        for seat in self.seats:
            number = by_position.get(seat.position)
            seat.guest = guests.get(number) if number else None

    def store_claims(self, claims: Sequence[str]) -> None:
        """Unlike other changes these are saved at once, so that `save` can never undo a claim."""
        if not any(claims):
            return
        for seat, claim in zip(self.seats, claims, strict=True):
            seat.claim = claim
        Seat.objects.bulk_update(self.seats, ["claim"])

    def save(self, match_id: int) -> None:
        if not self.is_changed:
            return
        Seat.objects.filter(match=match_id, position__gte=len(self.seats)).delete()
        for seat in self.seats:
            seat.match_id = match_id
        Seat.objects.bulk_create(
            self.seats,
            update_conflicts=True,
            unique_fields=["match", "position"],
            update_fields=["name", "is_computer", "guest"],
        )
        self.is_changed = False

    def _make_room(self, seats: int) -> None:
        self.seats += [Seat(position=position) for position in range(len(self.seats), seats)]
        self.is_changed = True


class Seated(models.Model):
    """A match's players, read and written as lists with an item for each seat."""

    night_id: int | None
    seats: "models.Manager[Seat]"

    class Meta:
        abstract = True

    def refresh_from_db(self, *args: Any, **options: Any) -> None:
        super().refresh_from_db(*args, **options)
        self.__dict__.pop("seating", None)

    @cached_property
    def seating(self) -> Seating:
        return Seating(self.seats.all() if self.pk else ())

    @property
    def names(self) -> list[str]:
        return self.seating.names

    @names.setter
    def names(self, names: Sequence[str]) -> None:
        self.seating.set_names(names)

    @property
    def computers(self) -> list[int]:
        """The seats that the computer plays."""
        return self.seating.computers

    @computers.setter
    def computers(self, seats: Collection[int]) -> None:
        self.seating.set_computers(seats)

    @property
    def guests(self) -> list[int | None]:
        """At a night, the number of each seat's guest, or None for a seat that is nobody's."""
        return self.seating.guests if self.night_id else []

    @guests.setter
    def guests(self, numbers: Sequence[int | None]) -> None:
        self.seating.set_guests(self.night_id, numbers)


def rename_seats(guests: Iterable[Guest]) -> None:
    """Show these guests' present names in every match that they have sat in."""
    for guest in guests:
        Seat.objects.filter(guest=guest).update(name=str(guest))
