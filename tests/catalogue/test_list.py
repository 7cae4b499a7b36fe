import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from lxml import html

from games.catalogue.filters import FILTERS
from games.models import Game
from tests.controls import Controls, control
from tests.factories import GameFactory
from tests.pages import slugs_on, words_on

pytestmark = pytest.mark.django_db


@pytest.fixture
def found(client):
    return lambda query: slugs_on(client.get(f"/games/?{query}"))


@pytest.mark.parametrize(
    ("query", "count"),
    [
        ("", 53),
        ("players=&minutes=+&group=&style=&q=", 53),
        ("players=5", 50),
        ("minutes=10", 18),
        ("minutes=15", 38),
        ("players=2&dice=5", 37),
        ("dice=1", 4),
        ("group=one&group=six", 9),
        ("group=One,SIX", 9),
        ("players=+5+", 50),
    ],
)
def test_filters_give_the_right_number_of_games(found, query, count):
    assert len(found(query)) == count


def test_head_counts_are_exact(found):
    assert found("players=1") == ["shut-the-box", "yacht"]
    assert found("players=12") == ["bunco"]
    assert "bunco" not in found("players=5")


@pytest.mark.parametrize(
    ("slug", "players", "needs"),
    [
        ("liars-dice", 2, 10),
        ("liars-dice", "", 10),
        ("aces", 8, 40),
        ("bunco", 12, 9),
        ("hog", 6, 5),
    ],
)
def test_dice_are_counted_for_the_whole_table(found, slug, players, needs):
    assert slug in found(f"players={players}&dice={needs}")
    assert slug not in found(f"players={players}&dice={needs - 1}")


@pytest.mark.parametrize(
    ("query", "has", "lacks"),
    [
        ("collection=party", "bunco catch-up mia", "pig hooligan"),
        ("collection=two-player", "pig yacht liars-dice", "zanzibar fifty round-the-clock mia"),
        ("collection=kids", "beetle pig", "big-pig"),
        ("collection=paper", "beetle game-of-six yacht centennial", "pig mia"),
        ("collection=dice-only", "fifty going-to-boston drop-dead threes midnight", "mia yacht"),
        ("collection=adults", "liars-dice mia yacht crag ten-thousand", "beetle"),
        ("collection=classics", "pig yacht bunco liars-dice ten-thousand shut-the-box", "spider"),
        ("age=4", "beetle catch-up", "fifty"),
        ("style=Push+your+luck", "pig hog", "yacht"),
        ("skill=luck", "beetle bunco", "yacht pig petals-around-the-rose"),
        ("skill=skill", "yacht liars-dice", "beetle"),
    ],
)
def test_a_filter_keeps_some_games_and_not_others(found, query, has, lacks):
    slugs = set(found(query))
    assert set(has.split()) <= slugs
    assert not set(lacks.split()) & slugs


def test_games_are_grouped_by_dice_with_counts_and_then_by_name(client):
    response = client.get("/games/")
    assert slugs_on(response)[:6] == [
        *("beetle", "game-of-six", "pig", "twenty-one", "aces-in-the-pot", "big-pig")
    ]
    for words in ("Two dice 15", "Six dice, or as many as you like 5", "5 dice or more"):
        assert words in words_on(response)


@pytest.mark.parametrize(
    ("query", "slug"),
    [
        ("liars dice", "liars-dice"),
        ("LÍAR’S  DICE!", "liars-dice"),
        ("rotation", "chicago"),
        ("farkle", "ten-thousand"),
        ("10000", "ten-thousand"),
        ("ohio", "centennial"),
        ("knockout", "knock-out"),
        ("4-2-1", "four-twenty-one"),
        ("21", "twenty-one"),
        ("pig", "pig"),
        ("sevens", "sevens"),
        ("yach", "yacht"),
        ("Pig With One Die", "pig"),
        ("Ship, Captain, Mate & Crew, Three Throws", "ship-captain-mate-and-crew"),
        ("antennae", "beetle"),
        ("wild ones", "liars-dice"),
        ("bluffing", "liars-dice"),
        ("pig dice", "pig"),
        ("shut box game", "shut-the-box"),
        ("twenty 1", "twenty-one"),
    ],
)
def test_search_leads_with_the_right_game(client, query, slug):
    assert slugs_on(client.get("/games/", {"q": query}))[0] == slug


