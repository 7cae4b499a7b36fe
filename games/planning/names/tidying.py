"""What comes with a name but is not part of it: addresses, numbers, bullets and stray marks."""

import re
import unicodedata
from collections.abc import Sequence
from string import ascii_lowercase

EMAIL = re.compile(
    r"""
    [ ]?<[^\s<>@]+@[^\s<>@]+>
    | [ ]?[(\[]?(?<![\w.+'’%=-])(?:mailto:)?[\w.+'’%=-]+@[\w-]+(?:\.[\w-]+)+[)\]]?
    """,
    re.VERBOSE,
)
# A pupil number, a date or a telephone number. A short number may be a name's, as in "Player 1".
LONG_NUMBER = re.compile(
    r"""
    [(\[\#]\d{3,}[)\]]?(?![\w -]*\d)
    | (?<![\w/.-])(?:\b(?:ID|No)[.:]?[ ])?[(\[\#+]?
      (?: [A-Za-z]{0,3}-?\d{4,}[A-Za-z]? | \d{1,4}(?:[/.-]\d{1,4}){2} | \d{2,3}\)?[ /-]\d{3,} )
      (?:[ /:.-]\d+)* (?!\w) [)\]]?
    """,
    re.VERBOSE,
)
# "1. ", "2)", "(3)", "4 - ", "5- ", "#6 ", "a)", "(iv)", a bullet or a box to tick.
MARKER = re.compile(
    r"""^(?:
    \(?\d{1,3}(?:[.):]+(?!\d)|\s*[-–—](?!\d)) | \#\d{1,3}(?:\s|$) | \(?(?:[A-Za-z]|[ivx]{2,5})\)
    | [-–—*+>]\s | [•·▪◦‣●○■□☐☑☒✓✔\uf0a7\uf0b7] | \[[ xX]?\]
    )\s*""",
    re.VERBOSE,
)
LEADING_NUMBER = re.compile(r"^(\d{1,3})\s+")
LEADING_LETTER = re.compile(r"^([A-Za-z]|[ivx]{2,5})(?:\.|\s?[-–:])\s+")
ROMAN = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"]
QUOTES = '"“”'
JOINERS = "\u200c\u200d"  # invisible, but part of the spelling in Persian and Indic scripts


def visible(text: str) -> str:
    """The text with one kind of line end, one kind of space and no invisible characters."""
    kept = []
    for letter in "\n".join(unicodedata.normalize("NFC", text).splitlines()):
        category = unicodedata.category(letter)
        if category == "Zs":
            kept.append(" ")
        elif letter in f"\t\n{JOINERS}" or category not in {"Cc", "Cf", "Cs"}:
            kept.append(letter)
    return "".join(kept)


def without_private(text: str) -> str:
    """The text with no email addresses or long numbers."""
    return LONG_NUMBER.sub("", EMAIL.sub("", text))


def one_name(text: str) -> str:
    """The name in a box that holds one person, where a comma or an "and" divides nothing."""
    return tidy(without_private(visible(text)))


def tidy(cell: str) -> str:
    """A cell without its list markers, its long numbers or the quotes around it."""
    name = " ".join(LONG_NUMBER.sub("", cell).split())
    for _ in range(2):  # as in "- [x] Ivy"
        name = MARKER.sub("", name)
    name = re.sub(r"^[-–—:,;|]+ | [-–—:,;|]+$|[,;]$", "", name)
    inner = name.strip(f"{QUOTES} ")
    if any(quote in inner for quote in QUOTES):
        return name
    return inner


def without_counting(names: Sequence[str]) -> list[str]:
    """The names without the bare numbers or letters that count them.

    These show only in the list as a whole: alone, "50 Cent" and "A. Smith" are names.
    """
    numbers = [match[1] for name in names if (match := LEADING_NUMBER.match(name))]
    is_numbered = len(numbers) * 2 > len(names) and len(numbers) > 1
    if is_numbered or numbers == ["1"]:
        return [LEADING_NUMBER.sub("", name) for name in names]
    letters = [match[1] for name in names if (match := LEADING_LETTER.match(name))]
    if len(letters) == len(names) and _count_up(letters):
        return [LEADING_LETTER.sub("", name) for name in names]
    return list(names)


def _count_up(letters: list[str]) -> bool:
    if len(letters) > 2:  # two capitals are more likely to be initials
        letters = [letter.lower() for letter in letters]
    start = letters[: len(ROMAN)]
    return start in (list(ascii_lowercase[: len(start)]), ROMAN[: len(start)])
