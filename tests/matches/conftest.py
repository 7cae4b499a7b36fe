from random import Random

import pytest
from django.conf import settings

from games.catalogue.sync import sync_catalogue
from games.engine.screen import sitting
from games.models import Game
from tests.matches.phone import Loaded, Phone

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]


@pytest.fixture(autouse=True)
def seeded_dice(monkeypatch):
    monkeypatch.setattr(sitting, "CHANCE", Random(6))


@pytest.fixture
def load_dice(monkeypatch):
    return lambda *faces: monkeypatch.setattr(sitting, "CHANCE", Loaded(faces))


@pytest.fixture
def start(db, client):
    if not Game.objects.exists():
        sync_catalogue(settings.CATALOGUE_DIR)

    def start(key, button, players=None, **typed):
        slug, *variations = key.split(":")
        query = "&".join(f"variation={variation}" for variation in variations)
        named = {"players": players, "name": NAMES[:players]} if players else {}
        return Phone(client, f"/games/{slug}/play/?{query}").press(button, **named | typed)

    return start


@pytest.fixture
def pad(start):
    return lambda key, players=2: start(key, "Keep score", players)


@pytest.fixture
def screen(start):
    return lambda key, players=2, **typed: start(key, "Play on screen", players, **typed)
