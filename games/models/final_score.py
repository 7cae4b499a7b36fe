"""How each person finished in a remembered table's matches."""

from django.db import models


class FinalScore(models.Model):
    """One seat's part in a finished match, copied from its JSON so that a database can sum it."""

    playgroup = models.ForeignKey(
        "games.Playgroup", models.CASCADE, related_name="final_scores", db_index=False
    )
    seat = models.OneToOneField("games.Seat", models.CASCADE, related_name="final_score")
    # At a night, the points are those of the night's result, and none are counted here.
    night = models.ForeignKey(
        "games.Night", models.CASCADE, null=True, blank=True, related_name="+"
    )
    game_key = models.TextField()  # with its variations, as each has a record of its own
    finish = models.CharField(max_length=10, blank=True)  # a `Finish`, if it earns points
    score = models.BigIntegerField()
    # The score, negated where the lowest wins. Only a match's best has it, if it can be a record.
    merit = models.BigIntegerField(null=True, blank=True)
    finished_at = models.DateTimeField()

    class Meta:
        indexes = [
            models.Index(fields=["playgroup", "night", "game_key"], name="scores_outside_nights"),
            models.Index(fields=["playgroup", "game_key", "merit"], name="record_scores"),
        ]

    def __str__(self) -> str:
        return f"{self.seat}: {self.score}"
