"""fixtures/figures.json holds what simulation measured. This turns it into minutes and verdicts."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from games.catalogue.choices import Skill
from games.catalogue.estimates import Estimate
from games.catalogue.loading.files import GameFile, Values
from games.catalogue.loading.pace import minutes_of
from games.catalogue.numbers import Number
from games.engine.effort import Effort
from games.engine.shares import WinShare

Measured = dict[str, Any]

USUAL = ""  # in place of a variation's slug, for the rules with none
SKILL_COUNTS_FROM = 0.75  # the advice's share of the wins against one random player
LENGTH_FIELDS = {"minutes", "steps", "win", "ending", "target"}


def figures_path(catalogue: Path) -> Path:
    return catalogue.parent / "figures.json"


def read_measured(catalogue: Path) -> dict[str, Measured]:
    path = figures_path(catalogue)
    if not path.exists():
        return {}
    try:
        return dict(json.loads(path.read_text(encoding="utf-8")))
    except ValueError as error:
        raise CommandError(
            f"{path.name} is damaged ({error}): delete it and run `figures`."
        ) from error


def figure_fields(files: Sequence[GameFile], measured: dict[str, Measured]) -> dict[str, Any]:
    """By slug, the values of each measured game's `figures` and `skill`."""
    return {
        file.slug: {
            "figures": _figures(file, measured[file.slug]),
            "skill": _skill(measured[file.slug]),
        }
        for file in files
        if file.slug in measured
    }


def sets_the_length(variation: Values) -> bool:
    """Whether a variation may take quite a different time from the rules that it builds on."""
    return not LENGTH_FIELDS.isdisjoint(variation["replace"])


def _figures(file: GameFile, measured: Measured) -> dict[str, Any]:
    # A puzzle, which has no winner, lasts until people see it. The computer sees it far sooner.
    lengths = measured["lengths"] if measured["first_seat"] else {}
    usual = _estimates(lengths.get(USUAL, {}), file.values)
    return {
        "listed": file.values["minutes"],
        "target": file.values["target"],
        "estimates": {players: _rounded(expected) for players, expected in usual.items()},
        "variations": _variation_scales(file, lengths, usual) if usual else {},
        "numbers": _number_scales(file, lengths, usual) if usual else {},
        "first_seat": measured["first_seat"],
        "advice": measured["advice"],
    }


def _estimates(by_head_count: Measured, rules: Values) -> dict[str, Estimate]:
    estimates = {}
    for players, counts in by_head_count.items():
        typical = minutes_of(Effort(*counts["typical"]), rules, int(players))
        long = minutes_of(Effort(*counts["long"]), rules, int(players))
        estimates[players] = Estimate(typical, long, counts["long_turns"])
    return estimates


def _variation_scales(
    file: GameFile, lengths: Measured, usual: dict[str, Estimate]
) -> dict[str, dict[str, list[float]]]:
    """By slug and head count, how each variation compares with the rules that it builds on."""
    rules, estimates, scales = {USUAL: file.values}, {USUAL: usual}, {}
    for variation in file.variations:
        if variation["number"]:
            continue
        slug, builds_on = variation["slug"], variation["needs"] or USUAL
        rules[slug] = rules[builds_on] | variation["replace"]
        if slug in lengths and builds_on in estimates:
            estimates[slug] = _estimates(lengths[slug], rules[slug])
            scales[slug] = _compared(estimates[slug], estimates[builds_on])
        elif not sets_the_length(variation):
            # It cannot be simulated, but it is still much the same game.
            scales[slug] = {min(usual, key=int): [1.0, 1.0, 1.0]}
    return scales


def numbers_tried(variation: Values) -> list[int]:
    """Those at which a variation that takes a number is measured."""
    number = Number(**variation["number"])
    return sorted({number.least, number.most, number.offered} - {0, number.usual})


def _number_scales(
    file: GameFile, lengths: Measured, usual: dict[str, Estimate]
) -> dict[str, list[list[float]]]:
    """By slug, a row for each number that was tried: that, and how it compares with the usual."""
    scales = {}
    for variation in (each for each in file.variations if each["number"]):
        slug, number = variation["slug"], Number(**variation["number"])
        rows = {file.values[number.sets[0]] if number.sets else number.usual: [1.0, 1.0, 1.0]}
        for value in numbers_tried(variation):
            tried = _estimates(lengths.get(f"{slug}-{value}", {}), file.values)
            for compared in _compared(tried, usual).values():  # at its one head count
                rows[value] = compared
        if len(rows) > 1:
            scales[slug] = [[value, *rows[value]] for value in sorted(rows)]
    return scales


def _compared(varied: dict[str, Estimate], before: dict[str, Estimate]) -> dict[str, list[float]]:
    scales = {}
    for players, expected in varied.items():
        if players in before:
            pairs = zip(expected, before[players], strict=True)
            scales[players] = _rounded(new / old for new, old in pairs)
    return scales


def _rounded(figures: Iterable[float]) -> list[float]:
    return [round(figure, 4) for figure in figures]


def _skill(measured: Measured) -> str:
    if not measured["first_seat"]:  # a game with no winner
        return ""
    if not measured["advice"]:  # or with no choices
        return Skill.LUCK.value
    advice = WinShare(**measured["advice"])
    if not advice.is_above_fair:
        return Skill.LUCK.value
    if advice.against_one >= SKILL_COUNTS_FROM:
        return Skill.SKILL.value
    return Skill.MIXED.value
