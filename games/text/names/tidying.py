"""What comes with a name but cannot be part of it: addresses, long numbers and bullets."""

import re
import unicodedata

EMAIL = re.compile(
    r"""
    [ ]?<[^\s<>@]+@[^\s<>@]+>
    | [ ]?[(\[]?(?<![\w.+'’%=-])(?:mailto:)?[\w.+'’%=-]+@[\w-]+(?:\.[\w-]+)+[)\]]?
    """,
    re.VERBOSE,
)
# A pupil number, a date or a telephone number. A shorter one may be a name's: "Class of 2026".
LONG_NUMBER = re.compile(
    r"""
    (?<![\w(\[\#+]) [(\[\#+]? [A-Z]{0,8}
      (?: \d(?:[ ()/.-]{0,2}\d){6,}+ | \d{5,}+ | \d{1,4}(?:[/.-]\d{1,4}){2} ) \w* [)\]]?
    | [(\[]\d{3,4}[)\]]
    | ^[A-Z]{1,4}\d{4}[A-Z]{0,3}[ ] | [ ][A-Z]{1,4}\d{4}[A-Z]{0,3}$
    """,
    re.VERBOSE,
)
# "1. ", "2)", "(3)", "4 - ", "5- ", "#6 ", "a)", "b. ", "(iv)", a bullet or a box to tick.
MARKER = re.compile(
    r"""^(?:
    \(?\d{1,4}(?:[.):]+(?!\d)|\s*[-–—](?!\d)) | \#\d{1,3}(?:\s|$) | \(?(?:[A-Za-z]|[ivx]{2,5})\)
    | [a-z]\.\s(?=[A-Z]) | [-–—*+>]\s | [-–—*](?=[^\W\d][^*]*$)
    | [•·▪◦‣●○■□☐☑☒✓✔\uf0a7\uf0b7] | \[[ xX]?\]
    )\s*""",
    re.VERBOSE,
)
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


def one_name(text: str) -> str:
    """The name in a cell or box that holds one person, where a comma divides nothing."""
    name = " ".join(LONG_NUMBER.sub("", EMAIL.sub("", visible(text))).split())
    for _ in range(2):  # as in "- [x] Ivy"
        name = MARKER.sub("", name)
    name = re.sub(r"^[-–—:,;|]+ | [-–—:,;|]+$|[,;]$", "", name)
    name = re.sub(r"^'(.+)'$", r"\1", name)  # as Outlook writes them
    inner = name.strip(f"{QUOTES} ")
    return name if any(quote in inner for quote in QUOTES) else inner


def name_key(name: object) -> str:
    """What two spellings share if they are the same name."""
    return str(name).casefold()


def isolated(name: object) -> str:
    """For plain text, where a right-to-left name would change places with what is beside it."""
    is_reversed = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in str(name))
    return f"\u2068{name}\u2069" if is_reversed else str(name)
