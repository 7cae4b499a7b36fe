"""A variation is a patch to its game's rules; `vary` applies any that can be combined."""

import copy
from collections.abc import Iterable, Iterator
from itertools import combinations

from django.core.exceptions import ValidationError
from django.db import models

from games.models.game import Game
from games.models.lines import LinesField


class Variation(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="variations")
    slug = models.SlugField(db_index=False)
    position = models.PositiveSmallIntegerField(default=0)
    name = models.CharField(max_length=60)
    summary = models.CharField(max_length=400)
    needs = models.SlugField(blank=True, db_index=False)
    clashes = LinesField(default=list, blank=True)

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

    def clashes_with(self, other: "Variation") -> bool:
        if self.needs == other.slug or other.needs == self.slug:
            return False
        return (
            other.slug in self.clashes
            or self.slug in other.clashes
            or self.rewrites_game
            or other.rewrites_game
            or self._overwrites(other)
            or other._overwrites(self)
        )

    def _overwrites(self, other: "Variation") -> bool:
        return any(
            field in other.edit or other.replace.get(field, value) != value
            for field, value in self.replace.items()
        ) or any(
            other.edit.get(field, {}).get(number, line) != line
            for field, edits in self.edit.items()
            for number, line in edits.items()
        )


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
    """The game as played under each of its variations in turn."""
    return [vary(game, [variation.slug]) for variation in game.variations.all()]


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
    for variation in chosen:
        for field, value in variation.replace.items():
            setattr(varied, field, value)
    for field in {field for variation in chosen for field in variation.edit | variation.add}:
        # By number, so that one variation's dropped line does not shift another's edit.
        numbered = {str(number): line for number, line in enumerate(getattr(varied, field), 1)}
        added: list[str] = []
        for variation in chosen:
            numbered |= variation.edit.get(field, {})
            added += variation.add.get(field, [])
        setattr(varied, field, [line for line in [*numbered.values(), *added] if line])
    return varied
