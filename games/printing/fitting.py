"""Choose the largest type in which some rules should fit their space, by counting lines.

The preview needs the same choice as the PDF, so it cannot wait for a layout. A wrong guess loses
nothing: the page runs on, or the card grows. Sizes are in points, and follow css/paper/rules.css.
"""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import NamedTuple

from games.models import Game
from games.models.lines import ScoringRow
from games.templatetags.dice import MARKUP
from games.templatetags.facts import kit_words
from games.templatetags.figures import example

LETTER_WIDTH = 0.49  # in ems, allowing for ragged lines
DIE_IN_LETTERS = 3
TEXT_HEIGHT = 700  # on Letter, the shorter paper

SHEET_SIZES = {"airy": 13, "easy": 11.75}
SHEET_WIDTH, SHEET_LEADING = 420, 1.32
SHEET_FURNITURE = 6.5  # lines for the title, the strip and the rules between sections

BRIEF_LEADING = 1.2
CARD_SIZES = {"airy": 11.5, "easy": 10.5, "snug": 9.5}
CARD_WIDTH, CARD_HEIGHT, CARD_HEAD = 231, 323, 42
SHARED_SIZES = {"airy": 12, "easy": 10.5}
SHARED_WIDTH, SHARED_HEAD = 510, 48
TABLE_SIZE, LINES_WORTH_SAVING = 9.5, 1.5


def sheet_size(game: Game) -> str:
    """The class of type for a rule sheet, or none for the smallest."""
    paragraphs = [game.hook, *game.setup_lines, *game.steps, game.win, game.ties, game.short_way]
    paragraphs += [max(row, key=len) * 2 for row in game.scoring_rows]
    paragraphs += [*game.house_rules, *game.rulings, *(each.summary for each in game.chosen)]
    if told := example(game):
        paragraphs += [told["lesson"], told["paragraph"].replace("@", "Name")]
    for name, size in SHEET_SIZES.items():
        lines = _lines(map(len, paragraphs), SHEET_WIDTH, size, gap=0.25) + SHEET_FURNITURE
        if lines * SHEET_LEADING * size <= TEXT_HEIGHT:
            return name
    return ""


def card_size(game: Game) -> str:
    """The class of type for a card."""
    for name, size in CARD_SIZES.items():
        if CARD_HEAD + brief_height(game, CARD_WIDTH, size) <= CARD_HEIGHT:
            return name
    return "dense"


def shared_size(games: Sequence[Game]) -> str:
    """The class of type for a few games on one sheet."""
    for name, size in SHARED_SIZES.items():
        heights = [SHARED_HEAD + brief_height(game, SHARED_WIDTH, size) for game in games]
        if sum(heights) <= TEXT_HEIGHT:
            return name
    return "snug"


def brief_height(game: Game, width: float, size: float) -> float:
    """The height of a game in brief, below its title and strip."""
    paragraphs = [f"Variation on: {each}. {each.summary}" for each in game.chosen]
    paragraphs += [f"Kit: {kit_words(game)}"] if width < SHARED_WIDTH else []
    paragraphs += [f"Set up. {' '.join(game.setup)}"] if game.setup else []
    paragraphs += [f"To start. {game.own_start}"] if game.own_start else []
    paragraphs += [f"To win. {game.win}", *(f"House rule. {rule}" for rule in game.house_rules)]
    lines = _lines(map(_letters, paragraphs), width, size, gap=0.17)
    lines += _lines(map(_letters, game.steps), width - 1.2 * size, size, gap=0.17)
    lines += scoring_tables(game, width).lines(width, size)
    return lines * BRIEF_LEADING * size


class ScoringTables(NamedTuple):
    """A game's scoring: its first rows in two tables side by side, and the rest below them."""

    left: list[ScoringRow]
    right: list[ScoringRow]
    below: list[ScoringRow]

    def lines(self, width: float, size: float) -> float:
        halves = [_table_lines(rows, width / 2, size) for rows in (self.left, self.right)]
        return max(halves) + _table_lines(self.below, width, size)


def scoring_tables(game: Game, width: float) -> ScoringTables:
    """The arrangement that takes the least room, or one plain table if little is saved."""
    rows = game.scoring_rows
    best = ScoringTables([], [], rows)
    least = best.lines(width, TABLE_SIZE) - LINES_WORTH_SAVING
    for paired in range(4, len(rows) + 1):
        half = ceil(paired / 2)
        tables = ScoringTables(rows[:half], rows[half:paired], rows[paired:])
        lines = tables.lines(width, TABLE_SIZE)
        if lines < least:
            best, least = tables, lines
    return best


def _table_lines(rows: Sequence[ScoringRow], width: float, size: float) -> float:
    """Each column is given a share of the width in proportion to its longest cell."""
    if not rows:
        return 0
    rolls = [_letters(row.roll) for row in rows]
    worths = [1.1 * _letters(row.worth) for row in rows]  # in bold
    roll_width = (width - 2 * size) * max(rolls) / (max(rolls) + max(worths))
    worth_width = width - 2 * size - roll_width
    lines = 0.4
    for roll, worth in zip(rolls, worths, strict=True):
        lines += max(_lines([roll], roll_width, size), _lines([worth], worth_width, size)) + 0.2
    return lines


def _lines(paragraphs: Iterable[float], width: float, size: float, gap: float = 0) -> float:
    """The lines that paragraphs of so many letters fill, with a gap of some lines after each."""
    letters_to_a_line = width / (LETTER_WIDTH * size)
    return sum(ceil(letters / letters_to_a_line) + gap for letters in paragraphs)


def _letters(text: str) -> int:
    dice = sum(len(faces.split()) for faces, _ in MARKUP.findall(text))
    return len(MARKUP.sub("", text)) + DIE_IN_LETTERS * dice
