"""Aces: 1s go to the middle, 2s to the left and 5s to the right, until the last die is gone."""

from games.engine.dice import Dice
from games.engine.rulebook import Rules
from games.engine.rules import aces_in_the_pot
from games.engine.script import Script, Step
from games.engine.table import Table, Winners
from games.engine.words import counted, drawn, listed, who


def play(table: Table, dice_each: int = 5, last_ace_loses: bool = False) -> Winners:
    table.scores = [dice_each] * table.players
    table.facts["In the middle"] = 0
    for seat in table.round_and_round():
        if table.scores[seat]:
            turn(table, seat, all_dice=dice_each * table.players)
        if not any(table.scores):
            break
    table.say(f"{who(seat)} has rolled the last ace, and {'loses' if last_ace_loses else 'wins'}.")
    return table.once_round(seat)[1:] if last_ace_loses else [seat]


def turn(table: Table, seat: int, all_dice: int) -> None:
    table.begin_turn()
    at_first = table.scores[seat]
    while held := table.scores[seat]:
        moves = send_on(table, seat, table.roll(seat, held))
        table.facts["In the middle"] = all_dice - sum(table.scores)
        if not moves:
            break
        table.say(f"{who(seat)} sends {listed(moves)}.")
    if sent := at_first - held:
        table.say(f"In all, {who(seat)} has sent away {counted(sent, 'die', 'dice')}.")
    else:
        table.say(f"Nothing moves, so {who(seat)} keeps {counted(held, 'die', 'dice')}.")


def send_on(table: Table, seat: int, dice: Dice) -> list[str]:
    """Move every die that must go, and describe each move."""
    moves = []
    for face, taker in ((1, None), (2, table.left_of(seat)), (5, table.right_of(seat))):
        if count := dice.count(face):
            table.scores[seat] -= count
            if taker is not None:
                table.scores[taker] += count
            where = "the middle" if taker is None else who(taker)
            moves.append(f"{drawn((face,) * count)} to {where}")
    return moves


RULES = Rules(
    play,
    script=Script(
        Step(
            "Roll all the dice you hold. Each [1] goes to the middle for good.",
            [(1, 3, 4, 4, 6)],
            lit=(1,),
        ),
        Step(
            "A [2] goes to the player on your left, and a [5] to your right.",
            [(2, 5, 3, 6)],
            lit=(2, 5),
        ),
        Step("Roll again until nothing moves. Then your turn is over.", [(3, 6)]),
        ending="Play on until every die is in the middle. {winner} sends the last, and wins.",
        players=3,
        facts=["In the middle"],
    ),
    variations={
        "last-ace-loses": {"last_ace_loses": True},
        "one-die-each": {"dice_each": 1},
        "aces-in-the-pot": aces_in_the_pot.play,
    },
    numbers={"dice": "dice_each"},
)
