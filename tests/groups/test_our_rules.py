"""A group's own rules are set once, and are waiting in its picks, plans, paper and matches."""

import re

import pytest
from django.test import Client

from games.models import Game, Match, Night
from games.nights.pack.document import Pack
from games.printing.layout.documents import selection_document
from games.printing.options import PrintOptions
from tests.groups.host import change, hosts, night_at, plan, remember, who_plays
from tests.nights import host as nights
from tests.pages import words_on
from tests.pdfs import text_of

pytestmark = pytest.mark.django_db
KEY = "ten-thousand:three-pairs-1500:target-3000"
WORDS = "The loser <b>washes</b> up."
NAMES = "Ann, Ben, Cy"


@pytest.fixture
def group(client):
    group = remember(client, NAMES.split(", "), title="The Smiths")
    assert change(client, group, "rules", game=KEY, words=WORDS).status_code == 302
    return group


def only_ten_thousand():
    Game.objects.exclude(slug="ten-thousand").update(hidden=True)


def test_picks_and_the_list_use_them_and_offer_the_usual_rules(client, group):
    only_ten_thousand()
    home = client.get("/", {"minutes": 20}, follow=True)  # too short for the usual game
    assert f"games={KEY}" in home.redirect_chain[-1][0]
    assert all(each in words_on(home) for each in ("Our rules", WORDS, "The usual rules"))
    assert "variation=target-3000" in client.get("/games/").text
    assert "target-3000" not in Client().get("/games/").text


def test_plans_use_them_whether_the_game_is_asked_for_or_chosen(client, group):
    asked = plan(client, NAMES, games="ten-thousand")
    assert KEY in [slot.game.key for slot in asked.plan.slots]
    only_ten_thousand()
    chosen = night_at(client.post(hosts(group, "next/")))
    assert [slot.game.key for slot in chosen.plan.slots] == [KEY]
    assert Night.objects.get(pk=chosen.pk).games()[KEY].target == 3000


def test_the_usual_page_points_to_them_and_they_can_be_forgotten(client, group):
    for page in ("", "play/"):
        usual = client.get(f"/games/ten-thousand/{page}")
        link = re.search(r'href="([^"]+)">Use our rules', usual.text)[1].replace("&amp;", "&")
        assert "These rules are remembered for The Smiths" in words_on(client.get(link))
    change(client, group, "rules", game=KEY, words=WORDS, forget=1)
    assert "Use our rules" not in client.get("/games/ten-thousand/").text


def test_a_match_and_its_rematch_keep_the_rules_that_they_began_with(client, group):
    form = {"mode": "pad", "variation": KEY.split(":")[1:], **who_plays(client, NAMES.split(", "))}
    client.post("/games/ten-thousand/play/", form)
    change(client, group, "rules", game="ten-thousand:target-9000", words="Something else.")
    match = Match.objects.get()
    for _ in range(2):
        words = words_on(client.get(match.get_absolute_url()))
        assert (WORDS in words, "Target: 3,000" in words) == (True, True)
        match = match.play_again()


def test_their_words_are_on_their_paper_and_never_on_the_disk_or_a_strangers(client, group):
    assert "washes" in text_of(client.get("/print.pdf", {"games": KEY}).content)
    assert "washes" not in text_of(Client().get("/print.pdf", {"games": KEY}).content)
    night = plan(client, NAMES, games="ten-thousand")
    options = PrintOptions()
    game = group.worded(group.our_way(Game.objects.get(slug="ten-thousand")))
    for document in (selection_document([game], options), Pack(night, options, "").document()):
        with_words = [part for part in document.parts if "washes" in part.body]
        assert with_words
        assert not any(part.is_public for part in with_words)


def test_a_number_that_cannot_be_played_is_not_remembered(client, group):
    assert change(client, group, "rules", game="pig:target-5").status_code == 400
    assert [str(own) for own in group.own_rules.all()] == [KEY]


def test_the_lists_pdf_has_the_rules_that_the_list_shows(client, group):
    assert "3,000 or more" in text_of(client.get("/print.pdf", {"q": "farkle"}).content)
    assert "Thirteen boxes" in text_of(Client().get("/print.pdf", {"q": "yahtzee"}).content)


def test_a_game_that_is_added_to_their_night_has_them(client, group):
    night = plan(client, NAMES, without="ten-thousand")
    nights.post(client, night, "edit", action="add", game="ten-thousand")
    assert KEY in [slot.game.key for slot in nights.fresh(night).plan.slots]


def test_the_usual_page_has_no_form_that_would_replace_their_numbers(client, group):
    assert 'value="rules"' not in client.get("/games/ten-thousand/").text


def test_their_words_stay_with_one_more_variation_and_on_screen(client, group):
    form = {"mode": "screen", "variation": [*KEY.split(":")[1:], "piggyback"]}
    form |= who_plays(client, NAMES.split(", "))
    assert WORDS in words_on(client.post("/games/ten-thousand/play/", form, follow=True))
