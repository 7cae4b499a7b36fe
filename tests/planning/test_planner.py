from dataclasses import replace
from datetime import time
from itertools import combinations, pairwise
from random import Random

import pytest

from games.catalogue.filters import Filters
from games.planning.brief import MOST_PLAYS, Brief
from games.planning.draft import plan_night
from games.planning.kit import Kit
from games.planning.length import Length
from games.planning.obstacles import PlanError, obstacles, seatable, ways_out
from games.planning.plan import Plan
from games.planning.running_order import clock, running_order
from games.planning.tables import splits
from tests.nights.host import CLASS
from tests.planning.briefs import any_brief, assert_sound, twins

SEEDS = range(20)


def fullest(games, brief):
    """The most minutes that any choice of games and plays could fill, with no twins."""
    reachable, families = {0}, {}
    for slot in seatable(games, brief):
        if not obstacles(slot, brief):
            plays = range(1, slot.most_plays + 1)
            lengths = {slot.teaching + count * slot.length.typical for count in plays}
            families.setdefault(slot.game.family, set()).update(lengths)
    for lengths in families.values():
        reachable |= {a + b for a in reachable for b in lengths if a + b <= brief.minutes}
    return max(reachable)


@pytest.mark.slow
def test_any_evening_gets_a_sound_full_plan_or_advice_that_works(games):
    chance, planned, refused = Random(1), 0, 0
    for _ in range(700):
        brief = any_brief(chance)
        try:
            plan = plan_night(games, brief, chance)
        except PlanError:
            refused += 1
            assert fullest(games, brief) == 0
            for _, way in ways_out(games, brief):
                mended = replace(brief, **{each.field: each.value for each in way})
                assert_sound(plan_night(games, mended, chance))
            continue
        planned += 1
        assert_sound(plan)
        assert not twins(plan)
        assert plan.minutes >= 0.8 * brief.minutes or fullest(games, brief) < 0.8 * brief.minutes
    assert planned > 400
    assert refused > 50


@pytest.mark.parametrize("minutes", [20, 45, 180])
@pytest.mark.slow
def test_every_head_count_is_seated_and_its_time_filled(games, minutes):
    for people in range(1, 101):
        plan = plan_night(games, Brief(people, minutes), Random(people))
        assert_sound(plan)
        assert plan.minutes >= 0.8 * minutes


def test_the_same_seed_gives_the_same_plan_and_others_vary(games):
    plans = [plan_night(games, Brief(20, 90), Random(seed)) for seed in (7, 7, 8)]
    assert plans[0] == plans[1] != plans[2]


def test_a_plan_is_stored_and_read_back_unchanged(games):
    plan = plan_night(
        games, Brief(28, 90, wishes=Filters(group=("two", "three")).wishes), Random(1), CLASS
    )
    assert Plan.from_json(plan.to_json()) == plan


@pytest.mark.parametrize("people", [2, 4, 7, 12, 30])
def test_an_evening_has_a_shape_and_varied_styles(games, people):
    for seed in SEEDS:
        plan = plan_night(games, Brief(people, 90), Random(seed))
        roles = [entry.role for entry in running_order(plan, time(19))]
        assert (roles[0], roles[-1]) == ("A quick opener", "A lively closer")
        assert roles.count("The main game") == 1
        assert len({slot.game.style for slot in plan.slots}) >= 3
        assert 4 <= len(roles) <= 7


@pytest.mark.parametrize("people", range(2, 9))
def test_a_group_that_fits_one_table_stays_together(games, people):
    for seed in SEEDS:
        plan = plan_night(games, Brief(people, 120), Random(seed))
        assert all(len(slot.sizes) == 1 or slot.game.in_fours for slot in plan.slots)


def test_a_couple_with_five_dice_fills_three_hours_without_a_parade_of_games(games):
    for seed in SEEDS:
        plan = plan_night(games, Brief(2, 180, 5, cups=False, counters=False), Random(seed))
        assert plan.minutes >= 144
        assert len(plan.slots) <= 10
        assert max(slot.plays for slot in plan.slots) <= 5
        assert sum(entry.break_after for entry in running_order(plan, time(19))) == 10


