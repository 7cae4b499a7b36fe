"""A result that was scored elsewhere counts like any other."""

import pytest
from django.test import Client

from games.groups.standings import records_of
from games.models import Match
from tests.groups.host import change, hosts, person, points, remember
from tests.pages import words_on

pytestmark = pytest.mark.django_db


@pytest.fixture
def group(client):
    return remember(client, ["Ann", "Ben", "Cy"])


def add(client, group, played="Ann Ben", won="Ann", scores=None, page="results/new/", **form):
    def ids(names):
        return [person(group, name) for name in names.split()]

    typed = {f"score-{person(group, name)}": score for name, score in (scores or {}).items()}
    form = {"game": "yacht", "person": ids(played), "winner": ids(won), **typed, **form}
    return client.post(hosts(group, page), form)


def earned(group):
    return {name: count for name, count in points(group).items() if count}


def test_it_is_in_the_standings_the_records_the_history_and_the_spreadsheet(client, group):
    add(client, group, scores={"Ann": "1,201"}, date="2024-02-29")
    assert earned(group) == {"Ann": 3}
    assert [(each.holder, each.score) for each in records_of(group)] == [("Ann", 1201)]
    assert "Yacht Thu 29 Feb 2024 Ann won" in words_on(client.get(hosts(group)))
    lines = (
        b"".join(client.get(hosts(group, "history.csv")).streaming_content).decode().splitlines()
    )
    assert [line.split(",")[-1] for line in lines[1:]] == ["1201", '""']


def test_it_is_corrected_and_taken_out(client, group):
    add(client, group, scores={"Ann": 200, "Ben": 150}, **{"visitor-1": "Gran"})
    match = Match.objects.get()
    page = f"results/{match.pk}/"
    assert hosts(group, page) in client.get(hosts(group)).text
    assert all(f'value="{each}"' in client.get(hosts(group, page)).text for each in ("Gran", 150))
    add(client, group, won="Ben Cy", page=page)
    assert (earned(group), records_of(group)) == ({"Ben": 2, "Cy": 2}, [])
    assert Match.objects.get().first_finished_at == match.first_finished_at
    change(client, group, "take-out", occasion=match.key)
    assert (earned(group), client.get(hosts(group, page)).status_code) == ({}, 404)


def test_a_double_tap_adds_one_and_it_has_no_pad(client, group):
    for _ in range(2):
        add(client, group, tap="once")
    address = Match.objects.get().get_absolute_url()
    assert [client.get(address + page).status_code for page in ("", "players/", "invite/")] == [
        404
    ] * 3


def test_a_game_with_one_loser_gives_the_others_a_point(client, group):
    add(client, group, "Ann Ben Cy", "Ann Ben", game="buck-dice")
    assert earned(group) == {"Ann": 1, "Ben": 1}


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ({"won": ""}, "Tick who won"),
        ({"played": "", "won": ""}, "Tick who played"),
        ({"date": "2999-01-01"}, "Give today's date or an earlier one"),
        (
            {"scores": {"Ann": 100, "Ben": 200}, "score-visitor-1": 50},
            "The scores show another winner",
        ),
        ({"game": "chess"}, "Choose one of the games"),
        ({"scores": {"Ben": "lots"}}, "Score for Ben"),
        ({"score-visitor-2": "7"}, "Give each visitor's name"),
    ],
)
def test_a_fault_is_named_and_the_rest_is_kept(client, group, fault, message):
    reply = add(client, group, **fault, **{"visitor-1": "Gran"})
    assert (reply.status_code, message in words_on(reply)) == (400, True)
    assert ('value="Gran"' in reply.text, Match.objects.count()) == (True, 0)


def test_only_the_hosts_link_adds_one(client, group):
    assert Client().get(f"{group.get_absolute_url()}results/new/").status_code == 403
    other = remember(client, ["Di"])
    add(client, group)
    assert client.get(hosts(other, f"results/{Match.objects.get().pk}/")).status_code == 404
