"""Turns in which a player keeps some dice and rolls the rest. Each starts from its first roll."""

from collections.abc import Callable, Mapping
from functools import cache, partial

from games.engine.dice import Dice, handfuls, in_order
from games.engine.questions import Kind
from games.engine.table import Table
from games.engine.words import drawn, who

# The choice that follows stopping on these dice: each option, with its label.
OnStopping = Callable[[Dice], Mapping[str, str]]


def keep_and_reroll(
    table: Table,
    seat: int,
    dice: Dice,
    rerolls: int,
    advice: Callable[[Dice, int], Dice],
    on_stopping: OnStopping | None = None,
) -> Dice:
    """Any dice may be rolled again, even those that were kept before."""
    for rolls_left in range(rerolls, 0, -1):
        best = partial(advice, dice, rolls_left)
        kept = keep_or_stop(table, seat, dice, rolls_left, best, on_stopping)
        if len(kept) == len(dice):
            break
        table.aside = kept
        dice = kept + table.roll(seat, len(dice) - len(kept))
        # Kept dice are free again, so all of them lie together.
        table.rolled, table.aside = dice, ()
    del table.turn_facts["Rolls left"]
    return in_order(dice)


def keep_or_stop(
    table: Table,
    seat: int,
    dice: Dice,
    rolls_left: int,
    advice: Callable[[], Dice],
    on_stopping: OnStopping | None = None,
) -> Dice:
    """The dice that a player keeps, which is all of them if they stop."""

    def sequels(option: Dice | str) -> Mapping[str, str]:
        return on_stopping(dice) if on_stopping and option == "stop" else {}

    table.turn_facts["Rolls left"] = rolls_left
    chosen = table.choose(
        seat,
        "Keep any dice you like and roll the rest, or stop.",
        _keeps_or_stop(in_order(dice)),
        advice=lambda: kept if len(kept := advice()) < len(dice) else "stop",
        kind=Kind.KEEP,
        rule="Choose from the dice in front of you, or stop.",
        dice=dice,
        sequels=sequels,
    )
    if isinstance(chosen, str) or len(chosen) == len(dice):
        table.say(f"{who(seat)} stops rolling.")
        return dice
    table.say(f"{who(seat)} keeps {drawn(chosen)}.")
    return chosen


@cache
def _keeps_or_stop(dice: Dice) -> tuple[Dice | str, ...]:
    # "Stop" is the same move as keeping them all, in one tap.
    return (*handfuls(dice), "stop")


def set_all_aside(
    table: Table,
    seat: int,
    dice: Dice,
    advice: Callable[[Dice, Dice], Dice],
    then: Callable[[Dice], Dice] = in_order,
) -> Dice:
    """At least one die from each roll is set aside for good. `then` may change those taken."""
    while True:
        taken = table.keep(
            seat,
            "Set aside at least one die.",
            dice,
            handfuls(in_order(dice), 1),
            advice=partial(advice, table.aside, dice),
            rule="Set aside at least one of the dice that you have just rolled.",
        )
        table.say(f"{who(seat)} sets aside {drawn(taken)}.")
        table.aside = in_order(table.aside + then(taken))
        if len(taken) == len(dice):
            table.rolled = ()
            return table.aside
        dice = table.roll(seat, len(dice) - len(taken))
