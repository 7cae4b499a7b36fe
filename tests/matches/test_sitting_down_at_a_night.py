"""Starting a table's match from a planned night."""

import pytest
from django.test import Client

from games.catalogue.variations import each_variation
from games.models import Game, Match
from tests.factories import GameFactory
from tests.matches.guests import join, watch
from tests.matches.phone import Phone
from tests.matches.tables import points, sit, table_page, win
from tests.nights.host import CLASS, guests, hosts
from tests.pages import words_on

pytestmark = pytest.mark.django_db
ANN, BO, CY = 1, 2, 3


@pytest.mark.parametrize(("button", "mode"), [("Keep score", "pad"), ("Play on screen", "screen")])
def test_a_button_starts_the_game_with_its_names_and_variation(client, plan, button, mode):
    match = Phone(client, hosts(plan("knock-out:ten-rounds"))).press(button).match
    assert (match.mode, match.rules.key) == (mode, "knock-out:ten-rounds")
    assert dict(zip(match.guests, match.names, strict=True)) == {ANN: "Ann", BO: "Bo", CY: "Cy"}


def test_pressing_again_returns_to_the_unfinished_match(client, plan):
    night = plan()
    first = sit(client, night)
    assert sit(Client(), night).address == first.address
    first.enter(5)
    assert sit(client, night, "screen").address == first.address


def test_a_match_with_no_move_gives_way_to_the_other_way_to_play(client, plan):
    night = plan()
    untouched = sit(client, night)
    assert sit(client, night, "screen").match.mode == "screen"
    assert "not on its scoreboard" in untouched.reload().response.text
    win(untouched, "Ann")
    assert not points(night)


def test_the_guests_link_plays_but_never_writes(client, plan):
    night, guest = plan(), Client()
    hosts_own = sit(client, night)
    phone = sit(guest, night, link=guests)
    assert sit(guest, night, link=guests).address == phone.address != hosts_own.address
    win(win(phone, "Ann").press("Rematch"), "Bo")
    assert "not on the night's scoreboard" in phone.words
    assert not night.results.exists()
    address = guests(night, table_page(night))
    assert guest.get(address).status_code == 403
    assert guest.post(address, {"action": "abandon"}).status_code == 403
    assert hosts_own.match.key not in guest.get(guests(night)).text


def test_each_table_is_handed_its_own_match_and_never_the_hosts_key(client, plan):
    night = plan(players=12)
    for table in (1, 2):
        page = Phone(client, hosts(night, table_page(night, table))).press("Keep score").response
        address = page.context["match"].get_absolute_url()
        assert f"http://testserver{address}" in words_on(page)
        assert client.get(f"{address}qr.svg")["Content-Type"] == "image/svg+xml"
        assert hosts(night) in client.get(address).text
        phone = Phone(Client(), address).press("End with this result", winner=0)
        assert guests(night) in phone.response.text
        assert night.host_key not in phone.response.text
    assert points(night) == {f"Player {table[0]}": 3 for table in night.plan.slots[0].seats}


def test_the_host_can_start_a_table_afresh(client, plan):
    night = plan()
    old = sit(client, night).enter(5)
    Phone(client, hosts(night, table_page(night))).press("Start afresh")
    assert sit(client, night).address != old.address
    assert not old.match.counts


@pytest.mark.parametrize("kind", ["big bunco", "paper only", "owner's"])
def test_some_games_have_only_the_pad(client, plan, kind):
    editions = (each for game in Game.objects.all() for each in each_variation(game))
    if kind == "big bunco":
        night = plan("bunco", players=28, names=",".join(CLASS))
    else:
        on_paper = (each for each in editions if not each.has_engine and 3 in each.head_counts)
        night = plan((GameFactory() if kind == "owner's" else next(on_paper)).key)
    phone = Phone(client, hosts(night))
    assert "Play on screen" not in phone.buttons
    refused = client.post(hosts(night, table_page(night)), {"mode": "screen"})
    assert (refused.status_code, "needs real dice" in refused.text) == (409, True)
    phone.press("Keep score").press("End with this result", winner=0)
    assert len(phone.match.names) == night.plan.brief.people
    assert list(points(night)) == phone.match.names[:1]


@pytest.mark.parametrize(
    ("page", "mode", "status"),
    [("99/1", "pad", 409), ("1/0", "pad", 409), (f"1/{'9' * 30}", "pad", 409), ("1/1", "x", 400)],
)
def test_a_table_or_a_way_to_play_that_does_not_exist_is_refused(client, plan, page, mode, status):
    assert client.post(hosts(plan(), f"play/{page}/"), {"mode": mode}).status_code == status
    assert not Match.objects.exists()


def test_a_table_on_its_own_phones_counts_and_gives_away_no_hosts_link(plan, client):
    night = plan(plays=2)
    host = sit(client, night)
    bo, television = join(host, "Bo"), watch(host)
    pages = [bo.response.text, win(bo, "Bo").response.text, bo.press("Rematch").response.text]
    assert host.match.winners_among(host.match.guests) == [BO]
    assert Match.objects.get(previous=host.match).counts
    pages.append(bo.client.get(guests(night)).text)
    for key in (night.host_key, *Match.objects.values_list("key", flat=True)):
        assert key not in "".join(pages) + str(bo.client.cookies)
    assert night.guest_key not in television.response.text
