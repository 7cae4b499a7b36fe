"""A night's latest edits, each with the night as it was before."""

from django.db import models
from django.utils import timezone
from django.utils.functional import cached_property

from games.planning.plan import Plan

MOST_EDITS = 30  # kept for each night
SETTINGS = ("title", "start", "utc_offset", "began", "called_off")  # shared with Night


class Edit(models.Model):
    """One change to a night. It serves to undo that change, and to tell what an old page showed."""

    night = models.ForeignKey("games.Night", models.CASCADE, related_name="edits", db_index=False)
    summary = models.TextField()
    made = models.DateTimeField(default=timezone.now)
    can_be_undone = models.BooleanField(default=True)  # not once it has been, nor if it is an undo
    dropped = models.JSONField(default=list, blank=True)  # ids of matches that stopped counting

    # The night before the change
    revision = models.PositiveIntegerField()
    stored_plan = models.JSONField()  # from `Plan.to_json`, so with its guests
    persons = models.JSONField(default=dict, blank=True)  # remembered people's ids, by guest number
    title = models.CharField(max_length=60, blank=True)
    start = models.TimeField()
    utc_offset = models.SmallIntegerField(null=True, blank=True)
    began = models.DateTimeField(null=True, blank=True)
    called_off = models.BooleanField(default=False)

    class Meta:
        ordering = ["revision"]
        constraints = [
            models.UniqueConstraint(fields=["night", "revision"], name="one_edit_a_revision")
        ]

    def __str__(self) -> str:
        return self.summary

    @cached_property
    def plan(self) -> Plan:
        return Plan.from_json(self.stored_plan)
