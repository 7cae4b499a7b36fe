"""Why a game does not suit a night, and the smallest change that would let it in."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from games.engine.words import counted, listed
from games.planning.brief import Brief
from games.planning.candidates import Candidate
from games.planning.slots import Slot, slot_for


class PlanError(Exception):
    """What was asked cannot be done. The message is for the host."""


class Obstacle(NamedTuple):
    field: str  # of the brief
    value: object  # which would clear it
    reason: str  # follows the game's name
    remedy: str
    cost: float = 1  # how large a change that is, where 1 is giving up one wish


def needs(slot: Slot, brief: Brief) -> Iterator[Obstacle]:
    """What stops a game even when the host wants it."""
    dice, tables, history = slot.kit.dice, len(slot.sizes), brief.history
    if slot.game.slug in history.banned:
        rest = tuple(slug for slug in history.banned if slug != slot.game.slug)
        remedy = f"take the mark off {slot.game.title} on your group's page"
        yield Obstacle("history", replace(history, banned=rest), "is marked “Never again”", remedy)
    if brief.dice and dice > brief.dice:
        over = f" over {tables} tables" if tables > 1 else ""
        more = counted(dice - brief.dice, "more die", "more dice")
        reason = f"needs {dice} dice{over}, and you have {brief.dice}"
        yield Obstacle("dice", dice, reason, f"find {more} ({dice} in all)", 1 - brief.dice / dice)
    if (minutes := slot.minutes) > brief.minutes:
        reason = f"takes {minutes} minutes with teaching, and you have {brief.minutes}"
        cost = 1 - brief.minutes / minutes
        yield Obstacle("minutes", minutes, reason, f"allow {minutes} minutes", cost)


def misfit(slot: Slot, brief: Brief) -> str:
    """Why a planned game cannot be played by those who are here, in words that follow its name."""
    if not slot.seats_suit_its_rules:
        return no_seats(slot.game, brief)
    return next((need.reason for need in needs(slot, brief) if need.field == "dice"), "")


def cautions(slot: Slot, brief: Brief) -> Iterator[Obstacle]:
    """What the planner avoids, and warns of when the host insists."""
    game, kit = slot.game, slot.kit
    if brief.age and game.min_age > brief.age:
        remedy = f"plan for age {game.min_age} and help the youngest"
        cost = 1 + (game.min_age - brief.age) / 10
        yield Obstacle("age", game.min_age, f"is for ages {game.min_age} and up", remedy, cost)
    if game.drawn_sheet and not brief.paper:
        yield Obstacle("paper", True, "needs paper", "find paper and a pencil")
    if kit.counters and not brief.counters:
        counters = counted(kit.counters, "counter")
        yield Obstacle("counters", True, f"needs {counters}", f"use buttons as {counters}")
    if kit.cups and not brief.cups:
        cups = counted(kit.cups, "cup")
        yield Obstacle("cups", True, f"needs {cups}", f"find {cups}, or use mugs")
    if game.drops_out and brief.nobody_out:
        yield Obstacle("nobody_out", False, "has players drop out", "let players drop out")


def exclusions(slot: Slot, brief: Brief) -> Iterator[Obstacle]:
    """What the host asked the planner not to pick."""
    game = slot.game
    if game.slug in brief.without:
        rest = tuple(slug for slug in brief.without if slug != game.slug)
        yield Obstacle("without", rest, "is ruled out", f"bring back {game.title}")
    for wish in brief.wishes:
        if not wish.is_met_by(game.tags):
            others = tuple(each for each in brief.wishes if each != wish)
            reason = f"is not of the {wish.subject} that you chose"
            yield Obstacle("wishes", others, reason, f"allow any {wish.subject}")


def obstacles(slot: Slot, brief: Brief) -> list[Obstacle]:
    return [*needs(slot, brief), *cautions(slot, brief), *exclusions(slot, brief)]


def seatable(games: Iterable[Candidate], brief: Brief) -> list[Slot]:
    """The games that have a proper seat for everyone."""
    slots = (slot_for(game, brief) for game in games)
    return [slot for slot in slots if slot and not slot.stand_ins]


def no_seats(game: Candidate, brief: Brief) -> str:
    """Why a game cannot seat these people, in words that follow its name."""
    fewest = game.head_counts[0]
    if brief.table_size and brief.table_size < min(fewest, brief.people):
        return f"needs at least {fewest} at a table, and you asked for at most {brief.table_size}"
    if brief.people < fewest:
        return f"needs at least {fewest} players"
    if brief.keep_seats and game.in_fours:
        return "moves players from table to table, and you asked for everyone to keep their seats"
    if brief.fixed_tables and slot_for(game, replace(brief, fixed_tables=())):
        sizes = listed(map(str, sorted(set(brief.fixed_tables))))
        return f"can't be played at tables of {sizes}, where everyone keeps their seats"
    if brief.table_size:
        return f"has no way to seat {brief.people} players at tables of at most {brief.table_size}"
    return f"has no way to seat {brief.people} players"


def ways_out(games: Iterable[Candidate], brief: Brief) -> list[tuple[Slot, list[Obstacle]]]:
    """Up to three different changes that would each let a game in, smallest first."""
    blocked = [(slot, obstacles(slot, brief)) for slot in seatable(games, brief)]
    fewest = min((len(found) for _, found in blocked), default=0)
    nearest = [(slot, found) for slot, found in blocked if len(found) == fewest]
    nearest.sort(key=lambda way: sum(obstacle.cost for obstacle in way[1]))
    ways: dict[tuple[str, ...], tuple[Slot, list[Obstacle]]] = {}
    for slot, found in nearest:
        # Each wish is a way out of its own, while any number of dice is one.
        kinds = tuple(each.remedy if each.field == "wishes" else each.field for each in found)
        ways.setdefault(kinds, (slot, found))
    return list(ways.values())[:3]


def nothing_fits(games: Sequence[Candidate], brief: Brief) -> PlanError:
    people = counted(brief.people, "player")
    ways = ways_out(games, brief)
    if not ways and brief.table_size:
        return PlanError(
            f"No game on offer seats {people} at tables of at most {brief.table_size}. "
            "Allow larger tables."
        )
    if not ways:
        return PlanError(f"No game on offer seats {people}. Try another head count.")
    nearest, found = ways[0]
    reasons = "; it ".join(each.reason for each in found)
    remedies = [listed(each.remedy for each in way) for _, way in ways]
    sentences = [
        f"No game fits {people} in {counted(brief.minutes, 'minute')}.",
        f"The nearest is {nearest.game.title}, but it {reasons}.",
        f"The smallest change is to {remedies[0]}.",
    ]
    sentences += [f"Or {remedy}." for remedy in remedies[1:]]
    if brief.table_size and _fits_at_other_tables(games, brief):
        sentences.append(f"Or allow more than {brief.table_size} at a table.")
    return PlanError(" ".join(sentences))


def _fits_at_other_tables(games: Iterable[Candidate], brief: Brief) -> bool:
    brief = replace(brief, table_size=None, fixed_tables=())
    return any(not obstacles(slot, brief) for slot in seatable(games, brief))
