"""What chats and search engines make of a link."""

from urllib.parse import urlsplit

import pytest
from django.contrib.staticfiles import finders
from lxml import etree, html
from PIL import Image

from games.models import Game, Group, Match
from tests.nights.host import guests, hosts, plan_only

pytestmark = pytest.mark.django_db


def preview_of(response):
    tags = html.fromstring(response.text).xpath("//meta[@property or @name='description']")
    return {tag.get("property", "description"): tag.get("content") for tag in tags}


def sitemap(client):
    places = etree.fromstring(client.get("/sitemap.xml").content).iter("{*}loc")
    return [place.text.partition("testserver")[2] for place in places]


def test_a_shared_pick_names_its_three_games_and_leads_back_to_them(client):
    preview = preview_of(client.get("/?games=pig:short-game,yacht,mia&players=3"))
    assert preview["og:title"] == "Shall we play Pig: Short game, Yacht or Mia?"
    assert preview["og:url"] == "http://testserver/?games=pig:short-game,yacht,mia&players=3"


def test_the_picture_is_there_at_the_size_that_is_given(client):
    assert preview_of(client.get("/games/pig/"))["og:title"] == "How to play Pig"
    preview = preview_of(client.get("/guide/"))
    assert preview["og:image"].startswith("http://")
    with Image.open(finders.find(urlsplit(preview["og:image"]).path[8:])) as picture:
        assert picture.size == (int(preview["og:image:width"]), int(preview["og:image:height"]))


def test_a_private_link_shows_no_names_and_is_not_indexed(client):
    night = plan_only(client, "pig", names="Zelda\nQuentin", title="Zelda turns nine")
    client.post("/games/pig/play/", {"players": 2, "name": ["Zelda", "Quentin"], "mode": "pad"})
    client.post(f"{hosts(night)}remember/")
    private = [hosts(night), guests(night)]
    private += [model.objects.get().get_absolute_url() for model in (Match, Group)]
    for address in private:
        page = client.get(address)
        assert "Zelda" in page.text
        assert "noindex" in page["X-Robots-Tag"]
        assert preview_of(page)["og:title"] == "Game Night"
        assert "Zelda" not in str(preview_of(page))
        assert address not in str(preview_of(page))


def test_the_sitemap_lists_every_public_page_with_a_title_of_its_own(client):
    Game.objects.filter(slug="mia").update(hidden=True)
    addresses = sitemap(client)
    assert {"/", "/games/pig/", "/games/?collection=kids", "/games/?group=one"} < set(addresses)
    assert "/games/mia/" not in addresses
    pages = [client.get(address, follow=True) for address in addresses]
    assert {(page.status_code, page.get("X-Robots-Tag")) for page in pages} == {(200, None)}
    titles = [html.fromstring(page.text).findtext(".//title") for page in pages]
    assert len(set(titles)) == len(titles)
    assert "Dice games for young children · Game Night" in titles


def test_robots_are_shown_the_sitemap(client):
    robots = client.get("/robots.txt")
    assert robots["Content-Type"].startswith("text/plain")
    assert robots.text.startswith("User-agent: *\n")
    assert "Sitemap: http://testserver/sitemap.xml" in robots.text
