"""Where a game shows: hidden with the variation that stands for it, or filed by its dice."""

from importlib import import_module

import pytest
from django.apps import apps
from django.conf import settings

from games.catalogue.loading.sync import sync_catalogue
from games.models import Game, Variation
from tests.admin.forms import act, add, edit, plan_night
from tests.admin.test_nights_and_matches import start_pad
from tests.factories import GameFactory
from tests.matches.phone import Phone
from tests.pages import slugs_on, words_on

# Each of these offers Pig's variation "Big Pig", for as long as the game Big Pig is on show.
OFFERS = [
    "/games/pig/",
    "/games/pig/variations/",
    "/games/?q=big+pig",
    "/print/?games=pig",
    "/print/?games=pig&variations=1",
]


def offering_big_pig(client):
    pages = {address: client.get(address).text for address in OFFERS}
    marks = ("variation=big-pig", "pig:big-pig", "Playing with a change: Big Pig")
    return [address for address, page in pages.items() if any(mark in page for mark in marks)]


@pytest.mark.slow
def test_hiding_a_game_hides_the_variation_that_stands_for_it_until_it_is_shown(admin_client):
    assert offering_big_pig(admin_client) == OFFERS
    act(admin_client, "hide", "big-pig")
    assert offering_big_pig(admin_client) == []
    assert "variation=hog" in admin_client.get("/games/pig/").text
    act(admin_client, "show", "big-pig")
    assert offering_big_pig(admin_client) == OFFERS


def test_search_no_longer_finds_the_other_game_by_the_hidden_ones_name(admin_client):
    assert "pig" in slugs_on(admin_client.get("/games/?q=hog"))
    edit(admin_client, "hog", hidden="on")
    assert "pig" not in slugs_on(admin_client.get("/games/?q=hog"))
    assert "variation=hog" not in admin_client.get("/games/?q=hogg").text


def test_a_plan_no_longer_offers_it(admin_client):
    address = f"/nights/{plan_night(admin_client, 'pig').host_key}/"
    assert 'value="big-pig"' in admin_client.get(address).text
    act(admin_client, "hide", "big-pig")
    assert 'value="big-pig"' not in admin_client.get(address).text


@pytest.mark.slow
def test_old_links_nights_and_matches_with_that_variation_still_open(admin_client):
    night = plan_night(admin_client, "pig:hog")
    form = {"names": "Ann, Bo", "mode": "pad", "variation": "hog"}
    pad = Phone(admin_client, admin_client.post("/games/pig/play/?variation=hog", form).url)
    act(admin_client, "hide", "hog")
    assert pad.reload().enter(7).totals == [7, 0]
    assert pad.match.rules.title == "Pig: Hog"
    for address in ("/games/pig/?variation=hog", "/print/?games=pig:hog"):
        assert "Playing with a change: Hog" in words_on(admin_client.get(address))
    assert "Pig: Hog" in words_on(admin_client.get(f"/nights/{night.host_key}/"))
    assert start_pad(admin_client, "hog").status == 200


def test_an_upgrade_hides_the_variation_of_a_game_that_was_already_hidden(db):
    Game.objects.filter(slug="hog").update(hidden=True)
    Variation.objects.update(hidden=False)
    sync_catalogue(settings.CATALOGUE_DIR)
    assert [variation.key for variation in Variation.objects.filter(hidden=True)] == ["pig:hog"]


def test_four_dice_is_a_group_only_while_it_has_a_game_to_show(admin_client):
    pages = ("/games/", "/nights/new/")
    assert not any("Four dice" in admin_client.get(page).text for page in pages)
    assert add(admin_client, dice=4).group == "four"
    assert all("Four dice" in admin_client.get(page).text for page in pages)
    assert slugs_on(admin_client.get("/games/?group=four")) == ["kettle-dice"]
    assert slugs_on(admin_client.get("/?group=four", follow=True)) == ["kettle-dice"]
    assert "kettle-dice" not in slugs_on(admin_client.get("/games/?group=six"))
    act(admin_client, "hide", "kettle-dice")
    assert not any("Four dice" in admin_client.get(page).text for page in pages)
    assert admin_client.get("/games/?group=four").status_code == 200


@pytest.mark.parametrize(
    ("dice", "group", "refiled"), [(4, "six", "four"), (4, "five", "five"), (7, "six", "six")]
)
def test_an_upgrade_refiles_a_four_dice_game_unless_its_owner_chose(db, dice, group, refiled):
    game = GameFactory(dice=dice, group=group)
    import_module("games.migrations.0003_sheets_and_twins").refile_four_dice_games(apps, None)
    game.refresh_from_db()
    assert game.group == refiled
