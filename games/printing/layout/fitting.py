"""Choose the largest type in which some rules should fit their space, by counting lines.

The preview needs the same choice as the PDF, so it cannot wait for a layout. A wrong guess loses
nothing: the page runs on, or the card grows. The measures here follow css/paper/rules.css.
"""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from games.catalogue.comics import Cell, Comic, comic_cells
from games.catalogue.emblems import Emblem, emblem_of
from games.catalogue.models import Game
from games.catalogue.picture_keys import Sign, picture_key
from games.catalogue.rule_text import MARKUP, ScoringRow
from games.catalogue.wording import other_names
from games.printing.layout.text_widths import BOLD, DISPLAY, MM_PER_POINT, REGULAR, Type

TEXT_HEIGHT = 247  # mm, on Letter, which is the shorter paper
DIE = "Mo"  # letters that together are as wide as a drawn die

# By class: points, and leading
RULE_PAGE_TYPES = {"airy": (13, 1.32), "easy": (11.75, 1.32), "crowded": (10.5, 1.2)}
PAGE_WIDTH, SHEET_WIDTH, SCORING_WIDTH = 180, 152, 70  # mm
RULE_PAGE_HEAD, SECTION_GAP = 20, 0.55  # mm for the title and strip, and lines
KEY_HEIGHT, BEETLE_HEIGHT = 15, 9  # mm, the second being what a beetle adds to a row


class ComicSize(NamedTuple):
    rows: int
    caption: float  # points
    dice: float


BIG_COMIC, SMALL_COMIC = ComicSize(2, 10.5, 20), ComicSize(1, 9, 12.5)


class RulePage(NamedTuple):
    size: str  # the class of its type
    comic: Comic | None = None
    signs: Sequence[Sign] = ()


class Heading(NamedTuple):
    width: float  # mm
    name: float  # points
    emblem: float


PAGE_HEADING = Heading(PAGE_WIDTH, 29, 16.5)
PIECE = 1.4  # em, for each die or picture of an emblem


class Space(NamedTuple):
    """Where a game is set in brief: its width in millimetres, and its type by class and size."""

    width: float
    look: str
    size: float

    @property
    def heading(self) -> Heading:
        return Heading(self.width, 16, 10)


CARD_HEIGHT, CARD_HEAD = 114, 18  # mm
CARD_SPACES = [Space(81.5, "airy", 11.5), Space(81.5, "easy", 10.5), Space(81.5, "snug", 9.5)]
DENSE_CARD = Space(83, "dense", 8.75)
SHARED_HEAD = 17.5  # mm
SHARED_SPACES = [Space(180, "airy", 12), Space(180, "easy", 10.5), Space(180, "close", 10)]
SNUG_SHARED = Space(180, "snug", 9.5)
TIGHT_SPACES = (DENSE_CARD, SNUG_SHARED)
COLUMN, LARGE_COLUMN, LARGE_CARD = Space(86, "", 9.5), Space(180, "", 18), Space(171, "", 18)

BRIEF_LEADING = 1.2
PARAGRAPH_GAP, ROW_GAP, TABLE_GAP, DICE_LIFT = 0.17, 0.18, 0.55, 0.12  # lines
HALF = 0.475  # of the width, for each of two tables
FEWEST_PAIRED = 4  # rows
LINES_WORTH_SAVING = 1.5


class Table(NamedTuple):
    """Scoring rows. They line up in two columns if that wraps none, or else fill the line."""

    rows: list[ScoringRow]
    is_aligned: bool
    lines: float


class Scoring(NamedTuple):
    """A game's scoring: perhaps two tables side by side, and any other rows below them."""

    halves: list[Table]
    below: Table

    @property
    def lines(self) -> float:
        return max((half.lines for half in self.halves), default=0) + self.below.lines


def emblem(game: Game, heading: Heading) -> Emblem | None:
    """As much of it as fits beside the game's name."""
    room = heading.width - Type(DISPLAY, heading.name).width(game.name)
    pieces = room // (PIECE * heading.emblem * MM_PER_POINT)
    whole = emblem_of(game)
    if pieces < len(whole.dice):
        return None
    return whole if pieces > len(whole.dice) else Emblem(whole.dice)


