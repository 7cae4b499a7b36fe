from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games.models import Group, Guest, Match, Night, Person, Seat
from tests.groups.host import (
    FAMILY,
    change,
    group_at,
    hosts,
    person,
    plan,
    plan_only,
    play_pig,
    points,
    remember,
)
from tests.pages import words_on

pytestmark = pytest.mark.django_db


def test_the_form_remembers_people_age_and_kit(client):
    group = remember(client, ["Ann", "Sam", "Sam"], age=5, dice=6, cups=0)
    assert [each.name for each in group.members] == ["Ann", "Sam", "Sam (2)"]
    assert (group.title, group.age, group.dice, group.cups, group.paper) == ("Home", 5, 6, 0, 1)
    page = client.get(hosts(group))
    assert "Who is here? Ann Sam Sam (2)" in words_on(page)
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
    assert not Group.objects.exists()


def test_sending_the_form_again_makes_no_second_group(client):
    assert remember(client) == remember(client, age=6)
    assert Group.objects.get().age == 6


def test_one_tap_on_a_night_remembers_it_with_its_results(client):
    night = plan_only(client, "pig", names="Ann, Ben", age=8, dice=5)
    night.record_result(night.plan.slots[0].number, 1, [2])
    group = group_at(client.post(f"/nights/{night.host_key}/remember/"))
    assert (group.age, group.dice) == (8, 5)
    assert points(group) == {"Ben": 3, "Ann": 0}
    assert "Pig: Ben won." in words_on(client.get(hosts(group)))


def test_one_tap_on_a_match_remembers_it_and_its_rematch(client):
    match = play_pig(client, Ann=104, Ben=20)
    rematch = match.play_again()
    assert "Remember us" in words_on(client.get(f"/matches/{match.key}/"))
    group = group_at(client.post(f"/matches/{match.key}/remember/"))
    assert set(group.matches.all()) == {match, rematch}
    assert points(group) == {"Ann": 3, "Ben": 0}
    assert "This counts for Ann and Ben" in words_on(client.get(f"/matches/{match.key}/"))


def test_a_match_link_is_no_key_to_its_group(client):
    group = remember(client)
    match = play_pig(client, Ann=104, Ben=20)
    Group.objects.update(created=timezone.now() - timedelta(minutes=1))
    visitor = Client()
    assert group.host_key not in visitor.get(f"/matches/{match.key}/").text
    assert visitor.post(f"/matches/{match.key}/remember/").status_code == 409
    assert Group.objects.count() == 1


def test_a_guest_cannot_have_a_night_remembered(client):
    night = plan(client, names="Ann, Ben")
    assert client.post(f"/nights/{night.guest_key}/remember/").status_code == 403


def test_the_view_only_link_shows_results_and_gives_nothing_away(client):
    group = remember(client)
    match, night = play_pig(client, Ann=104, Ben=20), plan(client, names="Ann, Ben")
    visitor = Client()
    page = visitor.get(group.get_absolute_url())
    assert "Ann won." in words_on(page)
    for key in (group.host_key, match.key, night.host_key, night.guest_key):
        assert key not in page.text
    assert "tables" not in visitor.cookies
    for address in ("edit/", "forget/", "next/", "use/"):
        assert visitor.post(group.get_absolute_url() + address).status_code == 403


def test_a_renamed_person_keeps_their_points_and_a_namesake_gets_none(client):
    group = remember(client)
    match = play_pig(client, Ann=104, Ben=20)
    night = plan(client, names="Ann, Ben")
    change(client, group, "rename", person=person(group, "Ann"), name="Annie")
    change(client, group, "add", names="Ann")
    assert points(group) == {"Annie": 3, "Ben": 0, "Cy": 0, "Dot": 0, "Ann": 0}
    assert Match.objects.get(pk=match.pk).names == ["Annie", "Ben"]
    assert Night.objects.get(pk=night.pk).plan.names == ["Annie", "Ben"]


def test_two_people_cannot_share_a_name(client):
    group = remember(client)
    response = change(client, group, "rename", person=person(group, "Ann"), name="ben")
    assert response.status_code == 400
    assert "This group already has Ben." in words_on(response)
    assert 'value="ben"' in response.text


def test_a_visitor_who_is_added_brings_their_games(client):
    group = remember(client)
    play_pig(client, Eve=104, Ben=20)
    assert "Eve" not in points(group)
    change(client, group, "add", names="Eve")
    assert points(group)["Eve"] == 3


def test_the_retired_are_not_filled_in_but_keep_their_points(client):
    group = remember(client, ["Ann", "Ben"])
    play_pig(client, Ann=104, Ben=20)
    change(client, group, "retire", person=person(group, "Ann"))
    assert list(map(str, Group.objects.get().here)) == ["Ben"]
    assert points(group)["Ann"] == 3
    assert change(client, group, "retire", person=person(group, "Ben")).status_code == 400
    change(client, group, "bring-back", person=person(group, "Ann"))
    assert list(map(str, Group.objects.get().here)) == ["Ann", "Ben"]


def test_a_group_has_at_most_a_hundred_people(client):
    group = remember(client, [f"Pupil {'x' * (n // 26)}{chr(97 + n % 26)}" for n in range(100)])
    response = change(client, group, "add", names="Zed")
    assert response.status_code == 400
    assert "at most 100 people" in words_on(response)


def test_changes_to_the_kit_from_two_tabs_both_stand(client):
    group = remember(client, age=5, dice=6)
    shown = {"title": "Home", "age": 5, "dice": 6, "minutes": 60}
    form = shown | {f"saw-{name}": value for name, value in shown.items()}
    change(client, group, "kit", **form | {"age": 6})
    change(client, group, "kit", **form | {"dice": 12})
    group.refresh_from_db()
    assert (group.age, group.dice) == (6, 12)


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
    group = remember(client)
    assert client.post(hosts(group, "edit/"), form).status_code == 400
    assert list(map(str, Group.objects.get().here)) == FAMILY


@pytest.mark.parametrize(("form", "left"), [({}, 0), ({"keep_games": 1}, 1)])
def test_forgetting_leaves_no_names_unless_the_games_are_kept(client, form, left):
    group = remember(client)
    play_pig(client, Ann=104, Ben=20)
    plan(client, names="Ann, Ben")
    assert "its 1 night and 1 other game" in words_on(client.get(hosts(group, "forget/")))
    client.post(hosts(group, "forget/"), form)
    assert client.get(hosts(group)).status_code == 404
    assert not Person.objects.exists()
    assert (
        Guest.objects.filter(name="Ann").count() == Seat.objects.filter(name="Ann").count() == left
    )
    assert "Playing as" not in client.get("/games/").text
