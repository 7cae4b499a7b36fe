"""Making a night, sharing it and finding it again."""

import re
from dataclasses import replace
from datetime import time

import pytest
from django.test import Client

from games.common.qr import qr_code
from games.models import Game, Night, Variation
from games.views.nights import pages
from tests.factories import GameFactory
from tests.nights.host import CLASS, guests, hosts, keys_of, plan, post, slot_of
from tests.pages import slugs_on, words_on

pytestmark = pytest.mark.django_db


def test_picks_and_filters_carry_over_into_the_form(client):
    page = client.get(
        "/nights/new/?games=pig,knock-out:ten-rounds&without=mia&players=9&minutes=50&dice=12"
        "&age=7&style=luck&skill=luck&collection=party&group=two&group=three"
    )
    for shown in (
        *('name="games" value="pig" checked', 'name="games" value="knock-out:ten-rounds" checked'),
        *('name="without" value="mia" checked', 'name="players" value="9"', 'name="age" value="7"'),
        *('name="minutes" value="50"', 'name="dice" value="12"', 'value="party" selected'),
        *('value="three" id="id_group_2" checked', "<details open>", "Plan the night"),
    ):
        assert shown in page.text
    assert page.text.count('value="luck" selected') == 2
    assert not slugs_on(page)


def test_empty_parameters_leave_the_usual_values(client):
    page = client.get("/nights/new/?minutes=&players=&games=&start=")
    assert 'name="minutes" value="60"' in page.text
    assert 'name="start" value="19:00"' in page.text


@pytest.mark.parametrize("query", ["players=0", "games=pgi", "games=pig:nope", "without=x!"])
def test_a_bad_address_names_its_parameter(client, query):
    page = client.get(f"/nights/new/?{query}")
    assert page.status_code == 400
    assert f"<code>{query.partition('=')[0]}</code>" in page.text


def test_the_filters_limit_what_is_picked(client):
    night = plan(client, players=4, style="luck", collection="kids", group=["two", "three"])
    allowed = Game.objects.filter(style="luck", min_age__lte=6, group__in=["two", "three"])
    assert set(slugs_on(client.get(hosts(night)))) <= {game.slug for game in allowed}


@pytest.mark.parametrize(
    ("form", "message"),
    [
        ({"players": ""}, "Give a head count from 1 to 100, or the names."),
        ({"players": 101}, "Give a whole number from 1 to 100."),
        ({"minutes": "soon"}, "Give a whole number from 1 to 1440."),
        ({"start": "teatime"}, "Give a time such as 19:30"),
        ({"names": "a\0b"}, "Null characters"),
        ({"games": "pig", "without": "pig"}, "Pig is both wanted and not wanted."),
        ({"players": 100, "dice": 3}, "The smallest change is to find"),
    ],
)
def test_what_cannot_be_planned_is_explained_and_the_form_kept(client, form, message):
    page = client.post("/nights/new/", {"players": 4, "minutes": 60, "title": "Friday"} | form)
    assert page.status_code == 400
    assert message in words_on(page)
    assert 'value="Friday"' in page.text
    assert not Night.objects.exists()


@pytest.mark.parametrize("typed", ["19:30", "7:30 pm", "7.30PM", "19.30", "1930"])
def test_the_start_time_takes_any_usual_spelling(client, typed):
    night = plan(client, players=4, start=typed)
    assert night.start == time(19, 30)
    assert "First up, at 7:30 pm" in words_on(client.get(guests(night)))


def test_a_pasted_class_list_with_two_sams_seats_everyone(client):
    pasted = "\r\n".join(f"{number}. {name}" for number, name in enumerate(CLASS, 1))
    night = plan(client, names=pasted, minutes=40, dice=30)
    assert night.plan.brief.people == 28
    page = client.get(guests(night))
    assert page.text.count("<bdi>Sam</bdi>") == page.text.count("<bdi>Sam (2)</bdi>") >= 3


def test_names_and_titles_stay_text(client):
    night = plan(client, names="<b>Ann</b>\nBo", title="<script>x</script>")
    for address in (hosts(night), hosts(night, "details/"), "/nights/new/"):
        page = client.get(address)
        assert "&lt;script&gt;" in page.text
        assert "<b>Ann" not in page.text


