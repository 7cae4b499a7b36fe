"""A game's card, among the picks and opened in the list."""

import re

import pytest

from games.catalogue.filters import FILTERS, TAG_FILTERS, Filters
from games.catalogue.variations import each_variation
from games.models import Game
from tests.controls import control
from tests.pages import slugs_on, words_on
from tests.pdfs import letters

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("address", ["/?games={}", "/games/?open={}"])
def test_every_card_has_all_that_it_takes_to_play_and_no_rulings(client, address):
    for game in Game.objects.all():
        card = letters(words_on(client.get(address.format(game.slug))))
        for line in [*game.setup, game.start_in_brief, *game.steps, *game.scoring, game.win]:
            assert letters(line) in card, game
        assert (letters(game.ties) in card) == game.can_tie, game
        assert not any(letters(ruling) in card for ruling in game.rulings), game


def test_a_card_shows_house_rules(client):
    Game.objects.filter(slug="pig").update(house_rules=["The youngest starts."])
    assert "House rule: The youngest starts." in words_on(client.get("/?games=pig"))


def test_a_card_leads_to_playing_with_its_variation_and_head_count(client):
    page = client.get("/?games=pig:short-game,mia,hog&players=3")
    play = "/games/pig/play/?variation=short-game&players=3"
    assert control(page, "Play Pig") == play
    start = client.get(play)
    assert "Short game" in words_on(start)
    assert start.context["players"] == 3


def test_the_list_holds_only_the_card_that_is_open(client):
    assert "To win" not in words_on(client.get("/games/"))
    opened = client.get("/games/?open=mia")
    assert words_on(opened).count("To win") == 1
    assert len(slugs_on(opened)) == 53


def test_the_home_page_asks_for_the_age_and_picks_by_it(client):
    page = client.get("/?age=5", follow=True)
    assert re.search(r'<input type="number" name="age" value="5"', page.text)
    assert all(Game.objects.get(slug=slug).min_age <= 5 for slug in slugs_on(page))


@pytest.mark.parametrize("filters", ["", "players=4", "players=2&dice=5", "minutes=15&age=8"])
def test_three_picks_differ_in_style_and_family(client, filters):
    games = Game.objects.in_bulk(field_name="slug")
    for _ in range(8):
        picks = [games[slug] for slug in slugs_on(client.get(f"/?pick=new&{filters}", follow=True))]
        assert len({game.style for game in picks}) == 3
        assert len({game.family or game.slug for game in picks}) == 3


@pytest.mark.parametrize(
    ("slug", "says"),
    [
        ("zanzibar", "To start: Highest roll starts."),
        ("ten-pins", "To start: Highest roll starts."),
        ("yacht", "Ties: "),
    ],
)
def test_a_card_says_who_starts_and_what_a_tie_does(client, slug, says):
    assert says in words_on(client.get(f"/?games={slug}"))


def test_the_arithmetic_filter_takes_either(client):
    def practised(query):
        games = Game.objects.filter(slug__in=slugs_on(client.get(f"/games/?{query}")))
        return {game.arithmetic for game in games}

    assert practised("practises=multiplying") == {"multiplying"}
    assert practised("practises=Counting&practises=halving") == {"counting", "halving"}
    assert client.get("/games/?practises=calculus").status_code == 400


@pytest.mark.parametrize("address", ["/games/?minutes=10", "/?games=pig&minutes=10"])
def test_a_variation_that_fits_is_offered_where_its_game_does_not(client, address):
    page = client.get(address)
    assert 'href="/games/pig/?variation=short-game&amp;minutes=10">Pig: Short game' in page.text
    assert "Pig: Short game" not in words_on(client.get(address.replace("10", "15")))


def test_the_variations_offered_are_exactly_those_that_fit(client):
    for query in ("minutes=10", "dice=1", "minutes=15&age=6", "collection=dice-only", "dice=3"):
        page = client.get(f"/games/?{query}")
        left_out = Game.objects.exclude(slug__in=slugs_on(page)).prefetch_related("variations")
        expected = {
            edition.key
            for game in left_out
            for edition in each_variation(game)
            if not page.context["filters"].failed_by(edition) and not edition.chosen[-1].same_as
        }
        assert {each.key for each in page.context["variations_that_fit"]} == expected, query


@pytest.mark.parametrize("name", FILTERS)
def test_a_filter_reads_only_the_fields_that_it_declares(name, django_assert_num_queries):
    row = TAG_FILTERS.get(name)
    value = row.choices.values[0] if row else {"q": "pig", "minutes": 10}.get(name, 5)
    with django_assert_num_queries(2):
        assert 0 < len(Filters(**{name: value}).games()) < 53