@pytest.mark.slow
def test_every_name_of_every_game_leads_to_it(client):
    for game in Game.objects.all():
        for name in [game.name, *game.other_names, *game.search_names]:
            assert slugs_on(client.get("/games/", {"q": name}))[0] == game.slug, name


def test_searching_for_slam_leads_to_that_variation(client):
    response = client.get("/games/?q=slam")
    assert slugs_on(response)[0] == "buck-dice"
    assert 'href="/games/buck-dice/?variation=slam&amp;q=slam"' in response.text


def test_an_empty_result_says_what_to_relax_and_what_that_gives(client):
    response = client.get("/games/?players=12&minutes=10")
    assert "Allow 30 minutes instead of 10 to get 1 game: Bunco." in words_on(response)
    assert "Drop the filter on players (12 players) to get 18 games." in words_on(response)
    assert 'href="/games/?players=12&amp;minutes=30"' in response.text
    assert "players (11 players) and minutes" in words_on(
        client.get("/games/?players=11&minutes=1")
    )


def test_a_child_too_young_for_any_game_is_offered_the_youngest_games(client):
    response = client.get("/games/?age=3")
    assert control(response, "Try age 4 instead of 3") == "/games/?age=4"


def test_each_row_has_its_description_and_each_filter_one_control(client):
    page = client.get("/games/")
    assert all(game.hook in words_on(page) for game in Game.objects.all())
    form = html.fromstring(page.text).get_element_by_id("choices")
    assert set(FILTERS) <= set(form.inputs.keys())
    assert not [link for _, link in Controls(page) if link.startswith("/games/?group")]


@pytest.mark.parametrize("address", ["/", "/games/"])
@pytest.mark.parametrize(
    "query",
    [
        *("players=0", "players=many", "players=2.5", f"minutes={'9' * 5000}", "dice=-1", "age=x"),
        *("group=four", "collection=best", "style=%00x", "skill=7", "q=%00", f"q={'a' * 101}"),
    ],
    ids=lambda query: query[:16],
)
def test_a_bad_filter_is_refused_by_name(client, address, query):
    response = client.get(f"{address}?{query}")
    assert response.status_code == 400
    assert f"({query.partition('=')[0]}):" in words_on(response)


def test_htmx_gets_a_fragment_and_a_clean_address(client):
    response = client.get("/games/?players=1&minutes=&q=", headers={"HX-Request": "true"})
    assert "<html" not in response.text
    assert response["HX-Push-Url"] == "/games/?players=1"
    assert "HX-Request" in response["Vary"]


@pytest.mark.parametrize(
    ("address", "most"),
    [
        ("/games/", 3),
        ("/games/?players=2", 3),
        ("/games/?players=2&q=dice", 7),
        ("/?games=pig,mia,hog", 3),
    ],
)
@pytest.mark.slow
def test_ten_times_the_games_take_the_same_queries(client, address, most):
    with CaptureQueriesContext(connection) as few:
        client.get(address)
    count = len(few)
    GameFactory.create_batch(477)
    with CaptureQueriesContext(connection) as many:
        client.get(address)
    assert len(many) == count <= most


def test_browsing_and_picking_write_nothing(client):
    with CaptureQueriesContext(connection) as queries:
        for address in (
            "/",
            "/?pick=new&rule_out=pig",
            "/games/?tick=pig",
            "/games/pig/",
            "/guide/",
        ):
            client.get(address, follow=True)
            assert {query["sql"].split()[0] for query in queries} == {"SELECT"}
