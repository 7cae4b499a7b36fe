"""A variation is a patch to its game's rules; `vary` applies any that can be combined."""

import copy
from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models

from games.models.game import Game
from games.models.lines import LinesField

# These describe the rules rather than set them, so two variations never clash over one.
DESCRIPTIONS = {"hook", "minutes", "short_way", "sheet_note"}
# In a variation's `win`, this stands for whatever the target turns out to be.
TARGET = "{target}"


class Variation(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="variations")
    slug = models.SlugField(db_index=False)
    position = models.PositiveSmallIntegerField(default=0)
    name = models.CharField(max_length=60)
    summary = models.CharField(max_length=400)
    needs = models.SlugField(blank=True, db_index=False)
    clashes = LinesField(default=list, blank=True)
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


def vary(game: Game, slugs: Iterable[str]) -> Game:
    """A copy of the game with these variations, and any that they need, written into its rules."""
    slugs = list(slugs)
    if not slugs:
        return game
    offered = {variation.slug: variation for variation in game.variations.all()}
    wanted = set(_with_needs(game, offered, slugs))
    chosen = [variation for slug, variation in offered.items() if slug in wanted]
    for first, second in combinations(chosen, 2):
        if first.clashes_with(second):
            raise ValidationError(
                f"In {game}, “{first}” ({first.slug}) and “{second}” ({second.slug}) "
                "cannot be played together. Choose one of them."
            )
    return _patched(game, chosen)


def each_variation(game: Game) -> list[Game]:
    """The game as played under each variation that it offers, in turn."""
    return [vary(game, [variation.slug]) for variation in game.offered_variations]


def _with_needs(game: Game, offered: dict[str, Variation], slugs: list[str]) -> Iterator[str]:
    for slug in slugs:
        if slug not in offered:
            known = f"It has: {', '.join(offered)}." if offered else "It has none."
            raise ValidationError(f"{game} has no variation “{slug}”. {known}")
        yield slug
        if offered[slug].needs:
            yield offered[slug].needs


def _patched(game: Game, chosen: list[Variation]) -> Game:
    varied = copy.copy(game)
    varied.chosen, varied.unvaried = tuple(chosen), game
    layers = sorted(chosen, key=_depth)
    for variation in layers:
        for field, value in variation.replace.items():
            setattr(varied, field, value)
    for field in {field for variation in layers for field in variation.edit | variation.add}:
        setattr(varied, field, _patched_lines(getattr(varied, field), field, layers))

    if any(variation.suits_any_target for variation in layers):
        target = f"{varied.target:,}" if varied.target else "the target"
        varied.win = varied.win.replace(TARGET, target)
    if notes := _replacements("sheet_note", layers):
        varied.sheet_note = " ".join(filter(None, notes))
    if times := _replacements("minutes", layers):
        varied.minutes = _combined_minutes(game, times)
    return varied


def _depth(variation: Variation) -> int:
    """When a variation is applied. Where two replace the same field, the later one stands."""
    if variation.needs:
        return 3
    if variation.rewrites_game:
        return 0
    return 2 if variation.suits_any_target else 1


def _patched_lines(lines: list[str], field: str, layers: list[Variation]) -> list[str]:
    # By number, so that one variation's dropped line does not shift another's edit.
    numbered = {str(number): line for number, line in enumerate(lines, 1)}
    added: list[str] = []
    for variation in layers:
        numbered |= variation.edit.get(field, {})
        added += variation.add.get(field, [])
    return [line for line in [*numbered.values(), *added] if line]


def _replacements(field: str, layers: list[Variation]) -> list[Any]:
    """The values given for a field. A variation speaks for the one that it needs."""
    giving = [variation for variation in layers if field in variation.replace]
    needed = {variation.needs for variation in giving}
    return [variation.replace[field] for variation in giving if variation.slug not in needed]


def _combined_minutes(game: Game, times: list[int]) -> int:
    """Each further variation stretches or shrinks the time as it does the shipped game's."""
    minutes: float = times[0]
    for further in times[1:]:
        minutes *= further / (game.shipped or {}).get("minutes", game.minutes)
    return max(1, round(minutes))
