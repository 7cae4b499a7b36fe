from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from games.catalogue.candidates import on_offer
from games.nights.forms.details import NightForm
from games.nights.next_night import next_night, returning_to
from games.planning.brief import Brief, History
from games.planning.draft import plan_night
from tests.planning.briefs import assert_sound

FAMILY = {"names": "Ann, Ben, Cy, Di", "minutes": "45", "age": "5", "dice": "6", "title": "Friday"}


@pytest.fixture
def games(db):
    return on_offer()


def saved(**fields):
    form = NightForm(fields)
    assert form.is_valid(), form.errors
    night = form.new_night()
    night.save_plan()
    return night


def after(night):
    guests, brief = returning_to(night)
    return next_night(night, [guest.name for guest in guests], brief)


def slugs(plan):
    return {slot.game.slug for slot in plan.slots}


def test_the_next_night_has_the_same_people_and_wishes_and_none_of_the_same_games(db):
    first = saved(**FAMILY)
    second = after(first)
    second.save_plan()
    second.refresh_from_db()
    assert (second.title, second.plan.names) == ("Friday", ["Ann", "Ben", "Cy", "Di"])
    assert (second.plan.brief.age, second.plan.brief.dice) == (5, 6)
    assert not slugs(first.plan) & slugs(second.plan)
    assert set(second.plan.brief.history.played) == slugs(first.plan)
    assert_sound(second.plan)


def test_a_bunco_night_is_followed_by_another(db):
    plan = after(saved(players="12", minutes="120", games=["bunco"], only="1")).plan
    assert plan.is_party


@pytest.mark.parametrize(
    ("brief", "weeks"),
    [(Brief(4, 45, 6, 5), 2), (Brief(2, 60, 5), 3), (Brief(28, 40, 30, 8, mood="arithmetic"), 3)],
)
def test_no_game_comes_round_again_while_there_are_new_ones(games, brief, weeks):
    for seed in range(10):
        history, chance = History(), Random(seed)
        for _ in range(weeks):
            plan = plan_night(games, Brief(**vars(brief) | {"history": history}), chance)
            assert not slugs(plan) & set(history.played)
            assert plan.minutes >= brief.minutes_to_fill
            history = history.after(slugs(plan))


def test_a_favourite_comes_up_more_often_but_not_straight_after_it_was_played(games):
    def times_planned(history):
        plans = [plan_night(games, Brief(4, 60, history=history), Random(n)) for n in range(40)]
        return sum("pig" in slugs(plan) for plan in plans)

    assert times_planned(History(favourites=("pig",))) > 2 * times_planned(History())
    assert times_planned(History(played=("pig",), favourites=("pig",))) == 0


@pytest.mark.parametrize(
    "brief", [Brief(2, 60, 5), Brief(6, 90), Brief(28, 40, 30, 8, mood="arithmetic")]
)
def test_two_plans_for_one_brief_have_few_games_in_common(games, brief):
    plans = [slugs(plan_night(games, brief, Random(seed))) for seed in range(30)]
    shared = [len(one & other) / len(one) for one, other in combinations(plans, 2)]
    assert sum(shared) / len(shared) < 0.25
    assert len(Counter(slug for plan in plans for slug in plan)) >= 20


@pytest.mark.django_db
def test_a_five_year_old_gets_new_games_until_the_plan_says_that_none_is_left():
    games, brief = on_offer(), Brief(4, 45, age=5)
    for week in range(12):
        plan = plan_night(games, brief, Random(week))
        slugs = {slot.game.slug for slot in plan.slots}
        repeats = slugs & set(brief.history.played)
        assert bool(repeats) == any("round again" in note for note in plan.notes)
        assert not (repeats and week < 3)
        assert slugs.isdisjoint(brief.history.played[:3])
        brief = replace(brief, history=brief.history.after(sorted(slugs)))
    assert plan.notes[0].startswith("You have played all 12 games for your ages, kit and time")
