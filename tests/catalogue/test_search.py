import re
from html import unescape

import pytest

from games.catalogue.wording import odds
from games.models import Game
from tests.factories import GameFactory
from tests.pages import slugs_on, words_on
from tests.shipped import GAMES

pytestmark = pytest.mark.django_db


def suggested(response):
    """The addresses that the page suggests, best first."""
    section = re.search(r'id="suggestions".*?</section>', response.text, re.DOTALL)
    return re.findall(r'href="([^"]+)"', unescape(section[0])) if section else []


@pytest.mark.parametrize(
    ("query", "slug"),
    [("yahtzee", "yacht"), ("Perudo", "dudo"), ("cootie", "beetle")],
)
def test_a_trade_name_leads_to_the_traditional_game_and_is_not_shown(client, query, slug):
    assert slugs_on(client.get("/games/", {"q": query}))[0] == slug
    assert query.lower() not in words_on(client.get(f"/games/{slug}/")).lower()


@pytest.mark.parametrize(
    ("query", "page"),
    [
        ("farkel", "ten-thousand/"),
        ("bunko", "bunco/"),
        ("liers dice", "liars-dice/"),
        ("yatch", "yacht/"),
        ("pigs", "pig/"),
        ("beetles", "beetle/"),
        ("beatle", "beetle/"),
        ("yahtzy", "yacht/?variation=thirteen-boxes"),
        ("how to play farkle", "ten-thousand/"),
        ("shut teh box", "shut-the-box/"),
        ("bostn", "going-to-boston/"),
        ("help your neighbours", "help-your-neighbor/"),
        ("close the box", "shut-the-box/"),
        ("trip to boston", "going-to-boston/"),
        ("mexican", "mexico/"),
        ("skunks", "pig/?variation=skunk"),
    ],
)
def test_a_slip_or_a_plural_leads_to_its_game(client, query, page):
    response = client.get("/games/", {"q": query})
    found_by_name = "By name" in words_on(response)
    first = f"/games/{slugs_on(response)[0]}/" if found_by_name else suggested(response)[0]
    assert first == f"/games/{page}"


def test_a_near_miss_is_a_suggestion_and_not_a_result(client):
    response = client.get("/games/?q=yatch")
    assert not slugs_on(response)
    assert "No exact match" in words_on(response)


@pytest.mark.slow
def test_any_name_survives_a_dropped_doubled_or_swapped_letter(client):
    for game in GAMES.values():
        name = game.name
        at = max(place for place in range(len(name) - 1) if name[place : place + 2].isalpha())
        slips = [
            name[:at] + name[at] + name[at:],
            name[:at] + name[at + 1] + name[at] + name[at + 2 :],
        ]
        slips += [name[:at] + name[at + 1 :]] if len(name) > 4 else []
        for slip in slips:
            response = client.get("/games/", {"q": slip})
            assert game.slug in slugs_on(response) or f"/games/{game.slug}/" in suggested(response)


@pytest.mark.parametrize(
    "query", ["xyzzy", "asdfgh", "qwerty uiop", "chess", "monopoly", "?!", "777"]
)
def test_nonsense_finds_nothing(client, query):
    response = client.get("/games/", {"q": query})
    assert not slugs_on(response)
    assert not suggested(response)
    assert "Drop the filter on search" in words_on(response)


@pytest.mark.parametrize(
    ("query", "address", "game"),
    [
        ("solo", "/games/?players=1", "yacht"),
        ("Solitare", "/games/?players=1", "shut-the-box"),
        ("maths", "/games/?practises=multiplying", "multiplication"),
        ("math games", "/games/?practises=multiplying", "multiplication"),
        ("probabilty", "/games/?q=odds", "pig"),
        ("easy game for kids", "/games/?collection=kids", "pig"),
        ("games for kids", "/games/?collection=kids", "pig"),
    ],
)
def test_a_topic_leads_to_its_filter_and_names_some_games(client, query, address, game):
    links = suggested(client.get("/games/", {"q": query}))
    assert address in links
    assert any(link.startswith(f"/games/{game}/") for link in links)


@pytest.mark.parametrize(("name", "players"), [("Bunco", 3), ("Pig", 8)])
def test_a_named_game_that_the_filters_hide_is_named_with_the_reason(client, name, players):
    response = client.get("/games/", {"q": name, "players": players})
    assert name.lower() not in slugs_on(response)
    says = f"{name} is one of our games, but it doesn't fit your filters: {players} players."
    assert says in words_on(response)


@pytest.mark.parametrize("query", ["probability", "Odds", "statistics", "probability games"])
def test_probability_finds_the_games_with_odds(client, query):
    with_odds = {game.slug for game in Game.objects.all() if odds(game)}
    assert len(with_odds) > 5
    assert with_odds <= set(slugs_on(client.get("/games/", {"q": query})))


def test_the_best_known_games_come_first(client):
    found = slugs_on(client.get("/games/?q=straight"))
    classics = [GAMES[slug].classic for slug in found]
    assert set(classics) == {True, False}
    assert classics == sorted(classics, reverse=True)


def test_a_hidden_game_is_never_suggested(client):
    Game.objects.filter(slug="yacht").update(hidden=True)
    assert "/games/yacht/" not in suggested(client.get("/games/?q=yatch"))


def test_a_search_that_finds_nothing_makes_a_fixed_few_queries(client, django_assert_num_queries):
    filters = "players=11&minutes=1&dice=1&age=2&group=one&collection=party&style=race&skill=skill"
    for extra_games in (0, 100):
        GameFactory.create_batch(extra_games)
        with django_assert_num_queries(7):
            client.get(f"/games/?q=xyzzy&{filters}")


@pytest.mark.parametrize(
    ("query", "is_varied"), [("Yahtzee", True), ("yahtz", True), ("ya", False)]
)
def test_the_boxed_games_name_finds_the_thirteen_boxes(client, query, is_varied):
    page = client.get("/games/", {"q": query}).text
    assert ("variation=thirteen-boxes" in page) == is_varied
