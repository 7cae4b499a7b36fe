from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import F
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.models import Night, Person
from tests.controls import control
from tests.groups.host import (
    FAMILY,
    change,
    hosts,
    night_at,
    person,
    plan,
    play_pig,
    remember,
    start,
)
from tests.nights.host import CLASS, keys_of
from tests.pages import slugs_on, words_on
from tests.pdfs import text_of

pytestmark = pytest.mark.django_db

PAGES = ["/", "/games/", "/nights/new/", "/games/pig/play/", "/games/pig/"]


def filters_on(response):
    return response.context["carried"].filters.query


def names_on(response):
    """The members who are ticked, and then those on the list."""
    playing = response.context.get("playing")
    return [*(playing.members.values() if playing else ()), *response.context["form"].listed_names]


def next_week(client, address, **form):
    Night.objects.update(created=F("created") - timedelta(days=7))
    return night_at(client.post(address, form))


@pytest.mark.parametrize("address", PAGES)
def test_a_stranger_sees_nothing_of_groups_and_costs_no_query(client, address):
    remember(Client())
    with CaptureQueriesContext(connection) as queries:
        page = client.get(address, follow=True)
    assert "/groups/" not in page.text
    assert not [query for query in queries if "games_group" in query["sql"]]


def test_another_phone_is_filled_in_everywhere_by_opening_the_link(client):
    group = remember(Client(), age=5, dice=6)
    client.get(hosts(group))
    for address in ("/", "/games/"):
        page = client.get(address, follow=True)
        assert filters_on(page) == {"players": 4, "age": 5, "dice": 6}
        assert "Playing as Home" in words_on(page)
    night_form = client.get("/nights/new/?players=4")
    assert names_on(night_form) == FAMILY
    assert night_form.context["form"]["age"].value() == 5
    assert client.get("/games/pig/play/").context["form"].typed_names == FAMILY
    assert names_on(client.get("/print/?games=pig")) == FAMILY


def test_what_an_address_says_wins(client):
    remember(client, age=5, dice=6)
    assert slugs_on(client.get("/games/?players=2")) == slugs_on(Client().get("/games/?players=2"))
    assert names_on(client.get("/nights/new/?names=Eve")) == ["Eve"]
    assert names_on(client.get("/nights/new/?players=3")) == []
    assert client.get("/nights/new/?age=9").context["form"]["age"].value() == 9
    assert client.get("/games/pig/play/?players=2").context["form"].typed_names == []


def test_picking_another_game_still_suits_the_youngest(client):
    remember(client, age=5)
    match = play_pig(client, **dict(zip(FAMILY, [104, 20, 5, 0], strict=True)))
    another = control(client.get(match.get_absolute_url()), "Pick another game")
    assert filters_on(client.get(another, follow=True)) == {"players": 4, "age": 5}


def test_the_night_forms_links_carry_nothing_that_was_filled_in(client):
    remember(client, age=5)
    assert filters_on(client.get("/nights/new/")) == {}


def test_awkward_names_are_filled_in_as_they_are(client):
    group = remember(client, ["Ann", "Ben", "Sam", "Sam"])
    for old, new in [("Ann", "Moss, Ivy"), ("Ben", "Tom and Jo")]:
        group.people.filter(name=old).update(name=new)
    names = ["Moss, Ivy", "Tom and Jo", "Sam", "Sam (2)"]
    assert names_on(client.get("/nights/new/")) == names
    assert client.get("/games/pig/play/").context["form"].typed_names == names


def test_clearing_the_lists_filters_clears_them(client):
    remember(client, age=5)
    cleared = client.get("/games/", headers={"Referer": "http://testserver/games/?age=5"})
    assert len(slugs_on(cleared)) == 53


def test_a_class_too_large_for_a_game_is_asked_who_is_playing(client):
    remember(client, CLASS)
    page = client.get("/games/pig/play/")
    assert page.status_code == 200
    assert "Who is playing?" in words_on(page)


