"""An owner's edit reaches everything that follows from it."""

import re

import pytest

from games.catalogue.variations import vary
from games.models import Game
from tests.admin.forms import address_of, edit, submit
from tests.pages import words_on
from tests.pdfs import text_of
from tests.shipped import FILES, GAMES


def sentences(game):
    return " ".join([game.hook, *game.setup, *game.steps, game.win, game.ties, *game.rulings])


def test_a_changed_target_reaches_the_card_the_page_and_the_paper(admin_client):
    assert edit(admin_client, "pig", target=1200).edited_fields == ["target"]
    pages = [words_on(admin_client.get(page)) for page in ("/?games=pig", "/games/pig/")]
    for words in [*pages, text_of(admin_client.get("/print.pdf?games=pig").getvalue())]:
        assert "1,200 or more" in words
        assert "100 or more" not in words


def test_the_sentences_follow_each_change_and_go_back_with_the_target(admin_client):
    edit(admin_client, "fifty", target=75)
    assert edit(admin_client, "fifty", target=30).win == "Be the first to reach 30 or more."
    game = edit(admin_client, "fifty", target=50)
    assert (game.win, game.edited_fields) == (GAMES["fifty"].win, [])


def test_the_short_way_stays_shorter_than_the_game(admin_client):
    assert edit(admin_client, "pig", target=40).short_way == "Play to 20."


def test_an_owners_own_sentence_is_left_as_typed(admin_client):
    edit(admin_client, "fifty", win="Get 50, like Grandad did.")
    assert edit(admin_client, "fifty", target=75).win == "Get 50, like Grandad did."


def test_a_variation_follows_the_target_unless_it_sets_its_own(admin_client):
    assert "reach 75 or more" in vary(edit(admin_client, "fifty", target=75), ["time-limit"]).win
    short = vary(edit(admin_client, "pig", target=300), ["short-game"])
    assert (short.target, "50" in short.win) == (50, True)


@pytest.mark.parametrize("slug", [slug for slug, file in FILES.items() if file.target_lines])
def test_no_way_to_win_names_the_old_target(db, slug):
    game = Game.objects.get(slug=slug)
    old, game.target = game.target, 987
    game.save()
    assert "987" in sentences(game)
    assert not re.search(rf"\b{old:,}\b", game.win)


def test_a_target_that_no_sentence_can_take_is_pointed_out(admin_client):
    slug = next(
        slug for slug, game in GAMES.items() if game.target and not FILES[slug].target_lines
    )
    saved = submit(admin_client, address_of(slug), target=GAMES[slug].target - 1)
    assert "cannot follow your target by itself" in words_on(admin_client.get(saved.url))


def test_edits_reach_a_variation_that_stands_for_that_game(admin_client):
    edit(admin_client, "hog", target=60, minutes=7, house_rules="No more than four dice.")
    card = words_on(admin_client.get("/?games=pig:hog&players=3"))
    for words in ("60 or more", "7 min", "House rule: No more than four dice."):
        assert words in card
    assert vary(Game.objects.get(slug="pig"), ["hog"]).differs_from_engine
    assert not Game.objects.get(slug="pig").differs_from_engine
