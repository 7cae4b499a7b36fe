from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from games.planning.brief import Brief
from games.planning.draft import Draft, plan_night
from games.planning.guests import Guest, GuestList, guest_list, told_apart
from games.planning.obstacles import PlanError, misfit
from tests.nights.host import CLASS
from tests.planning.briefs import any_brief, assert_sound, twins


@pytest.fixture
def changed(games):
    def changed(plan, action, *arguments, played=()):
        draft = Draft(plan, games, Random(1), played)
        if action == "rebrief":
            brief, guests = arguments
            draft.invite(guests)
            draft.rebrief(brief)
        else:
            getattr(draft, action)(*arguments)
        return draft.finished()

    return changed


@pytest.fixture
def evening(games):
    return plan_night(games, Brief(4, 90), Random(2))


def recount(plan, people, names=(), **changes):
    everyone = {guest.number for guest in plan.guests}
    guests = GuestList(plan.guests, everyone)
    guests.rewrite(names, people)
    return replace(plan.brief, people=people, **changes), guests


def keys(plan):
    return [slot.game.key for slot in plan.slots]


@pytest.mark.slow
def test_any_run_of_changes_leaves_a_sound_plan_and_played_games_alone(games, changed):
    chance, made = Random(5), Counter()
    for _ in range(90):
        try:
            plan, played, let_go = plan_night(games, any_brief(chance), chance), {}, set()
        except PlanError:
            continue
        for _ in range(10):
            slot, other = chance.choice(plan.slots), any_brief(chance)
            editions = [game for game in games if game.slug == slot.game.slug]
            action, *arguments = chance.choice(
                [
                    ("swap", slot.number),
                    ("remove", slot.number),
                    ("keep", slot.number, chance.random() < 0.5),
                    ("move", slot.number, chance.choice([-1, 1])),
                    ("add", chance.choice(games)),
                    ("vary", slot.number, chance.choice(editions), chance.randint(1, 4)),
                    ("fill",),
                    ("shuffle",),
                    ("rebrief", *recount(plan, max(1, plan.brief.people + chance.randint(-2, 2)))),
                    ("rebrief", other, recount(plan, other.people)[1]),
                ]
            )
            try:
                plan = changed(plan, action, *arguments, played=played)
            except PlanError:
                continue
            made[action] += 1
            if action == "keep" and slot.kept:
                let_go.add(slot.number)
            assert_sound(plan, played, let_go, is_changed=True)
            for each in plan.slots:
                assert played.get(each.number, each).seats == each.seats
            if chance.random() < 0.15:
                played[plan.slots[0].number] = plan.slots[0]
    assert len(made) == 9
    assert min(made.values()) >= 10


def test_a_swap_changes_one_game_keeps_the_night_full_and_does_not_go_back(evening, changed):
    plan, seen = evening, [evening.slots[1].game.slug]
    for _ in range(5):
        plan = changed(plan, "swap", plan.slots[1].number)
        assert plan.slots[:1] + plan.slots[2:] == evening.slots[:1] + evening.slots[2:]
        assert plan.slots[1].game.slug not in seen
        assert plan.minutes >= 72
        assert not twins(plan)
        seen.append(plan.slots[1].game.slug)


def test_a_swap_with_nothing_to_swap_in_is_refused(games, changed):
    plan = plan_night(games, Brief(1, 60), Random(1))
    with pytest.raises(PlanError, match="No other game fits"):
        changed(plan, "swap", plan.slots[0].number)


def test_removing_leaves_the_rest_and_the_free_time_can_be_filled(evening, changed):
    main = max(evening.slots, key=lambda slot: slot.minutes)
    shorter = changed(evening, "remove", main.number)
    assert list(shorter.slots) == [slot for slot in evening.slots if slot != main]
    filled = changed(shorter, "fill")
    assert filled.minutes >= 72
    assert set(keys(shorter)) <= set(keys(filled))
    assert main.game.key not in keys(filled)


def test_the_only_game_cannot_be_removed(games, changed):
    plan = plan_night(games, Brief(4, 10), Random(1))
    with pytest.raises(PlanError, match="at least one game"):
        changed(plan, "remove", plan.slots[0].number)


def test_moving_a_game_trades_places_with_its_neighbour(evening, changed):
    first, second, *rest = evening.slots
    assert changed(evening, "move", second.number, -1).slots == (second, first, *rest)
    assert changed(evening, "move", first.number, 1).slots == (second, first, *rest)
    assert changed(evening, "move", first.number, -1).slots == evening.slots


def test_kept_games_survive_swapping_all_the_others(evening, changed):
    kept = changed(evening, "keep", evening.slots[2].number, True)
    assert set(keys(changed(kept, "shuffle"))) & set(keys(evening)) == {keys(evening)[2]}


def test_adding_to_a_full_night_makes_room_and_says_how(evening, changed, game):
    plan = changed(evening, "add", game["one-o-five"])
    assert_sound(plan)
    assert "one-o-five" in keys(plan)
    assert plan.notes
    for slot in evening.slots:
        assert slot in plan.slots or slot.game.title in " ".join(plan.notes)


def test_adding_never_pushes_out_a_kept_game(games, changed, game):
    plan = plan_night(games, Brief(2, 30), Random(1), wanted=[game["yacht"]])
    with pytest.raises(PlanError, match=r"no room\. Allow \d+ minutes"):
        changed(plan, "add", game["generala"])