def test_someone_who_is_away_is_expected_again_tomorrow(client):
    group = remember(client)
    here = [person(group, "Ann"), person(group, "Cy")]
    response = change(client, group, "here", here=here, back="/games/?players=4&q=pig")
    assert response.url == "/games/?q=pig&players=2"
    assert names_on(client.get("/nights/new/")) == ["Ann", "Cy"]
    Person.objects.exclude(away_until=None).update(away_until=timezone.now() - timedelta(minutes=1))
    assert names_on(client.get("/nights/new/")) == FAMILY


def test_a_browser_holds_several_groups_and_can_put_them_aside(client):
    home = remember(client)
    remember(client, ["Eve", "Flo"], title="Club")
    assert names_on(client.get("/nights/new/")) == ["Eve", "Flo"]
    client.post(hosts(home, "use/"))
    assert names_on(client.get("/nights/new/")) == FAMILY

    assert client.post("/groups/aside/", {"back": "/games/?players=4"}).url == "/games/"
    page = client.get("/nights/new/")
    assert names_on(page) == []
    assert "Play as Home Play as Club" in words_on(page)
    assert not start(client, "pig", FAMILY).group


def test_the_way_back_stays_on_this_site(client):
    assert client.post("/groups/aside/", {"back": "//example.com/"}).url == "/"


def test_picks_leave_out_never_again_and_prefer_the_unplayed(client):
    group = remember(client)
    fitting = slugs_on(client.get("/games/?q=pig"))
    play_pig(client, Ann=104, Ben=20)
    never = next(slug for slug in fitting if slug != "pig")
    change(client, group, "judge", game=never, verdict="never")
    assert len(fitting) >= 5
    for _ in range(6):
        picked = slugs_on(client.get("/?q=pig", follow=True))
        assert len(picked) == 3
        assert not {"pig", never} & set(picked)
    assert never not in slugs_on(client.get(f"/?games={never}", follow=True))


def test_asking_for_a_favourite_shows_one_that_suits(client):
    group = remember(client, age=6)
    assert client.get(hosts(group, "favourites/")).status_code == 404
    for slug in ("beetle", "liars-dice"):
        change(client, group, "judge", game=slug, verdict="favourite")
    assert slugs_on(client.get(hosts(group, "favourites/"), follow=True)) == ["beetle"]
    assert "✓ Favourite" in words_on(client.get("/games/beetle/"))


def test_same_people_new_games_for_three_weeks(client):
    group = remember(client, age=8, minutes=45)
    change(client, group, "judge", game="pig", verdict="never")
    nights = [next_week(client, hosts(group, "next/")) for _ in range(2)]
    nights.append(next_week(client, f"/nights/{nights[-1].host_key}/next/"))
    slugs = [key.partition(":")[0] for night in nights for key in keys_of(night)]
    assert len(slugs) == len(set(slugs) - {"pig"})
    for night in nights:
        brief = night.plan.brief
        assert (brief.minutes, brief.age) == (45, 8)
        assert [guest.person.name for guest in night.guests.all()] == FAMILY


def test_the_next_night_is_for_those_who_are_ticked_and_keeps_a_teachers_wishes(client):
    group = remember(client)
    plan(client, names=", ".join(FAMILY), table_size=2, minutes=30)
    here = [person(group, "Ben"), person(group, "Dot")]
    night = next_week(client, hosts(group, "next/"), register=1, here=here)
    assert night.plan.names == ["Ben", "Dot"]
    assert (night.plan.brief.table_size, night.plan.brief.minutes) == (2, 30)


@pytest.mark.usefixtures("patient_saving")
def test_a_save_link_carries_the_names_unless_it_is_for_other_people(client):
    remember(client)
    assert client.get("/print/save/?games=pig").url == "/print.pdf?games=pig&players=4"
    save = "/print/save/?games=pig&scores=1"
    assert FAMILY[0] in text_of(client.get(f"{save}&players={len(FAMILY)}").content)
    for others in ("players=2", "chosen=1"):
        assert FAMILY[0] not in text_of(client.get(f"{save}&{others}", follow=True).content)
