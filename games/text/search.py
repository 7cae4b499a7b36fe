"""How text is folded so that search forgives case, accents and punctuation."""

import re
import unicodedata

FILLER = {"a", "and", "dice", "for", "game", "games", "how", "of", "play", "rules", "the", "to"}
UNITS = (
    *("one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve"),
)
FIGURES = {word: str(number) for number, word in enumerate(UNITS, 1)} | {"twenty": "20"}


def fold(text: str) -> str:
    """Plain lower-case words: "Liar's Dice!" gives "liars dice" and "10,000" gives "10000"."""
    plain = re.sub(r"['’‘`´ʼ]|(?<=\d)[,.](?=\d{3})", "", text.replace("&", " and "))
    # A letter at a time, as sorting a long run of accents is slow, and they are about to go.
    letters = "".join(unicodedata.normalize("NFKD", letter) for letter in plain.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W_]+", bare))


def squash(text: str) -> str:
    """Folded, in figures and without spaces, so that "twenty 1" meets "Twenty-One"."""
    return "".join(FIGURES.get(word, word) for word in fold(text).split())


def without_filler(query: str) -> str:
    """The words that tell one game from another: "pig" from "how to play pig dice"."""
    return " ".join(word for word in fold(query).split() if word not in FILLER)


def has_words(text: str, query: str) -> bool:
    """Whether each telling word of the query starts a word of the text."""
    folded = f" {fold(text)}"
    return all(f" {word}" in folded for word in _sought(query))


def is_mentioned(query: str, search_index: str) -> bool:
    """Whether each word starts a word of the index, or the whole query is one of its names."""
    words = _sought(query)
    if not words:
        return False
    return all(f" {word}" in search_index for word in words) or f" {squash(query)} " in search_index


def _sought(query: str) -> list[str]:
    return (without_filler(query) or fold(query)).split()
