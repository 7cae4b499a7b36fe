"""How long people take over what a game asks of them.

These figures are fitted to published playing times. Nobody has timed a real table.
"""

from games.catalogue.choices import DicePer, SheetKind
from games.catalogue.loading.files import Values
from games.engine.effort import Effort

# Seconds for each
GAME = 45  # finding who starts, and at the end who has won
TURN = 2
ROLL = 3
DIE = 0.5
NARROW_CHOICE = 2
WIDE_CHOICE = 7
MARK = 2
DRAWING = 7  # in place of a mark

YOUNG_AGE = 4  # a game for children this young is likely to have one at the table
YOUNG_MARGIN = 1.2


def minutes_of(effort: Effort, rules: Values, players: int) -> float:
    """The time that this effort takes, in a game whose file has these values."""
    mark = DRAWING if rules["sheet"] == SheetKind.BEETLE else MARK
    seconds = (
        TURN * effort.turns
        + ROLL * effort.rolls
        + DIE * effort.dice
        + NARROW_CHOICE * effort.narrow_choices
        + WIDE_CHOICE * effort.wide_choices
        + mark * effort.marks
    )
    if rules["dice_per"] == DicePer.FOUR_PLAYERS:
        seconds /= players / 4  # the tables all play at once
    if rules["min_age"] <= YOUNG_AGE:
        seconds *= YOUNG_MARGIN
    return (GAME + seconds) / 60