def rule_page(game: Game, split: str) -> RulePage:
    """The largest type that fits, and then the largest pictures."""
    cells, signs = comic_cells(game), picture_key(game)
    key_height = KEY_HEIGHT + BEETLE_HEIGHT * bool(signs[0].beetle) if signs else 0
    comics = {size: Comic(cells, ceil(len(cells) / size.rows)) for size in (BIG_COMIC, SMALL_COMIC)}
    for name, (points, leading) in RULE_PAGE_TYPES.items():
        room = TEXT_HEIGHT - key_height - _rules_height(game, split, points, leading)
        if not cells and room >= 0:
            return RulePage(name)
        for size, comic in comics.items():
            if cells and _comic_height(comic, size) <= room:
                return RulePage(name, comic, signs)
    # The usual rules always fit with their pictures, but changed ones may need the room.
    is_usual = bool(cells) and not (game.chosen or game.house_rules)
    return RulePage("crowded", comics[SMALL_COMIC], signs) if is_usual else RulePage("crowded")


def large_rule_page(game: Game) -> RulePage:
    """It has no picture key, and pictures only for the usual rules, as either could add a page."""
    cells = [] if game.chosen else comic_cells(game)
    return RulePage("", Comic(cells, 1) if cells else None)


def _rules_height(game: Game, split: str, points: float, leading: float) -> float:
    face, bold = Type(REGULAR, points), Type(BOLD, points)
    paragraphs = [*game.setup_lines, *(f"1. {step}" for step in game.steps), f"Ties. {game.ties}"]
    paragraphs += [f"Short of time? {game.short_way}"] if game.short_way else []
    paragraphs += [
        *game.house_rules,
        *(f"Playing with a change: {each}. {each.summary}" for each in game.changes),
    ]
    partly_bold = [
        game.win,
        *(" ".join(ruling) for ruling in game.ruling_list),
        *filter(None, [split]),
    ]
    heights = [_lines(f"{game.hook} {other_names(game)}", face, PAGE_WIDTH)]
    heights += [_lines(text, face, SHEET_WIDTH) for text in paragraphs]
    heights += [_lines(text, face, 0.95 * SHEET_WIDTH) for text in partly_bold]
    heights += [max(_lines(text, bold, SCORING_WIDTH) for text in row) for row in game.scoring_rows]
    sections = 4 + bool(game.scoring) + 2 * bool(game.house_rules) + len(game.changes)
    lines = sum(heights) + 0.22 * len(heights) + SECTION_GAP * sections
    return RULE_PAGE_HEAD + lines * leading * face.em


def _comic_height(comic: Comic, size: ComicSize) -> float:
    face, die = Type(REGULAR, size.caption), 1.25 * size.dice * MM_PER_POINT

    def height(cell: Cell, width: float) -> float:
        lines = _lines(f"0. {cell.caption}", face, width) + _lines(cell.standing, face, width)
        dice = sum(len(each.dice) + len(each.owner) / 3 for each in cell.handfuls)
        drawn = ceil(dice * die / width) * die + BEETLE_HEIGHT * bool(cell.beetle)
        return drawn + lines * BRIEF_LEADING * face.em + 4

    return sum(max(height(cell, PAGE_WIDTH / len(row) - 3) for cell in row) for row in comic.rows)


def card_space(game: Game, split: str) -> Space:
    for space in CARD_SPACES:
        if CARD_HEAD + brief_height(game, space) + _height_of([split], space) <= CARD_HEIGHT:
            return space
    return DENSE_CARD


def may_run_on(game: Game) -> bool:
    """Whether its card could be taller than a page."""
    return brief_height(game, DENSE_CARD) > 1.5 * CARD_HEIGHT


