"""A link gives only what it stands for, and nobody loses one."""

import re
from copy import deepcopy

import pytest
from django.core import signing
from django.test import Client

from games.common.qr import qr_code
from games.models import Group, Match, Night
from tests.evening import NAMES, Evening, read
from tests.groups.host import group_at, hosts, night_at, plan, plan_only, play_pig, remember
from tests.hosting.commands import run
from tests.matches.phone import Buttons
from tests.matches.tables import sit
from tests.nights.host import guests
from tests.nights.host import plan as plan_alone
from tests.pages import words_on

pytestmark = pytest.mark.django_db


def double_tap(client, page, label, **typed):
    """Both replies. The browser drops the first, and so never gets its cookies."""
    html = client.get(page).text
    _, action, fields = next(each for each in Buttons(html).found if each[0] == label)
    unanswered = Client()
    unanswered.cookies = deepcopy(client.cookies)
    return [each.post(action, fields | typed) for each in (unanswered, client)]


def test_a_guests_match_is_no_key_to_a_group_that_has_just_been_made(client):
    night, guest = plan_only(client, "pig", names="Ann, Ben"), Client()
    their_match = sit(guest, night, link=guests)
    group = group_at(client.post(f"/nights/{night.host_key}/remember/", {"tap": "1"}))
    for address in (their_match.address, f"/nights/{night.host_key}/"):
        refusal = guest.post(f"{address}remember/", {"tap": "2"})
        assert refusal.status_code == 409
        assert group.host_key not in f"{refusal.headers} {refusal.text} {guest.cookies}"


def test_a_nights_link_is_no_key_to_its_groups_other_nights(client):
    group = remember(client, ["Ann", "Ben"])
    shared = plan(client, names="Ann, Ben")
    kept = night_at(client.post(hosts(group, "next/")))
    theirs = night_at(Client().post(f"/nights/{shared.host_key}/next/"))
    assert theirs != kept
    assert theirs.group is None


@pytest.mark.parametrize("played", ["night", "match"])
def test_remember_us_can_be_pressed_again_if_its_reply_was_lost(client, played):
    if played == "night":
        page = f"/nights/{plan(client, names='Ann, Ben').host_key}/"
    else:
        page = play_pig(client, Ann=104, Ben=20).get_absolute_url()
    client.get(page)
    unanswered = Client()
    unanswered.cookies = deepcopy(client.cookies)
    lost = unanswered.post(f"{page}remember/")
    stranger = Client()
    assert "Remember us" not in stranger.get(page).text
    assert stranger.post(f"{page}remember/").status_code == 409
    assert "tables" not in client.cookies
    _, again = double_tap(client, page, "Remember us")
    assert group_at(again) == group_at(lost) == Group.objects.get()


def test_a_double_tap_on_remember_us_makes_one_group_and_opens_it(client):
    match, night = play_pig(client, Ann=104, Ben=20), plan(client, names="Cy, Dot")
    for page in (match.get_absolute_url(), f"/nights/{night.host_key}/", "/groups/new/"):
        first, second = double_tap(client, page, "Remember us", names="Eve")
        assert group_at(first) == group_at(second)
    assert Group.objects.count() == 3


def test_a_double_tap_plans_one_night_and_another_tap_another(client):
    group = remember(client)
    for planned in (1, 2):
        first, second = double_tap(client, hosts(group), "Same people, new games")
        assert (first.url, Night.objects.count()) == (second.url, planned)


@pytest.mark.parametrize("signed", [False, True])
def test_a_browser_keeps_all_that_it_holds_on_a_server_with_another_secret(
    client, settings, signed
):
    evening = Evening.played_by(client)
    match = evening.in_play.get_absolute_url()
    client.post(f"{match}invite/", {"do": "take", "seat": evening.in_play.names.index(NAMES[0])})
    if signed:  # as release 1.1.0 set them
        for name in ("tables", "nights", "matches", "seat"):
            words = client.cookies[name].value.partition(":")[0]
            client.cookies[name] = signing.get_cookie_signer(salt=name).sign(words)
    settings.SECRET_KEY = "made-afresh-on-the-new-machine-after-a-restore"

    assert evening.group.host_key in read(client, "/")[1]
    assert evening.night.host_key in read(client, "/nights/new/")[1]
    assert match in read(client, f"/games/{evening.in_play.game.slug}/play/")[1]
    assert "Kept on this phone" in read(client, f"{match}invite/")[1]


def test_a_thirteenth_group_or_night_pushes_out_no_other(client):
    groups = [remember(client, title=f"Class {number}") for number in range(13)]
    nights = [plan_alone(client, players=2, minutes=10) for _ in range(13)]
    assert all(group.host_key in client.get("/groups/new/").text for group in groups)
    assert all(night.host_key in client.get("/nights/new/").text for night in nights)


def test_a_full_browser_hands_back_the_link_that_it_has_no_room_for(client):
    groups = Group.objects.bulk_create(Group(title=f"<Class {n}>") for n in range(51))
    client.cookies["tables"] = ".".join(["forgotten", *(each.host_key for each in groups[:49])])
    assert "has left the list" not in client.get(hosts(groups[49])).text
    page = client.get(hosts(groups[50])).text
    assert "&lt;Class 0&gt;</bdi> has left the list" in page
    assert f'href="http://testserver{hosts(groups[0])}"' in page
    in_use_last = [*groups[1:48], *groups[49:], groups[48]]
    assert client.cookies["tables"].value.split(".") == [each.host_key for each in in_use_last]


def test_finished_games_never_push_an_unfinished_one_out_of_a_browser(client):
    unfinished = sit(client, plan_only(client, "pig", names="Ann, Ben")).enter(5)
    for _ in range(51):
        client.post("/games/hog/play/")
    assert Match.objects.count() == 52
    assert unfinished.address in client.get("/games/pig/play/").text


def test_a_visit_renews_a_browsers_keys_once_a_week(client):
    group = remember(client)
    renewed = client.get("/games/").cookies["tables"]
    assert (renewed.value, renewed["max-age"]) == (group.host_key, 400 * 24 * 60 * 60)
    assert "tables" not in client.get("/games/").cookies


def test_a_groups_page_shows_its_own_link_to_copy_and_to_scan(client):
    group = remember(client)
    page, link = client.get(hosts(group)), f"http://testserver{hosts(group)}"
    assert f"{link} Copy your link" in words_on(page)
    assert qr_code(link) in page.text
    assert qr_code(link) not in client.get(group.get_absolute_url()).text


def test_the_owner_can_find_every_link(client, already_migrated):
    assert run("links") == "There are no remembered groups or nights.\n"
    group, night = remember(client), plan_alone(client, names="Al, Bo, Cy, Di, Ed")
    assert re.sub(r"\d{4}-\d\d-\d\d", "DAY", run("links", "--site=https://dice.example/")) == (
        f"Group  DAY  https://dice.example{hosts(group)}  Home (Ann, Ben, Cy and Dot)\n"
        f"Night  DAY  https://dice.example/nights/{night.host_key}/  "
        "Game night (Al, Bo, Cy and 2 others)\n"
    )
