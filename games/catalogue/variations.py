"""Apply to a game any of its variations that can be combined."""

import copy
from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations
from operator import attrgetter
from typing import Any

from django.core.exceptions import ValidationError

from games.catalogue.estimates import time_scale
from games.catalogue.models import SENTENCES, Game, Variation
from games.catalogue.rule_text import with_target
from games.engine.rulebook import split_number


def vary(game: Game, slugs: Iterable[str], *, with_twins_edits: bool = True) -> Game:
    """A copy of the game with these variations, and any that they need, written into its rules."""
    slugs = list(slugs)
    if not slugs:
        return game
    rows = {row.slug: row for row in game.variations.all()}
    wanted = {each.slug: each for each in _with_needs(game, rows, slugs)}
    chosen = sorted(wanted.values(), key=attrgetter("position"))
    for first, second in combinations(chosen, 2):
        if first.clashes_with(second):
            raise ValidationError(
                f"In {game}, “{first}” ({first.slug}) and “{second}” ({second.slug}) "
                "cannot be played together. Choose one of them."
            )
    chosen = [
        each for each in chosen if each.value is None or each.value != usual_value(game, each)
    ]
    return _patched(game, chosen, with_twins_edits) if chosen else game


def with_words(game: Game, words: str) -> Game:
    """The game with a group's own line among its house rules."""
    if not words:
        return game
    worded = copy.copy(game)
    worded.unvaried, worded.own_words = game.unvaried or game, words
    worded.house_rules = [*game.house_rules, words]
    return worded


def each_variation(game: Game) -> list[Game]:
    """The game as played under each variation that it offers, in turn."""
    return [vary(game, [variation.slug]) for variation in game.offered_variations]


def with_other_sheets(game: Game) -> list[Game]:
    """The game, and then each variation of it whose score sheet has rows of its own."""
    offered = [each for each in game.offered_variations if "sheet_rows" in each.replace]
    return [game, *(vary(game, [each.slug]) for each in offered if not each.needs)]


def usual_value(game: Game, variation: Variation) -> int:
    """The number that a variation takes, as the game has it with none on. 0 if it has no such."""
    assert variation.takes
    sets = variation.takes.sets
    if len({getattr(game, field) for field in sets}) > 1:
        return 0  # they differ, so any one number is a change
    return int(getattr(game, sets[0]) or 0) if sets else variation.takes.usual


def variation_named(rows: Mapping[str, Variation], slug: str) -> Variation | None:
    """From a game's variations by slug, the one for a part of a key, whatever its number."""
    stem, value = split_number(slug)
    if value is not None and stem in rows and rows[stem].takes:
        return rows[stem].at(value)
    row = rows.get(slug)
    return row.as_listed if row and (not row.takes or row.takes.is_implied) else None


def _with_needs(game: Game, rows: dict[str, Variation], slugs: list[str]) -> Iterator[Variation]:
    for slug in slugs:
        variation = variation_named(rows, slug)
        if not variation:
            known = [f"{row.slug}-N" if row.takes else row.slug for row in rows.values()]
            has = f"It has: {', '.join(known)}." if known else "It has none."
            raise ValidationError(f"{game} has no variation “{slug}”. {has}")
        number = variation.takes
        if number and not number.allows(variation.value or 0):
            raise ValidationError(f"In {game}, “{slug}” cannot be played. {number.accepts}")
        yield variation
        if variation.needs:
            yield rows[variation.needs]


def _patched(game: Game, chosen: list[Variation], with_twins_edits: bool) -> Game:
    varied = copy.copy(game)
    varied.chosen, varied.unvaried = tuple(chosen), game
    layers = sorted(chosen, key=_depth)
    if with_twins_edits:
        layers = [_as_edited(variation) for variation in layers]
    for variation in layers:
        for field, value in variation.replace.items():
            setattr(varied, field, value)
    for field in {field for variation in layers for field in variation.edit | variation.add}:
        setattr(varied, field, _patched_lines(getattr(varied, field), field, layers))

    if notes := _replacements("sheet_note", layers):
        varied.sheet_note = " ".join(filter(None, notes))
    for field in SENTENCES:
        if any(each.patches(field) for each in layers):
            setattr(varied, field, with_target(getattr(varied, field), varied.target))
    if varied.target != game.target:
        varied.reword_for_target(game.target)
    if times := _replacements("minutes", layers):
        varied.minutes = _combined_minutes(game, times)
    if numbers := [(each.stem, each.value) for each in chosen if each.value is not None]:
        varied.minutes = max(1, round(varied.minutes * time_scale(game.figures, numbers)))
    return varied


def _as_edited(variation: Variation) -> Variation:
    """A variation that stands for a game, as the owner has that game now."""
    if not variation.twin:
        return variation
    edited = copy.copy(variation)
    edited.replace = variation.replace | variation.twins_edits
    if variation.twin.house_rules:
        edited.add = variation.add | {"house_rules": variation.twin.house_rules}
    return edited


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
