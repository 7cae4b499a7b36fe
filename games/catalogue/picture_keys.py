"""What the dice mean in each game for young children, for those who cannot read the rules."""

from typing import NamedTuple

from games.catalogue.demonstrations import is_shown
from games.catalogue.models import Game
from games.catalogue.pictures import Picture
from games.engine.rules.beetle import PARTS


class Sign(NamedTuple):
    dice: str
    picture: Picture | None
    words: str
    beetle: dict[str, list[str]] | None = None  # the parts to pick out, in place of a picture


def beetle_part(name: str) -> dict[str, list[str]]:
    """For includes/beetle.html: every one of this part picked out, and nothing else."""
    return {
        part.name.lower(): ["done new"] * part.needed
        for part in PARTS.values()
        if part.name == name
    }


PICTURE_KEYS = {
    "aces": [
        Sign("[1]", Picture.POT, "To the middle"),
        Sign("[2]", Picture.LEFT, "Pass left"),
        Sign("[5]", Picture.RIGHT, "Pass right"),
        Sign("[3 4 6]", Picture.TICK, "Keep"),
    ],
    "aces-in-the-pot": [
        Sign("[1]", Picture.POT, "A counter to the pot"),
        Sign("[6]", Picture.LEFT, "A counter to your left"),
    ],
    "around-the-spot": [
        Sign("[1]", Picture.STAR, "1 point"),
        Sign("[3]", Picture.STAR, "2 points"),
        Sign("[5]", Picture.STAR, "4 points"),
        Sign("[2 2 2]", Picture.AGAIN, "Free roll"),
    ],
    "buck-dice": [
        Sign("[4]", Picture.STAR, "The point: 1"),
        Sign("[2 2 2]", Picture.STAR, "Three alike: 5"),
        Sign("[4 4 4]", Picture.FLAG, "All three: safe"),
    ],
    "catch-up": [
        Sign("[6]", Picture.HOP, "Pass it on"),
        Sign("[3]", Picture.AGAIN, "No 6: roll again"),
        Sign("[6 2]", Picture.COUNTER, "You hold both"),
    ],
    "centennial": [
        Sign("[1]", Picture.HOP, "Move to 1"),
        Sign("[1 1]", Picture.HOP, "Makes 1 and 2"),
        Sign("[1 2]", Picture.HOP, "Makes 1, 2 and 3"),
    ],
    "chicago": [
        Sign("[1 1]", Picture.STAR, "First round: 2"),
        Sign("[1 2]", Picture.STAR, "Next round: 3"),
        Sign("[6 6]", Picture.STAR, "Last round: 12"),
    ],
    "dice-golf": [
        Sign("[1 3 6]", Picture.AGAIN, "No match: roll again"),
        Sign("[4 4 6]", Picture.FLAG, "A match: in the hole"),
    ],
    "drop-dead": [
        Sign("[2]", Picture.CROSS, "Dead"),
        Sign("[5]", Picture.CROSS, "Dead"),
        Sign("[1 3 4 6]", Picture.STAR, "Add them up"),
    ],
    "fifty": [
        Sign("[6 6]", Picture.STAR, "25 points"),
        Sign("[4 4]", Picture.STAR, "5 points"),
        Sign("[3 3]", Picture.ZERO, "Back to 0"),
        Sign("[2 5]", Picture.CROSS, "Nothing"),
    ],
    "going-to-boston": [
        Sign("[2 6 3]", Picture.TICK, "Keep the 6"),
        Sign("[1 4]", Picture.TICK, "Keep the 4"),
        Sign("[6 4 3]", Picture.STAR, "Add them up"),
    ],
    "help-your-neighbor": [
        Sign("[1]", Picture.POT, "Its owner puts one in"),
        Sign("[1 1]", Picture.POT, "Its owner puts two in"),
    ],
    "high-dice": [
        Sign("[6]", Picture.TICK, "High: keep"),
        Sign("[1]", Picture.AGAIN, "Low: roll again"),
        Sign("[6 6 5 5 4]", Picture.STAR, "Add them up"),
    ],
    "knock-out": [
        Sign("[6 5]", Picture.STAR, "Add them up"),
        Sign("[4 3]", Picture.STOP, "Your number: out"),
    ],
    "one-o-five": [
        Sign("[1]", Picture.TICK, "Put aside"),
        Sign("[4]", Picture.AGAIN, "Roll it next turn"),
        Sign("[1 1 1 1 1]", Picture.HOP, "On to the 2s"),
    ],
    "passage": [
        Sign("[5 2]", Picture.STAR, "If 5 is the point: 1"),
        Sign("[5 5]", Picture.STAR, "Both: 2"),
        Sign("[2 3]", Picture.CROSS, "Nothing"),
    ],
    "pig": [
        Sign("[2 3 4 5 6]", Picture.STAR, "Add it to your turn"),
        Sign("[1]", Picture.CROSS, "Turn lost"),
    ],
    "round-the-clock": [
        Sign("[1 5]", Picture.HOP, "Makes 1, 5 or 6"),
        Sign("[3 4]", Picture.HOP, "Makes 3, 4 or 7"),
        Sign("[2 2]", Picture.HOP, "Makes 2 or 4"),
    ],
    "sequences": [
        Sign("[1]", Picture.STAR, "5 points"),
        Sign("[1 2]", Picture.STAR, "10 points"),
        Sign("[1 2 3]", Picture.STAR, "15 points"),
        Sign("[1 1 1]", Picture.ZERO, "Back to 0"),
    ],
    "ship-captain-mate-and-crew": [
        Sign("[6]", Picture.SHIP, "First, the ship"),
        Sign("[5]", Picture.TICK, "Then the captain"),
        Sign("[4]", Picture.TICK, "Then the mate"),
        Sign("[3 6]", Picture.STAR, "Add the crew"),
    ],
    "shut-the-box": [
        Sign("[6 3]", Picture.TILES, "Shut 9, or 5 and 4"),
        Sign("[1 1]", Picture.STOP, "2 is already shut: stop"),
    ],
    "spider": [
        Sign("[3 5]", Picture.TICK, "Cross off 8"),
        Sign("[2 6]", Picture.LEFT, "Had 8? Pass it left"),
        Sign("[3 4]", Picture.STAR, "7: any number"),
    ],
    "three-or-more": [
        Sign("[4 4]", Picture.AGAIN, "One more roll"),
        Sign("[4 4 4]", Picture.STAR, "3 points"),
        Sign("[4 4 4 4]", Picture.STAR, "6 points"),
        Sign("[4 4 4 4 4]", Picture.STAR, "12 points"),
    ],
    "twenty-one": [
        Sign("[5 4]", Picture.AGAIN, "9: roll again"),
        Sign("[6 6 6 3]", Picture.STAR, "21: the best"),
        Sign("[6 6 6 4]", Picture.CROSS, "22: too many"),
    ],
    "beetle": [
        Sign(f"[{face}]", None, part.name, beetle_part(part.name)) for face, part in PARTS.items()
    ],
}


def picture_key(game: Game) -> list[Sign]:
    """It holds wherever the game's own demonstration does."""
    is_another_game = any(each.same_as for each in game.chosen)
    return PICTURE_KEYS.get(game.slug, []) if is_shown(game) and not is_another_game else []
