"""Each game's emblem: its telling roll, and perhaps a picture of its board or kit."""

from typing import NamedTuple

from games.catalogue.models import Game
from games.catalogue.pictures import Picture
from games.engine.dice import Dice

ANY_DICE = (5, 2, 6, 3, 1)


class Emblem(NamedTuple):
    dice: Dice
    picture: Picture | None = None


EMBLEMS = {
    "aces": Emblem((1, 2, 5)),
    "aces-in-the-pot": Emblem((1,), Picture.POT),
    "around-the-spot": Emblem((1, 3, 5)),
    "beetle": Emblem((6,), Picture.BEETLE),
    "big-pig": Emblem((1, 1), Picture.PIG),
    "buck-dice": Emblem((4, 4, 4)),
    "bunco": Emblem((1, 1, 1)),
    "catch-up": Emblem((6,), Picture.MEETING),
    "centennial": Emblem((1, 2, 5), Picture.HOP),
    "chicago": Emblem((1, 1), Picture.STAR),
    "crag": Emblem((6, 6, 1)),
    "dice-golf": Emblem((4, 4), Picture.FLAG),
    "doubting-dice": Emblem((4, 4, 4), Picture.CUP),
    "drop-dead": Emblem((2, 5), Picture.CROSS),
    "dudo": Emblem((1,), Picture.CUP),
    "everest": Emblem((6, 6), Picture.MOUNTAIN),
    "fifty": Emblem((6, 6)),
    "four-twenty-one": Emblem((4, 2, 1)),
    "game-of-six": Emblem((6,), Picture.BOXES),
    "generala": Emblem((2, 2, 2, 2, 2)),
    "going-to-boston": Emblem((6, 4, 3)),
    "help-your-neighbor": Emblem((3,), Picture.COUNTER),
    "high-dice": Emblem((6, 6, 5, 6, 5)),
    "hog": Emblem((5, 3, 6), Picture.PIG),
    "hooligan": Emblem((2, 3, 4, 5, 6)),
    "knock-out": Emblem((4, 3), Picture.STOP),
    "liars-dice": Emblem((5, 5), Picture.CUP),
    "mexico": Emblem((2, 1), Picture.COUNTER),
    "mia": Emblem((2, 1)),
    "midnight": Emblem((1, 4), Picture.MOON),
    "multiplication": Emblem((6, 5), Picture.CROSS),
    "one-o-five": Emblem((1, 1, 1, 1, 1)),
    "passage": Emblem((5, 5)),
    "petals-around-the-rose": Emblem((4,), Picture.ROSE),
    "pig": Emblem((1,), Picture.PIG),
    "pig-two-dice": Emblem((6, 1), Picture.PIG),
    "plus-and-minus": Emblem((6, 5, 1)),
    "poker-dice": Emblem((1, 1, 1, 6, 6)),
    "round-the-clock": Emblem((6, 6), Picture.CLOCK),
    "sequences": Emblem((1, 2, 3, 4)),
    "sevens": Emblem((5, 1, 1)),
    "sevens-out": Emblem((3, 4)),
    "ship-captain-mate-and-crew": Emblem((6, 5, 4), Picture.SHIP),
    "shut-the-box": Emblem((6, 3), Picture.TILES),
    "spider": Emblem((5, 2), Picture.WEB),
    "ten-pins": Emblem((5, 5), Picture.PIN),
    "ten-thousand": Emblem((1, 1, 1, 5)),
    "three-or-more": Emblem((5, 5, 5)),
    "threes": Emblem((3, 3, 3)),
    "tops-and-bottoms": Emblem((6, 1), Picture.AGAIN),
    "twenty-one": Emblem((6, 6, 6, 3)),
    "yacht": Emblem((6, 6, 6, 6, 6)),
    "zanzibar": Emblem((4, 5, 6)),
}


def emblem_of(game: Game) -> Emblem:
    """An owner's own game has as many dice as it is played with."""
    return EMBLEMS.get(game.slug) or Emblem(ANY_DICE[: game.dice])