def shared_space(games: Sequence[Game], splits: Sequence[str]) -> Space:
    """The space for each of a few games on one sheet."""
    for space in SHARED_SPACES:
        if fit_one_page(games, space, splits):
            return space
    return SNUG_SHARED


def fit_one_page(
    games: Sequence[Game], space: Space = SHARED_SPACES[-1], splits: Sequence[str] = ()
) -> bool:
    briefs = sum(SHARED_HEAD + brief_height(game, space) for game in games)
    return briefs + _height_of(splits, space) <= TEXT_HEIGHT


def brief_height(game: Game, space: Space) -> float:
    """The millimetres that a game in brief takes, below its title and strip."""
    paragraphs = [f"Playing with a change: {each}. {each.summary}" for each in game.changes]
    if game.setup or game.start:
        paragraphs.append(" ".join(["Set up.", *game.setup, game.start_in_brief]))
    paragraphs.append(f"To win. {game.win} {game.ties if game.can_tie else ''}")
    paragraphs += [f"House rule. {rule}" for rule in game.house_rules]
    face = Type(REGULAR, space.size)
    lines = sum(_lines(text, face, space.width) + PARAGRAPH_GAP for text in paragraphs)
    step_width = space.width - face.width("1. ")
    lines += sum(_lines(step, face, step_width) + PARAGRAPH_GAP for step in game.steps)
    if game.scoring:
        lines += scoring(game, space).lines + TABLE_GAP
    return lines * BRIEF_LEADING * face.em


def scoring(game: Game, space: Space) -> Scoring:
    """The arrangement that takes the least room, or one plain table if little is saved."""
    rows = game.scoring_rows
    plain = Scoring([], _table(rows, space.width, space.size))
    if len(rows) < FEWEST_PAIRED:
        return plain
    half_width = HALF * space.width
    arrangements = []
    for paired in range(FEWEST_PAIRED, len(rows) + 1):
        middle = ceil(paired / 2)
        left, right, rest = rows[:middle], rows[middle:paired], rows[paired:]
        if any(_table([row], half_width, space.size).is_aligned for row in rest):
            continue  # only rows that need the whole width are left below
        halves = [_table(half, half_width, space.size) for half in (left, right)]
        if space in TIGHT_SPACES or all(half.is_aligned for half in halves):
            arrangements.append(Scoring(halves, _table(rest, space.width, space.size)))
    shortest = min(arrangements, key=lambda each: each.lines, default=plain)
    return shortest if shortest.lines + LINES_WORTH_SAVING < plain.lines else plain


def _table(rows: list[ScoringRow], width: float, size: float) -> Table:
    regular, bold = Type(REGULAR, size), Type(BOLD, size)
    widest_roll = max((regular.width(_spelt(row.roll)) for row in rows), default=0)
    widest_worth = max((bold.width(_spelt(row.worth)) for row in rows), default=0)
    is_aligned = widest_roll + 0.9 * regular.em + widest_worth <= width
    lines = 0.0
    for row in rows:
        text = f"{row.roll} - {row.worth}"
        wrapped = 1 if is_aligned else regular.lines(_spelt(text), 0.97 * width)  # some is bold
        lines += _lifted(wrapped, text) + ROW_GAP
    return Table(rows, is_aligned, lines)


def _height_of(splits: Sequence[str], space: Space) -> float:
    """The millimetres that it takes to say how a crowd splits into tables."""
    face = Type(BOLD, space.size)
    lines = sum(_lines(split, face, space.width) + PARAGRAPH_GAP for split in splits if split)
    return lines * BRIEF_LEADING * face.em


def _lines(text: str, face: Type, width: float) -> float:
    return _lifted(face.lines(_spelt(text), width), text)


def _lifted(lines: int, text: str) -> float:
    """The height of some lines, of which those with dice in them are a little taller."""
    return lines + DICE_LIFT * min(lines, len(MARKUP.findall(text)))


def _spelt(text: str) -> str:
    """The text with letters in place of its dice, for measuring."""
    return MARKUP.sub(lambda dice: DIE * len(dice[0].split()), text)
