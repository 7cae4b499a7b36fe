import re

import pytest
from django.db import DatabaseError
from lxml import html

from games.catalogue.models import Game, GameQuerySet
from tests.factories import GameFactory
from tests.pages import slugs_on, words_on
from tests.pdfs import letters

pytestmark = pytest.mark.django_db

BIG_FIVE = ["pig", "ten-thousand", "liars-dice", "aces", "threes"]


def test_every_game_has_its_whole_rules_and_show_me_and_no_boxed_name(client):
    for game in Game.objects.all():
        words = words_on(client.get(game.get_absolute_url()))
        for line in [*game.setup, *game.steps, game.win, game.ties, *game.rulings]:
            assert letters(line) in letters(words)
        assert "Show me" in words
        assert not re.search(r"Greed\b|Yahtzee|Perudo|@\d|\[\d", words), game


@pytest.mark.parametrize(
    ("slug", "players", "kit"),
    [
        ("liars-dice", 4, "20 dice, 4 cups"),
        ("zanzibar", 4, "3 dice, 80 counters"),
        ("zanzibar", 2, "3 dice, 30 counters"),
        ("catch-up", 10, "2 dice, 21 counters"),
        ("bunco", 12, "9 dice"),
    ],
)
def test_kit_follows_the_head_count(client, slug, players, kit):
    assert f"For {players}: {kit}" in words_on(client.get(f"/games/{slug}/?players={players}"))


@pytest.mark.parametrize("slug", BIG_FIVE)
def test_a_variations_page_has_a_sheet_for_each_and_the_table_rulings(client, slug):
    game = Game.objects.get(slug=slug)
    words = words_on(client.get(f"/games/{slug}/variations/"))
    assert words.count("How to win") == len(game.offered_variations) >= 7
    assert letters(game.table_rulings[0]) in letters(words)


def test_other_games_show_their_variations_on_their_own_page(client):
    assert client.get("/games/hog/variations/").url == "/games/pig/variations/"
    assert client.get("/games/passage/variations/").url == "/games/passage/#variations"
    assert "Slam" in words_on(client.get("/games/buck-dice/"))


def test_every_switch_between_variations_leads_to_a_page(client):
    for address in ("pig/?variation=hog", "knock-out/?variation=out-on-six", "threes/"):
        for switch in client.get(f"/games/{address}").context["variations"]:
            chosen = client.get(switch["address"]).context["game"].chosen
            assert (switch["variation"] in chosen) != switch["is_on"]


def test_a_variation_that_does_not_run_says_so(client):
    assert "paper and the score pad only" in words_on(client.get("/games/pig/?variation=skunk"))
    assert "score pad only" not in words_on(client.get("/games/pig/?variation=hog"))


def test_the_secret_is_only_on_its_own_page(client):
    secret = Game.objects.get(slug="petals-around-the-rose").secret[0]
    for address in ("/?games=petals-around-the-rose", "/games/petals-around-the-rose/"):
        assert letters(secret) not in letters(words_on(client.get(address)))
    assert "petals-around-the-rose" not in slugs_on(client.get("/games/", {"q": secret[:90]}))
    assert letters(secret) in letters(words_on(client.get("/games/petals-around-the-rose/secret/")))
    assert client.get("/games/pig/secret/").status_code == 404


def test_figures_claim_only_what_the_sample_shows(client):
    def page(slug):
        return words_on(client.get(f"/games/{slug}/"))

    assert "Yes, it helps." in page("pig")
    assert "better to go later" in page("threes")
    assert "Not enough to show" in page("dice-golf")
    assert "All luck. There is nothing to choose" in page("beetle")
    assert "An estimate" in page("pig")
    assert "An estimate" not in page("petals-around-the-rose")  # the computer solves it too soon
    assert "Luck or skill" not in page("petals-around-the-rose")
    assert "How long it takes" not in page(GameFactory().slug)


@pytest.mark.parametrize("roll", ["3 3 5 5 5", "3,3,5,5,5", "33555", " 3-3-5, 5 5 ", "⚂⚂⚄⚄⚄"])
def test_a_roll_is_scored_in_any_spelling(client, roll):
    assert "Full house: 21 points" in words_on(client.get("/games/yacht/worth/", {"roll": roll}))


def test_a_roll_is_scored_by_the_variations_that_are_on(client):
    address = "/games/ten-thousand/worth/?roll=224466"
    assert "0 points" in words_on(client.get(address))
    assert "750 points" in words_on(client.get(f"{address}&variation=three-pairs"))
    assert client.get(f"{address}&variation=four-pairs").status_code == 400


def test_a_roll_is_scored_for_each_number_that_it_could_be_hunting(client):
    words = words_on(client.get("/games/bunco/worth/?roll=442"))
    assert re.findall(r"Round (\d): (\d+) point", words) == [("4", "2"), ("2", "1")]
    assert "Otherwise it scores 0." in words
    assert "Otherwise" not in words_on(client.get("/games/bunco/worth/?roll=444"))


def test_a_ranked_hand_is_named(client):
    words = words_on(client.get("/games/poker-dice/worth/?roll=11111"))
    assert "Five 1s. No hand is better." in words


def test_a_roll_is_built_a_tap_at_a_time(client):
    assert "1 more to tap" in words_on(client.get("/games/crag/worth/?roll=4&add=4"))
    assert "Crag: 50 points" in words_on(client.get("/games/crag/worth/?roll=44&add=5"))
    assert "2 more to tap" in words_on(client.get("/games/crag/worth/?roll=445&add=1"))


@pytest.mark.parametrize(
    ("roll", "says"), [("33", "Give 3 dice, not 2"), ("337", "not “7”"), ("-335", "not “-”")]
)
def test_a_wrong_count_or_face_is_explained(client, roll, says):
    response = client.get("/games/crag/worth/", {"roll": roll})
    assert response.status_code == 400
    assert says in words_on(response)


@pytest.mark.parametrize("address", ["/games/yatch/", "/games/yatch/variations/", "/yacht"])
def test_an_unknown_slug_gets_a_helpful_404(client, address):
    response = client.get(address)
    assert response.status_code == 404
    assert "Did you mean Yacht" in words_on(response)


def test_pages_carry_a_strict_content_security_policy(client):
    policy = client.get("/guide/")["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


def test_health_follows_the_database(client, monkeypatch):
    def down(_):
        raise DatabaseError

    assert client.get("/healthz").status_code == 200
    monkeypatch.setattr(GameQuerySet, "exists", down)
    assert client.get("/healthz").status_code == 503


def test_the_rules_come_before_the_variations_and_the_figures_are_folded(client):
    page = html.fromstring(client.get("/games/ten-thousand/").text)
    headings = [heading.text_content() for heading in page.iter("h2")]
    assert headings.index("How to play") < headings.index("Variations")
    folds = {fold.get("id"): "open" in fold.attrib for fold in page.iter("details")}
    assert (folds["kit"], folds["figures"]) == (False, False)


def test_a_games_page_gives_its_folk_names(client):
    page = words_on(client.get("/games/ten-thousand/"))
    assert "Also called 10,000, Farkle, Zilch or Zonk." in page


def test_a_roll_in_the_scorer_survives_a_variation(client):
    page = client.get("/games/poker-dice/?variation=ace-low-straight&roll=12345")
    assert "The straight 1-2-3-4-5" in words_on(page)
    assert "The straight 1-2" not in words_on(client.get("/games/poker-dice/?roll=12345"))
