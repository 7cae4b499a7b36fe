"""“Show me”, emblems and picture keys, as pages and on paper."""

import re
from io import BytesIO

import pytest
from lxml import html
from PIL import Image

from games.catalogue.demonstrations import demonstration
from games.catalogue.emblems import EMBLEMS
from games.catalogue.filters import KIDS_UP_TO
from games.catalogue.picture_keys import PICTURE_KEYS
from games.catalogue.variations import vary
from games.engine.rulebook import rules_for
from games.models import Game
from tests.factories import GameFactory
from tests.pages import words_on
from tests.pdfs import letters, page_texts
from tests.shipped import GAMES, variations_of

pytestmark = pytest.mark.django_db


def captions(response):
    found = html.fromstring(response.text).xpath("//*[@data-frame]/*[@class='caption']")
    return [" ".join(each.text_content().split()) for each in found]


def show_me_links(response):
    return html.fromstring(response.text).xpath("//*[@class='show-me']/a/@href")


def test_every_game_has_a_strip_that_needs_no_script(client):
    for slug in GAMES:
        response = client.get(f"/games/{slug}/show/")
        assert 3 <= len(captions(response)) <= 12, slug
        assert not re.search(r"@\d|\[\d|[{}]", words_on(response)), slug
        assert "Now you try" in words_on(response)
        assert "<show-me" not in response.text


def test_frames_are_drawn_by_the_templates_of_play(client):
    used = {template.name for template in client.get("/games/beetle/show/").templates}
    assert {
        "matches/includes/seats.html",
        "matches/includes/felt.html",
        "matches/boards/beetle.html",
    } <= used


@pytest.mark.parametrize("address", ["/?games=mia", "/games/?open=mia", "/games/mia/"])
def test_a_card_offers_it_and_carries_none_of_it(client, address):
    response = client.get(address)
    assert "/games/mia/show/" in show_me_links(response)
    assert not re.search(r"data-frame|show_me\.js|show\.css|board\.css", response.text)


def test_it_follows_a_variation_to_the_start_page(client):
    [link] = show_me_links(client.get("/games/pig/?variation=short-game&players=3"))
    response = client.get(link)
    assert "first to bank 50 or more" in captions(response)[-1]
    assert 'href="/games/pig/play/?variation=short-game&amp;players=3"' in response.text


@pytest.mark.parametrize("variation", ["two-sixes", "skunk"])
def test_a_variation_that_it_cannot_follow_has_none(client, variation):
    assert not show_me_links(client.get("/games/pig/", {"variation": variation}))
    response = client.get("/games/pig/show/", {"variation": variation})
    assert response.status_code == 404
    assert "There is no demonstration of Pig" in words_on(response)


def test_an_unknown_variation_is_refused_by_name(client):
    response = client.get("/games/pig/show/?variation=flying")
    assert (response.status_code, "flying" in words_on(response)) == (400, True)


def test_every_variation_at_its_limits_is_shown_to_its_end_or_not_at_all():
    shown = 0
    for game in Game.objects.prefetch_related("variations"):
        slugs = {each.slug for each in variations_of(game.slug)}
        for row in game.variations.all():
            if row.takes:
                slugs |= {row.at(row.takes.least).slug, row.at(row.takes.most).slug}
        for slug in slugs:
            if found := demonstration(vary(game, [slug])):
                shown += 1
                *steps, last = (panel.scene.position for panel in found.panels)
                assert last.winners, (game, slug)
                assert not any(step.finished for step in steps), (game, slug)
    assert shown > 50


def test_rules_that_the_owner_has_changed_are_not_shown_by_the_old_ones(client):
    Game.objects.filter(slug="fifty").update(scoring=["[6 6] | 30"])
    own = GameFactory()
    for slug in ("fifty", own.slug):
        page = client.get(f"/games/{slug}/")
        assert not show_me_links(page)
        assert 'class="signs' not in page.text
        assert 'class="emblem' in page.text
        assert client.get(f"/games/{slug}/show/").status_code == 404
        assert client.get(f"/games/{slug}/emblem.png").status_code == 200


def test_every_game_has_an_emblem_of_its_own(client):
    assert EMBLEMS.keys() == GAMES.keys()
    assert len({(tuple(sorted(dice)), picture) for dice, picture in EMBLEMS.values()}) == len(GAMES)
    mia = html.fromstring(client.get("/games/").text).xpath("//*[@data-game='mia']//use/@href")
    assert mia == ["#die-2", "#die-1"]


def test_a_link_to_a_game_previews_its_emblem(client):
    pictures = set()
    for slug in ("mia", "beetle"):
        page = html.fromstring(client.get(f"/games/{slug}/").text)
        [address] = page.xpath("//meta[@property='og:image']/@content")
        pictures.add(picture := client.get(address).content)
        assert Image.open(BytesIO(picture)).size == (1200, 630)
    assert len(pictures) == 2


def test_every_game_for_young_children_has_a_picture_key():
    assert PICTURE_KEYS.keys() == {
        slug for slug, game in GAMES.items() if game.min_age <= KIDS_UP_TO
    }


@pytest.mark.parametrize("slug", ["around-the-spot", "fifty", "sequences", "three-or-more"])
def test_a_keys_points_are_those_of_the_rules(slug):
    scoring = [sign for sign in PICTURE_KEYS[slug] if re.fullmatch(r"\d+ points?", sign.words)]
    assert scoring
    for sign in scoring:
        [worth] = rules_for(slug).scorer_for().worth(tuple(map(int, sign.dice[1:-1].split())))
        assert worth.points == int(sign.words.split()[0])


def test_a_rule_sheet_has_the_strip_and_the_key(client):
    [page] = page_texts(client.get("/print.pdf?games=fifty").content)
    for words in ["25 points", "Most doubles score 5.", "Ana 25", "is first to reach 50"]:
        assert letters(words) in letters(page)