def test_a_whole_day_alone_stops_at_the_limit_on_plays(games):
    plan = plan_night(games, Brief(1, 1440), Random(1))
    assert [slot.plays for slot in plan.slots] == [MOST_PLAYS, MOST_PLAYS]


@pytest.mark.parametrize(
    ("mood", "is_right", "least"),
    [
        ("arithmetic", lambda game: game.arithmetic not in ("none", "counting"), 4),
        ("easy-going", lambda game: game.min_age <= 6 and not game.drops_out, 3),
        ("brainy", lambda game: game.style in ("choose-and-score", "puzzle"), 2),
        ("bluffing", lambda game: game.style == "bluffing", 1),
    ],
)
def test_the_mood_steers_the_games(games, mood, is_right, least):
    for seed in SEEDS:
        plan = plan_night(games, Brief(4, 75, mood=mood), Random(seed))
        assert sum(is_right(slot.game) for slot in plan.slots) >= least


@pytest.mark.parametrize(("people", "minutes"), [(2, 30), (5, 45), (6, 60), (12, 60)])
def test_a_bluffing_night_has_a_bluffing_game_even_when_that_takes_most_of_it(
    games, people, minutes
):
    for seed in SEEDS:
        plan = plan_night(games, Brief(people, minutes, mood="bluffing"), Random(seed))
        assert "bluffing" in {slot.game.style for slot in plan.slots}


def test_a_short_lesson_is_all_sums_and_a_small_childs_evening_is_not_all_luck(games):
    for seed in range(100):
        lesson = plan_night(games, Brief(28, 40, 30, 8, mood="arithmetic"), Random(seed))
        assert not {"none", "counting"} & {slot.game.arithmetic for slot in lesson.slots}
        family = plan_night(games, Brief(4, 45, 6, 5), Random(seed))
        assert len({slot.game.style for slot in family.slots}) > 1


def test_a_mood_that_cannot_be_met_is_owned_up_to(games):
    plan = plan_night(games, Brief(4, 60, cups=False, mood="bluffing"), Random(1))
    assert "No game for the mood “Bluffing”" in plan.notes[0]


@pytest.mark.parametrize(
    ("people", "allowed", "best"),
    [
        (8, range(2, 9), (8,)),
        (11, range(2, 9), (6, 5)),
        (28, range(2, 9), (6, 6, 6, 5, 5)),
        (5, range(1, 5), (3, 2)),
        (3, range(1, 3), None),
        (7, range(4, 7), None),
        (2, range(3, 9), None),
    ],
)
def test_tables_are_allowed_near_equal_and_never_of_one(people, allowed, best):
    assert next(iter(splits(people, tuple(allowed))), None) == best


def test_tables_grow_fuller_when_dice_are_short(games, game):
    plan = plan_night(games, Brief(28, 40, dice=12), Random(1), wanted=[game["multiplication"]])
    assert [slot.sizes for slot in plan.slots if slot.kept] == [(7, 7, 7, 7)]


def test_people_meet_new_faces_from_game_to_game(games):
    plan = plan_night(games, Brief(28, 40, 30, 8, mood="arithmetic"), Random(3), CLASS)
    pairs = [
        {pair for table in slot.seats for pair in combinations(table, 2)} for slot in plan.slots
    ]
    # Seating at random would repeat about one pair in six.
    assert all(len(first & second) < len(first) / 8 for first, second in pairwise(pairs))


@pytest.mark.parametrize(
    ("people", "sizes", "stand_ins"), [(8, (4, 4), 0), (12, (4, 4, 4), 0), (11, (4, 4, 3), 1)]
)
def test_wanted_bunco_is_tables_of_four_with_stand_ins(games, game, people, sizes, stand_ins):
    plan = plan_night(games, Brief(people, 120), Random(1), wanted=[game["bunco"]])
    (bunco,) = (slot for slot in plan.slots if slot.game.key == "bunco")
    assert (bunco.sizes, bunco.stand_ins, bunco.kit.dice) == (sizes, stand_ins, 3 * len(sizes))
    assert len(bunco.contests) == 1


