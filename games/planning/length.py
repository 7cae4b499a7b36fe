"""How long a game takes."""

from typing import NamedTuple


class Length(NamedTuple):
    """Minutes of play. Half of all games end by `typical`, and nine in ten by `long`."""

    typical: int
    long: int
