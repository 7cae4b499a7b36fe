"""The fixed vocabularies that describe a game."""

from django.db.models import TextChoices


class Group(TextChoices):
    ONE = "one", "One die"
    TWO = "two", "Two dice"
    THREE = "three", "Three dice"
    FIVE = "five", "Five dice"
    SIX = "six", "Six dice, or as many as you like"


class DicePer(TextChoices):
    TABLE = "table", "for the table"
    TABLE_OR_MORE = "table-or-more", "or more for the table"
    PLAYER = "player", "for each player"
    FOUR_PLAYERS = "four-players", "for every four players"


class Style(TextChoices):
    LUCK = "luck", "Pure luck"
    PUSH_YOUR_LUCK = "push-your-luck", "Push your luck"
    CHOOSE_AND_SCORE = "choose-and-score", "Choose and score"
    BLUFFING = "bluffing", "Bluffing"
    RACE = "race", "Race"
    PUZZLE = "puzzle", "Puzzle"


class Skill(TextChoices):
    LUCK = "luck", "All luck"
    MIXED = "mixed", "Some skill"
    SKILL = "skill", "Skill counts"


class Arithmetic(TextChoices):
    NONE = "none", "No sums"
    COUNTING = "counting", "Counting"
    ADDING = "adding", "Adding"
    DOUBLING = "doubling", "Adding and doubling"
    HALVING = "halving", "Halving and doubling"
    HUNDREDS = "hundreds", "Adding large numbers"
    SUBTRACTING = "subtracting", "Adding and subtracting"
    MULTIPLYING = "multiplying", "Multiplying"


class Paper(TextChoices):
    NONE = "none", "No paper"
    SCORE = "score", "Only to keep score"
    SHEET = "sheet", "A sheet or board drawn first"
    SHEET_EACH = "sheet-each", "A sheet and a pencil each"


class Cups(TextChoices):
    NONE = "none", "No cups"
    ONE = "one", "One for the table"
    EACH = "each", "One each"


class Collection(TextChoices):
    PARTY = "party", "For a party"
    TWO_PLAYER = "two-player", "Good for two"
    KIDS = "kids", "For young children"
    ADULTS = "adults", "For grown-ups"
    CLASSICS = "classics", "Classics"
    DICE_ONLY = "dice-only", "Dice only"
    PAPER = "paper", "Paper and pencil"


class SheetKind(TextChoices):
    NONE = "none", "No score is kept"
    TOTALS = "totals", "Running totals"
    ROUNDS = "rounds", "Rounds, added up"
    ROUND_WINS = "round-wins", "Rounds, each with a winner"
    BOXES = "boxes", "Boxes filled in any order"
    FRAMES = "frames", "Bowling frames"
    CROSS_OFF = "cross-off", "Numbers to cross off"
    TRACK = "track", "A track to move along"
    COUNTERS = "counters", "Lives or counters"
    BUNCO = "bunco", "Bunco cards"
    BEETLE = "beetle", "Beetle drawings"


class Ending(TextChoices):
    SHEET_FULL = "sheet-full", "When the sheet is complete"
    TARGET = "target", "When someone reaches the target"
    LAST_TURN = "last-turn", "One turn after someone reaches the target"
    LAST_SHORT = "last-short", "When only one player is short of the target"
    LAST_STANDING = "last-standing", "When only one player has any left"
    FIRST_EMPTY = "first-empty", "When someone has none left"
    CALLED = "called", "When the table says so"
