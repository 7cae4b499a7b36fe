"""Programs written when people were JSON fields can still use them as attributes."""

from random import Random

import pytest

from games.models import Game, Match, Night, Result
from games.models.candidates import on_offer
from games.planning.brief import Brief
from games.planning.draft import plan_night

pytestmark = pytest.mark.django_db


@pytest.fixture
def plan():
    return plan_night(on_offer(), Brief(3, 60), Random(1), ["Ann", "Bo", "Cy"])


@pytest.fixture
def night(plan):
    return Night.objects.create(stored_plan=plan.to_json())


def test_a_night_is_made_from_a_plan_in_either_versions_json(plan, night):
    released = plan.to_json()
    del released["version"]
    for guest in released["guests"]:
        del guest["might_be"]
    unsaved = Night(stored_plan=released)
    assert unsaved.plan == plan
    unsaved.save()
    assert [each.plan for each in Night.objects.all()] == [plan, plan]


def test_a_night_takes_a_new_guest_list_through_a_draft(night):
    with night.editing(night.revision) as draft:
        draft.rebrief(draft.brief, night.guests_for(["Ann", "Cy", "Di"], 3, leaving=2))
    assert Night.objects.get().plan.names == ["Ann", "Cy", "Di"]


def test_a_result_is_created_read_and_changed_by_guests_numbers(night):
    result = night.results.create(slot=1, table=1, title="Pig", players=[3, 1, 2], winners=[2])
    stored = Result.objects.get()
    assert (stored.players, stored.winners, stored.points) == ([3, 1, 2], [2], 3)
    stored.winners = [3, 1]
    stored.save()
    result.refresh_from_db()
    assert (result.players, result.winners) == ([3, 1, 2], [1, 3])


def test_a_match_is_created_read_and_changed_by_its_lists(night):
    pig = Game.objects.get(slug="pig")
    sheet = Match.start(pig, "pad", ["X", "Y"]).description
    match = Match.objects.create(
        computers=[2],
        guests=[2, 1, None],
        names=["Bo", "Ann", "Hal"],
        night=night,
        game=pig,
        mode="pad",
        description=sheet,
    )
    stored = Match.objects.get(pk=match.pk)
    assert (stored.names, stored.computers) == (["Bo", "Ann", "Hal"], [2])
    assert (stored.guests, stored.pad().totals) == ([2, 1, None], [0, 0, 0])
    stored.names = ["Bob", "Ann"]
    stored.save()
    match.refresh_from_db()
    assert (match.names, match.computers, match.guests) == (["Bob", "Ann"], [], [2, 1])


def test_json_of_an_unknown_version_is_never_misread(night):
    Night.objects.update(stored_plan=night.stored_plan | {"version": 3})
    with pytest.raises(ValueError, match="version 3"):
        Night.objects.get().plan  # noqa: B018
    match = Match.start(Game.objects.get(slug="pig"), "screen", ["Ann", "Bo"])
    match.stored_version = 2
    for read in (match.pad, match.scene):
        with pytest.raises(ValueError, match="version 2"):
            read()
