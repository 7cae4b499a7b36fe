"""A variation as it is stored: a patch to some of its game's fields."""

from django.db import models

from games.models.lines import LinesField

# These describe the rules rather than set them, so two variations never clash over one.
# Each `minutes` scales the listed time, notes are joined, and otherwise the later one stands.
DESCRIPTIONS = {"hook", "minutes", "short_way", "sheet_note"}
# In a variation's `win`, this stands for whatever the target turns out to be. That sentence
# combines with a variation that moves the target, and takes the place of its `win`.
TARGET = "{target}"


class Variation(models.Model):
    game = models.ForeignKey("games.Game", models.CASCADE, related_name="variations")
    slug = models.SlugField(db_index=False)
    position = models.PositiveSmallIntegerField(default=0)
    name = models.CharField(max_length=60)
    summary = models.CharField(max_length=400)
    needs = models.SlugField(blank=True, db_index=False)  # an earlier one, turned on with this
    clashes = LinesField(default=list, blank=True)  # senseless beside this, without overlapping it
    same_as = models.SlugField(blank=True, db_index=False)  # its twin: the game that it stands for
    hidden = models.BooleanField(default=False, editable=False)  # because its twin is

    # Each is keyed by a field of Game. Lines are numbered from 1; an edit to "" drops the line.
    replace = models.JSONField(default=dict, blank=True)
    edit = models.JSONField(default=dict, blank=True)
    add = models.JSONField(default=dict, blank=True)

    class Meta:
        ordering = ["position"]
        constraints = [models.UniqueConstraint("game", "slug", name="one_slug_per_game")]

    def __str__(self) -> str:
        return self.name

    @property
    def key(self) -> str:
        return ":".join(filter(None, [self.game.slug, self.needs, self.slug]))

    @property
    def rewrites_game(self) -> bool:
        return "steps" in self.replace

    @property
    def suits_any_target(self) -> bool:
        return TARGET in self.replace.get("win", "")

    def clashes_with(self, other: "Variation") -> bool:
        if self.needs == other.slug or other.needs == self.slug:
            return False
        if other.slug in self.clashes or self.slug in other.clashes:
            return True
        if self.rewrites_game or other.rewrites_game:
            # Reading the game's file has listed, in `clashes`, each new game that a patch misfits.
            return self.rewrites_game and other.rewrites_game
        return self._overwrites(other) or other._overwrites(self)

    def _overwrites(self, other: "Variation") -> bool:
        """Whether this would undo a change that the other makes to the rules."""
        contested = self.replace.keys() - DESCRIPTIONS
        if self._restates_target_of(other) or other._restates_target_of(self):
            contested.discard("win")
        for field in contested:
            value = self.replace[field]
            if field in other.edit or other.replace.get(field, value) != value:
                return True
        for field, edits in self.edit.items():
            their_edits = other.edit.get(field, {})
            if any(their_edits.get(number, line) != line for number, line in edits.items()):
                return True
        return False

    def _restates_target_of(self, other: "Variation") -> bool:
        return self.suits_any_target and "target" in other.replace and not other.suits_any_target
