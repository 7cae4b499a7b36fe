"""A turn that is being built from keys. It lives in the page's form until it is written down."""

from dataclasses import dataclass

from django.core.exceptions import ValidationError
from django.utils.functional import cached_property
from django.utils.text import slugify

from games.common.fields import quoted
from games.engine.aids import Aid, Key, Reading, Turn, TurnAid
from games.engine.dice import FACES
from games.engine.pad.grids import Cell, Grid
from games.engine.pad.sheet import Row

BACK = "back"


@dataclass(frozen=True)
class Draft:
    aid: TurnAid
    turn: Turn
    keys: list[Key]

    @property
    def codes(self) -> str:
        return " ".join(key.code for key in self.keys)

    @cached_property
    def reading(self) -> Reading:
        return self.aid.read(self.keys, self.turn)

    @property
    def opening_words(self) -> str:
        return self.aid.read([], self.turn).says

    @property
    def bust(self) -> int | None:
        return self.aid.bust(self.turn)

    @property
    def usual_keys(self) -> list[Key]:
        return [key for key in self.aid.keys(self.turn) if not key.is_rare]

    @property
    def rare_keys(self) -> list[Key]:
        return [key for key in self.aid.keys(self.turn) if key.is_rare]

    @property
    def has_few_keys(self) -> bool:
        """Whether they fit on one line, which leaves a phone room for the keypad as well."""
        return len(self.aid.keys(self.turn)) <= len(FACES)

    def worth_in(self, box: Row) -> int | None:
        return (self.reading.boxes or {}).get(slugify(box.label))

    @property
    def can_be_saved(self) -> bool:
        """False until there is a score, and again once the turn is a bust."""
        is_bust = self.reading.points == 0 and self.bust is not None
        return self.reading.points is not None and not is_bust

    def is_meant(self, is_banked: bool, is_typed: bool) -> bool:
        """Whether to write this turn down, rather than a typed score."""
        if is_typed:
            return is_banked and bool(self.keys)
        return is_banked or bool(self.keys)


def read_draft(
    aid: Aid | None, pad: Grid, cell: Cell, codes: str = "", pressed: str = ""
) -> Draft | None:
    """The turn so far, with one more key pressed. None where the game has no keys."""
    if not isinstance(aid, TurnAid):
        return None
    tapped = codes.split()
    if pressed == BACK:
        tapped = tapped[:-1]
    elif pressed:
        tapped.append(pressed)
    turn = pad.turn_at(cell)
    try:
        return Draft(aid, turn, aid.keys_in(tapped, turn))
    except KeyError as error:
        raise ValidationError({"keys": f"{quoted(error.args[0])} is not on offer here."}) from None
