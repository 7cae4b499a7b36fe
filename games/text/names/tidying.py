"""What comes with a name but is not part of it: addresses, numbers, bullets and stray marks."""

import re
import unicodedata
from collections.abc import Sequence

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
    [(\[\#]\d{3,}+[)\]]?(?![\w -]*\d)
    | (?<![\w/.-])(?:\b(?:ID|No)[.:]?[ ])?[(\[\#+]?
      (?: (?:[a-z]{0,3}|[A-Z][a-z]{0,2}|[A-Z]{1,8})-?\d{4,}(?:[a-z]|[A-Z]{0,3})
        | \d{1,4}(?:[/.-]\d{1,4}){2} | \d{2,3}\)?[ /-]\d{3,} )
      (?:[ /:.-]\d+)* (?!\w) [)\]]? (?:[.:-](?=[ ]?\w))?
    """,
    re.VERBOSE,
)
# "1. ", "2)", "(3)", "4 - ", "5- ", "#6 ", "a)", "(iv)", a bullet or a box to tick.
MARKER = re.compile(
    r"""^(?:
    \(?\d{1,3}(?:[.):]+(?!\d)|\s*[-–—](?!\d)) | \#\d{1,3}(?:\s|$) | \(?(?:[A-Za-z]|[ivx]{2,5})\)
    | [-–—*+>]\s | [-–—*](?=[^\W\d][^*]*$) | [•·▪◦‣●○■□☐☑☒✓✔\uf0a7\uf0b7] | \[[ xX]?\]
    )\s*""",
    re.VERBOSE,
)
SHORT_NUMBER = re.compile(r"^\d{3}[.:]? (?=\w)| \d{3}$", re.MULTILINE)
LEADING_NUMBER = re.compile(r"^(\d{1,3})\s+")
LEADING_LETTER = re.compile(r"^([A-Za-z]|[ivx]{2,5})(?:\.|\s?[-–:])\s+")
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


def without_short_numbers(text: str) -> tuple[str, int]:
    """The text without pupil numbers of three figures, if most lines have one, and how many."""
    rest, count = SHORT_NUMBER.subn("", text)
    lines = sum(bool(line.strip()) for line in text.splitlines())
    if count > 1 and count * 2 > lines:
        return rest, count
    return text, 0


def one_name(text: str) -> str:
    """The name in a box that holds one person, where a comma or an "and" divides nothing."""
    return tidy(without_private(visible(text)))


def tidy(cell: str) -> str:
    """A cell without its list markers, its long numbers or the quotes around it."""
    name = " ".join(LONG_NUMBER.sub("", cell).split())
    for _ in range(2):  # as in "- [x] Ivy"
        name = MARKER.sub("", name)
    name = re.sub(r"^[-–—:,;|]+ | [-–—:,;|]+$|[,;]$", "", name)
    name = re.sub(r"^'(.+)'$", r"\1", name)  # as Outlook writes them
    inner = name.strip(f"{QUOTES} ")
    if any(quote in inner for quote in QUOTES):
        return name
    return inner


def without_counting(names: Sequence[str]) -> list[str]:
    """The names without the bare numbers or letters that count them.

    These show only in the list as a whole: alone, "50 Cent" and "A. Smith" are names.
    """
    numbers = [int(match[1]) for name in names if (match := LEADING_NUMBER.match(name))]
    all_have_one = len(numbers) == len(names) > 1
    most_count_up = len(numbers) * 2 > len(names) > 1 and numbers == sorted(numbers)
    if all_have_one or most_count_up or numbers == [1]:
        return [LEADING_NUMBER.sub("", name) for name in names]
    letters = [match[1] for name in names if (match := LEADING_LETTER.match(name))]
    if len(letters) == len(names) and _are_counting(letters):
        return [LEADING_LETTER.sub("", name) for name in names]
    return list(names)


def _are_counting(letters: list[str]) -> bool:
    """Whether these letters count the lines. Capitals may be initials, unless they run A, B, C."""
    return letters[:1] == ["a"] or letters[:2] == ["i", "ii"] or letters[:3] == ["A", "B", "C"]


def name_key(name: object) -> str:
    """What two spellings share if they are the same name."""
    return str(name).casefold()
