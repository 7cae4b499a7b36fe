"""The taps that have been applied, so that none is applied twice and conflicts can be found."""

from django.db import models

LONGEST_ID = 100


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

    # On a pad: the revision that it led to, the places that it changed, and the move that it added
    revision = models.PositiveIntegerField(null=True, blank=True)
    places = models.JSONField(default=list, blank=True)
    move = models.CharField(max_length=12, blank=True, default="")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["match", "key"], name="one_tap_an_id_in_a_match"),
            models.UniqueConstraint(fields=["night", "key"], name="one_tap_an_id_in_a_night"),
        ]

    def __str__(self) -> str:
        return self.key
