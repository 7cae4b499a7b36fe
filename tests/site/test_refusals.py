import re
from html import unescape
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.pages import words_on

pytestmark = pytest.mark.django_db


def way_on(response):
    """Where "Carry on without it" leads, if it is offered."""
    assert response.status_code == 400
    link = re.search(r'href="([^"]*)">Carry on without it', response.text)
    return link and unescape(link[1])


@pytest.mark.parametrize(
    ("address", "left"),
    [
        ("/print/?games=pig,nope,mia&text=large", {"games": ["pig", "mia"], "text": ["large"]}),
        ("/print/?games=pig,mia!", {"games": ["pig"]}),
        ("/print/?games=pig:nope:hog,mia", {"games": ["pig:hog", "mia"]}),
        ("/print/?games=pig:hog:skunk", {"games": ["pig:hog"]}),
        ("/print/?games=pig&paper=a3", {"games": ["pig"]}),
        (f"/print.pdf?games=pig&names=Al,{'x' * 61},Bo", {"games": ["pig"], "names": ["Al\nBo"]}),
        ("/?games=pig,nope,mia", {"games": ["pig", "mia"]}),
        ("/games/?group=one&group=four", {"group": ["one"]}),
        ("/games/pig/?variation=nope&variation=hog", {"variation": ["hog"]}),
        ("/nights/new/?games=pig,nope&players=3", {"games": ["pig"], "players": ["3"]}),
    ],
    ids=lambda given: str(given)[:40],
)
def test_carrying_on_drops_only_what_was_wrong(client, address, left):
    onward = way_on(client.get(address))
    assert parse_qs(urlsplit(onward).query) == left
    assert client.get(onward, follow=True).status_code == 200


def test_carrying_on_never_turns_unknown_games_into_every_game(client):
    response = client.get("/print/?games=nope,nada")
    assert way_on(response) is None
    assert "There is no game “nope” or “nada”." in words_on(response)


def test_a_field_is_called_by_its_label_with_its_parameter_in_small_print(client):
    response = client.get("/games/?dice=lots")
    assert "<strong>Dice you have</strong> <small>(<code>dice</code>)</small>" in response.text
