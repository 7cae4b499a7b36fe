"""Rounds of one turn each, in which later players know what they have to beat."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from games.engine.shapes.turns import announce_tie, best
from games.engine.table import Table, Winners
from games.engine.words import who

# So large that strength matters only between moves with the same chances.
WINNING_COMES_FIRST = 1e9


class Result(NamedTuple):
    """How a turn ended. Higher `strength` is better, even in games where a low score wins."""

    strength: int
    shown: str
    points: int = 0
    wins_at_once: bool = False


class Aim(NamedTuple):
    """What a player is up against, which is all that the advice needs to know of the others."""

    to_beat: int | None = None
    is_last: bool = False

    def worth(self, strength: int) -> float:
        """Every loss is as bad as another, and a wide lead helps only if others are yet to play."""
        if self.to_beat is None:
            return strength
        lead = max(strength - self.to_beat, -1)
        return (min(lead, 1) if self.is_last else lead) * WINNING_COMES_FIRST + strength


Attempt = Callable[[Table, int, Aim], Result]


def play_round(
    table: Table, seats: Sequence[int], turn: Attempt, par: int | None = None
) -> dict[int, Result]:
    """One turn each, unless someone wins at once. `par` is the strength to aim at first."""
    results: dict[int, Result] = {}
    to_beat = par
    for seat in seats:
        table.begin_turn()
        results[seat] = result = turn(table, seat, Aim(to_beat, is_last=seat == seats[-1]))
        if result.wins_at_once:
            break
        if to_beat is None or result.strength >= to_beat:
            to_beat = result.strength
            table.facts["To beat"] = f"{result.shown}, by {who(seat)}"
    table.facts.pop("To beat", None)
    return results


def strongest(results: Mapping[int, Result]) -> list[int]:
    return best({seat: (result.wins_at_once, result.strength) for seat, result in results.items()})


def showdown(
    table: Table,
    seats: Sequence[int],
    turn: Attempt,
    *,
    par: int | None = None,
    all_tie: bool = False,
    is_whole_game: bool = True,
) -> int:
    """Play a round. Those tied for best, or everyone if `all_tie`, play again until one wins."""
    while len(tied := strongest(play_round(table, seats, turn, par))) > 1:
        if is_whole_game:
            table.begin_tie_break()
        if all_tie:
            table.say("There is a tie, so everyone plays again.")
        else:
            announce_tie(table, tied)
            seats = tied
    return tied[0]


def scored(turn: Attempt) -> Attempt:
    """The same turn, with its points shown as the player's score."""

    def scored_turn(table: Table, seat: int, aim: Aim) -> Result:
        result = turn(table, seat, aim)
        table.scores[seat] = result.points
        return result

    return scored_turn


def first_to(table: Table, turn: Attempt, wins: int) -> Winners:
    """Scores count rounds won. The start moves left each round."""
    first = 0
    while True:
        winner = showdown(table, table.once_round(first), turn, is_whole_game=wins == 1)
        table.scores[winner] += 1
        table.say(f"{who(winner)} wins the round.")
        if table.scores[winner] == wins:
            return [winner]
        first = table.left_of(first)
