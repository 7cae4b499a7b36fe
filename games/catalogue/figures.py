"""fixtures/figures.json holds what simulation measured. This turns it into minutes and verdicts."""

import json
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import Any

from django.core.management import CommandError

from games.catalogue.files import GameFile
from games.engine.shares import WinShare
from games.models.choices import DicePer, Skill

Measured = dict[str, Any]

SKILL_COUNTS_FROM = 0.75  # the advice's share of the wins against one random player


def figures_path(catalogue: Path) -> Path:
    return catalogue.parent / "figures.json"


def read_measured(catalogue: Path) -> dict[str, Measured]:
    path = figures_path(catalogue)
    try:
        return dict(json.loads(path.read_text(encoding="utf-8"))) if path.exists() else {}
    except ValueError as error:
        raise CommandError(
            f"{path.name} is damaged ({error}): delete it and run `figures`."
        ) from error


def figure_fields(files: Sequence[GameFile], measured: dict[str, Measured]) -> dict[str, Any]:
    """By slug, the values of each measured game's `figures` and `skill`."""
    files = [file for file in files if file.slug in measured]
    pace = fitted_pace(files, measured) if files else 0
    return {
        file.slug: {
            "figures": _figures(file, measured[file.slug], pace),
            "skill": _skill(measured[file.slug]),
        }
        for file in files
    }


def fitted_pace(files: Sequence[GameFile], measured: dict[str, Measured]) -> float:
    """Seconds for each roll or choice, to the half second.

    At this pace half the games, at their middle head count, run longer than their listed time.
    """
    paces = [
        60 * file.values["minutes"] / _steps(file, measured[file.slug])[middle(file.head_counts)][0]
        for file in files
        if middle(file.head_counts) in _steps(file, measured[file.slug])
    ]
    return round(2 * median(paces)) / 2 if paces else 0


def middle(head_counts: range) -> int:
    return head_counts[(len(head_counts) - 1) // 2]


def _steps(file: GameFile, measured: Measured) -> dict[int, list[float]]:
    """Typical and long, by head count, for one table: several tables roll at the same time."""
    by_fours = file.values["dice_per"] == DicePer.FOUR_PLAYERS
    return {
        int(players): [count / (int(players) / 4 if by_fours else 1) for count in counts]
        for players, counts in measured["steps"].items()
    }


def _figures(file: GameFile, measured: Measured, pace: float) -> dict[str, Any]:
    return {
        "listed": file.values["minutes"],
        "pace": pace,
        "minutes": {
            str(players): [round(count * pace / 60, 1) for count in counts]
            for players, counts in _steps(file, measured).items()
        },
        "scales": measured["scales"],
        "first_seat": measured["first_seat"],
        "advice": measured["advice"],
    }


def _skill(measured: Measured) -> str:
    if not measured["first_seat"]:  # a game with no winner
        return ""
    advice = WinShare(**measured["advice"]) if measured["advice"] else None
    if not advice or not advice.is_above_fair:
        return Skill.LUCK.value
    return (Skill.SKILL if advice.against_one >= SKILL_COUNTS_FROM else Skill.MIXED).value