@pytest.mark.parametrize(("minutes", "sets"), [(40, 1), (60, 1), (120, 2), (180, 3)])
def test_wanted_bunco_gets_as_many_sets_as_the_evening_suits(games, game, minutes, sets):
    plan = plan_night(games, Brief(12, minutes), Random(1), wanted=[game["bunco"]])
    assert_sound(plan)
    assert [slot.plays for slot in plan.slots if slot.game.key == "bunco"] == [sets]


def test_bunco_is_never_picked_for_an_uneven_group_even_as_the_only_game(game):
    assert plan_night([game["bunco"]], Brief(12, 120), Random(1)).slots
    with pytest.raises(PlanError, match="No game on offer seats 11 players"):
        plan_night([game["bunco"]], Brief(11, 120), Random(1))


@pytest.mark.parametrize(
    ("key", "brief", "note"),
    [
        ("mia", Brief(2, 60), "Mia needs at least 3 players. It is left out."),
        ("dudo", Brief(4, 60, 6), "Dudo needs 20 dice, and you have 6. It is left out."),
        ("yacht", Brief(6, 20), "Yacht is left out, as there is no time"),
        ("ten-thousand", Brief(2, 20), "Ten Thousand becomes “Ten Thousand: Short game”"),
    ],
)
def test_a_wanted_game_that_cannot_be_had_is_explained(games, game, key, brief, note):
    plan = plan_night(games, brief, Random(1), wanted=[game[key]])
    assert_sound(plan)
    assert key not in [slot.game.key for slot in plan.slots]
    assert note in " ".join(plan.notes)


def test_a_wanted_game_overrides_the_hosts_other_wishes_with_warnings(games, game):
    brief = Brief(2, 30, age=5, cups=False, nobody_out=True)
    plan = plan_night(games, brief, Random(1), wanted=[game["liars-dice"]])
    (entry,) = (entry for entry in running_order(plan, time(19)) if entry.slot.kept)
    assert list(entry.warnings) == [
        "This game is for ages 8 and up.",
        "This game needs 2 cups.",
        "This game has players drop out.",
    ]


@pytest.mark.parametrize(("long", "warned"), [(24, False), (35, True)])
def test_the_typical_length_is_planned_and_a_far_longer_one_warned_of(game, long, warned):
    pig = replace(game["pig"], teaching=3, lengths=(Length(20, long),) * 5)
    (entry,) = running_order(plan_night([pig], Brief(2, 25), Random(1)), time(19))
    assert (entry.slot.minutes, entry.ends) == (23, clock(time(19, 23)))
    warning = "Can run far over: one time in ten, play takes 35 minutes or more, not 20."
    assert list(entry.warnings) == [warning] * warned


def test_the_kit_list_is_the_most_needed_at_once(game):
    wanted = [game["liars-dice"], game["mexico"], game["beetle"]]
    plan = plan_night(wanted, Brief(10, 110), Random(1), wanted=wanted)
    assert plan.kit == Kit(dice=50, counters=30, cups=10, pencils=10)


def test_the_spare_is_quick_and_no_twin_of_a_planned_game(games):
    for seed in SEEDS:
        plan = plan_night(games, Brief(4, 60, dice=5), Random(seed))
        assert plan.spare.game.family not in {slot.game.family for slot in plan.slots}
        assert plan.spare.minutes <= 15
        assert plan.spare.kit.dice <= 5


def test_when_nothing_fits_the_smallest_change_is_named(game):
    with pytest.raises(PlanError) as refusal:
        plan_night([game["yacht"], game["crag"], game["dudo"]], Brief(2, 60, dice=2), Random(1))
    assert str(refusal.value) == (
        "No game fits 2 players in 60 minutes. The nearest is Crag, but it needs 3 dice, and you "
        "have 2. The smallest change is to find 1 more die (3 in all)."
    )


def test_the_clock_passes_noon_and_midnight():
    times = [clock(time(11, 50), 10), clock(time(23, 50), 15), clock(time(0), 61)]
    assert [each.split() for each in times] == [["12:00", "pm"], ["12:05", "am"], ["1:01", "am"]]
