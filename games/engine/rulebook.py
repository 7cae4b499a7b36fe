"""What a module in rules/ declares about its game, and how to find it by slug."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache, partial
from importlib import import_module
from pkgutil import iter_modules
from typing import Any, NamedTuple

from games.engine import rules
from games.engine.aids import Aid
from games.engine.chances import percent
from games.engine.dice import Dice
from games.engine.script import Script
from games.engine.table import Table, Winners

Play = Callable[[Table], Winners]


class Worth(NamedTuple):
    """What a roll scores, and why. `box` names the box, in a game that has them."""

    points: int
    why: str
    box: str = ""


class Standing(NamedTuple):
    """A hand that is ranked, with the shares of all single rolls below it and above it."""

    hand: str
    beats: Fraction
    loses_to: Fraction

    @property
    def why(self) -> str:
        if not self.loses_to:
            return "No hand is better."
        if not self.beats:
            return "No hand is worse."
        beats, loses_to = percent(self.beats), percent(self.loses_to)
        return f"It beats {beats} of single rolls, and loses to {loses_to}."


@dataclass(frozen=True)
class Scorer:
    """Answers "what is this roll worth?" with a `Worth` for each box, or with just one answer."""

    dice: range
    worth: Callable[[Dice], Sequence[Worth | Standing]]


@dataclass(frozen=True)
class Odds:
    """A small table of exactly counted chances, and what to make of it."""

    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    lesson: str


@dataclass(frozen=True)
class Rules:
    play: Callable[..., Winners]  # seat 0 starts
    script: Script
    # By slug: keyword arguments for `play`, or a function that takes its place.
    # A variation that is left out is for paper and the score pad only.
    variations: Mapping[str, Mapping[str, Any] | Callable[..., Winners]] = field(
        default_factory=dict
    )
    # For each variation that takes a number, such as `target-50`: the keyword argument for that.
    numbers: Mapping[str, str] = field(default_factory=dict)
    # Where a variation changes the scoring, a function of the keyword arguments for `play`.
    scorer: Scorer | Callable[..., Scorer] | None = None
    odds: Callable[[], Odds] | None = None
    # Raise it when stored answers would replay differently.
    version: int = 1
    # How the score pad does the sums: a function of the keyword arguments for `play`.
    # A sheet of boxes needs only a scorer.
    aid: Callable[..., Aid] | None = None
    # By slug, the same for a variation that is played differently, on screen or only on paper.
    variation_aids: Mapping[str, Callable[..., Aid]] = field(default_factory=dict)

    def runs(self, variations: Sequence[str]) -> bool:
        return all(self._variation(slug) is not None for slug in variations)

    def scorer_for(self, variations: Sequence[str] = ()) -> Scorer | None:
        if callable(self.scorer):
            return self.scorer(**self.game(variations).keywords)
        return self.scorer

    def aid_for(self, variations: Sequence[str] = ()) -> Aid | None:
        aid = self.aid
        for slug in variations:
            if slug in self.variation_aids:
                aid = self.variation_aids[slug]
            elif not self.runs([slug]):
                return None
        played = [slug for slug in variations if self.runs([slug])]
        return aid(**self.game(played).keywords) if aid else None

    def game(self, variations: Sequence[str] = ()) -> partial[Winners]:
        play = self.play
        options: dict[str, Any] = {}
        for slug in variations:
            variation = self._variation(slug)
            if variation is None:
                raise KeyError(slug)
            if callable(variation):
                play = variation
            else:
                options |= variation
        return partial(play, **options)

    def _variation(self, slug: str) -> Mapping[str, Any] | Callable[..., Winners] | None:
        stem, number = split_number(slug)
        if number is not None and stem in self.numbers:
            return {self.numbers[stem]: number}
        return self.variations.get(slug)


def split_number(slug: str) -> tuple[str, int | None]:
    """A variation's slug without the number that it ends in, and that number if it has one."""
    found = re.fullmatch(r"(.+)-([0-9]{1,9})", slug)
    return (found[1], int(found[2])) if found else (slug, None)


@cache
def slugs() -> tuple[str, ...]:
    return tuple(module.name.replace("_", "-") for module in iter_modules(rules.__path__))


def module_name(slug: str) -> str:
    return f"{rules.__name__}.{slug.replace('-', '_')}"


def rules_for(slug: str) -> Rules:
    found: Rules = import_module(module_name(slug)).RULES
    return found
