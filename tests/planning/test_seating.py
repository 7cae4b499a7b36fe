"""The seating rules, over seeded random nights."""

from collections import Counter
from dataclasses import replace
from datetime import time
from itertools import combinations
from random import Random

import pytest

from games.catalogue.filters import Filters
from games.planning.brief import Brief
from games.planning.draft import Draft, plan_night
from games.planning.mixing import mixed
from games.planning.obstacles import PlanError
from games.planning.plan import Plan
from games.planning.running_order import running_order
from games.planning.tables import evenly
from tests.planning.briefs import any_brief
from tests.shipped import GAMES


def any_lesson(chance, **wishes):
    wishes = {
        "table_size": chance.choice([None, 2, chance.randint(2, 12)]),
        "keep_seats": chance.random() < 0.5,
        "only": chance.random() < 0.25,
    } | wishes
    return replace(any_brief(chance), **wishes)


def plans(games, seed, count, **wishes):
    chance, made = Random(seed), []
    while len(made) < count:
        try:
            made.append(plan_night(games, any_lesson(chance, **wishes), chance))
        except PlanError:
            continue
    return made


def assert_seated_as_asked(plan):
    brief = plan.brief
    assert plan.minutes <= brief.minutes
    for slot in plan.slots:
        sizes = sorted(map(len, slot.seats))
        assert sorted(slot.players) == sorted(guest.number for guest in plan.present)
        assert sizes[0] > 1 or brief.people == 1
        assert not brief.dice or slot.kit.dice <= brief.dice
        if not slot.game.is_varied and not slot.game.in_fours:
            assert set(sizes) <= set(GAMES[slot.game.slug].head_counts)
        if brief.table_size == 2 and brief.people % 2 and brief.people > 1:
            assert sizes == [2] * (brief.people // 2 - 1) + [3]
        elif brief.table_size:
            assert sizes[-1] <= brief.table_size
        if brief.keep_seats:
            assert slot.seats == plan.slots[0].seats
            assert not slot.game.in_fours or len(sizes) == 1


def meetings(every_seating):
    return Counter(
        pair for seats in every_seating for table in seats for pair in combinations(table, 2)
    )


def tables_of(plan):
    return {guest: place for place, table in enumerate(plan.slots[0].seats) for guest in table}


def test_any_wishes_about_tables_are_met_and_stored(games):
    for plan in plans(games, 1, 120):
        assert_seated_as_asked(plan)
        assert len(plan.slots) == 1 or not plan.brief.only
        assert Plan.from_json(plan.to_json()) == plan


def test_seats_that_are_kept_outlast_swaps(games):
    chance = Random(2)
    for plan in plans(games, 2, 40, keep_seats=True, dice=None, minutes=60):
        draft = Draft(plan, games, chance)
        draft.shuffle()
        assert draft.finished().slots[0].seats == plan.slots[0].seats


@pytest.mark.parametrize(("people", "size", "sizes"), [(28, 2, {2}), (28, 4, {4}), (24, 8, {8})])
def test_tables_are_of_the_size_asked_for(games, people, size, sizes):
    for seed in range(5):
        plan = plan_night(games, Brief(people, 45, table_size=size), Random(seed))
        assert {each for slot in plan.slots for each in slot.sizes} == sizes


def test_an_odd_one_out_makes_a_three_and_the_plan_says_so(games):
    plan = plan_night(games, Brief(27, 40, table_size=2), Random(1))
    for entry in running_order(plan, time(9)):
        assert "One table has 3, so that nobody sits alone." in entry.how_to_play


def test_kept_tables_are_chosen_to_suit_the_games_wanted(games, game):
    plan = plan_night(games, Brief(28, 60, keep_seats=True), Random(1), [], [game["shut-the-box"]])
    assert {slot.sizes for slot in plan.slots} == {(4,) * 7}
    assert "shut-the-box" in [slot.game.slug for slot in plan.slots]


@pytest.mark.parametrize("keys", [["pig"], ["chicago"], ["pig", "chicago"], []])
def test_only_the_games_wanted_are_repeated_until_no_more_plays_fit(games, game, keys):
    brief = Brief(28, 45, table_size=2, only=True)
    plan = plan_night(games, brief, Random(1), wanted=[game[key] for key in keys])
    assert len(plan.slots) == max(1, len(keys))
    assert not keys or {slot.game.key for slot in plan.slots} == set(keys)
    assert 0 <= 45 - plan.minutes < min(slot.length.typical for slot in plan.slots)
    assert plan.spare is None


@pytest.mark.parametrize(
    ("key", "wishes", "refusal"),
    [
        ("mia", {"table_size": 2}, "Mia needs at least 3 at a table, and you asked for at most 2."),
        ("bunco", {"keep_seats": True}, "Bunco moves players from table to table"),
        ("bunco", {"table_size": 3}, "Bunco needs at least 4 at a table"),
        ("yacht", {"table_size": 2, "dice": 30}, "Yacht needs 70 dice over 14 tables"),
    ],
)
def test_the_only_game_is_refused_with_its_reason_and_never_replaced(
    games, game, key, wishes, refusal
):
    with pytest.raises(PlanError, match=refusal):
        plan_night(games, Brief(28, 60, only=True, **wishes), Random(1), wanted=[game[key]])


def test_a_game_that_cannot_fill_the_time_by_itself_says_so(games, game):
    wanted = [game["petals-around-the-rose"]]
    plan = plan_night(games, Brief(4, 60, only=True), Random(1), wanted=wanted)
    (entry,) = running_order(plan, time(9))
    assert "It can be played only once, which leaves time for another game." in entry.warnings


def test_too_few_dice_for_pairs_offers_larger_tables(games):
    with pytest.raises(PlanError, match=r"\(14 in all\).* Or allow more than 2 at a table"):
        plan_night(games, Brief(28, 40, dice=10, table_size=2), Random(1))


def test_practises_limits_what_is_picked(games):
    plan = plan_night(
        games, Brief(4, 60, wishes=Filters(practises=("multiplying",)).wishes), Random(1)
    )
    assert {slot.game.arithmetic for slot in plan.slots} == {"multiplying"}


def test_no_two_share_a_table_all_night_where_there_are_tables_enough():
    chance = Random(3)
    for _ in range(60):
        games, tables = chance.randint(2, 4), chance.randint(2, 10)
        people = chance.randint(2 * tables, min(100, 8 * tables, tables**games))
        seatings = mixed(range(1, people + 1), [evenly(people, tables)] * games, [], chance)
        assert max(meetings(seatings).values()) < games, (people, tables, games)


@pytest.mark.parametrize(
    ("people", "tables", "games"), [(28, 14, 8), (9, 3, 3), (16, 4, 2), (28, 7, 3), (100, 20, 4)]
)
def test_nobody_meets_anyone_twice_where_the_room_allows_it(people, tables, games):
    for seed in range(3):
        seatings = mixed(range(1, people + 1), [evenly(people, tables)] * games, [], Random(seed))
        assert set(meetings(seatings).values()) == {1}


def test_a_game_swapped_in_is_seated_away_from_those_already_met(games):
    plan = plan_night(games, Brief(28, 45, table_size=4), Random(1))
    draft = Draft(plan, games, Random(2))
    draft.swap(plan.slots[1].number)
    assert set(meetings(slot.seats for slot in draft.finished().slots).values()) == {1}


def test_a_plan_stored_before_these_wishes_existed_reads_without_them(games):
    plan = plan_night(games, Brief(12, 60), Random(1))
    stored = plan.to_json()
    for key in ("table_size", "keep_seats", "only", "played", "favourites"):
        del stored["brief"][key]
    del stored["brief"]["fixed_tables"]
    for slot in [*stored["slots"], stored["spare"]]:
        del slot["pause"]
    assert Plan.from_json(stored) == plan
