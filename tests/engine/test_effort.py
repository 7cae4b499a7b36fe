from games.engine.effort import Effort, Tally
from games.engine.match import replay
from games.engine.rulebook import rules_for


def tallied(slug, players, answers):
    script = iter(answers)
    tally = Tally(lambda table, question: next(script, None))
    end = replay(rules_for(slug).game(), players, then=tally)
    assert end.finished
    return tally.total(end.table), tally.most_turns


def test_turns_rolls_choices_and_changes_of_score_are_counted():
    bust = [(1,)]
    to_102 = [(6,), "roll"] * 16 + [(6,), "hold"]
    assert tallied("pig", 2, bust + bust + to_102) == (Effort(3, 19, 19, 17, 0, marks=1), 2)


def test_two_players_who_roll_on_one_beat_make_one_roll():
    script = iter([(6,), (6,)] * 50)
    tally = Tally(lambda table, question: next(script, None))
    end = replay(rules_for("catch-up").game(), 4, then=tally)
    assert tally.total(end.table).rolls == len(end.table.answers) / 2 == end.table.turns


def test_shaking_every_cup_is_one_roll_and_a_bid_is_a_wide_choice():
    script = iter([(1, 2, 3, 4, 5)] * 3 + [(1, 6)])
    tally = Tally(lambda table, question: next(script, None))
    effort = tally.total(replay(rules_for("liars-dice").game(), 3, then=tally).table)
    # The second bid has been asked for, though not yet made.
    assert (effort.rolls, effort.narrow_choices, effort.wide_choices) == (1, 0, 2)
