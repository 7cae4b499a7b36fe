"""Exact figures for advised play, found by driving a game's real rules."""

from fractions import Fraction

from games.engine.dice import outcomes
from games.engine.match import replay
from games.engine.questions import Choice
from tests.engine.watching import game


def exact_mean(key, measure, situation):
    """The mean of `measure(final position)` for a lone player, over every possible roll.

    `situation(table)` says when two positions that wait for a roll have the same future.
    """
    known = {}

    def follow_advice(table, question):
        return question.advice() if isinstance(question, Choice) else None

    def mean_after(answers):
        position = replay(game(key), 1, answers, then=follow_advice)
        if position.finished:
            return Fraction(measure(position))
        table, count = position.table, position.question.count
        here = situation(table), count
        if here not in known:
            means = (ways * mean_after([*table.answers, dice]) for dice, ways in outcomes(count))
            known[here] = sum(means) / 6**count
        return known[here]

    return mean_after([])
