from functools import cache

import pytest

from games.catalogue.candidates import on_offer

first_on_offer = cache(on_offer)


@pytest.fixture
def catalogue_read_once(db, monkeypatch):
    """The planner picks from the shipped games, which are read once for all such tests."""
    first_on_offer()  # before the test can change them
    for module in ("nights.forms.details", "nights.editing"):
        monkeypatch.setattr(f"games.{module}.on_offer", first_on_offer)
