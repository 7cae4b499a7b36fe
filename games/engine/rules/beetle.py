"""Beetle: each face draws one part, and some parts must wait for others."""

from collections import Counter
from functools import partial
from typing import NamedTuple

from games.engine.rulebook import Rules
from games.engine.script import Script, Step
from games.engine.shapes.progress import first_home
from games.engine.table import Table, Winners
from games.engine.words import who


class Part(NamedTuple):
    name: str
    spoken: str
    needed: int
    joins: "Part | None" = None


BODY = Part("Body", "the body", 1)
HEAD = Part("Head", "the head", 1, joins=BODY)
PARTS = {
    6: BODY,
    5: HEAD,
    4: Part("Wing", "a wing", 2, joins=BODY),
    3: Part("Leg", "a leg", 6, joins=BODY),
    2: Part("Antenna", "an antenna", 2, joins=HEAD),
    1: Part("Eye", "an eye", 2, joins=HEAD),
}
WHOLE_BEETLE = sum(part.needed for part in PARTS.values())


def play(table: Table, roll_on: bool = False) -> Winners:
    beetles = [Counter[Part]() for _ in table.seats]
    table.cards = [{part.name: f"0 of {part.needed}" for part in PARTS.values()} for _ in beetles]
    table.crossed = [[] for _ in beetles]
    return first_home(table, partial(draw, beetles=beetles), WHOLE_BEETLE, roll_on=roll_on)


def draw(table: Table, seat: int, beetles: list[Counter[Part]]) -> int:
    beetle = beetles[seat]
    (face,) = table.roll(seat, 1)
    part = PARTS[face]
    if part.joins and not beetle[part.joins]:
        table.say(f"{who(seat)} cannot draw {part.spoken} before {part.joins.spoken}.")
        return 0
    if beetle[part] == part.needed:
        table.say(f"{who(seat)} does not need another {part.name.lower()}.")
        return 0
    beetle[part] += 1
    table.crossed[seat].append(part.name)
    table.cards[seat][part.name] = f"{beetle[part]} of {part.needed}"
    table.say(f"{who(seat)} draws {part.spoken}.")
    return 1


RULES = Rules(
    play,
    script=Script(
        Step("Roll one die a turn. You can draw nothing until you have a body.", [(3,)]),
        Step("A [6] draws the body.", [(6,)], lit=(6,)),
        Step("Each number has its own part. A [3] is a leg.", [(3,)], lit=(3,), after=[(6,)]),
        Step("A [1] is an eye, but eyes and antennae must wait for the head.", [(1,)]),
        Step("A [5] draws the head.", [(5,)], lit=(5,)),
        ending="Later, {winner} is first to draw all 14 parts, and wins.",
        seed=7,
    ),
    variations={"roll-on": {"roll_on": True}},
)
