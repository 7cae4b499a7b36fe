"""The totals on a guest's tally card, as the host typed them."""

from django.db import models

from games.models.guest import Guest
from games.models.result import Result


class Tally(models.Model):
    """It belongs to the result that it decided, so clearing that clears this too."""

    result = models.ForeignKey(Result, models.CASCADE, related_name="tallies", db_index=False)
    guest = models.ForeignKey(Guest, models.CASCADE, related_name="tallies")
    wins = models.PositiveSmallIntegerField()
    losses = models.PositiveSmallIntegerField()
    feats = models.PositiveSmallIntegerField()

    class Meta:
        verbose_name_plural = "tallies"
        constraints = [models.UniqueConstraint(fields=["result", "guest"], name="one_tally_each")]

    def __str__(self) -> str:
        return f"{self.guest} in {self.result}"
