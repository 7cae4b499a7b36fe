from datetime import timedelta

import pytest
from django.core.management import CommandError
from django.utils import timezone

from games import deleting
from games.models import Game, Match, Night, Result
from tests.admin.forms import plan_night
from tests.hosting.commands import answer, run
from tests.nights.host import post

pytestmark = pytest.mark.usefixtures("already_migrated")


def ago(days):
    return timezone.now() - timedelta(days=days)


def match_last_played(days):
    match = Match.start(Game.objects.get(slug="pig"), "pad", ["Ann", "Bo"])
    Match.objects.filter(pk=match.pk).update(started_at=ago(999), played_at=ago(days))
    return match


def night_of(client, planned, began=None, result=None):
    night = plan_night(client, "pig")
    Night.objects.filter(pk=night.pk).update(created=ago(planned), began=began and ago(began))
    if result:
        night.record_result(night.plan.slots[0].number, 1, [1])
        night.results.update(recorded=ago(result))
    return night


def test_only_what_has_been_idle_that_long_is_deleted(client):
    night_of(client, 31), night_of(client, 90, began=60, result=31)
    kept = {night_of(client, 29), night_of(client, 90, began=29), night_of(client, 90, result=29)}
    recent = match_last_played(29)
    rematch = match_last_played(31).play_again()
    assert run("clear", "--days=30", "--yes") == "Deleted 2 nights and 1 match.\n"
    assert set(Night.objects.all()) == kept
    assert set(Match.objects.all()) == {recent, rematch}
    assert (Result.objects.count(), Game.objects.count()) == (1, 53)


def test_a_night_played_lately_is_kept_with_the_matches_that_count_towards_it(client):
    kept, idle = night_of(client, 90), night_of(client, 90)
    for night, days in [(kept, 29), (kept, 31), (idle, 31)]:
        Match.objects.filter(pk=match_last_played(days).pk).update(night=night, counts=True)
    assert run("clear", "--days=30", "--yes") == "Deleted 1 night and 1 match.\n"
    assert Night.objects.get() == kept
    assert kept.matches.count() == 2


@pytest.mark.parametrize("use", ["edit", "look", "look at its match"])
def test_an_old_night_that_was_used_today_is_kept(client, use):
    night, match = plan_night(client, "pig"), match_last_played(181)
    if use == "edit":
        post(client, night, "edit", action="join", name="Zed")
    Night.objects.update(created=ago(181))
    Match.objects.update(night=night, counts=True)
    if use != "edit":
        client.get((night if use == "look" else match).get_absolute_url())
    assert "There are no nights or matches" in run("clear", "--yes")


def test_nothing_is_deleted_unasked(monkeypatch, capsys):
    match_last_played(181)
    with pytest.raises(CommandError, match="no terminal to ask on"):
        run("clear")
    answer(monkeypatch, "no\n")
    with pytest.raises(CommandError, match="Nothing was changed"):
        run("clear")
    assert "delete 0 nights and 1 match not used for 180 days" in capsys.readouterr().out
    assert Match.objects.exists()
    answer(monkeypatch, "yes\n")
    run("clear")
    assert not Match.objects.exists()


def test_a_match_played_while_the_question_waits_is_kept(monkeypatch):
    match_last_played(181)
    answer(monkeypatch, "")
    monkeypatch.setattr("builtins.input", lambda _: Match.objects.update(played_at=ago(0)) and "y")
    assert run("clear") == "Deleted 0 nights and 0 matches.\n"


def test_what_is_played_between_two_turns_is_kept_whole(client, monkeypatch):
    first, second = night_of(client, 200), night_of(client, 200)
    resumed, other = match_last_played(200), match_last_played(200)
    Match.objects.update(night=second, counts=True)
    turn = deleting.Deletion._turn

    def play_meanwhile(deletion):
        if not Night.objects.filter(pk=first.pk).exists():
            Match.objects.filter(pk=resumed.pk).update(played_at=ago(0))
        return turn(deletion)

    monkeypatch.setattr(deleting, "GUESTS_AT_ONCE", 1)
    monkeypatch.setattr(deleting.Deletion, "_turn", play_meanwhile)

    assert run("clear", "--yes") == "Deleted 1 night and 0 matches.\n"
    assert set(Night.objects.get().matches.all()) == {resumed, other}


def test_with_nothing_old_there_is_no_question():
    match_last_played(179)
    assert "There are no nights or matches" in run("clear")


@pytest.mark.parametrize("days", ["-1", "9" * 12, "soon"])
def test_an_impossible_age_is_refused(days):
    with pytest.raises(CommandError, match="--days"):
        run("clear", f"--days={days}")
