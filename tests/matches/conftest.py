from random import Random

import pytest
from django.conf import settings

from games.catalogue.loading.sync import sync_catalogue
from games.models import Game
from tests.matches.guests import join
from tests.matches.phone import Loaded, Phone
from tests.nights.host import plan_only

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
CUPS = [2] * 5 + [3] * 5 + [4] * 5


@pytest.fixture(autouse=True)
def seeded_dice(monkeypatch):
    monkeypatch.setattr("games.engine.chance.SOURCE", Random(6))


@pytest.fixture
def load_dice(monkeypatch):
    return lambda *faces: monkeypatch.setattr("games.engine.chance.SOURCE", Loaded(faces))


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


@pytest.fixture
def three_phones(screen, load_dice):
    """Liar's Dice, shaken, with Ann on the host's phone."""
    load_dice(*CUPS * 3)
    ann = screen("liars-dice", 3)
    bo, cy = join(ann, "Bo"), join(ann, "Cy")
    return ann.reload().press("Shake"), bo.reload(), cy.reload()


@pytest.fixture
def plan(client):
    def plan(games="pig", **form):
        people = {} if "players" in form else {"names": "Ann,Bo,Cy"}
        return plan_only(client, games, **people | form)

    return plan
