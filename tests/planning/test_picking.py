import itertools
from random import Random

import pytest

from games.planning.picking import Option, pick, remember
from tests.shipped import GAMES

SHIPPED = [Option(slug, slug, game.style, game.family or slug) for slug, game in GAMES.items()]


def rounds(options, count, seed):
    chance, seen = Random(seed), []
    for _ in range(count):
        picks = pick(options, seen, 3, chance)
        seen = remember(seen, [option.id for option in picks])
        yield picks


@pytest.mark.parametrize("seed", range(20))
def test_nothing_repeats_until_all_are_shown_and_no_family_is_shown_twice_at_once(seed):
    picks = list(rounds(SHIPPED, 60, seed))
    shown = [option for three in picks for option in three]
    assert set(shown[: len(SHIPPED)]) == set(SHIPPED)
    assert all(len({option.family for option in three}) == 3 for three in picks)
    # Over a third of the games are pure luck, so the last of a round cannot all differ in style.
    assert all(len({option.style for option in three}) == 3 for three in picks[:15])


@pytest.mark.parametrize("seed", range(20))
def test_the_next_picks_are_never_those_just_shown_if_there_are_others(seed):
    options = Random(seed).sample(SHIPPED, 6 + seed)
    picks = list(rounds(options, 30, seed))
    for before, after in itertools.pairwise(picks):
        assert not set(before) & set(after)


def test_a_newcomer_differs_from_the_games_that_stay():
    hog, pig, yacht = (option for option in SHIPPED if option.slug in ("hog", "pig", "yacht"))
    for seed in range(10):
        assert pick([pig, hog, yacht], [], 1, Random(seed), staying=[pig]) == [yacht]


def test_games_of_one_kind_are_still_picked_when_nothing_else_fits():
    pigs = [option for option in SHIPPED if option.family == "pig"]
    assert len(pick(pigs, [], 3, Random(1))) == 3
