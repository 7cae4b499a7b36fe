from tests.engine.script import play


def test_holding_banks_the_turn_total():
    assert play("pig", (5,), "roll", (6,), "hold").table.scores == [11, 0]


def test_a_1_loses_the_turn_but_not_the_bank():
    position = play("pig", (5,), "hold", (1,), (6,), "roll", (1,))
    assert position.table.scores == [5, 0]
    assert position.question.seat == 1
