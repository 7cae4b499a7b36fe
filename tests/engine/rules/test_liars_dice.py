from itertools import pairwise
from random import Random

import pytest

from games.engine.dice import FACES
from games.engine.match import advised, replay
from games.engine.questions import Choice, IllegalAnswerError, Roll
from games.engine.rulebook import rules_for
from games.engine.shapes.bids import spoken
from tests.engine.long_run import share_won_by_advice
from tests.engine.script import play
from tests.engine.watching import game, glimpses, in_view

# Between them: three 4s, two 1s and no 5s.
CUPS = [(4, 4, 1, 2, 6), (4, 1, 2, 3, 3)]


def overbids(rounds, others=1):
    """The opener, with all five dice, bids far too high and loses this many rounds running."""
    return [
        answer
        for held in range(5, 5 - rounds, -1)
        for answer in [(2,) * held, *[(1, 1, 3, 3, 3)] * others, (5, 6), "liar"]
    ]


@pytest.mark.parametrize(
    ("bid", "dice_left", "opener"), [((2, 4), [5, 4], 1), ((3, 4), [5, 4], 1), ((4, 4), [4, 5], 0)]
)
def test_a_bid_means_at_least_and_the_loser_drops_a_die_and_opens(bid, dice_left, opener):
    position = play("liars-dice", *CUPS, bid, "liar")
    assert position.table.scores == dice_left
    assert position.question == Roll(opener, 4, hidden=True)


@pytest.mark.parametrize("bid", [(2, 5), (3, 1), (3, 4), (10, 6)])
def test_a_raise_is_a_higher_count_or_the_same_count_of_a_higher_face(bid):
    assert bid in play("liars-dice", *CUPS, (2, 4)).question.options


@pytest.mark.parametrize("bid", [(2, 4), (2, 3), (1, 6), (11, 1)])
def test_any_other_bid_is_refused_with_the_rule(bid):
    with pytest.raises(IllegalAnswerError, match="higher count, up to 10"):
        play("liars-dice", *CUPS, (2, 4), bid)


def test_the_opener_cannot_call():
    with pytest.raises(IllegalAnswerError, match="Open with a count from 1 to 10"):
        play("liars-dice", *CUPS, "liar")


def test_the_highest_bid_must_be_called():
    assert play("liars-dice", *CUPS, (10, 6)).table.scores == [4, 5]


def test_a_player_with_no_dice_is_skipped_and_the_next_on_the_left_opens():
    answers = [*overbids(5, others=2), *CUPS, (1, 2), (1, 3)]
    position = play("liars-dice", *answers, players=3)
    assert position.table.scores == [0, 5, 5]
    assert position.table.story[-2:] == ["@1 bids one 2.", "@2 bids one 3."]
    assert position.question.seat == 1


def test_the_last_player_with_dice_wins():
    assert play("liars-dice", *overbids(5)).winners == (1,)


def test_shaking_every_cup_is_a_single_turn():
    assert play("liars-dice", *CUPS, players=3).table.turns == 1


@pytest.mark.parametrize(
    ("variations", "bids", "dice_left"),
    [
        ("wild-ones", [(5, 4)], [5, 4]),
        ("wild-ones", [(6, 4)], [4, 5]),
        ("wild-ones", [(3, 1)], [4, 5]),
        ("wild-ones", [(1, 1), (5, 4)], [4, 5]),
        ("wild-ones:ones-stop-being-wild", [(1, 1), (5, 4)], [5, 4]),
        ("wild-ones:ones-stop-being-wild", [(1, 2), (2, 1), (5, 4)], [5, 4]),
        ("wild-ones:ones-stop-being-wild:one-die-round", [(1, 1), (5, 4)], [5, 4]),
    ],
)
def test_wild_1s_count_as_the_face_bid_unless_an_opening_tames_them(variations, bids, dice_left):
    assert play(f"liars-dice:{variations}", *CUPS, *bids, "liar").table.scores == dice_left


def test_1s_are_not_wild_for_one_round_after_a_player_drops_to_one_die():
    key = "liars-dice:wild-ones:one-die-round"
    tame = [*overbids(4), (1,), (1, 1, 3, 3, 3), (1, 2), (4, 3), "liar"]
    assert play(key, *tame).table.scores == [1, 4]
    wild_again = [(1, 1, 3, 3), (1,), (5, 3), "liar"]
    assert play(key, *tame, *wild_again).winners == (1,)


def test_a_one_die_player_who_opens_for_someone_who_went_out_gets_no_second_tame_round():
    key, full = "liars-dice:wild-ones:one-die-round", (2,) * 5
    answers = [full, full, full, (1, 2), "liar"]  # @1 calls a true bid
    for held in (4, 3, 2):
        answers += [(2,) * held, full, full, (9, 6), "liar"]
    answers += [(2,), full, full, (1, 2), (2, 2), "liar"]  # @1's one-die round, lost by @0
    for held in (4, 3, 2, 1):
        answers += [(2,) * held, (2,), full, (6, 6), "liar"]
    position = play(key, *answers, players=3)
    assert position.table.scores == [0, 1, 5]
    assert position.table.facts["Wild 1s"] == "Yes"


@pytest.mark.parametrize("key", ["liars-dice", "liars-dice:wild-ones", "dudo"])
def test_no_view_and_no_advice_changes_when_the_other_cups_do(key):
    chance = Random(key)
    for _ in range(20):
        cups = [tuple(chance.choices(FACES, k=5)) for _ in range(3)]
        bids = []
        while isinstance((position := play(key, *cups, *bids, players=3)).question, Choice):
            others = [tuple(chance.choices(FACES, k=5)) for _ in cups]
            others[position.question.seat] = cups[position.question.seat]
            assert in_view(play(key, *others, *bids, players=3)) == in_view(position)
            bids.append(position.question.advice())
        assert len(bids) > 1


def test_even_your_own_dice_stay_out_of_the_public_view():
    public = [in_view(play("liars-dice", CUPS[0], cup, (2, 4)))[:2] for cup in CUPS]
    assert public[0] == public[1]


def test_dice_leave_one_at_a_time():
    in_play = glimpses("liars-dice", 4, lambda table: sum(table.scores), games=1)
    assert in_play[0] == 20
    assert {before - after for before, after in pairwise(in_play)} == {0, 1}


def test_the_advice_beats_random_play():
    assert share_won_by_advice("liars-dice", players=3, games=30) > 0.8


def test_the_advice_beats_a_newcomer_who_bids_their_best_face_and_doubts_long_odds():
    expert = advised(Random(1))

    def player(table, question):
        if isinstance(question, Roll) or question.seat == 0:
            return expert(table, question)
        cup = table.cups[1]
        face = max(FACES, key=cup.count)
        likely = cup.count(face) + table.scores[0] / 6 + 1
        bids = [bid for bid in question.options if bid[1] == face and bid[0] <= likely]
        return bids[0] if bids else "liar"

    wins = sum(replay(game("liars-dice"), 2, then=player).winners == (0,) for _ in range(200))
    assert wins > 120


def test_bids_are_spoken_with_the_count_in_words():
    bids = [(0, 2), (1, 6), (12, 4), (19, 5), (21, 3), (30, 1)]
    words = ["no 2s", "one 6", "twelve 4s", "nineteen 5s", "twenty-one 3s", "thirty 1s"]
    assert list(map(spoken, bids)) == words


def test_five_unseen_dice_hold_a_given_face_60_times_in_100():
    assert rules_for("liars-dice").odds().rows[0][:2] == ["5", f"{1 - (5 / 6) ** 5:.0%}"]
