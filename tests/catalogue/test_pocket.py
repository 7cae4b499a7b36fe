import re

import pytest
from django.core.management import CommandError, call_command

from games.models import Game
from tests.factories import GameFactory
from tests.pages import slugs_on, words_on
from tests.pdfs import letters

pytestmark = pytest.mark.django_db


def test_it_is_one_small_file_with_every_games_rules_and_contents(client):
    own = GameFactory(name="<b>Granny's</b> game", steps=["Roll </script> twice."])
    Game.objects.filter(slug="mia").update(hidden=True)
    pocket = client.get("/pocket/")
    assert len(pocket.content) < 1_000_000
    assert sorted(slugs_on(pocket)) == sorted(
        Game.objects.on_offer().values_list("slug", flat=True)
    )

    words = letters(words_on(pocket))
    for game in Game.objects.on_offer():
        assert f'href="#game-{game.slug}"' in pocket.text
        for line in [*game.setup, *game.steps, *game.scoring, game.win, game.ties, *game.rulings]:
            assert letters(line) in words
    assert own.name not in pocket.text
    assert own.steps[0] not in pocket.text


def test_it_asks_the_network_for_nothing(client):
    pocket = client.get("/pocket/")
    addresses = re.findall(r'(?:href|src|action)="([^"]*)"|url\("([^"]*)"', pocket.text)
    assert len(addresses) > 100
    assert all("".join(address).startswith(("#", "data:")) for address in addresses)
    assert "default-src 'none'" in pocket["Content-Security-Policy"]
    assert "unsafe" not in pocket["Content-Security-Policy"]


def test_an_edit_reaches_the_file_and_makes_browsers_fetch_it_again(client):
    worker, pocket = client.get("/worker.js").text, client.get("/pocket/")
    assert client.get("/pocket/", headers={"If-None-Match": pocket["ETag"]}).status_code == 304
    Game.objects.filter(slug="pig").update(house_rules=["The youngest starts."])
    assert client.get("/worker.js").text != worker
    assert "The youngest starts." in client.get("/pocket/").text


def test_the_command_saves_the_same_file(client, already_migrated, tmp_path):
    call_command("pocket", "-o", tmp_path / "games.html")
    assert (tmp_path / "games.html").read_bytes() == client.get("/pocket/").content
    with pytest.raises(CommandError, match="Cannot write"):
        call_command("pocket", "-o", tmp_path / "no-such-folder" / "games.html")
