"""Find the games whose figures are stale, and measure them again on every core."""

import hashlib
import json
import multiprocessing
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ProcessPoolExecutor, as_completed
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from games.catalogue.loading.figures import (
    USUAL,
    Measured,
    figures_path,
    numbers_tried,
    sets_the_length,
)
from games.catalogue.loading.files import GameFile
from games.engine import measures, rulebook


class Trial(NamedTuple):
    """One way to play a game, whose length is measured."""

    name: str  # a variation's slug, or USUAL
    variations: list[str]  # that variation, after any that it needs
    players: int


@dataclass(frozen=True)
class Tasks:
    """One game's measurements, under way."""

    first_seat: Future[Any]
    advice: Future[Any]
    lengths: list[tuple[Trial, Future[Any]]]

    @property
    def futures(self) -> list[Future[Any]]:
        return [self.first_seat, self.advice, *(future for _, future in self.lengths)]


def stale(files: Sequence[GameFile], measured: dict[str, Measured]) -> list[GameFile]:
    playable = [file for file in files if file.slug in rulebook.slugs()]
    stored = {slug: figures.get("fingerprint") for slug, figures in measured.items()}
    return [file for file in playable if stored.get(file.slug) != fingerprint(file)]


def fingerprint(file: GameFile) -> str:
    """A digest of how the game plays and how it is measured, whatever the code looks like.

    A rule too rare to show in a few games is caught by the `version` that its change must raise.
    """
    rules = rulebook.rules_for(file.slug)
    trials = sorted(_trials(file))
    record: list[object] = [measures.parameters(), rules.version, trials]
    for trial in _sampled(trials):
        record += measures.sample(rules.game(trial.variations), trial.players)
    return hashlib.sha256(json.dumps(record).encode()).hexdigest()[:16]


def measure(files: Sequence[GameFile], report: Callable[[int, int], None]) -> dict[str, Measured]:
    with ProcessPoolExecutor(mp_context=multiprocessing.get_context("spawn")) as pool:
        try:
            started = [(file, _start(pool, file)) for file in files]
            futures = [future for _, tasks in started for future in tasks.futures]
            for done, _ in enumerate(as_completed(futures), 1):
                report(done, len(futures))
        finally:
            pool.shutdown(cancel_futures=True)
    return {file.slug: _collect(file, tasks) for file, tasks in started}


def write_measured(catalogue: Path, measured: dict[str, Measured]) -> None:
    """Write figures.json with a line for each game, so that a change to one touches one line."""
    lines = (f"{json.dumps(slug)}: {json.dumps(measured[slug])}" for slug in sorted(measured))
    figures_path(catalogue).write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def _trials(file: GameFile) -> list[Trial]:
    """Every way to play whose length is measured.

    A variation that only adjusts the game is tried at one head count, which saves much time.
    """
    head_counts = file.head_counts
    middle = head_counts[(len(head_counts) - 1) // 2]
    trials = [Trial(USUAL, [], players) for players in head_counts]
    for variation in file.variations:
        if variation["number"]:
            slugs = [f"{variation['slug']}-{value}" for value in numbers_tried(variation)]
            trials += [Trial(slug, [slug], middle) for slug in slugs]
            continue
        slugs = [slug for slug in (variation["needs"], variation["slug"]) if slug]
        if rulebook.rules_for(file.slug).runs(slugs):
            tried_with = head_counts if sets_the_length(variation) else [middle]
            trials += [Trial(variation["slug"], slugs, players) for players in tried_with]
    return trials


def _sampled(trials: Sequence[Trial]) -> list[Trial]:
    """Each way to play at its smallest table, and the usual rules at their largest too."""
    smallest: dict[str, Trial] = {}
    for trial in trials:
        smallest.setdefault(trial.name, trial)
    largest = max(trial for trial in trials if trial.name == USUAL)
    return [*smallest.values(), largest]


def _fewest_rivals(file: GameFile) -> int:
    """The smallest head count with someone to beat, unless the game is only played alone."""
    return min((players for players in file.head_counts if players > 1), default=1)


def _start(pool: ProcessPoolExecutor, file: GameFile) -> Tasks:
    slug, fewest = file.slug, _fewest_rivals(file)
    return Tasks(
        first_seat=pool.submit(measures.first_seat, slug, fewest),
        advice=pool.submit(measures.advice, slug, fewest),
        lengths=[
            (trial, pool.submit(measures.length, slug, trial.variations, trial.players))
            for trial in _trials(file)
        ],
    )


def _collect(file: GameFile, tasks: Tasks) -> Measured:
    lengths: dict[str, dict[str, Any]] = {}
    for trial, future in tasks.lengths:
        lengths.setdefault(trial.name, {})[str(trial.players)] = future.result()
    first_seat = tasks.first_seat.result()
    has_winner = first_seat["share"] > 0
    return {
        "fingerprint": fingerprint(file),
        "lengths": lengths,
        "first_seat": first_seat if has_winner else None,
        "advice": tasks.advice.result() if has_winner else None,
    }
