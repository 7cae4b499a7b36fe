"""Nothing slow is done in a transaction, which on SQLite holds up every other writer."""

import pytest
from django.db import connection
from django.test.signals import template_rendered

from games.models import Game, Match, Night

pytestmark = pytest.mark.django_db

HTMX = {"HX-Request": "true"}


@pytest.fixture
def open_transactions():
    """How many of the request's own were open as each template was drawn."""
    around_the_test, depths = len(connection.atomic_blocks), []

    def note(**details):
        depths.append(len(connection.atomic_blocks) - around_the_test)

    template_rendered.connect(note)
    yield depths
    template_rendered.disconnect(note)


@pytest.mark.parametrize(
    ("mode", "move"),
    [("pad", {"do": "score", "row": 0, "seat": 0, "points": 9}), ("screen", {"do": "roll"})],
)
def test_a_tap_is_answered_after_its_transaction(client, open_transactions, mode, move):
    match = Match.start(Game.objects.get(slug="pig"), mode, ["Ann", "Bo"])
    tap = {"revision": match.revision, "tap": "first", **move}
    for _ in ("made", "sent again"):
        response = client.post(match.get_absolute_url(), tap, headers=HTMX)
        assert (response.status_code, response["Tap"]) == (200, "saved")
        assert (response["Cache-Control"], "data-total" in response.text) == ("no-store", True)
    assert set(open_transactions) == {0}


def test_a_change_to_a_night_is_answered_after_its_transaction(client, open_transactions):
    address = client.post("/nights/new/", {"players": 4, "minutes": 60}).url
    tap = {"revision": Night.objects.get().revision, "tap": "first", "action": "shuffle"}
    response = client.post(f"{address}edit/", tap, headers=HTMX)
    assert (response.status_code, response["Tap"]) == (200, "saved")
    assert set(open_transactions) == {0}
