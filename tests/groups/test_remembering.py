from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games.models import Guest, Match, Night, Person, Playgroup, Seat
from tests.groups.tables import FAMILY, change, hosts, person, play_pig, points, remember, table_at
from tests.nights import plan, plan_only
from tests.pages import words_on

pytestmark = pytest.mark.django_db


def test_the_form_remembers_people_age_and_kit(client):
    table = remember(client, ["Ann", "Sam", "Sam"], age=5, dice=6, cups=0)
    assert [each.name for each in table.members] == ["Ann", "Sam", "Sam (2)"]
    assert (table.title, table.age, table.dice, table.cups, table.paper) == ("Home", 5, 6, 0, 1)
    page = client.get(hosts(table))
    assert "0 of 53 games tried" in words_on(page)
    assert page["Cache-Control"] == "no-store"


@pytest.mark.parametrize(
    ("form", "message"),
    [
        ({"names": ""}, "Give at least one name."),
        ({"names": "Ann", "age": "five"}, "Give a whole number from 1 to 120."),
        ({"names": "Ann\0"}, "This is not text."),
    ],
)
def test_a_bad_form_comes_back_filled_in(client, form, message):
    response = client.post("/groups/new/", form | {"title": "Cabin"})
    assert response.status_code == 400
    assert message in words_on(response)
    assert 'value="Cabin"' in response.text
    assert not Playgroup.objects.exists()


def test_sending_the_form_again_makes_no_second_table(client):
    assert remember(client) == remember(client, age=6)
    assert Playgroup.objects.get().age == 6


def test_one_tap_on_a_night_remembers_it_with_its_results(client):
    night = plan_only(client, "pig", names="Ann, Ben", age=8, dice=5)
    night.record_result(night.plan.slots[0].number, 1, [2])
    table = table_at(client.post(f"/nights/{night.host_key}/remember/"))
    assert (table.age, table.dice) == (8, 5)
    assert points(table) == {"Ben": 3, "Ann": 0}
    assert "Pig: Ben won." in words_on(client.get(hosts(table)))


def test_one_tap_on_a_match_remembers_it_and_its_rematch(client):
    match = play_pig(client, Ann=104, Ben=20)
    rematch = match.play_again()
    assert "Remember us" in words_on(client.get(f"/matches/{match.key}/"))
    table = table_at(client.post(f"/matches/{match.key}/remember/"))
    assert set(table.matches.all()) == {match, rematch}
    assert points(table) == {"Ann": 3, "Ben": 0}
    assert "This counts for Ann and Ben" in words_on(client.get(f"/matches/{match.key}/"))


def test_a_match_link_is_no_key_to_its_table(client):
    table = remember(client)
    match = play_pig(client, Ann=104, Ben=20)
    Playgroup.objects.update(created=timezone.now() - timedelta(minutes=1))
    visitor = Client()
    assert table.host_key not in visitor.get(f"/matches/{match.key}/").text
    assert visitor.post(f"/matches/{match.key}/remember/").status_code == 409
    assert Playgroup.objects.count() == 1


def test_a_guest_cannot_have_a_night_remembered(client):
    night = plan(client, names="Ann, Ben")
    assert client.post(f"/nights/{night.guest_key}/remember/").status_code == 403


def test_the_view_only_link_shows_results_and_gives_nothing_away(client):
    table = remember(client)
    match, night = play_pig(client, Ann=104, Ben=20), plan(client, names="Ann, Ben")
    visitor = Client()
    page = visitor.get(table.get_absolute_url())
    assert "Ann won." in words_on(page)
    for key in (table.host_key, match.key, night.host_key, night.guest_key):
        assert key not in page.text
    assert "tables" not in visitor.cookies
    for address in ("edit/", "forget/", "next/", "use/"):
        assert visitor.post(table.get_absolute_url() + address).status_code == 403


def test_a_renamed_person_keeps_their_points_and_a_namesake_gets_none(client):
    table = remember(client)
    match = play_pig(client, Ann=104, Ben=20)
    night = plan(client, names="Ann, Ben")
    change(client, table, "rename", person=person(table, "Ann"), name="Annie")
    change(client, table, "add", names="Ann")
    assert points(table) == {"Annie": 3, "Ben": 0, "Cy": 0, "Dot": 0, "Ann": 0}
    assert Match.objects.get(pk=match.pk).names == ["Annie", "Ben"]
    assert Night.objects.get(pk=night.pk).plan.names == ["Annie", "Ben"]


def test_two_people_cannot_share_a_name(client):
    table = remember(client)
    response = change(client, table, "rename", person=person(table, "Ann"), name="ben")
    assert response.status_code == 400
    assert "This table already has Ben." in words_on(response)
    assert 'value="ben"' in response.text


def test_a_visitor_who_is_added_brings_their_games(client):
    table = remember(client)
    play_pig(client, Eve=104, Ben=20)
    assert "Eve" not in points(table)
    change(client, table, "add", names="Eve")
    assert points(table)["Eve"] == 3


def test_the_retired_are_not_filled_in_but_keep_their_points(client):
    table = remember(client, ["Ann", "Ben"])
    play_pig(client, Ann=104, Ben=20)
    change(client, table, "retire", person=person(table, "Ann"))
    assert Playgroup.objects.get().names_here == ["Ben"]
    assert points(table)["Ann"] == 3
    assert change(client, table, "retire", person=person(table, "Ben")).status_code == 400
    change(client, table, "bring-back", person=person(table, "Ann"))
    assert Playgroup.objects.get().names_here == ["Ann", "Ben"]


def test_a_table_has_at_most_a_hundred_people(client):
    table = remember(client, [f"Pupil {'x' * (n // 26)}{chr(97 + n % 26)}" for n in range(100)])
    response = change(client, table, "add", names="Zed")
    assert response.status_code == 400
    assert "at most 100 people" in words_on(response)


def test_changes_to_the_kit_from_two_tabs_both_stand(client):
    table = remember(client, age=5, dice=6)
    shown = {"title": "Home", "age": 5, "dice": 6, "minutes": 60}
    form = shown | {f"saw-{name}": value for name, value in shown.items()}
    change(client, table, "kit", **form | {"age": 6})
    change(client, table, "kit", **form | {"dice": 12})
    table.refresh_from_db()
    assert (table.age, table.dice) == (6, 12)


@pytest.mark.parametrize(
    "form",
    [
        {"action": "dance"},
        {"action": "rename", "person": "999999", "name": "Al"},
        {"action": "judge", "game": "pi\0g"},
        {"action": "judge", "game": "pig", "verdict": "meh"},
        {"action": "here"},
        {"action": "kit", "dice": "-1"},
        {"action": "take-out"},
    ],
)
def test_a_bad_change_is_refused(client, form):
    table = remember(client)
    assert client.post(hosts(table, "edit/"), form).status_code == 400
    assert Playgroup.objects.get().names_here == FAMILY


@pytest.mark.parametrize(("form", "left"), [({}, 0), ({"keep_games": 1}, 1)])
def test_forgetting_leaves_no_names_unless_the_games_are_kept(client, form, left):
    table = remember(client)
    play_pig(client, Ann=104, Ben=20)
    plan(client, names="Ann, Ben")
    assert "its 1 night and 1 other game" in words_on(client.get(hosts(table, "forget/")))
    client.post(hosts(table, "forget/"), form)
    assert client.get(hosts(table)).status_code == 404
    assert not Person.objects.exists()
    assert (
        Guest.objects.filter(name="Ann").count() == Seat.objects.filter(name="Ann").count() == left
    )
    assert "Playing as" not in client.get("/games/").text