def test_one_absence_keeps_the_games_and_moves_at_most_one_pupil_in_each(games, changed):
    for seed in range(10):
        plan = plan_night(games, Brief(28, 40, 30, 8, mood="arithmetic"), Random(seed), CLASS)
        after = changed(plan, "invite", recount(plan, 27, plan.names[1:])[1])
        assert keys(after) == keys(plan)
        for old, new in zip(plan.slots, after.slots, strict=True):
            tables = zip(old.seats, new.seats, strict=True)
            assert sum(len(set(now) - set(before)) for before, now in tables) <= 1


def test_coming_and_going_keeps_every_game_and_names_each_of_few_moves(games, changed):
    chance, tried = Random(3), 0
    while tried < 150:
        brief = replace(
            any_brief(chance),
            table_size=chance.choice([None, 2, 4]),
            keep_seats=chance.random() < 0.3,
        )
        with suppress(PlanError):
            plan = plan_night(games, brief, chance)
            for _ in range(5):
                tried += 1
                guests = GuestList(plan.guests)
                if chance.random() < 0.5:
                    guests.join([f"Late {tried}"])
                else:
                    guests.leave(chance.choice(plan.present).number)
                before, plan = plan, changed(plan, "invite", guests)
                assert keys(plan) == keys(before)
                for old, new in zip(before.slots, plan.slots, strict=True):
                    assert sorted(new.seated) == sorted(guest.number for guest in plan.present)
                    assert new.plays == old.plays
                    was, now = places(old), places(new)
                    moved = [each for each in was.keys() & now.keys() if was[each] != now[each]]
                    assert all(str(plan.by_number[each]) in " ".join(plan.notes) for each in moved)
                    if len(old.sizes) == len(new.sizes) and not misfit(old, before.brief):
                        assert len(moved) <= 1
                    if brief.keep_seats:
                        assert new.seats == plan.slots[0].seats


def places(slot):
    return {guest: table for table, guests in enumerate(slot.seats) for guest in guests}


@pytest.mark.parametrize("only", [True, False])
@pytest.mark.parametrize("minutes", [30, 45, 60, 90])
@pytest.mark.parametrize("age", [None, 6, 8])
def test_unasked_a_class_gets_few_repeats_dice_and_sheets(games, minutes, only, age):
    for seed in range(8):
        brief = Brief(28, minutes, age=age, table_size=2, only=only)
        for slot in plan_night(games, brief, Random(seed)).slots:
            assert slot.plays <= 8
            assert slot.kit.dice <= 56
            assert slot.game.drawn_sheet * slot.kit.pencils * slot.plays <= 42


@pytest.mark.parametrize("minutes", [45, 60])
def test_a_lesson_in_pairs_takes_about_three_sheets_a_pair(games, minutes):
    brief = Brief(28, minutes, age=8, table_size=2)
    plans = [plan_night(games, brief, Random(seed)) for seed in range(12)]
    assert sum(slot.sheets for plan in plans for slot in plan.slots) <= 12 * 14 * 3.5


def test_asked_for_a_game_is_planned_whatever_it_needs(games, game):
    brief = Brief(28, 45, table_size=2, only=True)
    assert plan_night(games, brief, Random(1), wanted=[game["one-o-five"]]).kit.dice == 140


def test_everyone_who_carries_a_card_has_a_pencil(games, game):
    plan = plan_night(games, Brief(28, 60, only=True), Random(1), wanted=[game["bunco"]])
    assert plan.kit.pencils == 28


@pytest.mark.parametrize("minutes", [30, 60, 180])
def test_new_time_is_filled_without_overrunning(evening, changed, minutes):
    plan = changed(evening, "rebrief", *recount(evening, 4, minutes=minutes))
    assert 0.8 * minutes <= plan.minutes <= minutes
    assert {slot.number for slot in plan.slots} & {slot.number for slot in evening.slots}


def test_the_time_cannot_be_cut_below_what_has_been_played(evening, changed):
    played = [slot.number for slot in evening.slots]
    with pytest.raises(PlanError, match="already played take"):
        changed(evening, "rebrief", *recount(evening, 4, minutes=30), played=played)


def test_people_who_share_a_name_are_told_apart():
    assert told_apart(["Sam", "sam", "Sam (2)", "Sam"]) == ["Sam", "sam (3)", "Sam (2)", "Sam (4)"]


def test_only_the_same_name_is_the_same_guest():
    before = guest_list(["Catherine", "Bo", "Di"], 3)
    assert guest_list(["Zed", "Katherine"], 2, before, played={1, 2}) == (
        Guest(4, "Zed"),
        Guest(5, "Katherine"),
        Guest(1, "Catherine", away=True),
        Guest(2, "Bo", away=True),
    )


def test_names_given_later_go_to_the_numbered_players():
    assert guest_list(["Ann"], 2, guest_list([], 2)) == (Guest(1, "Ann"), Guest(2))


def test_filling_the_time_leaves_the_plays_of_a_kept_game_alone(games, game, changed):
    plan = plan_night(games, Brief(2, 180, dice=5), Random(1), wanted=[game["threes"]])
    plan = changed(plan, "vary", 1, game["threes"], 1)
    for _ in range(5):
        plan = changed(plan, "shuffle")
        assert plan.slot(1).plays == 1
        assert plan.minutes >= 144
