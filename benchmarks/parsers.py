"""The slowest answer that each of our parsers gives to hundreds of hard texts, unseeded."""

import os
import tempfile
import time
from collections.abc import Callable
from importlib import import_module
from unittest.mock import patch

import django
from django.core.management import call_command
from hypothesis import HealthCheck, given, settings, strategies, target

from benchmarks.harness import report

TEXTS, SLOWEST_SECONDS = 500, 0.5


def main() -> None:
    with tempfile.TemporaryDirectory(prefix="gamenight-bench-") as folder:
        environment = {"GAMENIGHT_DATA_DIR": folder, "DATABASE_URL": ""}
        with patch.dict(os.environ, environment, DJANGO_SETTINGS_MODULE="gamenight.settings"):
            django.setup()
        call_command("migrate", verbosity=0)
        for name, (read, texts) in import_module("tests.fuzzing").PARSERS.items():
            seconds, text = _slowest(read, texts)
            figure = f"{seconds * 1000:.0f} ms, for {text[:12]!r}…{text[-8:]!r}"
            report(f"The slowest of {TEXTS:,} {name}", figure, seconds <= SLOWEST_SECONDS)


def _slowest(
    read: Callable[[str], None], texts: strategies.SearchStrategy[str]
) -> tuple[float, str]:
    slowest = (0.0, "")

    @settings(
        max_examples=TEXTS, deadline=None, database=None, suppress_health_check=list(HealthCheck)
    )
    @given(texts)
    def measure(text: str) -> None:
        nonlocal slowest
        started = time.process_time()
        read(text)
        seconds = time.process_time() - started
        target(seconds)  # so that the search climbs towards the slowest
        slowest = max(slowest, (seconds, text))

    measure()
    return slowest
