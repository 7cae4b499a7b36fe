"""A guesser who has not been told the secret, and learns only from the answers heard so far."""

from functools import lru_cache
from itertools import product

from games.engine.dice import Dice

Clue = tuple[Dice, int]  # a roll, and its answer
Theory = tuple[int, ...]  # what each face from 1 to 6 might be worth

# The roller lets slip that every answer is even.
POSSIBLE_WORTHS = (2, 0, 4, 6)


def best_guess(dice: Dice, clues: tuple[Clue, ...]) -> int:
    return predicted(theories_fitting(clues)[0], dice)


@lru_cache(maxsize=1024)
def theories_fitting(clues: tuple[Clue, ...]) -> tuple[Theory, ...]:
    if not clues:
        return tuple(product(POSSIBLE_WORTHS, repeat=6))
    dice, answer = clues[-1]
    earlier = theories_fitting(clues[:-1])
    return tuple(theory for theory in earlier if predicted(theory, dice) == answer)


def predicted(theory: Theory, dice: Dice) -> int:
    return sum([theory[die - 1] for die in dice])