@pytest.mark.parametrize("page", ["", "live/", "qr.svg"])
def test_guests_never_see_the_hosts_key_or_a_secret(client, page):
    night = plan(client, players=4, games="petals-around-the-rose")
    response = client.get(guests(night, page))
    assert response.status_code == 200
    assert night.host_key not in response.text + str(response.cookies)
    assert "centre of a die" not in response.text
    forms = re.findall(r'<form [^>]*action="([^"]+)"', response.text)
    assert all(action.startswith(guests(night, "play/")) for action in forms)


@pytest.mark.parametrize("page", ["edit/", "result/", "details/", "delete/"])
def test_guests_can_change_nothing(client, page):
    night = plan(client, players=4)
    form = {"revision": 1, "action": "shuffle", "players": 2, "minutes": 30}
    assert client.post(guests(night, page), form).status_code == 403
    assert Night.objects.get().revision == 1


def test_the_qr_code_holds_the_guests_link_even_for_the_host(client):
    night = plan(client, players=4)
    assert client.get(hosts(night, "qr.svg")).text == qr_code(f"http://testserver{guests(night)}")


@pytest.mark.parametrize("page", ["", "live/", "qr.svg", "details/", "again/", "delete/"])
def test_night_pages_ask_not_to_be_indexed_or_stored(client, page):
    response = client.get(hosts(plan(client, players=4), page))
    assert response["X-Robots-Tag"] == "noindex"
    assert "no-store" in response["Cache-Control"]


def test_deleting_asks_first_then_ends_both_links(client):
    night = plan(client, players=4)
    assert "gone for good" in client.get(hosts(night, "delete/")).text
    client.post(hosts(night, "delete/"))
    for address in (hosts(night), guests(night)):
        assert "No night at this address" in client.get(address).text
        assert client.get(address).status_code == 404


def test_only_this_browser_lists_its_recent_nights_latest_first(client):
    first, second = (plan(client, players=4, title=title) for title in ("Monday", "Friday"))
    assert client.get("/nights/new/").context["recent"] == [second, first]
    guest = Client()
    guest.get(guests(first))
    assert first.host_key not in guest.get("/nights/new/").text


def test_planning_again_starts_from_the_same_people_and_games(client):
    night = plan(client, names="Ann, Bo", minutes=45, cups=0, without="pig")
    page = client.get(hosts(night, "again/"))
    assert "Ann\nBo</textarea>" in page.text
    assert 'name="cups" value="1" checked' not in page.text
    assert [key for key, _ in page.context["wanted"]] == keys_of(night)
    assert page.context["unwanted"] == [("pig", "Pig")]


def test_creation_is_rate_limited_for_each_client(client, monkeypatch):
    assert (pages.NEW_NIGHTS.most, pages.NEW_NIGHTS.minutes) == (200, 10)
    monkeypatch.setattr(pages, "NEW_NIGHTS", replace(pages.NEW_NIGHTS, most=1))
    form = {"players": 4, "minutes": 30}
    tries = [client.post("/nights/new/", form, REMOTE_ADDR=f"10.0.0.{n}") for n in (1, 1, 2)]
    assert [response.status_code for response in tries] == [302, 429, 302]


def test_a_night_still_opens_and_changes_after_the_catalogue_does(client):
    own = GameFactory(name="Kettle")
    night = plan(client, players=2, minutes=120, games="kettle,pig,crag,dice-golf:nine-holes")
    before = slugs_on(client.get(hosts(night)))
    own.delete()
    Game.objects.filter(slug="pig").update(hidden=True, retired=True)
    Game.objects.filter(slug="crag").update(min_players=3)
    Variation.objects.filter(slug="nine-holes").delete()

    page = client.get(hosts(night))
    assert slugs_on(page) == before
    assert "taken off the site" in page.text
    assert "That variation is no longer offered" in page.text
    assert client.get(hosts(night, "again/")).status_code == 200
    gone = slot_of(night, "kettle").number
    assert "no game “kettle”" in post(client, night, "edit", action="vary", slot=gone).text
    assert post(client, night, "edit", action="count", players=3).status_code == 302
    assert post(client, night, "edit", action="swap", slot=gone).status_code == 302
