"""What the form calls each field, and where it goes."""

from typing import Any, NamedTuple


class Section(NamedTuple):
    title: str
    fields: dict[str, tuple[str, str]]  # by name: its label and its help
    description: str = ""
    folded: bool = False

    def fieldset(self) -> tuple[str, Any]:
        classes = ["collapse"] if self.folded else []
        fields = list(self.fields)
        return self.title, {"fields": fields, "description": self.description, "classes": classes}


GAME = Section(
    "The game",
    {
        "name": ("Name", ""),
        "hook": ("Why play it", "One line, shown in lists and picks."),
        "hidden": (
            "Hide this game",
            "It leaves the list, the picks and new plans, and so does any variation that stands "
            "for it. Old links, nights and scores still open.",
        ),
    },
)
HOUSE_RULES = Section(
    "House rules",
    {
        "house_rules": (
            "Your house rules",
            "One to a line. They appear under their own heading, on the page and on paper.",
        )
    },
)
NEEDS = Section(
    "What it takes",
    {
        "dice": ("Dice", ""),
        "dice_per": ("That many dice are", ""),
        "min_players": ("Fewest players", ""),
        "max_players": ("Most players", ""),
        "minutes": ("Minutes", "Roughly, for a whole game."),
        "min_age": ("Youngest age", ""),
        "style": ("Style", ""),
        "arithmetic": ("Hardest sums", ""),
        "paper": ("Paper", ""),
    },
)
RULES = Section(
    "The rules",
    {
        "setup": ("Setting up", "One thing to a line, if there is anything to do."),
        "start": ("Who starts", ""),
        "steps": ("How to play", "One step to a line, in order. They are numbered for you."),
        "scoring": ("Scoring table", "One row to a line, such as <code>[6 6] | 25 points</code>"),
        "win": ("How to win", ""),
        "ties": ("Ties", ""),
        "can_tie": ("A tie can happen", "Its card then says what a tie does."),
        "plays_off_ties": ("A tie is played off", "A printed sheet then has rows for it."),
        "rulings": (
            "Questions that come up",
            "A question and its answer on each line: May I roll again? No.",
        ),
        "short_way": ("If time is short", "Such as: Play to 50."),
    },
    "Write [1] or [3 3 5] and it is drawn as dice.",
)
SCORE = Section(
    "Keeping score",
    {
        "sheet": ("Score sheet", "On paper and on the score pad."),
        "sheet_rows": (
            "Rounds or boxes",
            "One to a line. <code>Round 1..5</code> stands for five rows, and "
            "<code>Pairs | Two alike</code> adds a hint. Running totals and counters have none.",
        ),
        "target": (
            "Winning score, or limit",
            "If reaching a score ends the game. Whoever reaches it wins, unless you tick "
            "“The lowest score wins”: then it is a limit, and whoever reaches it loses.",
        ),
        "low_wins": ("The lowest score wins", ""),
    },
)
MORE_SCORE = Section(
    "More about the score sheet",
    {
        "ending": (
            "The game ends",
            "The target is the winning score or limit above. With <b>one turn after</b>, reaching "
            "it gives the others a last turn, and then the best score wins. With <b>only one "
            "player short</b>, reaching it exactly makes you safe, and the last one short loses. "
            "Endings that name no target ignore it.",
        ),
        "unit": ("What is counted", "In the plural: points, strokes, lives."),
        "counts": ("Kind of count", "With rounds won, the pad asks only who won each."),
        "possible_scores": (
            "What a turn can score",
            "Such as <code>0, 4..12</code> or <code>0, 50.. by 50</code>. "
            "The score pad queries anything else.",
        ),
        "wipe": ("The roll that wipes out a score", "Such as: Two 1s"),
        "sheet_blanks": (
            "Other things to write down",
            "One to a line, for the printed sheet. <code>The point</code> adds a box at the top, "
            "and <code>Lucky number | each</code> adds one for each player.",
        ),
        "sheet_note": ("A note for the scorer", ""),
    },
    folded=True,
)
KIT = Section(
    "Cups, counters and tables",
    {
        "cups": ("Cups", ""),
        "counters_each": ("Counters or lives for each player", ""),
        "counters_each_for_two": ("Counters each when only two play", "If that is different."),
        "counters_extra": ("Spare counters", ""),
        "players_step": ("Players join in groups of", "4 for a game that takes 4, 8 or 12."),
        "drops_out": ("Players drop out before the end", ""),
    },
    folded=True,
)
FILING = Section(
    "Names, collections and extras",
    {
        "slug": ("Name in links", "Made from the name if you leave it empty. It never changes."),
        "other_names": ("Also called", "One to a line."),
        "search_names": ("Other words for search", "One to a line. They are never shown."),
        "group": ("Listed under", ""),
        "good_for_two": ("Good for two", ""),
        "for_adults": ("For grown-ups", ""),
        "classic": ("A classic", ""),
        "table_rulings": (
            "Questions for its variations page",
            "Only a few shipped games have one.",
        ),
        "secret": ("Its secret", "Lines for the host alone, if others must guess a rule."),
    },
    folded=True,
)

FOLDED = [MORE_SCORE, KIT, FILING]
FOR_OWN_GAME = [GAME, NEEDS, RULES, SCORE, HOUSE_RULES, *FOLDED]
FOR_SHIPPED_GAME = [HOUSE_RULES, GAME, NEEDS, RULES, SCORE, *FOLDED]

WORDS = {name: words for section in FOR_OWN_GAME for name, words in section.fields.items()}
LABELS = {name: label for name, (label, _) in WORDS.items()}
HELP = {name: advice for name, (_, advice) in WORDS.items()}
