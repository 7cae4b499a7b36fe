import re
from functools import partial
from random import Random

import pytest

from games.engine.match import advised, replay
from games.engine.questions import Choice, Kind, Roll
from games.engine.rulebook import rules_for
from games.engine.rules import petals_around_the_rose
from games.engine.screen.frames import frames_for
from tests.engine.script import play
from tests.shipped import FILES, GAMES

SLUG = "petals-around-the-rose"
petals = partial(play, SLUG, players=3)
TEN = (1, 3, 4, 5, 5)


@pytest.mark.parametrize(
    ("dice", "answer"), [(TEN, 10), ((1, 2, 4, 6, 6), 0), ((3,) * 5, 10), ((5,) * 5, 20)]
)
def test_the_answer_follows_the_secret(dice, answer):
    assert petals(dice, answer, answer + 2).table.scores == [0, 1, 0]


def test_the_answer_is_given_only_after_the_last_guess():
    position = petals(TEN, 4)
    assert (position.question.seat, position.question.kind) == (2, Kind.NUMBER)
    assert "10" not in str([position.table.story, position.table.facts, position.question.prompt])
    assert "@0 says that the answer is 10." in petals(TEN, 4, 4).table.story


def test_a_wrong_guess_restarts_the_run():
    assert petals(*[TEN, 10, 10] * 5, TEN, 8, 10).table.scores == [0, 0, 6]


def test_six_right_in_a_row_stops_a_guesser():
    assert petals(*[TEN, 10, 0] * 5, TEN).question.seat == 1
    assert petals(*[TEN, 10, 0] * 6, TEN).question.seat == 2


def test_it_ends_with_no_winner_when_everyone_has_cracked_it_or_given_up():
    position = petals(TEN, "give-up", 10, *[TEN, 10] * 5)
    assert (position.finished, position.winners) == (True, ())


def test_the_roller_only_rolls_and_the_advice_cracks_it_in_the_end():
    player = advised(Random(1))

    def checked(table, question):
        assert isinstance(question, Roll if question.seat == 0 else Choice)
        return player(table, question)

    assert replay(rules_for(SLUG).game(), 3, then=checked).table.scores == [0, 6, 6]


def test_the_advice_knows_only_the_answers_that_it_has_heard(monkeypatch):
    fives = (5,) * 5
    monkeypatch.setattr(petals_around_the_rose, "PETALS", {5: 6})
    assert petals(fives).question.advice() not in (20, 30)
    assert petals(fives, 0, 0, fives).question.advice() == 30


def test_nothing_but_the_secret_speaks_of_the_rule():
    giveaway = re.compile(r"centre|middle|spots?\b|pips?\b|\[[35]]|\b[35]s\b|odd", re.IGNORECASE)
    page = [value for field, value in FILES[SLUG].values.items() if field != "secret"]
    rules = rules_for(SLUG)
    story = replay(rules.game(), 3, then=advised(Random(1))).table.story
    assert giveaway.search(str(GAMES[SLUG].secret))
    captions = [frame.caption for frame in frames_for(SLUG)]
    assert not giveaway.search(str([page, story, captions]))
    assert (rules.scorer, rules.odds) == (None, None)
