"""Who sits where in a match."""

from django.db import models


class SeatManager(models.Manager["Seat"]):
    def get_queryset(self) -> models.QuerySet["Seat"]:
        return super().get_queryset().select_related("guest")


class Seat(models.Model):
    """One place in a match. It has a name of its own, because a match can outlive its night."""

    match = models.ForeignKey("games.Match", models.CASCADE, related_name="seats", db_index=False)
    position = models.PositiveSmallIntegerField()  # from 0, which starts
    name = models.TextField()
    is_computer = models.BooleanField(default=False)
    guest = models.ForeignKey(
        "games.Guest", models.SET_NULL, null=True, blank=True, related_name="seats"
    )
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
