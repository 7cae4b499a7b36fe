import logging
from random import Random

import pytest


@pytest.fixture(autouse=True)
def no_weasyprint_complaints(caplog):
    """A warning from WeasyPrint means that something did not print as written."""
    yield
    records = caplog.get_records("call")
    assert not [
        record.getMessage()
        for record in records
        if record.levelno >= logging.WARNING and record.getMessage().startswith("WeasyPrint")
    ]


@pytest.fixture
def already_migrated(db, monkeypatch):
    """Commands start by migrating, which cannot be done inside a test's transaction."""
    monkeypatch.setattr("games.management.database.call_command", lambda *_, **__: None)


@pytest.fixture(autouse=True)
def seeded_chance(request, monkeypatch):
    """Each test meets the same picks, plans and rolls every time that it runs."""
    monkeypatch.setattr("games.engine.chance.SOURCE", Random(request.node.name))


@pytest.fixture
def patient_saving(monkeypatch):
    """Save waits for its PDF, where a busy machine would be shown the progress page."""
    monkeypatch.setattr("games.views.printing.responses.STEP_SECONDS", 60)
