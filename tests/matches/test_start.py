import re

import pytest

from games.common.rate_limits import RateLimit
from games.models import Game, Match
from games.views.matches import start as starting
from tests.factories import GameFactory
from tests.matches.guests import join
from tests.matches.phone import Phone

pytestmark = pytest.mark.usefixtures("start")


def test_the_page_offers_both_ways_and_stores_nothing_until_one_is_chosen(client):
    ways = ["Check the list", "Play the computer", "Keep score", "Play on screen"]
    assert Phone(client, "/games/pig/play/").buttons == ways
    assert not Match.objects.exists()


@pytest.mark.parametrize(("slug", "players"), [("pig", 2), ("yacht", 2), ("bunco", 4), ("mia", 3)])
def test_default_players_are_numbered(start, slug, players):
    assert start(slug, "Keep score").match.names == [f"Player {n + 1}" for n in range(players)]


def test_names_players_and_variation_are_carried_over_from_the_address(client):
    page = Phone(client, "/games/ten-thousand/play/?names=Ann,Bo&players=3&variation=short-game")
    assert 'value="Bo"' in page.response.text
    assert "<option selected>3</option>" in page.response.text
    page.press("Play on screen", players=3, name=["Ann", "Bo"])
    assert page.match.names == ["Ann", "Bo", "Player 3"]
    assert "Target: 5,000 points" in page.words


def test_blank_seats_computers_and_namesakes_all_get_names_of_their_own(start):
    names = ["Sam", "", " Sam\x00 ", "Sam (2)"]
    match = start("pig", "Play on screen", name=names, computer=[1, 4]).match
    assert match.names == ["Sam", "Computer", "Sam (3)", "Sam (2)", "Computer (2)"]
    assert match.computers == [1, 4]


@pytest.mark.parametrize("button", ["Keep score", "Play on screen"])
def test_names_stay_text(start, button):
    phone = start("pig", button, name=["<b>@1</b>", "[6]"])
    assert "&lt;b&gt;@1&lt;/b&gt;</bdi>" in phone.response.text
    assert "<b>@1" not in phone.response.text


@pytest.mark.parametrize(
    ("address", "reason"),
    [
        ("pig/play/?players=9", "Pig takes 2 to 6 players, not 9."),
        ("bunco/play/?names=a,b,c,d,e", "Bunco takes 4, 8 or 12 players, not 5."),
        ("pig/play/?players=lots", "Give a whole number"),
        ("pig/play/?variation=nope", "Pig has no variation “nope”"),
    ],
)
def test_what_cannot_be_used_is_refused_with_the_reason(client, address, reason):
    page = Phone(client, f"/games/{address}")
    assert page.status == 400
    assert reason in page.words


def test_a_refused_start_keeps_what_was_typed(start):
    page = start("pig", "Keep score", name=["Ann", "B" * 61])
    assert (page.status, Match.objects.count()) == (400, 0)
    assert "longer than 60 letters" in page.words
    assert 'value="Ann"' in page.response.text


def test_a_game_without_an_engine_offers_only_the_pad_and_says_why(client):
    own = Phone(client, f"/games/{GameFactory().slug}/play/")
    paper_only = Phone(client, "/games/fifty/play/?variation=time-limit")
    assert own.buttons == ["Check the list", "Keep score"]
    assert paper_only.buttons == [
        "Check the list",
        "Keep score",
        "Play on screen by the usual rules",
    ]
    assert "has not been taught this game" in own.words
    assert "This variation needs real dice" in paper_only.words
    assert own.press("Keep score", mode="pad").status == 200
    assert client.post(paper_only.address.split("?")[0], {"mode": "fly"}).status_code == 400
    forced = client.post("/games/fifty/play/", {"mode": "screen", "variation": "time-limit"})
    assert forced.status_code == 400


def test_the_pad_follows_an_owners_edits_and_the_screen_follows_the_shipped_rules(client, start):
    Game.objects.filter(slug="pig").update(target=30, max_players=8)
    assert "follows the rules as they were shipped" in Phone(client, "/games/pig/play/").words
    assert "Target: 30 points" in start("pig", "Keep score", 8).words
    assert "Target: 100 points" in start("pig", "Play on screen").words
    assert "2 to 6 players on screen, not 8" in start("pig", "Play on screen", 8).words


