"""Petals Around the Rose: guess the answer for each roll until you see the rule.

The secret is in this file, and must never reach the story, a prompt or the advice.
"""

from functools import partial

from games.engine.advice.petals import Clue, best_guess
from games.engine.dice import Dice, in_order
from games.engine.questions import Kind
from games.engine.rulebook import Rules
from games.engine.script import Script, Step
from games.engine.table import Table, Winners
from games.engine.words import drawn, who

ROLLER = 0
RUN_NEEDED = 6
PETALS = {3: 2, 5: 4}
GIVE_UP = "give-up"
# Up to the most that five dice can show, as any tighter limit would be a clue.
GUESSES: tuple[int | str, ...] = (*range(31), GIVE_UP)


def play(table: Table) -> Winners:
    guessers = table.once_round(ROLLER)[1:]
    table.facts["Roller"] = who(ROLLER)
    table.facts["Right in a row to crack it"] = RUN_NEEDED
    clues: tuple[Clue, ...] = ()
    while guessers:
        table.begin_turn()
        dice = table.roll(ROLLER, 5)
        replies = {seat: guess(table, seat, dice, clues) for seat in guessers}
        guesses = {seat: reply for seat, reply in replies.items() if isinstance(reply, int)}
        answer = sum(PETALS.get(die, 0) for die in dice)
        table.lift_cups()  # once the answer is out, no guess can be taken back
        table.say(f"{who(ROLLER)} says that the answer is {answer}.")
        table.facts["Last answer"] = f"{answer}, for {drawn(dice)}"
        mark(table, guesses, answer)
        clues += ((in_order(dice), answer),)
        guessers = [seat for seat in guesses if table.scores[seat] < RUN_NEEDED]
    return []


def guess(table: Table, seat: int, dice: Dice, clues: tuple[Clue, ...]) -> int | str:
    table.begin_turn()
    reply = table.choose(
        seat,
        "What is the answer for this roll?",
        GUESSES,
        advice=partial(best_guess, dice, clues),
        kind=Kind.NUMBER,
        rule="Guess a whole number from 0 to 30, or give up.",
    )
    table.say(f"{who(seat)} gives up." if reply == GIVE_UP else f"{who(seat)} guesses {reply}.")
    return reply


def mark(table: Table, guesses: dict[int, int], answer: int) -> None:
    """A guesser's score is their run of right answers."""
    for seat, number in guesses.items():
        table.scores[seat] = run = table.scores[seat] + 1 if number == answer else 0
        if run:
            cracked = ", and has cracked it" if run == RUN_NEEDED else ""
            table.say(f"{who(seat)} has {run} right in a row{cracked}.")


RULES = Rules(
    play,
    script=Script(
        Step("@0 knows a secret rule, and rolls five dice for all to see.", [(6, 3, 2, 5, 4)]),
        Step("The others guess a number. @0 gives the answer, 6, but never the reason.", [20, 6]),
        Step(
            "@0 rolls again, and the answer is 8. A wrong guess ends your run.",
            [(2, 5, 1, 5, 6), 8, 6],
        ),
        Step(
            "Six right in a row, and @1 has cracked it. Nobody wins or loses.",
            [(4, 3, 1, 3, 5), 8],
            after=[(1, 2, 3, 4, 6), 2, GIVE_UP, *((5, 2, 2, 4, 6), 4) * 3],
        ),
        players=3,
    ),
)
