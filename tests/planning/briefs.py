"""Random evenings, and the rules that every plan must keep."""

from collections import Counter
from datetime import time

from games.planning.brief import MOODS, Brief
from games.planning.running_order import running_order
from tests.shipped import GAMES


def any_brief(chance):
    return Brief(
        people=chance.choice([chance.randint(1, 12), chance.randint(1, 100)]),
        minutes=chance.choice([chance.randint(1, 30), chance.randint(30, 240)]),
        dice=chance.choice([None, chance.randint(1, 12), chance.randint(1, 120)]),
        age=chance.choice([None, None, chance.randint(3, 12)]),
        paper=chance.random() < 0.8,
        counters=chance.random() < 0.7,
        cups=chance.random() < 0.7,
        mood=chance.choice(["", "", *MOODS]),
        nobody_out=chance.random() < 0.3,
        without=tuple(chance.sample(sorted(GAMES), chance.randint(0, 4))),
    )


def assert_sound(plan, played=(), let_go=(), is_changed=False):
    """Checked against the games' own files, not against what the planner believes.

    `let_go` numbers games that the host has stopped keeping, which may have been their own choice.
    """
    brief, last = plan.brief, running_order(plan, time(19))[-1]
    assert plan.minutes <= last.offset + last.slot.minutes <= brief.minutes
    assert len({slot.number for slot in plan.slots}) == len(plan.slots)
    present = sorted(guest.number for guest in plan.present)
    assert len(present) == brief.people
    for slot in (slot for slot in plan.slots if slot.number not in played):
        rules, sizes = GAMES[slot.game.slug], [len(table) for table in slot.seats if table]
        assert slot.plays >= 1
        assert sorted(sum(slot.seats, ())) == present
        assert sizes == list(slot.sizes)
        assert max(sizes) - min(sizes) <= 1 or is_changed
        assert min(sizes) > 1 or brief.people == 1
        assert not brief.dice or slot.kit.dice <= brief.dice
        if rules.slug == "bunco":
            assert set(sizes) == {4} or slot.kept or slot.number in let_go
            assert slot.kit.dice == 3 * len(sizes)
        elif not slot.game.is_varied:
            assert set(sizes) <= set(rules.head_counts)
            assert len(sizes) == 1 or brief.people not in rules.head_counts or is_changed
            assert slot.kit.dice == sum(rules.kit(size).dice for size in sizes)
    picked = [
        slot for slot in plan.slots if not slot.kept and slot.number not in {*played, *let_go}
    ]
    for rules in (GAMES[slot.game.slug] for slot in picked):
        assert rules.min_age <= (brief.age or 99)
        assert rules.slug not in brief.without
        assert brief.paper or rules.paper in ("none", "score")
        assert brief.cups or rules.cups == "none"
        assert brief.counters or not (rules.counters_each or rules.counters_extra)
        assert not (brief.nobody_out and rules.drops_out)


def twins(plan):
    families = Counter(GAMES[slot.game.slug].family or slot.game.slug for slot in plan.slots)
    return [family for family, count in families.items() if count > 1]