def test_a_browser_is_offered_its_own_unfinished_games_and_nobody_elses(client, pad):
    address = pad("pig").enter(12).address
    assert address in client.get("/games/pig/play/").text
    client.cookies.clear()
    assert address not in client.get("/games/pig/play/").text


def test_new_matches_are_limited(start, monkeypatch):
    assert (starting.NEW_MATCHES.most, starting.NEW_MATCHES.minutes) == (600, 10)
    monkeypatch.setattr(starting, "NEW_MATCHES", RateLimit("new games", 1, 10))
    assert [start("pig", "Keep score").status for _ in range(2)] == [200, 429]
    assert Match.objects.count() == 1


def test_a_match_is_private_and_a_wrong_link_finds_nothing(client, pad):
    phone = pad("pig")
    assert len(phone.match.key) == 22
    assert phone.response["Cache-Control"] == "no-store"
    assert phone.response["X-Robots-Tag"] == "noindex"
    assert client.get("/matches/not-a-real-key/").status_code == 404


def test_a_rematch_moves_the_start_on_and_is_made_only_once(client, screen):
    phone = screen("drop-dead", 3, computer=[0])
    first = phone.address
    assert client.post(f"{first}rematch/").status_code == 409
    while not phone.result:
        phone.press("Skip" if "Skip" in phone.buttons else "Roll")
    again = phone.press("Rematch").match
    assert (again.names, again.computers, again.moves) == (["Bo", "Cy", "Ann"], [2], [])
    assert Phone(client, first).press("Rematch").match == again


@pytest.mark.parametrize(
    ("slug", "typed", "names"),
    [
        ("pig", {}, ["Player 1", "Computer"]),
        ("yacht", {"players": 1, "name": ["Ann"]}, ["Ann", "Computer"]),
        ("mia", {"name": ["Ann"]}, ["Ann", "Computer", "Computer (2)"]),
        ("pig", {"players": 2, "name": ["Ann", "Bo"]}, ["Ann", "Bo", "Computer"]),
    ],
)
def test_one_tap_starts_against_the_computer(client, slug, typed, names):
    match = Phone(client, f"/games/{slug}/play/").press("Play the computer", **typed).match
    assert (match.mode, match.names) == ("screen", names)
    assert match.computers == [seat for seat, name in enumerate(names) if "Computer" in name]


def test_variations_are_ticked_on_the_start_page(client):
    page = Phone(client, "/games/ten-thousand/play/")
    assert 'name="variation" value="straight"' in page.response.text
    page.press("Keep score", variation=["short-game", "straight"])
    assert page.match.variations == ["short-game", "straight"]


def test_variations_that_clash_are_named_and_the_form_is_kept(client):
    clashing = ["bigger-sets", "doubling-sets"]
    page = Phone(client, "/games/ten-thousand/play/")
    page.press("Keep score", variation=clashing, name=["Ann"])
    assert (page.status, Match.objects.count()) == (400, 0)
    assert "cannot be played together" in page.words
    assert 'value="Ann"' in page.response.text
    assert page.press("Keep score").sent["variation"] == clashing


def test_the_head_count_on_a_page_settles_no_ambiguous_list(client):
    page = Phone(client, "/games/pig/play/")
    assert page.press("Keep score", names="Ivy, Raj\nBo, Cy", players=2).status == 400
    assert "Who is on this list?" in page.words
    posted = {"mode": "pad", "names": "Ivy, Raj\nBo, Cy"}
    assert client.post("/games/pig/play/", posted | {"players": 4}).status_code == 302


def test_the_home_page_offers_a_host_and_a_guest_their_unfinished_game(pad):
    host = pad("pig", 2).enter(5)
    guest = join(host, "Bo")

    def offered(phone):
        home = phone.client.get("/", follow=True).text
        return re.findall(r'href="([^"]+)"><span class="unseen">Carry on with</span>\s+Pig', home)

    assert (offered(host), offered(guest)) == ([host.address], [guest.address])
    guest.enter(100)
    assert offered(host) == offered(guest) == []
