import csv
from datetime import UTC, datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from benchmarks.groups import repeat_night
from games.engine.pad.sheet import Entry, Mark
from games.groups.standings import records_of
from games.models import Group, Match, Night
from tests.groups.host import change, hosts, plan_only, play_pig, points, remember, score, start
from tests.matches.pads import write_on
from tests.pages import words_on

pytestmark = pytest.mark.django_db


def records(group):
    return {record.game_key: (record.holder, record.score) for record in records_of(group)}


def play_at_a_night(client, names="Ann, Ben"):
    night = plan_only(client, "pig", names=names)
    response = client.post(f"/nights/{night.host_key}/play/{night.plan.slots[0].number}/1/")
    match = Match.objects.get(key=response.url.split("/")[2])
    return night, score(match, *(110 if name == "Ben" else 5 for name in match.names))


def test_nights_and_other_matches_add_up_and_count_once(client):
    group = remember(client)
    play_pig(client, Ann=104, Ben=20)
    play_at_a_night(client)
    shared = plan_only(client, "beetle", names="Ann, Cy, Dot")
    shared.record_result(shared.plan.slots[0].number, 1, [1, 2])
    assert points(group) == {"Ann": 5, "Ben": 3, "Cy": 2, "Dot": 0}
    assert records(group) == {"pig": ("Ben", 110)}
    assert "2 of 53 games tried" in words_on(client.get(hosts(group)))


def test_a_correction_or_an_undo_reaches_the_standings_and_records(client):
    group = remember(client, ["Ann", "Ben"])
    match = play_pig(client, Ann=104, Ben=20)
    score(match, 10, 101)
    assert (points(group), records(group)) == ({"Ben": 3, "Ann": 0}, {"pig": ("Ben", 101)})
    score(match, 10)
    assert (points(group), records(group)) == ({"Ann": 0, "Ben": 0}, {})


def test_a_rematch_counts_and_an_equal_score_leaves_the_record(client):
    group = remember(client, ["Ann", "Ben"])
    score(play_pig(client, Ann=104, Ben=20).play_again(), 104, 0)
    assert points(group) == {"Ann": 3, "Ben": 3}
    assert records(group) == {"pig": ("Ann", 104)}


def test_where_the_lowest_wins_so_does_the_record_but_not_in_a_game_cut_short(client):
    group = remember(client)
    for scores in ((9, 4), (6, 12)):
        score(start(client, "threes", ["Ann", "Ben"]), *scores)
    cut_short = start(client, "threes", ["Cy", "Dot"])
    write_on(cut_short, [[Entry(Mark.SCORE, 0, 0, 1)], [Entry(Mark.ENDED)]])
    assert cut_short.finished_at
    assert records(group) == {"threes": ("Ben", 4)}


def test_a_new_season_starts_from_nothing_and_can_be_undone(client):
    group = remember(client, ["Ann", "Ben"])
    play_pig(client, Ann=104, Ben=20)
    for _ in range(2):
        change(client, group, "new-season")
    play_pig(client, Ann=4, Ben=120)

    def shown(query=""):
        return {
            str(each.person): each.points
            for each in client.get(hosts(group, query)).context["places"]
        }

    assert shown() == {"Ben": 3, "Ann": 0}
    assert shown("?season=1") == {"Ann": 3, "Ben": 0}
    assert shown("?season=0") == {"Ann": 3, "Ben": 3}
    assert client.get(hosts(group, "?season=3")).status_code == 400
    change(client, group, "join-seasons", season=2)
    assert shown() == {"Ann": 3, "Ben": 3}


def test_what_is_taken_out_or_deleted_stops_counting(client):
    group = remember(client, ["Ann", "Ben"])
    match = play_pig(client, Ann=104, Ben=20)
    (taken_out, _), (deleted, _) = play_at_a_night(client), play_at_a_night(client)
    for key in (match.key, taken_out.host_key):
        change(client, group, "take-out", occasion=key)
    deleted.delete()
    assert (points(group), records(group)) == ({"Ann": 0, "Ben": 0}, {})
    assert not client.get(hosts(group)).context["occasions"]


def test_friday_night_is_dated_friday(client):
    group = remember(client)
    plan_only(client, "pig", names="Ann, Ben", time_zone="America/Los_Angeles")
    Night.objects.update(created=datetime(2026, 1, 10, 3, tzinfo=UTC))
    assert "Fri 9 Jan 2026" in words_on(client.get(hosts(group)))


def test_the_spreadsheet_has_a_row_for_each_player_with_names_as_text(client):
    group = remember(client, ["Zoë", "Ben"])
    play_at_a_night(client, "Zoë, Ben")
    play_pig(client, **{"Zoë": 104, "Ben": 20})
    group.people.filter(name="Ben").update(name="=1+1")
    response = client.get(f"{group.get_absolute_url()}history.csv")
    heading, *rows = csv.reader(response.getvalue().decode("utf-8-sig").splitlines())
    assert heading[2:] == ["Night", "Game", "Table", "Player", "Won", "Points", "Score"]
    assert sorted(row[2:] for row in rows) == [
        ["", "Pig", "", "'=1+1", "no", "0", "20"],
        ["", "Pig", "", "Zoë", "yes", "3", "104"],
        ["Game night", "Pig", "1", "'=1+1", "yes", "3", "110"],
        ["Game night", "Pig", "1", "Zoë", "no", "0", "5"],
    ]


def test_five_hundred_nights_open_with_no_more_queries_than_one(client):
    group = remember(client)
    night, _ = play_at_a_night(client)

    def queries():
        with CaptureQueriesContext(connection) as made:
            client.get(hosts(group))
        return len(made)

    for_one = queries()
    repeat_night(night, 499)
    assert queries() == for_one <= 16
    assert points(group)["Ben"] == 1500
    assert len(client.get(hosts(group, "?page=63")).context["occasions"]) == 4
    assert Group.objects.get().nights.count() == 500


def test_a_night_with_no_results_is_known_by_its_games(client):
    group = remember(client)
    plan_only(client, "pig", names="Ann, Ben, Cy, Dot")
    assert "Planned: Pig. No results" in words_on(client.get(hosts(group)))


@pytest.mark.parametrize("separator", ",;")
@pytest.mark.parametrize("name", ["Gran;=1+1;x", "Gran; @A1", 'Gran;"=1+1', "Gran,=1+1,x", "+1;-1"])
def test_no_name_becomes_a_formula_under_either_separator(client, name, separator):
    group = remember(client, ["Zoë", "Ben"])
    play_at_a_night(client, "Zoë, Ben")
    group.people.filter(name="Ben").update(name=name)
    group.nights.update(title=name)
    lines = client.get(hosts(group, "history.csv")).getvalue().decode("utf-8-sig").splitlines()
    cells = [cell.strip() for row in csv.reader(lines, delimiter=separator) for cell in row]
    assert name.split(";")[0][-2:] in "".join(cells)
    assert [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))] == []
