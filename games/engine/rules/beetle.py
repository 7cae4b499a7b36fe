"""Beetle: each face draws one part, and some parts must wait for others."""

from collections import Counter
from functools import partial
from typing import NamedTuple

from games.engine.rulebook import Example, Rules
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
    example=Example(
        "Legs need only the body, but eyes must wait for the head.",
        [(6,), (3,), (1,)],
        lead_in=[(2,), (6,)],
    ),
    variations={"roll-on": {"roll_on": True}},
)
