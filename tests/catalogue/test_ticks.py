"""Ticking games in the list, as a browser without JavaScript does it."""

import pytest

from tests.controls import control
from tests.pages import slugs_on, words_on

pytestmark = pytest.mark.django_db


def test_save_prints_the_boxes_that_the_page_shows(client):
    client.cookies["selection"] = "mia.pig:short-game"
    page = client.get("/games/?players=3")
    client.get("/games/?tick=yacht")  # in another tab
    saved = client.get(control(page, "Save PDF"))
    assert saved.url == "/print/save/?games=mia,pig:short-game&players=3"
    assert client.cookies["selection"].value == "mia.pig:short-game.yacht"


def test_filtering_keeps_the_ticks_and_ticking_keeps_the_filters(client):
    page = client.get("/games/?players=1&tick=mia&was=", follow=True)
    assert page.redirect_chain[-1][0] == "/games/?players=1"
    assert slugs_on(page) == ["shut-the-box", "yacht"]
    assert "1 more ticked Mia" in words_on(page)
    assert client.get(control(page, "Save PDF")).url == "/print/save/?games=mia&players=1"


def test_unticking_takes_out_only_that_game(client):
    client.cookies["selection"] = "mia.pig.yacht"
    client.get("/games/?was=mia,pig&tick=mia")
    assert client.cookies["selection"].value == "mia.yacht"


def test_ticks_that_no_longer_work_are_dropped_from_the_count_and_the_cookie(client):
    client.cookies["selection"] = "mia.gone.pig:gone.pig:hog:skunk.mia"
    assert "1 game ticked" in words_on(client.get("/games/"))
    assert client.cookies["selection"].value == "mia"


@pytest.mark.parametrize("page", ["/", "/games/"])
def test_an_address_ticks_a_game_with_its_variation(client, page):
    assert 'name="tick" value="buck-dice:slam"' in client.get("/games/?q=slam").text
    client.get(f"{page}?tick=knock-out:ten-rounds&tick=no-such-game")
    assert client.get("/selection/?then=options").url == "/print/?games=knock-out:ten-rounds"


def test_saving_with_nothing_ticked_says_so(client):
    refusal = client.get(control(client.get("/games/"), "Save PDF"))
    assert (refusal.status_code, "No games are ticked" in words_on(refusal)) == (400, True)
