"""Find the games whose figures are stale, and measure them again on every core."""

import ast
import hashlib
import json
import multiprocessing
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor, as_completed
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from games.catalogue.figures import Measured, figures_path, middle
from games.catalogue.files import GameFile
from games.engine import measures, rulebook

Tasks = dict[tuple[str, Any], Future[Any]]


def stale(files: Sequence[GameFile], measured: dict[str, Measured]) -> list[GameFile]:
    return [
        file
        for file in files
        if file.slug in rulebook.slugs()
        and measured.get(file.slug, {}).get("fingerprint") != fingerprint(file)
    ]


def fingerprint(file: GameFile) -> str:
    """Changes with the game's head counts, or with any code that measuring it runs."""
    modules: set[str] = set()
    waiting = [rulebook.module_name(file.slug), measures.__name__]
    while waiting:
        if (name := waiting.pop()) not in modules:
            modules.add(name)
            waiting += _engine_imports(name)
    sources = "".join(_source(name) for name in sorted(modules))
    return hashlib.sha256(f"{file.head_counts} {sources}".encode()).hexdigest()[:16]


def measure(files: Sequence[GameFile], report: Callable[[int, int], None]) -> dict[str, Measured]:
    with ProcessPoolExecutor(mp_context=multiprocessing.get_context("spawn")) as pool:
        try:
            started = [(file, _start(pool, file)) for file in files]
            futures = [future for _, tasks in started for future in tasks.values()]
            for done, _ in enumerate(as_completed(futures), 1):
                report(done, len(futures))
        finally:
            pool.shutdown(cancel_futures=True)
    return {file.slug: _collect(file, tasks) for file, tasks in started}


def write_measured(catalogue: Path, measured: dict[str, Measured]) -> None:
    """A line for each game, so that a change to one game is a change to one line."""
    lines = (f"{json.dumps(slug)}: {json.dumps(measured[slug])}" for slug in sorted(measured))
    figures_path(catalogue).write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def _start(pool: ProcessPoolExecutor, file: GameFile) -> Tasks:
    slug, fewest = file.slug, next((count for count in file.head_counts if count > 1), 1)
    tasks: Tasks = {
        ("first_seat", None): pool.submit(measures.first_seat, slug, fewest),
        ("advice", None): pool.submit(measures.advice, slug, fewest),
    }
    for players in file.head_counts:
        tasks["steps", players] = pool.submit(measures.steps, slug, players)
    for each in file.variations:
        slugs = list(filter(None, [each["needs"], each["slug"]]))
        if rulebook.rules_for(slug).runs(slugs):
            key, players = ":".join([slug, *slugs]), middle(file.head_counts)
            tasks["variation", each["slug"]] = pool.submit(measures.steps, key, players)
    return tasks


def _collect(file: GameFile, tasks: Tasks) -> Measured:
    def results(kind: str) -> dict[Any, Any]:
        return {key: task.result() for (each, key), task in tasks.items() if each == kind}

    steps, varied = results("steps"), results("variation")
    # Each variation is compared with the rules that it builds on.
    builds_on = {each["slug"]: each["needs"] for each in file.variations}
    usual = steps[middle(file.head_counts)]
    first_seat = results("first_seat")[None]
    has_winner = first_seat["share"] > 0
    return {
        "fingerprint": fingerprint(file),
        "steps": steps,
        "scales": {
            slug: round(counts[0] / varied.get(builds_on[slug], usual)[0], 2)
            for slug, counts in varied.items()
        },
        "first_seat": first_seat if has_winner else None,
        "advice": results("advice")[None] if has_winner else None,
    }


@cache
def _source(module: str) -> str:
    spec = find_spec(module)
    assert spec
    return Path(str(spec.origin)).read_text(encoding="utf-8")


def _engine_imports(module: str) -> Iterator[str]:
    for node in ast.walk(ast.parse(_source(module))):
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("games.engine"):
            spec = find_spec(str(node.module))
            if spec and spec.submodule_search_locations:
                names = (f"{node.module}.{alias.name}" for alias in node.names)
                yield from filter(find_spec, names)
            yield str(node.module)
