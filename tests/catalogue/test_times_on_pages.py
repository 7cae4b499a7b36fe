"""A game's time reads the same wherever it is given."""

import re
from html import unescape

import pytest
from django.utils.html import strip_tags

from games.catalogue.variations import vary
from games.models import Game
from games.nights.pack.document import Pack
from games.printing.options import PrintOptions
from tests.nights.host import hosts, plan_only
from tests.pages import words_on
from tests.pdfs import text_of

pytestmark = pytest.mark.django_db

# A key, the people at the night, and the head count that sets the game's time there.
NIGHTS = [
    ("ten-thousand", 6, 6),
    ("pig:short-game", 3, 3),
    ("dice-golf", 11, 6),  # tables of 6 and 5
    ("bunco", 12, 12),  # three tables, which play as one
]


def time_shown(response):
    """The time among the facts of the first game on a page."""
    return re.search(r"Time\s*(\d+ min)", words_on(response))[1]


def time_of(key, players):
    slug, *variations = key.split(":")
    game = vary(Game.objects.get(slug=slug), variations)
    assert game.minutes_for(players) != game.minutes or slug == "bunco"
    return f"{game.minutes_for(players)} min"


@pytest.mark.parametrize(("key", "players"), [("ten-thousand", 6), ("pig:short-game", 3)])
def test_the_card_and_the_paper_give_the_time_for_the_head_count(client, key, players):
    time, query = time_of(key, players), {"games": key, "players": players}
    assert time_shown(client.get("/", query, follow=True)) == time
    assert f"Time: {time}" in text_of(client.get("/print.pdf", query).getvalue())


def times_on(response):
    return dict(re.findall(r'data-game="([^"]+)" data-minutes="(\d+)"', response.text))


@pytest.mark.parametrize(("players", "minutes"), [(6, 20), (2, 10), (4, 15), ("", 10)])
def test_the_list_holds_just_the_games_that_show_a_time_within_the_limit(client, players, minutes):
    shown = times_on(client.get("/games/", {"players": players}))
    fitting = {slug: time for slug, time in shown.items() if int(time) <= minutes}
    assert 0 < len(fitting) < len(shown)
    assert times_on(client.get("/games/", {"players": players, "minutes": minutes})) == fitting


def test_a_row_shows_the_time_for_the_head_count(client):
    row = words_on(client.get("/games/?players=6&group=six")).partition("Ten Thousand")[2]
    assert re.search(r"\d+ min", row)[0] == time_of("ten-thousand", 6)


@pytest.mark.slow
def test_picks_and_a_booklet_go_by_that_time_too(client):
    query = {"players": 6, "minutes": 20}
    fitting = times_on(client.get("/games/", query))
    picks = [client.get("/", query | {"pick": "new"}, follow=True) for _ in fitting]
    assert {slug: time for page in picks for slug, time in times_on(page).items()} == fitting
    booklet = text_of(client.get("/print.pdf", query | {"layout": "compact"}).getvalue())
    assert sorted(re.findall(r"Time: (\d+) min", booklet)) == sorted(fitting.values())


@pytest.mark.parametrize(
    "address", ["/?players=4&pick=new", "/games/?players=4", "/games/?players=4&q=roll"]
)
def test_timing_every_game_takes_no_query_for_each(client, django_assert_max_num_queries, address):
    with django_assert_max_num_queries(20):
        client.get(address, follow=True)


@pytest.mark.parametrize(("key", "people", "players"), NIGHTS)
def test_the_plan_gives_the_time_of_the_page_that_it_links_to(client, key, people, players):
    night = plan_only(client, key, players=people)
    plan = client.get(hosts(night))
    assert f"{time_of(key, players)} to play" in words_on(plan)
    link = re.search(r'<h3><a href="([^"]+)"', plan.text)[1]
    assert time_shown(client.get(unescape(link))) == time_of(key, players)


def test_a_game_played_twice_is_still_timed_by_the_game(client):
    night = plan_only(client, "pig", plays=2, players=4)
    assert f"{time_of('pig', 4)} a game" in words_on(client.get(hosts(night)))


@pytest.mark.parametrize("layout", ["sheets", "compact", "cards"])
@pytest.mark.parametrize(("key", "people", "players"), NIGHTS)
def test_a_pack_gives_that_time_in_its_running_order_and_its_rules(
    client, key, people, players, layout
):
    night = plan_only(client, key, players=people)
    pack = Pack(night, PrintOptions(layout), "http://example.test/", only="")
    cover, *rest = (" ".join(strip_tags(part.body).split()) for part in pack.document().parts)
    assert f"{time_of(key, players)} to play" in cover
    times = re.findall(r"Time: (\d+ min)", " ".join([*rest, cover]))  # which may hold the spare
    spare = night.plan.spare
    assert times == [time_of(key, players)] * len(night.plan.slots[0].sizes) + [
        f"{spare.length.typical} min"
    ]
