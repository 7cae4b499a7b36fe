from dataclasses import replace
from datetime import UTC, datetime, time, timedelta

import pytest

from games.planning.brief import Brief
from games.planning.guests import guest_list
from games.planning.lateness import likely_start, pace
from games.planning.length import Length
from games.planning.plan import Plan
from games.planning.running_order import clock, running_order
from games.planning.slots import Slot
from games.planning.standings import finish_of, leaders, standings

ANN, BO, CY = GUESTS = guest_list(["Ann", "Bo", "Cy"], 3)
SEVEN = datetime(2030, 1, 4, 19, tzinfo=UTC)


@pytest.mark.parametrize(
    ("results", "points", "champions"),
    [
        ([([2], False)], [0, 3, 0], [BO]),
        ([([1, 3], False)], [2, 0, 2], [ANN, CY]),
        ([([1, 2], True)], [1, 1, 0], [ANN, BO]),
        ([([], False)], [0, 0, 0], []),
        ([([3], False), ([1, 2], False), ([1], True)], [3, 2, 3], [CY]),
    ],
    ids=["a win", "a shared win", "only a loser", "no winner", "level on points"],
)
def test_the_champion_follows_the_stated_rule(results, points, champions):
    rows = standings(GUESTS, [(won, finish_of(len(won), one_loser)) for won, one_loser in results])
    assert [row.points for row in sorted(rows, key=lambda row: row.guest.number)] == points
    assert leaders(rows) == champions


def at(minutes):
    return SEVEN + timedelta(minutes=minutes)


@pytest.fixture
def order(game):
    """Three games of 30 minutes, with a break of 10 after the first."""
    pig = replace(game["pig"], teaching=2, lengths=(Length(28, 30),) * 5)
    slots = tuple(Slot(pig, (3,), number=number) for number in (1, 2, 3))
    return running_order(Plan(Brief(3, 120), GUESTS, slots), time(19))


@pytest.mark.parametrize(
    ("finished", "now", "current", "late"),
    [
        ({}, 20, 1, 0),
        ({}, 42, 1, 12),
        ({1: 30}, 31, 2, 0),
        ({1: 45}, 46, 2, 15),
        ({1: 45}, 100, 2, 30),
        ({1: 20}, 21, 2, -10),
        ({1: 30, 2: 70}, 71, 3, 0),
        ({1: 30}, 3000, 2, None),
    ],
)
def test_lateness_is_measured_against_the_running_order(order, finished, now, current, late):
    found = pace(order, {slot: at(minutes) for slot, minutes in finished.items()}, SEVEN, at(now))
    assert (found.current.slot.number, found.late) == (current, late)
    assert found.ends == clock(time(19), 100 + (late or 0))


def test_a_night_that_has_not_begun_is_never_late(order):
    assert pace(order, {}, None, at(200)).late is None


@pytest.mark.parametrize(
    ("start", "utc_offset", "began"),
    [(time(20), 60, 0), (time(23, 50), 300, -10), (time(20), None, 15), (time(9), 0, 15)],
    ids=["by its time zone", "across midnight", "with no zone", "far from its start time"],
)
def test_the_start_is_worked_out_from_the_first_result(start, utc_offset, began):
    assert likely_start(start, utc_offset, at(45), due=30) == at(began)
